//! Going through a table's tree as it grew: a question at a time, with the rows that each one divides.

use super::examples::in_guide;
use super::pile::{Pile, examples_at, follow, things_at};
use super::{Why, in_tree};
use crate::formats::Glimpse;
use crate::formats::csv::Learned;
use crate::knowledge::Knowledge;
use crate::knowledge::wording::as_question;
use crate::tree::{Branch, Node, NodeId, Place};

/// How much of the tree fits a phone, however large or lopsided it is.
const MOST_LINES: usize = 25;
const MOST_INDENT: usize = 8;

/// The tree so far. Of a large one, the part around the newest question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoFar {
    /// In preorder. A place that has yet to grow [goes on](Glimpse::goes_on).
    pub lines: Vec<Glimpse>,
    /// Which line is the newest question.
    pub newest: usize,
    /// Whether no line is left out.
    pub is_whole: bool,
}

/// One question being added.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The questions and answers that lead to it.
    pub path: Vec<(String, Branch)>,
    /// Its words.
    pub question: String,
    /// The rows that say yes, and those that say no.
    pub sides: [Pile; 2],
    /// Why it was chosen.
    pub why: Why,
    /// The tree with it added.
    pub so_far: SoFar,
}

/// A table's tree, and the examples if it is a guide that was learned from them.
#[derive(Clone, Copy)]
pub struct Steps<'t> {
    /// The finished tree.
    pub knowledge: &'t Knowledge,
    /// How it was learned.
    pub learned: Option<&'t Learned>,
}

impl Steps<'_> {
    /// The questions, in the order in which they are added.
    fn questions(&self) -> impl Iterator<Item = NodeId> {
        let tree = self.knowledge.tree();
        tree.preorder().filter_map(|visit| visit.id.filter(|&id| tree.question(id).is_some()))
    }

    /// How many steps there are.
    pub fn count(&self) -> usize {
        self.questions().count()
    }

    /// All the rows, before any question.
    pub fn start(&self) -> Pile {
        self.pile(&[], None)
    }

    /// A step, counted from 0.
    pub fn get(&self, step: usize) -> Option<Step> {
        let (id, tree) = (self.questions().nth(step)?, self.knowledge.tree());
        let path = Vec::from_iter(tree.path(id).iter().map(|step| (self.words(step.id), step.branch)));
        let answers = Vec::from_iter(path.iter().map(|step| step.1));
        let why = match self.learned {
            Some(learned) => in_guide(learned, &answers),
            None => in_tree(self.knowledge, id),
        }?;
        let sides = Branch::BOTH.map(|branch| self.pile(&[&answers[..], &[branch]].concat(), Some(&answers)));
        Some(Step { path, question: self.words(id), sides, why, so_far: self.so_far(id) })
    }

    fn words(&self, id: NodeId) -> String {
        match self.knowledge.tree().get(id) {
            Some(&Node::Question(question)) => as_question(self.knowledge.question_text(question)),
            Some(Node::Leaf(leaf)) => self.knowledge.listed(&Vec::from_iter(leaf.things())),
            None => String::new(),
        }
    }

    /// The tree as it is once a question has been added. A leaf shows as soon as the question above it does.
    fn so_far(&self, newest: NodeId) -> SoFar {
        let tree = self.knowledge.tree();
        let (mut is_grown, mut shown, mut newest_at) = (vec![false; tree.id_limit()], Vec::new(), None);
        for visit in tree.preorder() {
            let branch = match visit.place {
                Place::Root => None,
                Place::Under(parent, branch) if is_grown[parent.index()] => Some(branch),
                Place::Under(..) => continue,
            };
            let id = visit.id.filter(|&id| newest_at.is_none() || tree.leaf(id).is_some());
            id.inspect(|id| is_grown[id.index()] = true);
            if id == Some(newest) {
                newest_at = Some(shown.len());
            }
            shown.push((visit.depth, branch, id));
        }
        let newest = newest_at.unwrap_or(0);
        let first = newest.saturating_sub(MOST_LINES / 2).min(shown.len().saturating_sub(MOST_LINES));
        let part = &shown[first..shown.len().min(first + MOST_LINES)];
        let least_depth = part.iter().map(|line| line.0).min().unwrap_or(0);
        let lines = part.iter().map(|&(depth, branch, id)| Glimpse {
            depth: (depth - least_depth).min(MOST_INDENT),
            branch,
            words: id.map_or_else(|| "still to split".to_owned(), |id| self.words(id)),
            is_end: id.is_some_and(|id| tree.leaf(id).is_some()),
            goes_on: id.is_none(),
        });
        SoFar { lines: lines.collect(), newest: newest - first, is_whole: part.len() == shown.len() }
    }

    /// The rows that give these answers.
    fn pile(&self, answers: &[Branch], asked: Option<&[Branch]>) -> Pile {
        let tree = self.knowledge.tree();
        let place = follow(tree, answers);
        let leaf = tree.at(place).filter(|&id| tree.leaf(id).is_some()).map(|id| self.words(id));
        let pile = match self.learned {
            Some(learned) => examples_at(learned, answers, asked),
            None => things_at(self.knowledge, place),
        };
        Pile { leaf, ..pile }
    }
}
