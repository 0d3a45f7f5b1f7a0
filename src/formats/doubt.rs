//! What a reader had to assume, kept with the reading so that the person can be told.

use std::fmt::{self, Display};

use super::ReadError;
use crate::knowledge::wording::grouped;

/// What a doubt is about. A reading has at most one doubt of each topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Which branch is yes, which [`Choices::swap`](super::Choices::swap) settles.
    Sides,
    /// Words that were taken for labels, though nothing marks them as such.
    Labels,
    /// Lines or keys that are no part of the tree.
    LeftOut,
    /// Which outcome a note belongs to.
    Notes,
    /// Where something to do on the way belongs.
    Steps,
    /// What an empty cell means.
    Blanks,
    /// What an x means.
    Crosses,
    /// Whether a table's things are its rows or its columns.
    Orientation,
    /// Rows or columns that were added up.
    Repeats,
    /// A row that sums up the others.
    Totals,
    /// A cell that may have swallowed other rows.
    LongCell,
    /// Whether capitals mark proper names.
    Capitals,
    /// Which column a table's examples decide.
    Target,
    /// Columns that are not asked about.
    Ids,
    /// Cells that are not of their column's kind.
    Slips,
    /// Whether a comma in a number is its decimal mark.
    Commas,
    /// Examples that have no class.
    NoClass,
    /// Examples that are alike but for their class.
    Contradictions,
}

/// Something that a file does not settle, and what was made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// What it is about.
    pub topic: Topic,
    /// The first place where it arose, and what was assumed there.
    pub first: ReadError,
    /// How many more times it arose.
    pub more: usize,
}

impl Display for Doubt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.more {
            0 => write!(out, "{}", self.first),
            more => write!(out, "{} (and {} more like it)", self.first, grouped(more)),
        }
    }
}

/// The doubts of one reading.
#[derive(Default)]
pub(super) struct Doubts(pub Vec<Doubt>);

impl Doubts {
    /// Only the first of a topic is described, since finding a line can mean counting from the top.
    pub fn add(&mut self, topic: Topic, describe: impl FnOnce() -> ReadError) {
        match self.0.iter_mut().find(|doubt| doubt.topic == topic) {
            Some(doubt) => doubt.more += 1,
            None => self.0.push(Doubt { topic, first: describe(), more: 0 }),
        }
    }

    /// The doubts by line, with those about the whole file last.
    pub fn in_order(mut self) -> Vec<Doubt> {
        self.0.sort_by_key(|doubt| doubt.first.line.unwrap_or(usize::MAX));
        self.0
    }

    /// Notes a line between the title and the tree.
    pub fn left_out(&mut self, line: usize, words: &str) {
        let why = "is neither the title nor part of the tree, so it was left out";
        self.add(Topic::LeftOut, || ReadError::at(line, format!("{} {why}", super::error::quoted(words))));
    }
}
