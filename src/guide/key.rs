//! A tree as a numbered key, the form in which field guides print one.

use crate::tree::{Branch, Node, NodeId, Tree};

/// One numbered question of a key, with where each answer leads.
#[derive(Debug, PartialEq, Eq)]
pub struct Couplet<'t, Q, L> {
    /// The question.
    pub question: &'t Q,
    /// The number of the question that leads here, for retracing one's steps. The first has none.
    pub from: Option<usize>,
    /// Where yes leads, and where no does.
    pub leads: [Lead<'t, L>; 2],
}

/// Where an answer leads.
#[derive(Debug, PartialEq, Eq)]
pub enum Lead<'t, L> {
    /// To the question with this number.
    Question(usize),
    /// To an end.
    Leaf(&'t L),
    /// Nowhere yet.
    Unfinished,
}

/// The questions in preorder, numbered from 1, so that a reader only ever moves down the page.
pub fn key<Q, L>(tree: &Tree<Q, L>) -> Vec<Couplet<'_, Q, L>> {
    let questions: Vec<(NodeId, &Q)> =
        tree.preorder().filter_map(|visit| Some((visit.id?, tree.question(visit.id?)?))).collect();
    let mut numbers = vec![0; tree.id_limit()];
    for (number, (id, _)) in (1..).zip(&questions) {
        numbers[id.index()] = number;
    }
    let lead = |child: Option<NodeId>| match child.and_then(|id| Some((id, tree.get(id)?))) {
        Some((id, Node::Question(_))) => Lead::Question(numbers[id.index()]),
        Some((_, Node::Leaf(leaf))) => Lead::Leaf(leaf),
        None => Lead::Unfinished,
    };
    let couplets = questions.iter().map(|&(id, question)| Couplet {
        question,
        from: tree.ancestors(id).next().map(|step| numbers[step.id.index()]),
        leads: Branch::BOTH.map(|branch| lead(tree.child(id, branch))),
    });
    couplets.collect()
}
