//! Parting a lead into what it describes and where it leads.

use crate::formats::answer_words;
use crate::formats::label::without_emphasis;
use crate::formats::text::after;
use crate::knowledge::wording::tidy;
use crate::tree::Branch;
use crate::word_list::is_among;

/// What surely parts a description from its ending.
const LEADERS: [&str; 14] =
    ["...", ". . .", "…", "···", "___", "---", "——", "->", "=>", "→", "⇒", "➜", "➡", "⟶"];
/// What may do so, the likelier first.
const GAPS: [&str; 11] = ["|", "\t", "..", "   ", " — ", " – ", " -- ", " - ", " / ", " = ", ": "];
/// What leaders and gaps are made of.
const FILLING: &str = ".…·_-–—=>→⇒➜➡⟶\u{fe0f}|/:,; \t\u{a0}";

/// Words that send the reader on, and the words that may stand between them and the number.
const VERBS: &str = "go goto see continue proceed skip jump move return next aller allez voir ir ve vaya pasa pase \
    pasar siga vá weiter gehe siehe vai ga";
const LINKS: &str = "to on at with back the step couplet question line number no lead statement q en à a al au \
    para paso passo étape el o bei zu mit naar";

#[derive(PartialEq)]
pub(super) enum Ending {
    None,
    Name(String),
    Couplet(String),
    /// “Continue”, or “go to the next question”.
    Next,
}

pub(super) struct Parted {
    /// The description. Of a yes or no, whatever it says to do before going on.
    pub words: String,
    pub ending: Ending,
    /// Whether the ending was set apart beyond doubt, by dots or a “go to”.
    pub is_sure: bool,
    pub side: Option<Branch>,
    /// How many lines these took.
    pub lines: usize,
}

fn is_filling(c: char) -> bool {
    FILLING.contains(c)
}

pub(super) fn has_leader(text: &str) -> bool {
    LEADERS.iter().any(|leader| text.contains(leader))
}

/// Whether a line stops just before its ending.
pub(super) fn is_dangling(line: &str) -> bool {
    LEADERS.iter().chain(&["o to"]).any(|leader| line.ends_with(leader))
}

/// Whether the words say only “Continue”, “go to the next question” or the like.
pub(in crate::formats) fn says_continue(words: &str) -> bool {
    matches!(jump(words), Some((before, Ending::Next)) if !before.contains(char::is_alphanumeric))
}

/// The one spelling of a couplet's number or letter.
pub(super) fn couplet_name(written: &str) -> String {
    written.trim_start_matches('0').to_ascii_uppercase()
}

/// The yes or no that starts a lead, and the words after it. “No wings” is a description.
pub(super) fn answer(text: &str) -> Option<(Branch, &str)> {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let text = after("if ", text).unwrap_or(text).trim_start_matches('*');
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()));
    let words = rest.trim_start_matches(|c| is_filling(c) || matches!(c, '*' | '?' | '!' | ')' | ']'));
    let is_worded = rest.strip_prefix([' ', '-']) == Some(words) && !words.is_empty();
    let goes_on = || jump(words).is_some_and(|(before, _)| before.is_empty());
    answer_words::branch(word)
        .filter(|_| word.chars().count() > 1 || !rest.starts_with('.'))
        .filter(|_| !is_worded || goes_on())
        .map(|side| (side, words))
}

/// `is_answer` says that the lead stands under a question.
pub(super) fn part(text: &str, lines: usize, is_answer: bool) -> Parted {
    let text = text.trim_end_matches(['|', ' ', '\t', '\\']);
    let (side, text) =
        answer(text).filter(|_| is_answer).map_or((None, text), |(side, rest)| (Some(side), rest));
    let last_of =
        |marks: &[&str]| marks.iter().filter_map(|mark| text.trim_end_matches(is_filling).rfind(mark)).max();
    let leader = last_of(&LEADERS);
    let gap = leader.or_else(|| GAPS.iter().find_map(|gap| last_of(&[gap])));
    // “Leaves flat. 11.”
    let gap = gap.or_else(|| last_of(&[". "]).filter(|&at| number(&text[at + 1..]).is_some()));
    let (words, ending, is_sure) = match (jump(text), gap) {
        (Some((words, ending)), _) => (words, ending, true),
        _ if side.is_some() => ("", named(text), !text.is_empty()),
        (None, Some(at)) => (&text[..at], named(&text[at..]), leader.is_some()),
        (None, None) => (text, Ending::None, false),
    };
    Parted { words: without_leaders(words), ending, is_sure, side, lines }
}

/// A description may have a name between two leaders: “Cones …… conifers …… 2”.
fn without_leaders(words: &str) -> String {
    let words = words.replace("...", "…");
    let parts = words
        .split('…')
        .map(|part| part.trim_start_matches(['.', ' ']).trim_end_matches(|c| is_filling(c) || c == '('));
    tidy(&parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": "))
}

fn named(text: &str) -> Ending {
    let name = text.trim_start_matches(|c| is_filling(c) && c != '_');
    let name = if name.starts_with("__") { name.trim_start_matches(is_filling) } else { name };
    match number(name) {
        Some(number) => Ending::Couplet(number),
        None if name.is_empty() => Ending::None,
        None => Ending::Name(tidy(without_emphasis(name))),
    }
}

/// The couplet that `4`, `(4)`, `4a`, `Q4`, `[4](#c4)` or `D` names.
fn number(text: &str) -> Option<String> {
    let text = text.split_once("](").map_or(text, |(shown, _)| shown);
    let text = text.trim_matches(|c: char| c.is_ascii_punctuation() || c.is_whitespace());
    let digits = text.trim_start_matches(['Q', 'q']).trim_end_matches(['a', 'A']);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(couplet_name(digits));
    }
    (text.len() == 1 && text.starts_with(char::is_alphabetic)).then(|| couplet_name(text))
}

/// The words before a closing “go to step 4”, and where that leads.
fn jump(text: &str) -> Option<(&str, Ending)> {
    let text = text.rsplit_once("](").map_or(text, |(shown, _)| shown);
    let is_gap = |c: char| !c.is_alphanumeric();
    let last_word =
        |text: &'_ str| text.trim_end_matches(is_gap).trim_end_matches(char::is_alphanumeric).len();
    let word = |from: usize, to: usize| text[from..to].trim_end_matches(is_gap);
    let number = number(word(last_word(text), text.len()));
    let mut end = if number.is_some() { last_word(text) } else { text.len() };
    let (mut start, mut goes_on) = (None, false);
    while end > 0 {
        let from = last_word(&text[..end]);
        let word = word(from, end).to_lowercase();
        if is_among(VERBS, &word) {
            start = Some(from);
            goes_on |= matches!(&*word, "next" | "continue" | "proceed");
        } else if !is_among(LINKS, &word) {
            break;
        }
        end = from;
        if start.is_some()
            && !text[..end].strip_suffix(' ').is_some_and(|rest| rest.ends_with(char::is_alphabetic))
        {
            break;
        }
    }
    let before = &text[..start?];
    let is_alone = before.trim_end().is_empty() || before.trim_end().ends_with(is_gap);
    let ending = number.map(Ending::Couplet).or((goes_on && is_alone).then_some(Ending::Next))?;
    Some((before, ending))
}
