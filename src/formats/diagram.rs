//! What the formats that draw a tree have in common: numbered boxes with a few lines of text.

use super::shape::{UNFINISHED, branch_of};
use super::text::harmless;
use crate::knowledge::Knowledge;
use crate::tree::{Branch, Node};

/// The characters in a line of a box.
const LINE_WIDTH: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Question,
    Leaf,
    Unfinished,
}

/// One box. Its number is its position in [`figures`].
pub(super) struct Figure {
    pub role: Role,
    pub lines: Vec<String>,
    /// The number of the question above, and the answer that leads here.
    pub from: Option<(usize, Branch)>,
    /// What that answer is called.
    pub label: Vec<String>,
}

/// A box for every place, in preorder.
pub(super) fn figures(knowledge: &Knowledge) -> impl Iterator<Item = Figure> {
    let mut path = Vec::new();
    knowledge.tree().preorder().enumerate().map(move |(number, visit)| {
        path.truncate(visit.depth);
        let from = path.last().copied().zip(branch_of(visit.place));
        path.push(number);
        let (role, lines) = match visit.node {
            Some(Node::Question(id)) => (Role::Question, wrapped(knowledge.question_text(*id))),
            Some(Node::Leaf(leaf)) => {
                // Without commas, two names could pass for one that was wrapped.
                let mut lines: Vec<String> = Vec::new();
                for id in leaf.things() {
                    lines.last_mut().into_iter().for_each(|line| line.push(','));
                    lines.extend(wrapped(knowledge.thing_text(id)));
                }
                (Role::Leaf, lines)
            }
            None => (Role::Unfinished, wrapped(UNFINISHED)),
        };
        Figure { role, lines, from, label: wrapped(knowledge.label_at(visit.place)) }
    })
}

/// Breaks text between words. A long word stays whole, except in scripts that have no spaces.
fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in harmless(text).split(' ') {
        match lines.last_mut() {
            _ if word.contains(is_wide) && word.chars().count() > LINE_WIDTH / 2 => {
                lines.extend(Vec::from_iter(word.chars()).chunks(LINE_WIDTH / 2).map(String::from_iter));
            }
            Some(line) if line.chars().count() + word.chars().count() < LINE_WIDTH => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Whether a character is East Asian, and so as wide as two letters.
pub(super) fn is_wide(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{d7af}' | '\u{ff00}'..='\u{ff60}')
}
