use super::*;
use crate::guide::examples::EXAMPLES;
use crate::guide::outline_text::read;

/// A text area.
#[derive(Default)]
struct Page {
    text: String,
    selection: Range<usize>,
    typist: Typist,
}

impl Page {
    /// `|` is the caret, or each end of the selection.
    fn with(marked: &str) -> Self {
        let start = marked.find('|').unwrap();
        let end = marked.rfind('|').unwrap().saturating_sub(1).max(start);
        Self { text: marked.replace('|', ""), selection: start..end, ..Self::default() }
    }

    fn apply(&mut self, change: Option<Change>) {
        if let Some(Change { range, words, selection }) = change {
            self.text.replace_range(range, &words);
            assert!(self.text.get(selection.clone()).is_some());
            self.selection = selection;
        }
    }

    fn strike(mut self, stroke: Stroke) -> Self {
        let change = self.typist.strike(stroke, &self.text, self.selection.clone());
        self.apply(change);
        self
    }

    fn insert(mut self, words: &str) -> Self {
        self.apply(Some(Change::typing(self.selection.clone(), words.to_owned())));
        let change = self.typist.follow(&self.text, self.selection.end, true);
        self.apply(change);
        self
    }

    fn keys(self, keys: &str) -> Self {
        let press = |page: Self, key| {
            if key == '\n' { page.strike(Stroke::NewLine) } else { page.insert(&String::from(key)) }
        };
        keys.chars().fold(self, press)
    }
}

fn after(stroke: Stroke, marked: &str) -> String {
    Page::with(marked).strike(stroke).text
}

fn typed(keys: &str) -> String {
    Page::default().keys(keys).text
}

#[test]
fn typing_only_words_and_enter_makes_a_whole_guide() {
    assert_eq!(typed("On?\nHot?\nWait\nRead\n"), "On?\n  Yes: Hot?\n    Yes: Wait\n    No: Read\n  No: ");
    assert_eq!(typed("Is it hot? (careful)\n"), "Is it hot? (careful)\n  Yes: ");
}

#[test]
fn an_outline_typed_key_by_key_comes_out_as_shown() {
    for outline in EXAMPLES.map(|example| example.outline.trim_end()).into_iter().chain([SAMPLE]) {
        assert_eq!(typed(outline), outline);
    }
    assert_eq!(typed(&SAMPLE.replace("  ", "")), SAMPLE);
}

#[test]
fn a_phone_may_insert_whole_words() {
    let page = Page::default().keys("Which?\n").insert("Windows: Call").keys("\n").insert("> Ring");
    assert_eq!(page.keys("\n").insert("No: Wait").text, "Which?\n  Windows: Call\n    > Ring\n  No: Wait");
}

#[test]
fn a_label_replaces_only_a_prefix_that_was_typed_for_the_author() {
    let page = Page::default().keys("Which?\nWindows: Call\n");
    assert_eq!(
        (page.text.as_str(), page.typist.hint()),
        ("Which?\n  Windows: Call\n  Other: ", Some(Hint::GuessedLabel("Other".to_owned())))
    );
    assert_eq!(typed("On?\nYes: Error: 5\nWait until 10:30"), "On?\n  Yes: Error: 5\n  No: Wait until 10:30");
    assert_eq!(typed("On?\nNo: a\nb"), "On?\n  No: a\n  Yes: b");
    assert_eq!(Page::with("On?\n  Yes: Error|").keys(": 5").text, "On?\n  Yes: Error: 5");

    let page = Page::default().keys("Why?\nError: disk");
    assert_eq!(page.typist.hint(), Some(Hint::Labelled("Error".to_owned())));
    assert_eq!(page.strike(Stroke::Unlabel).keys(" full").text, "Why?\n  Yes: Error: disk full");
}

#[test]
fn words_before_a_colon_stay_words() {
    for question in ["Does it print?", "Is it wet or hot?", "When you press it, does it start?", "Läuft es?"]
    {
        for words in ["Call support: 555 0100", "Step 2: Wait", "Warning: unplug it", "No power: call"] {
            let text = typed(&format!("{question}\n{words}\n{words}"));
            assert_eq!(text, format!("{question}\n  Yes: {words}\n  No: {words}"));
            assert!(read(&text).errors.is_empty() && read(&text).doubts.is_empty(), "{text}");
        }
    }
    assert!(typed("Which?\nMac: On?\nDone: rest").ends_with("    Yes: Done: rest"));
}

#[test]
fn a_label_that_is_surely_meant_needs_no_stroke() {
    for (question, label) in [
        ("What’s lit?", "Red"),
        ("Look. How many?", "Two"),
        ("Windows or Mac?", "Mac"),
        ("On?", "Not yet"),
        ("On?", "Don’t know"),
        ("On?", "“Lit”"),
    ] {
        assert_eq!(typed(&format!("{question}\n{label}: a")), format!("{question}\n  {label}: a"));
    }
}

#[test]
fn a_label_lasts_whatever_is_typed_for_the_other_answer() {
    for (question, first, second) in [
        ("Is the VPN on?", "Not yet", "Yes"),
        ("Are you on Windows or Mac?", "Windows", "Mac"),
        ("A laptop or a desktop?", "Desktop", "Laptop"),
        ("Is it wet or not?", "Wet", "Other"),
        ("Which drive is full?", "C", "Other"),
    ] {
        for words in ["Try again", "Call the help desk: 555 0100", r"D:\Data is full"] {
            let text = typed(&format!("{question}\n{first}: Wait\n{words}"));
            assert_eq!(text, format!("{question}\n  {first}: Wait\n  {second}: {words}"));
            let outline = read(&text);
            assert!(outline.errors.is_empty() && outline.doubts.is_empty(), "{text}");
            let guide = crate::Guide::try_from(&outline.knowledge).unwrap();
            let mut answers = crate::Branch::BOTH.map(|answer| {
                let outcome = guide.tree.walk(|_| answer == crate::Branch::Yes).unwrap().leaf;
                (guide.label(guide.tree.root().unwrap(), answer), outcome.text.as_str())
            });
            answers.sort_by_key(|answer| answer.0 != first);
            assert_eq!(answers, [(first, "Wait"), (second, words)]);
        }
    }
    assert_eq!(typed("On?\nNo - plug it in\nb"), "On?\n  No - plug it in\n  Yes: b");
    let page = Page::default().keys("Which?\nMac: a\n").strike(Stroke::Note);
    assert_eq!(page.text, "Which?\n  Mac: a\n    > ");
}

#[test]
fn words_that_start_with_no_change_sides() {
    for no in ["No, plug it in", "Not yet, so wait", "No, it is loose: push"] {
        assert_eq!(typed(&format!("On?\n{no}\nYes, call")), format!("On?\n  No: {no}\n  Yes: Yes, call"));
    }
    let page = Page::default().keys("Dropped?\nNo, you").strike(Stroke::Unlabel);
    assert_eq!(page.keys(" cannot claim").text, "Dropped?\n  Yes: No, you cannot claim");
}

#[test]
fn a_pair_becomes_labels_together() {
    assert_eq!(Page::default().keys("On?\nLit: a\nDark: c").strike(Stroke::Relabel).typist.hint(), None);
    let relabelled = |keys| Page::default().keys(keys).strike(Stroke::Relabel).keys("!").text;
    assert_eq!(relabelled("On?\nLit: a\n> b\n\nDark: c"), "On?\n  Lit: a\n    > b\n  Dark: c!");
    assert_eq!(relabelled("On?\nEmail us: a\nDark: c"), "On?\n  Yes: Email us: a\n  Dark: c!");
}

#[test]
fn a_label_may_start_like_a_note() {
    let page = Page::default().keys("How long?\n").strike(Stroke::Label).keys(">15 mm\nBeech\n<15 mm: Oak");
    assert_eq!(page.text, "How long?\n  \">15 mm\": Beech\n  <15 mm: Oak");
}

#[test]
fn empty_lines_and_answers_stay_in_a_block_of_code() {
    let text = typed("On?\n> ```\na\n\nY: b\n```\n\nc");
    assert_eq!(text, "On?\n  > ```\n  > a\n  > \n  > Y: b\n  > ```\n  Yes: c");
}

#[test]
fn any_other_label_is_offered() {
    let page = Page::default().keys("On?\nLit: Read");
    assert_eq!(page.typist.hint(), Some(Hint::MayLabel("Lit".to_owned())));
    assert_eq!(page.strike(Stroke::Relabel).keys("\nDark: Wait").text, "On?\n  Lit: Read\n  Dark: Wait");
    assert_eq!(Page::default().keys("On?\nLit: Read\n").typist.hint(), None);
}

#[test]
fn enter_continues_a_note_until_a_line_is_empty() {
    assert_eq!(typed("On?\n> a\nTip: b\n\nc"), "On?\n  > a\n  > Tip: b\n  Yes: c");
    assert_eq!(typed("On?\n> a\n>\n> b"), "On?\n  > a\n  >\n  > b");
    assert_eq!(typed("On?\na\n> b\n\na\n> (same note)\n").lines().last(), Some("    "));
    assert_eq!(after(Stroke::NewLine, "On?\n  > a|b"), "On?\n  > a\n  > b");
    assert_eq!(after(Stroke::NewLine, "On?\n  Yes: a|\n    > b"), "On?\n  Yes: a\n    > \n    > b");
}

#[test]
fn enter_past_unfinished_branches_finds_the_right_question() {
    let text = typed("A?\nB?\nC?\n\n\n\nlast");
    assert_eq!(text, "A?\n  Yes: B?\n    Yes: C?\n      Yes: \n      No: \n    No: \n  No: last");
}

#[test]
fn a_branch_that_has_a_line_gets_no_second_one() {
    assert_eq!(after(Stroke::NewLine, "On?\n  Yes: |"), "On?\n  Yes: \n  No: ");
    assert_eq!(after(Stroke::NewLine, "On?\n  Yes: a|\n  No:"), "On?\n  Yes: a\n  \n  No:");
}

#[test]
fn enter_inside_a_line_only_keeps_the_indentation() {
    assert_eq!(after(Stroke::NewLine, "On?\n  Yes: é|é"), "On?\n  Yes: é\n  é");
    assert_eq!(after(Stroke::NewLine, "|"), "\n");
}

#[test]
fn a_note_goes_under_the_last_words() {
    assert_eq!(after(Stroke::Note, "On?\n  Y|es: a\n  No: b"), "On?\n  Yes: a\n    > \n  No: b");
    assert_eq!(after(Stroke::Note, "a\n  > b|"), "a\n  > b\n  > ");
    assert_eq!(after(Stroke::Note, "On?\n  Yes: a\n  No: |"), "On?\n  Yes: a\n    > ");
}

#[test]
fn a_label_is_typed_over_and_enter_goes_on_to_the_words() {
    let page = Page::default().keys("Which?\n").strike(Stroke::Label).keys("Win\na\n");
    assert_eq!(page.strike(Stroke::Label).keys("Mac\nb").text, "Which?\n  Win: a\n  Mac: b");
}

#[test]
fn the_introduction_is_started_or_continued() {
    for (marked, expected) in [
        ("|", "> Hi"),
        ("On?|", "> Hi\n\nOn?"),
        ("Guide: Lamp\nOn?|", "Guide: Lamp\n> Hi\nOn?"),
        ("> Oh\n\nOn?|", "> OhHi\n\nOn?"),
    ] {
        assert_eq!(Page::with(marked).strike(Stroke::Introduction).keys("Hi").text, expected);
    }
}

#[test]
fn a_note_is_shared_with_one_stroke() {
    let page = Page::default().keys("A?\nB?\nCall\n> Ring\n\nCall\n");
    let outline = read(&page.text);
    let lacking = |line| lacks_shared_note(&outline, node_at(&outline, line).unwrap());
    assert_eq!([2, 3, 6].map(lacking), [false, false, true]);
    assert_eq!(differing_copies(&outline).map(|it| it.line).collect::<Vec<_>>(), [Some(5)]);
    assert!(
        differing_copies(&outline)
            .next()
            .unwrap()
            .to_string()
            .ends_with("has no note here, but has one on line 3")
    );
    let text = page.strike(Stroke::SameNote(5)).keys("No: Wait").text;
    assert!(text.ends_with("    No: Call\n      > (same note)\n  No: Wait"), "{text}");
}

#[test]
fn every_selected_line_moves() {
    assert_eq!(after(Stroke::Indent, "a\n|b\n c\n|d"), "a\n  b\n   c\nd");
    assert_eq!(after(Stroke::Outdent, "  |a\n\tb\nc|"), "a\nb\nc");
}

#[test]
fn no_strokes_in_any_order_cause_a_panic() {
    use Stroke::*;
    let mut random = fastrand::Rng::with_seed(1);
    let words = ["é?", "Yes: ", ">", "  ", "“é”: ", "é", ":", "\n", "(same note)", "Guide: é", "- "];
    for _ in 0..500 {
        let mut page = Page::default();
        for _ in 0..40 {
            let strokes = [
                NewLine,
                Note,
                Label,
                Introduction,
                SameNote(random.usize(..9)),
                Relabel,
                Unlabel,
                Indent,
                Outdent,
            ];
            page = match random.usize(..21) {
                at @ 0..9 => page.strike(strokes[at]),
                9 => {
                    let end = || {
                        Some(random.usize(..=page.text.len())).filter(|&at| page.text.is_char_boundary(at))
                    };
                    let mut ends: Vec<_> = std::iter::repeat_with(end).flatten().take(2).collect();
                    ends.sort();
                    Page { selection: ends[0]..ends[1], ..page }
                }
                at => page.keys(words[at - 10]),
            };
        }
    }
}
