//! What starts a lead: `1a.`, `1'`, `3(1).`, `AA.`, `b)` or a dash.

use super::ending::has_leader;
use crate::formats::label::visible_start;
use crate::formats::text::after;

const PRIMES: [char; 6] = ['\'', '′', '’', '´', '"', '*'];
const DASHES: [char; 7] = ['-', '–', '—', '−', '+', '*', '•'];
const MOST_DIGITS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Mark<'t> {
    /// The couplet's number or letter. Empty where the lead belongs to the couplet above.
    pub couplet: &'t str,
    /// Which lead it is, as the `b` of `1b` or the prime of `1'`.
    pub letter: Option<char>,
    pub rest: &'t str,
}

impl<'t> Mark<'t> {
    /// The mark of a key whose couplets have numbers.
    pub fn numbered(line: &'t str) -> Option<Self> {
        let text = undecorated(line);
        let named = ["step", "question", "couplet", "q"].into_iter().find_map(|word| after(word, text));
        let text = named.map_or(text, str::trim_start).trim_start_matches('(');
        let (couplet, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        if couplet.is_empty() || couplet.len() > MOST_DIGITS {
            return None;
        }
        let start = without_origin(rest);
        let spaced = start.trim_start_matches(['.', ')']).trim_start_matches([' ', '\t', '(']);
        let is_spaced = start[..start.len() - spaced.len()].contains([' ', '\t']);
        let primed = start.strip_prefix('.').unwrap_or(start).strip_prefix(PRIMES);
        let (letter, rest) = match (primed, lead_letter(spaced)) {
            (Some(rest), _) if !rest.starts_with('*') || !start.trim_start_matches('.').starts_with('*') => {
                (Some('\''), rest)
            }
            // In “1. A tree” and “2 a little” the letter is a word.
            (_, Some((letter, rest))) if !is_spaced || rest.starts_with(['.', ')', ':']) => {
                (Some(letter.to_ascii_lowercase()), rest)
            }
            _ => (None, start),
        };
        let (is_closed, words) = closed(without_origin(rest));
        // A wrapped line may start with a measurement: “2.5 cm”, “3 times as long”, “4-lobed”.
        let is_apart =
            rest.starts_with([' ', '\t']) && !words.starts_with(|c: char| c.is_lowercase() || c.is_numeric());
        let is_decimal = rest.strip_prefix(['.', ':']).is_some_and(|rest| rest.starts_with(char::is_numeric));
        let is_mark = is_closed || is_apart || rest.is_empty() || letter.is_some();
        (is_mark && !is_decimal).then_some(Self {
            couplet,
            letter,
            rest: without_origin(words).trim_start_matches(['.', ' ']),
        })
    }

    /// The mark of a key whose couplets have letters: `A.` or `A –`, and then `A.`, `AA.`, `A'.` or `A1.`.
    pub fn lettered(line: &'t str) -> Option<Self> {
        let text = undecorated(line);
        let first = text.chars().next().filter(char::is_ascii_alphabetic)?;
        let (couplet, rest) = text.split_at(1);
        let second = rest.strip_prefix(PRIMES).or_else(|| rest.strip_prefix([first, '1', '2']));
        let rest = second.unwrap_or(rest);
        let words = rest.trim_start();
        // In “A tree” the letter is a word.
        let is_apart = second.is_some()
            || ["- ", "– ", "— "].iter().any(|dash| words.starts_with(dash))
            || (first.is_uppercase() && words.starts_with(char::is_uppercase) && has_leader(words));
        let is_mark = rest.starts_with(['.', ')']) || (is_apart && rest.starts_with([' ', '\u{a0}']));
        is_mark.then(|| Self { couplet, letter: second.map(|_| '\''), rest: closed(rest).1 })
    }

    /// `a.` or `b)`, under a couplet's number.
    pub fn letter_alone(line: &'t str) -> Option<Self> {
        let (letter, rest) = lead_letter(undecorated(line).trim_start_matches('('))?;
        let is_mark = rest.starts_with(['.', ')', ':', '\t']) || rest.starts_with("  ");
        is_mark.then(|| Self { couplet: "", letter: Some(letter.to_ascii_lowercase()), rest: closed(rest).1 })
    }
}

/// The words after a dash or bullet.
pub(super) fn after_dash(line: &str) -> Option<&str> {
    let line = visible_start(line).trim_start_matches(['|', ' ']);
    let rest = line.strip_prefix(DASHES)?.trim_start_matches(['-', '.']);
    (rest.starts_with(char::is_whitespace) || rest.starts_with(char::is_uppercase))
        .then(|| rest.trim_start_matches([' ', '\t', '|']))
}

/// A line without the Markdown before its mark.
fn undecorated(line: &str) -> &str {
    let line = visible_start(line);
    line.strip_prefix("- ").unwrap_or(line).trim_start_matches(['#', '*', '_', '|', ' ', '\t'])
}

fn lead_letter(text: &str) -> Option<(char, &str)> {
    let letter = text.chars().next().filter(|c| matches!(c, 'a'..='d' | 'A'..='D'))?;
    let rest = &text[1..];
    (rest.is_empty() || rest.starts_with(['.', ')', ':', '(', '*', '|', ' ', '\t'])).then_some((letter, rest))
}

/// Passes over the `(1)` of `3(1)`, which says where the reader came from.
fn without_origin(text: &str) -> &str {
    let inside = text
        .trim_start_matches(' ')
        .strip_prefix(['(', '['])
        .filter(|rest| rest.starts_with(char::is_numeric));
    let is_reference = |c: char| c.is_numeric() || matches!(c, 'a' | 'b' | ',' | ' ') || PRIMES.contains(&c);
    inside.and_then(|rest| rest.trim_start_matches(is_reference).strip_prefix([')', ']'])).unwrap_or(text)
}

/// Whether punctuation ends the mark, and the words after that.
fn closed(text: &str) -> (bool, &str) {
    let rest = text.trim_start_matches(['.', ')', ':', '*', '_', '\\']);
    let words = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '|');
    let words = ["/ ", "- ", "– ", "— "].into_iter().find_map(|gap| words.strip_prefix(gap)).unwrap_or(words);
    (rest.len() < text.len(), words)
}
