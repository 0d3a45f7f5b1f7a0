//! A guide's own labels for its answers, such as “Windows:” and “Mac:”.

use super::line::Line;
use crate::formats::answer_words::branch_in_pair;
use crate::formats::label::Label;
use crate::knowledge::wording::{QUESTION_MARKS, is_blank};
use crate::tree::Branch;

const COLONS: [char; 2] = [':', '：'];

/// A label in the author's words.
#[derive(Clone, Copy, Default)]
pub(super) struct OwnLabel<'t> {
    /// Without its quotation marks.
    pub written: &'t str,
    is_quoted: bool,
}

impl<'t> OwnLabel<'t> {
    /// The label that may start some text, and the words after it.
    pub fn of(text: &'t str) -> Option<(Self, &'t str)> {
        let plain = |(written, rest)| (Self { written, is_quoted: false }, rest);
        let bold = || Label::of(text).filter(|_| text.starts_with("**")).map(|it| (it.word, it.rest));
        let quoted = in_quotes(text).map(|(written, rest)| (Self { written, is_quoted: true }, rest));
        let (label, rest) = quoted.or_else(|| bold().or_else(|| before_colon(text)).map(plain))?;
        Some((label, rest.trim_start()))
    }

    /// A word for yes or no, which is kept as the label unless it only spells “Yes” or “No” another way.
    pub fn of_answer_word(word: &'t str) -> Self {
        let is_plain = |part: &str| {
            let letters = part.trim_matches(|c: char| !c.is_alphabetic());
            ["", "y", "n", "yes", "no"].iter().any(|plain| letters.eq_ignore_ascii_case(plain))
        };
        Self { written: if word.split(' ').all(is_plain) { "" } else { word }, is_quoted: false }
    }

    pub fn words(self) -> String {
        if self.is_quoted { self.written.replace("\"\"", "\"") } else { self.written.to_owned() }
    }
}

/// `"Error: 5": words`. A quotation mark inside is doubled. Phones type curly ones.
fn in_quotes(text: &str) -> Option<(&str, &str)> {
    if let Some(inside) = text.strip_prefix('“') {
        return inside.split_once("”:");
    }
    let inside = text.strip_prefix('"')?;
    let mut rest = inside.split_once('"')?.1;
    while let Some(more) = rest.strip_prefix('"') {
        rest = more.split_once('"')?.1;
    }
    Some((&inside[..inside.len() - rest.len() - 1], rest.strip_prefix(COLONS)?))
}

/// The colon of “10:30” or “https://” ends no label, and neither does one after a whole question.
fn before_colon(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.match_indices(COLONS).find_map(|(at, colon)| {
        let rest = &text[at + colon.len()..];
        (colon != ":" || rest.chars().next().is_none_or(char::is_whitespace)).then(|| (&text[..at], rest))
    })?;
    let label = label.trim_end();
    (!is_blank(label) && !label.trim_end_matches(QUESTION_MARKS).contains(QUESTION_MARKS))
        .then_some((label, rest))
}

/// What could be a line's own label. Quotation marks make one even of “Yes” and “No”.
pub(super) fn candidate<'t>(line: &Line<'t>) -> Option<(OwnLabel<'t>, &'t str)> {
    OwnLabel::of(line.text).filter(|(label, _)| label.is_quoted || (line.label.is_none() && !line.is_escaped))
}

/// Gives their own labels to the one or two lines under a question.
///
/// Beside a line with no label, “Error: disk full” is only words.
pub(super) fn settle(lines: &mut [Line]) {
    let found = [0, 1].map(|at| lines.get(at).and_then(candidate));
    let is_sure = |(label, rest): (OwnLabel, &str)| label.is_quoted || rest.is_empty();
    let given = [0, 1].map(|at| lines.get(at).copied());
    for (at, line) in lines.iter_mut().enumerate() {
        let Some((label, rest)) = found[at] else { continue };
        let (is_beside_label, taken) = match (found[1 - at], given[1 - at]) {
            (Some(other), _) => (is_sure(other) || other.0.written != label.written, None),
            (None, Some(other)) => (other.label.is_some() || other.is_unfinished(), other.label),
            (None, None) => (true, None),
        };
        if is_beside_label || is_sure((label, rest)) {
            let branch = taken.map_or(Branch::BOTH[at], |taken| !taken);
            *line = Line { own_label: label, ..line.labelled(branch, rest) };
        }
    }
}

/// Whether two lines have labels that only a guide could keep.
pub(super) fn are_own(pair: &[Line; 2]) -> bool {
    let [Some((first, _)), Some((second, _))] = pair.each_ref().map(candidate) else { return false };
    let is_own = |label: OwnLabel| {
        branch_in_pair(label.written).is_none() && !label.written.bytes().all(|byte| byte.is_ascii_digit())
    };
    first.written != second.written && (is_own(first) || is_own(second))
}

/// Writes a label, in quotation marks unless it would be read back the same without them.
pub(super) fn write(out: &mut String, label: &str, branch: Branch) {
    let is_safe = || {
        let text = [label, ": x"].concat();
        let mut lines = [Line::read(0, &text, true)];
        settle(&mut lines);
        let [line] = lines;
        label.starts_with(char::is_alphanumeric)
            && (line.own_label.written, line.words) == (label, "x")
            && Line::new(0, &text).label.is_none_or(|said| said == branch)
    };
    if label == branch.label() || is_safe() {
        out.extend([label, ": "]);
    } else {
        out.extend(["\"", &label.replace('"', "\"\""), "\": "]);
    }
}
