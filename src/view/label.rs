//! The words that stand for one place in a tree.

use crate::knowledge::wording::grouped;
use crate::knowledge::{Kind, Knowledge, Leaf};
use crate::tree::{Node, Place};

impl Kind {
    /// What one of the ends of such a tree is called.
    pub(crate) fn noun(self) -> &'static str {
        if self == Self::Guide { "outcome" } else { "thing" }
    }
}

/// What stands at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// A question.
    Question,
    /// Things, or an outcome.
    Leaf,
    /// Nothing yet.
    Unfinished,
}

/// What to write at a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// What stands there.
    pub sort: Sort,
    /// Its words.
    pub text: String,
}

impl Label {
    /// The label for a place.
    pub fn at(knowledge: &Knowledge, place: Place) -> Self {
        let tree = knowledge.tree();
        let (sort, text) = match tree.at(place).and_then(|id| tree.get(id)) {
            Some(Node::Question(id)) => (Sort::Question, knowledge.shown_question(*id)),
            Some(Node::Leaf(leaf)) => (Sort::Leaf, names(knowledge, leaf)),
            None if place == Place::Root => (Sort::Unfinished, "Start here".to_owned()),
            None => (Sort::Unfinished, "Unfinished".to_owned()),
        };
        Self { sort, text }
    }
}

fn names(knowledge: &Knowledge, leaf: &Leaf) -> String {
    const MOST_NAMED: usize = 3;
    let things = leaf.things().take(MOST_NAMED).filter_map(|id| knowledge.thing(id));
    // An outcome is a sentence, whose first word stays.
    let is_guide = knowledge.kind() == Kind::Guide;
    let names: Vec<_> = things
        .map(|thing| (&thing.emoji, if is_guide { knowledge.shown_name(thing) } else { thing.name.bare() }))
        .map(|(emoji, name)| format!("{emoji} {name}").trim_start().to_owned())
        .collect();
    match leaf.0.len().saturating_sub(MOST_NAMED) {
        0 => names.join(", "),
        more => format!("{} and {} more", names.join(", "), grouped(more)),
    }
}
