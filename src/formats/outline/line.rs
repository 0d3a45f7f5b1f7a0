//! One line of an outline, taken apart: indentation, bullet, label and words.

use super::labels::OwnLabel;
use crate::formats::answer_words;
use crate::formats::label::{Label, visible_end, visible_start, without_emphasis};
use crate::formats::shape::UNFINISHED;
use crate::knowledge::wording::{QUESTION_MARKS, is_invisible};
use crate::tree::Branch;

const TAB_WIDTH: usize = 4;
const BULLETS: [char; 9] = ['-', '*', '+', '•', '◦', '▪', '‣', '–', '·'];

/// Makes the rest of a line plain words, whatever they look like.
pub(super) const ESCAPE: char = '\\';

#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    pub number: usize,
    pub indent: usize,
    pub label: Option<Branch>,
    /// What a guide calls this answer, if not Yes or No.
    pub own_label: OwnLabel<'t>,
    pub words: &'t str,
    /// The label and the words.
    pub text: &'t str,
    pub is_escaped: bool,
    pub is_bulleted: bool,
    /// Whether it is a heading in Markdown.
    pub is_heading: bool,
    /// Whether `*` and `_` around the words are part of them.
    pub is_literal: bool,
}

impl<'t> Line<'t> {
    pub fn new(number: usize, line: &'t str) -> Self {
        Self::read(number, line, false)
    }

    pub fn read(number: usize, line: &'t str, is_literal: bool) -> Self {
        // Box-drawing characters indent the trees that programs print.
        let rest = line
            .trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c) || ('─'..='╿').contains(&c));
        let width = |c| if c == '\t' { TAB_WIDTH } else { usize::from(!is_invisible(c)) };
        let indent = line[..line.len() - rest.len()].chars().map(width).sum();
        let rest = rest.trim_end();
        let is_heading = indent == 0
            && rest.starts_with('#')
            && rest.trim_start_matches('#').starts_with(char::is_whitespace)
            // “# of pages”
            && !(is_literal && rest.strip_prefix("# ").is_some_and(|words| words.starts_with("of ")));
        let unmarked =
            if is_heading { visible_start(rest.trim_start_matches('#')) } else { without_bullet(rest) };
        let is_bulleted = !is_heading && unmarked.len() < rest.len();
        let line = Self {
            number,
            indent,
            label: None,
            own_label: OwnLabel::default(),
            words: "",
            text: unmarked,
            is_escaped: false,
            is_bulleted,
            is_heading,
            is_literal,
        };
        let label = Label::of(without_emphasis(unmarked));
        match label.and_then(|label| Some((label.branch()?, label))) {
            Some((branch, Label { word, rest })) => {
                Self { own_label: OwnLabel::of_answer_word(word), ..line.labelled(branch, rest) }
            }
            None => line.with_words(unmarked),
        }
    }

    /// The line as this branch, with the words that follow its label.
    pub fn labelled(self, branch: Branch, words: &'t str) -> Self {
        Self { label: Some(branch), ..self.with_words(words) }
    }

    fn with_words(self, words: &'t str) -> Self {
        let escaped = words.strip_prefix(ESCAPE);
        Self {
            words: escaped.unwrap_or(if self.is_literal { words } else { without_emphasis(words) }),
            is_escaped: escaped.is_some(),
            ..self
        }
    }

    pub fn ends_as_question(&self) -> bool {
        !self.is_escaped && visible_end(self.words).ends_with(QUESTION_MARKS)
    }

    /// Whether it reads like “Is it hot? (careful)”.
    pub fn asks_before_aside(&self) -> bool {
        !self.is_escaped
            && visible_end(self.words).ends_with([')', '）'])
            && self.words.split(QUESTION_MARKS).skip(1).any(|rest| rest.trim_start().starts_with(['(', '（']))
    }

    pub fn is_unfinished(&self) -> bool {
        !self.is_escaped && (self.words.is_empty() || self.words.eq_ignore_ascii_case(UNFINISHED))
    }

    /// The branch, if the line says nothing but “Yes:” or “Yes”.
    pub fn lone_label(&self) -> Option<Branch> {
        match self.label {
            _ if self.is_escaped => None,
            Some(branch) => self.words.is_empty().then_some(branch),
            None => answer_words::branch(self.words).filter(|_| !self.ends_as_question()),
        }
    }
}

/// The words of a note's line.
pub fn note(line: &str) -> Option<&str> {
    let words = visible_start(line).strip_prefix('>')?;
    Some(words.strip_prefix(' ').unwrap_or(words))
}

fn without_bullet(text: &str) -> &str {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if unnumbered.len() < text.len() {
        unnumbered.strip_prefix(['.', ')'])
    } else {
        text.strip_prefix(BULLETS).or_else(|| text.strip_prefix(['a', 'b'])?.strip_prefix(')'))
    };
    rest.filter(|rest| rest.chars().find(|&c| !is_invisible(c)).is_none_or(char::is_whitespace))
        .map_or(text, visible_start)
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
