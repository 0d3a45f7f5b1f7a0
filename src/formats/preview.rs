//! A glimpse of a tree, from which a person can tell whether its file was read the right way round.

use crate::knowledge::Knowledge;
use crate::knowledge::wording::{as_question, capitalized};
use crate::tree::{Branch, Node};

/// Enough questions to judge by, and few enough to read.
const BEST_DEPTH: usize = 3;
const MOST_STEPS: usize = 6;

/// One way through a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SamplePath {
    /// The questions and their answers. Of a long path, only the last few.
    pub steps: Vec<(String, Branch)>,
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
        let mut steps: Vec<_> =
            steps.map(|step| (as_question(knowledge.question_text(*step.question)), step.branch)).collect();
        steps.reverse();
        Some(Self { steps, end: capitalized(knowledge.thing_text(tree.leaf(leaf)?.things().next()?)) })
    }
}
