//! A glimpse of a tree, from which a person can tell whether its file was read the right way round.

use super::answer_words::branch_in_pair;
use super::shape::{Content, UNFINISHED, rows};
use crate::knowledge::wording::capitalized;
use crate::knowledge::{Kind, Knowledge, Thing};
use crate::tree::{Branch, Node};

/// Enough questions to judge by, and few enough to read.
const BEST_DEPTH: usize = 3;
const MOST_STEPS: usize = 6;

/// One way through a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SamplePath {
    /// The questions, their answers and the answers' labels. Of a long path, only the last few.
    pub steps: Vec<(String, Branch, String)>,
    /// The thing or outcome that they lead to.
    pub end: String,
}

impl SamplePath {
    /// A short path, to the same thing whether or not yes and no were swapped.
    pub fn of(knowledge: &Knowledge) -> Option<Self> {
        let tree = knowledge.tree();
        let leaves = tree.preorder().filter(|visit| matches!(visit.node, Some(Node::Leaf(_))));
        let leaf = leaves.map(|visit| (visit.depth.abs_diff(BEST_DEPTH), visit.id)).min()?.1?;
        let steps = tree.ancestors(leaf).take(MOST_STEPS);
        let mut steps: Vec<_> = steps
            .map(|step| {
                (
                    knowledge.shown_question(*step.question),
                    step.branch,
                    knowledge.label(*step.question, step.branch).to_owned(),
                )
            })
            .collect();
        steps.reverse();
        let end = knowledge.shown_name(knowledge.thing(tree.leaf(leaf)?.things().next()?)?);
        Some(Self {
            steps,
            end: if knowledge.kind() == Kind::Guide { end.to_owned() } else { capitalized(end) },
        })
    }
}

impl Knowledge {
    /// A name to show beside the answers that lead to it. A guide's bare yes, no or number would be taken
    /// for one of them, so it is shown in full if its note starts so, as a learned one's does: “Play: Yes”.
    pub(crate) fn shown_name<'t>(&self, thing: &'t Thing) -> &'t str {
        let (name, line) = (thing.name.text(), thing.note.lines().next().unwrap_or_default());
        let is_in_full = self.kind() == Kind::Guide
            && line.strip_suffix(name).is_some_and(|start| start.ends_with(": "))
            && (branch_in_pair(name).is_some() || !name.contains(char::is_alphabetic));
        if is_in_full { line } else { name }
    }
}

/// How much of a tree's top fits a phone.
const MOST_LINES: usize = 25;
const MOST_DEPTH: usize = 6;

/// One line of the top of a guide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glimpse {
    /// How many questions are above it.
    pub depth: usize,
    /// The answer that leads here, except at the top.
    pub branch: Option<Branch>,
    /// The question or outcome.
    pub words: String,
    /// Whether it is an outcome.
    pub is_end: bool,
    /// Whether it is a question whose branches are not shown.
    pub goes_on: bool,
}

impl Glimpse {
    /// As many whole levels as are quick to read, in preorder.
    pub fn of(guide: &Knowledge) -> Vec<Self> {
        let rows = rows(guide);
        let down_to = |depth| rows.iter().filter(move |row| row.depth <= depth);
        let last = (0..=MOST_DEPTH).rfind(|&depth| down_to(depth).count() <= MOST_LINES).unwrap_or(0);
        let glimpses = down_to(last).map(|row| {
            let (words, is_end) = match &row.content {
                Content::Question(question) => (&**question, false),
                Content::Thing(outcome) => (guide.shown_name(outcome), true),
                Content::Unfinished => (UNFINISHED, true),
            };
            let goes_on = !is_end && row.depth == last;
            Self { depth: row.depth, branch: row.branch, words: words.to_owned(), is_end, goes_on }
        });
        glimpses.collect()
    }
}
