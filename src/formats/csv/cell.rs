//! What one cell of a table says, and how to write one that a spreadsheet will not run.

use lexical_parse_float::FromLexical;

use crate::formats::answer_words::{Meaning, meaning};
use crate::knowledge::wording::is_blank;
use crate::tree::Branch;

/// A cell that holds an answer, or none.
#[derive(Clone, Copy)]
pub(super) enum Cell {
    /// The share of yes, from 0 to 1.
    Share(f32),
    /// It says that nobody knows.
    Unknown,
    /// It is empty, or holds a dash.
    Gap,
    /// It holds an x.
    Cross,
}

impl Cell {
    /// What a cell says, unless it holds something other than an answer.
    pub fn read(text: &str) -> Option<Self> {
        // A large table has millions of these.
        match text {
            "1" | "yes" | "Yes" => return Some(Self::Share(1.0)),
            "0" | "no" | "No" => return Some(Self::Share(0.0)),
            _ => {}
        }
        let text = text.trim();
        if is_blank(text) {
            return Some(Self::Gap);
        }
        if let Some(share) = number(text) {
            return (0.0..=1.0).contains(&share).then_some(Self::Share(share));
        }
        Some(match meaning(text)? {
            Meaning::Firm(branch) | Meaning::Short(branch) => Self::Share(f32::from(branch == Branch::Yes)),
            Meaning::Partly(share) => Self::Share(share),
            Meaning::Unknown => Self::Unknown,
            Meaning::Cross => Self::Cross,
            Meaning::Dash => Self::Gap,
        })
    }
}

fn number(cell: &str) -> Option<f32> {
    let (digits, whole) = cell.strip_suffix('%').map_or((cell, 1.0), |digits| (digits.trim_end(), 100.0));
    if !digits.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let parse = |digits: &str| f32::from_lexical(digits.as_bytes());
    let number = parse(digits).or_else(|_| parse(&digits.replace(',', ".")));
    Some(number.ok()? / whole)
}

/// Counting text that already starts with apostrophes makes the guard reversible.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// The text of a cell, without the apostrophe that kept it from being a formula.
pub(super) fn text(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}

/// Quotes for every separator that a spreadsheet might split on, and not only the comma.
pub(super) fn write_text(out: &mut String, text: &str) {
    let guard = if looks_like_formula(text) { "'" } else { "" };
    if text.contains([',', ';', '|', ':', '"']) {
        out.extend(["\"", guard, &text.replace('"', "\"\""), "\""]);
    } else {
        out.extend([guard, text]);
    }
}
