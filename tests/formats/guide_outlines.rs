//! What only a guide's outline has: an introduction, notes on questions, labels and shared notes.

use twigged::internals::formats::{Choices, Topic, outline};
use twigged::knowledge::{Kind, Knowledge};

use crate::support::words;
use crate::{assert_doubted, assert_refused, read, read_with, shape};

const PRINTER: &str = "Guide: Printer trouble
> The introduction.

Which computer is it?
  > Look at the logo on the lid.
  Windows: Is the light on?
    Yes: Call support
      > Ring **555 0100**.
    No: Plug it in
  Mac: Call support
    > (same note)
";

fn typed(text: &str) -> Knowledge {
    let outline = outline::parse(text, Kind::Guide);
    assert_eq!(outline.errors, [], "{text}");
    outline.knowledge
}

fn notes(guide: &Knowledge) -> Vec<&str> {
    guide.things().map(|(_, thing)| thing.note.as_str()).collect()
}

#[test]
fn a_guide_has_an_introduction_notes_and_labels() {
    let guide = read(PRINTER);
    assert_eq!((guide.title(), guide.introduction()), ("Printer trouble", "The introduction."));
    assert_eq!(guide.questions().next().unwrap().1.note, "Look at the logo on the lid.");
    assert!(words(&guide).starts_with("Which computer is it? [Windows | Mac] Is the light on?"));
    assert_eq!(notes(&guide), ["Ring **555 0100**.", "", "Ring **555 0100**."]);
    assert_eq!(outline::write(&guide).unwrap(), PRINTER);
    let swapped = read_with(PRINTER, Choices { swap: true, ..Choices::default() }).knowledge;
    assert!(words(&swapped).starts_with("Which computer is it? [Mac | Windows] Call support"));
}

#[test]
fn nothing_above_the_first_question_is_lost() {
    let above = "# Before you start\nYou need:\n  - a torch\n\n// Ask Sam\n> Take care.\nNo: refunds";
    let expected = "# Before you start\nYou need:\n  - a torch\n\nTake care.\nNo: refunds";
    for title in ["Guide: Lamp", "Lamp", "# Lamp"] {
        let guide = read(format!("{title}\n\n{above}\n\nOn?\n  Yes: Read\n  No: Nap"));
        assert_eq!((guide.title(), guide.introduction()), ("Lamp", expected));
    }
    assert_eq!(typed("> Only this").introduction(), "Only this");
    assert_eq!(words(&typed("Some words\nIs it pl")), "Is it pl");
    let page = read("# Tap\n\nTurn it off.\n\n## Drips?\n> Watch it.\n- Yes: Mend\n- No: Relax");
    assert_eq!((page.title(), page.introduction()), ("Tap", "Turn it off."));
    assert_eq!(page.questions().next().unwrap().1.note, "Watch it.");
}

#[test]
fn labels_are_read_as_they_are_typed() {
    for (answers, expected) in [
        ("Not yet: a\n  Yes: b", "Q? [Yes | Not yet] b a"),
        ("No: a\n  Of course: b", "Q? [Of course | No] b a"),
        ("Nein: a\n  Ja: b", "Q? [Ja | Nein] b a"),
        ("n -> a\n  If yes, b", "Q? b a"),
        (
            "Leaves thin, 2:1 or more: a\n  Leaves broad: b",
            "Q? [Leaves thin, 2:1 or more | Leaves broad] a b",
        ),
        ("\"No\": a\n  \"Yes\": b", "Q? [No | Yes] a b"),
        ("\"Error: \"\"5\"\"\": a\n  “Error: 6”: b", "Q? [Error: \"5\" | Error: 6] a b"),
        ("**Win:** a\n  **Mac**: b", "Q? [Win | Mac] a b"),
        ("Win:\n    a\n  Mac:\n    b", "Q? [Win | Mac] a b"),
        ("Win:", "Q? [Win | No] _ _"),
        ("Win: a\n  Mac:", "Q? [Win | Mac] a _"),
        ("Win:\n  Ma", "Q? [Win | No] _ Ma"),
        ("Yes: Error: a\n  No: Fault: b", "Q? Error: a Fault: b"),
        ("Star Wars: A New Hope\n  Alien", "Q? Star Wars: A New Hope Alien"),
        ("Error: a\n  Error: b", "Q? Error: a Error: b"),
    ] {
        assert_eq!(words(&typed(&format!("Q?\n  {answers}"))), expected);
    }
    assert_refused("Which?\n  Win: a\n  Mac: b\n  Linux: c", 4, "ask another question");
}

#[test]
fn notes_or_labels_make_a_file_a_guide() {
    for file in
        ["Q?\n  > Look\n  a\n  b", "Q?\n  Win: a\n  Mac: b", "Q?\n  Yes: Turn it on\n  Not yet: Plug it in"]
    {
        assert_eq!(read(file).kind(), Kind::Guide, "{file}");
    }
    for file in ["Q?\n  Star Wars: A New Hope\n  Alien", "Q?\n  T: a\n  F: b", "Q?\n  Ja: a\n  Nein: b"] {
        assert_eq!(read(file).kind(), Kind::Guessing, "{file}");
        assert!(!shape(file).contains('('), "{file}");
    }
}

#[test]
fn a_shared_note_is_the_nearest_above_or_the_first_below() {
    let text = "A?\n  No: B?\n    Yes: Call\n      > (same note)\n    No: Call\n      > one\n  \
        Yes: C?\n    Yes: Call\n      > two\n    No: D?\n      Yes: call\n        > (Same note)\n      No: Call";
    assert_eq!(notes(&typed(text)), ["two", "two", "", "one", "one"]);
    assert_refused("Guide:\nA?\n  Yes: Call\n    > one\n  No: Ring\n    > (same note)", 6, "no other “Ring”");
    assert_doubted("Guide:\nA?\n  Yes: Call\n    > (same note)\n    > more", Topic::Notes, 4, "whole");
    assert_eq!(notes(&read("Guessing tree:\ncat\n  > (same note)")), ["(same note)"]);
}

#[test]
fn a_small_file_cannot_copy_a_note_without_end() {
    fn halves(depth: usize, label: &str, out: &mut String) {
        let indent = " ".repeat(2 * depth);
        if depth == 11 {
            return out.extend([&indent, label, "Call\n", &indent, "> (same note)\n"]);
        }
        out.extend([&indent, label, "Q?\n"]);
        ["Yes: ", "No: "].into_iter().for_each(|label| halves(depth + 1, label, out));
    }
    let mut text = String::new();
    halves(0, "", &mut text);
    let errors = outline::parse(&text.replacen("(same note)", &"x".repeat(20_000), 1), Kind::Guide).errors;
    assert!(errors.len() == 1 && errors[0].message.contains("32 MB"), "{errors:?}");
}

#[test]
fn the_authors_words_are_kept() {
    let text = "# of pages over 10?\n  Yes: __init__\n  No: pH?\n    Yes: *.tmp*\n    No: #5";
    assert_eq!(words(&typed(text)), "# of pages over 10? __init__ pH? *.tmp* #5");
}

#[test]
fn a_question_may_end_in_an_aside() {
    assert_eq!(words(&typed("Is it hot? (careful)")), "Is it hot? (careful) _ _");
    assert_eq!(
        shape("Guide:\nHot? (careful)\n  No: Why not? (it helps)"),
        "Hot? (careful) _ Why not? (it helps)"
    );
}
