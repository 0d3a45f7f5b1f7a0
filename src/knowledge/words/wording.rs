//! Tidying what people type, and putting words and numbers into sentences.

use crate::word_list::is_among;

pub(crate) const QUESTION_MARKS: [char; 4] = ['?', '？', '؟', '\u{37e}'];

/// One line, with single spaces and none at the ends.
pub fn tidy(text: &str) -> String {
    // Most text is tidy ASCII already, which is far quicker to see than to rebuild.
    let mut last = b' ';
    let fits =
        |byte: u8| (std::mem::replace(&mut last, byte) != b' ' && byte == b' ') || byte.is_ascii_graphic();
    if text.bytes().all(fits) && last != b' ' {
        return text.to_owned();
    }
    let mut line = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
    line
}

/// Whether nothing in the text can be seen.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || c.is_control() || is_invisible(c))
}

/// Zero-width spaces, joiners, soft hyphens, direction marks and variation selectors.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{fe00}'..='\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The text with a capital letter first, unless its first word has one of its own, as "pH" and "iPhone" do.
pub fn capitalized(text: &str) -> String {
    if text.chars().take_while(|c| c.is_alphabetic()).any(char::is_uppercase) {
        return text.to_owned();
    }
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Whether an English question asks what, where or how, and so takes neither yes nor no.
///
/// The last clause that asks decides, as in "When you press it, does it start?".
pub fn is_open_question(text: &str) -> bool {
    const VERBS: &str = "is are was were do does did has have can could will would should s";
    let is_open = |clause: &str| {
        let mut words = clause.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let first = words.next()?;
        let asks_when = is_among("when where", first) && words.next().is_none_or(|it| is_among(VERBS, it));
        let is_open = asks_when || is_among("which what whats how who whose why", first);
        (is_open || is_among(VERBS, first)).then_some(is_open)
    };
    text.rsplit([',', '.', ':', ';']).find_map(is_open).unwrap_or(false)
}

/// A question as it is shown: with a capital letter, and the question mark of its script.
pub fn as_question(text: &str) -> String {
    let mut question = capitalized(text);
    if !question.contains(QUESTION_MARKS) && !question.ends_with(['.', '!', '。', ';']) {
        question.push(match question.chars().rfind(|c| c.is_alphabetic()) {
            Some('\u{600}'..='\u{6ff}') => '؟',
            Some('\u{3040}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}') => '？',
            _ => '?',
        });
    }
    question
}

/// The start of some text, in quotation marks.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("“{}…”", tidy(&text[..end])),
        None => format!("“{}”", tidy(text)),
    }
}

/// The first `most` texts in quotation marks, and a count of any others.
pub fn quoted_up_to(texts: &[impl AsRef<str>], most: usize) -> String {
    let mut named: Vec<_> = texts.iter().take(most).map(|text| quoted(text.as_ref())).collect();
    named.extend((texts.len() > most).then(|| counted(texts.len() - most, "other")));
    named.join(", ")
}

/// A number with its thousands marked: "9,942".
pub fn grouped(number: usize) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// "1 thing", "9,942 things", for a noun whose plural adds an s.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidy_text_has_single_spaces_inside_only() {
        for text in ["a b", " a b", "a b ", "a  b", "a\tb", "a\u{a0}b", "a \nb\r"] {
            assert_eq!(tidy(text), "a b");
        }
        assert_eq!(["", " ", "é"].map(tidy), ["", "", "é"]);
    }

    #[test]
    fn questions_get_the_mark_of_their_script() {
        assert_eq!(as_question("is it wise"), "Is it wise?");
        assert_eq!(as_question("Is it big? (for a cat)"), "Is it big? (for a cat)");
        assert_eq!(as_question("هل يطير"), "هل يطير؟");
        assert_eq!(as_question("飛べますか"), "飛べますか？");
    }

    #[test]
    fn a_word_with_its_own_capitals_keeps_them() {
        assert_eq!(
            ["pH over 7", "iPhone app", "is it Big"].map(capitalized),
            ["pH over 7", "iPhone app", "Is it Big"]
        );
    }

    #[test]
    fn invisible_text_is_blank() {
        assert!(is_blank(" \u{200b}\t"));
        assert!(!is_blank("🐈"));
    }

    #[test]
    fn numbers_are_grouped() {
        assert_eq!([0, 999, 1000, 1_234_567].map(grouped), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!([1, 2].map(|n| counted(n, "thing")), ["1 thing", "2 things"]);
    }
}
