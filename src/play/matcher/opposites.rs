//! Noticing that a question asks the opposite of what was typed, as "Is it alive?" does of "is it dead".

use super::Matcher;
use super::stem::{roots, stem};
use super::words::{meaningful, plain};
use crate::knowledge::QuestionId;

impl Matcher {
    /// Whether a word has an opposite, and so is likelier to describe a thing than to name one.
    pub fn has_opposite(&self, word: &str) -> bool {
        self.vocabulary.sides(&stem(word)).next().is_some()
    }

    /// Whether a yes to a question, whose words are `text`, would be a no to the typing.
    pub fn is_opposite(&self, question: QuestionId, text: &str, typed: &str) -> bool {
        let (text, typed) = (plain(text), plain(typed));
        let (known, meant) = (self.sides_in(&text), self.sides_in(&typed));
        let is_opposed = meant.iter().any(|&(group, side)| {
            known.contains(&(group, !side))
                && !known.contains(&(group, side))
                && !meant.contains(&(group, !side))
        });
        match typed.split_once(" not ") {
            Some((start, end)) => !is_opposed && self.is_exactly(question, &[start, end].join(" ")),
            None => is_opposed,
        }
    }

    /// The sides that a text's words are on. "Bigger" is on that of "big" too.
    fn sides_in(&self, plain: &str) -> Vec<(usize, bool)> {
        let mut sides = Vec::new();
        for word in meaningful(plain) {
            let mut stems = if word.ends_with("er") { roots(word) } else { Vec::new() };
            stems.push(stem(word));
            stems.iter().for_each(|stem| sides.extend(self.vocabulary.sides(stem)));
        }
        sides
    }
}
