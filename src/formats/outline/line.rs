//! One line of an outline, taken apart: indentation, bullet, label and words.

use crate::formats::shape::UNFINISHED;
use crate::formats::text::after;
use crate::knowledge::wording::QUESTION_MARKS;
use crate::tree::Branch;

const TAB_WIDTH: usize = 4;
const BULLETS: [char; 9] = ['-', '*', '+', '•', '◦', '▪', '‣', '–', '·'];
const AFTER_LABEL: [&str; 9] = [":", "：", "->", "-->", "=>", "→", "- ", "–", "—"];

/// Makes the rest of a line plain words, whatever they look like.
pub(super) const ESCAPE: char = '\\';

#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    pub number: usize,
    pub indent: usize,
    pub label: Option<Branch>,
    pub words: &'t str,
    pub is_escaped: bool,
}

impl<'t> Line<'t> {
    pub fn new(number: usize, line: &'t str) -> Self {
        // Box-drawing characters indent the trees that programs print.
        let rest = line.trim_start_matches(|c: char| c.is_whitespace() || ('─'..='╿').contains(&c));
        let indent =
            line[..line.len() - rest.len()].chars().map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum();
        let rest = without_bullet(rest.trim_end());
        let (label, rest) = labelled(rest).map_or((None, rest), |(branch, rest)| (Some(branch), rest));
        let escaped = rest.strip_prefix(ESCAPE);
        Self { number, indent, label, words: escaped.unwrap_or(rest), is_escaped: escaped.is_some() }
    }

    pub fn ends_as_question(&self) -> bool {
        !self.is_escaped && self.words.ends_with(QUESTION_MARKS)
    }

    pub fn is_unfinished(&self) -> bool {
        !self.is_escaped && (self.words.is_empty() || self.words.eq_ignore_ascii_case(UNFINISHED))
    }

    /// The branch, if the line says nothing but “Yes:” or “Yes”.
    pub fn lone_label(&self) -> Option<Branch> {
        match self.label {
            _ if self.is_escaped => None,
            Some(branch) => self.words.is_empty().then_some(branch),
            None => Branch::BOTH.into_iter().find(|branch| self.words.eq_ignore_ascii_case(branch.label())),
        }
    }
}

/// The words of a note's line.
pub(super) fn note(line: &str) -> Option<&str> {
    let words = line.trim_start().strip_prefix('>')?;
    Some(words.strip_prefix(' ').unwrap_or(words))
}

fn without_bullet(text: &str) -> &str {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if unnumbered.len() < text.len() {
        unnumbered.strip_prefix(['.', ')'])
    } else {
        text.strip_prefix(BULLETS)
    };
    rest.filter(|rest| rest.chars().next().is_none_or(char::is_whitespace)).map_or(text, str::trim_start)
}

fn labelled(text: &str) -> Option<(Branch, &str)> {
    let condition = after("if ", text);
    let words = [("yes", Branch::Yes), ("no", Branch::No), ("y", Branch::Yes), ("n", Branch::No)];
    words.into_iter().find_map(|(word, branch)| {
        let rest = match text.strip_prefix(['[', '(']) {
            Some(inside) => after(word, inside)?.strip_prefix([']', ')'])?.trim_start_matches(':'),
            None => {
                let rest = after(word, condition.unwrap_or(text))?.trim_start();
                let mut marks = AFTER_LABEL.into_iter().chain(condition.map(|_| ","));
                marks.find_map(|mark| rest.strip_prefix(mark))?
            }
        };
        Some((branch, rest.trim_start()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_read_as_people_type_them() {
        for text in ["No: cat", "- no : cat", "2. N -> cat", "• If no, cat", "[No] cat", "└── NO — cat"]
        {
            let line = Line::new(1, text);
            assert_eq!((line.label, line.words), (Some(Branch::No), "cat"), "{text}");
        }
    }

    #[test]
    fn words_that_only_begin_like_a_label_or_bullet_are_kept() {
        for text in ["No problem", "Yes-man", "Note: unplug it", "-1", "3.5 mm jack", "No, really"] {
            let line = Line::new(1, text);
            assert_eq!((line.label, line.words), (None, text));
        }
    }
}
