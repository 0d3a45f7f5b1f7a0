//! Reading paths, and counting what they say without walking each one.

use std::ops::Range;

use crate::knowledge::{KnowledgeTree, QuestionId, Tally, ThingId};
use crate::tree::{Branch, Node, NodeId, Place, Tree};

/// How far a path is followed where that is done for every thing, so that depth is not paid for twice over.
pub(super) const LONGEST_WALK: usize = 100;

/// The answers that lead to a place, nearest first.
pub(super) fn steps_to(tree: &KnowledgeTree, place: Place) -> impl Iterator<Item = (QuestionId, Branch)> {
    let last = match place {
        Place::Root => None,
        Place::Under(parent, branch) => tree.question(parent).map(|&question| (parent, question, branch)),
    };
    last.into_iter().flat_map(|(parent, question, branch)| {
        std::iter::once((question, branch))
            .chain(tree.ancestors(parent).map(|step| (*step.question, step.branch)))
    })
}

/// For each node, the positions in preorder of itself and all below it.
#[derive(Debug)]
pub(super) struct Spans(Vec<Range<u32>>);

impl Spans {
    pub fn of<Q, L>(tree: &Tree<Q, L>) -> Self {
        let mut spans = vec![0..0; tree.id_limit()];
        let preorder: Vec<_> = tree.preorder().filter_map(|visit| visit.id).collect();
        for (position, &id) in preorder.iter().enumerate().rev() {
            let last_child = tree.child(id, Branch::No).or(tree.child(id, Branch::Yes));
            spans[id.index()] =
                position as u32..last_child.map_or(position as u32 + 1, |child| spans[child.index()].end);
        }
        Self(spans)
    }

    pub fn of_node(&self, id: NodeId) -> Range<u32> {
        self.0[id.index()].clone()
    }

    /// Whether `id` is `top` or below it.
    pub fn is_under(&self, id: NodeId, top: NodeId) -> bool {
        self.of_node(top).contains(&self.of_node(id).start)
    }
}

/// What the witnessed paths of one tree say.
#[derive(Debug)]
pub(super) struct Paths {
    spans: Spans,
    /// By thing, the positions of its witnessed places, in order.
    witnessed: Vec<Vec<u32>>,
    /// For each question, three sorted lists with an entry for each node that asks it: where its yes
    /// branch starts, where that gives way to its no branch, and where that ends.
    bounds: Vec<u32>,
    /// By question, where its lists start. One more says where the last ends.
    offsets: Vec<u32>,
}

impl Paths {
    pub fn of(tree: &KnowledgeTree, thing_limit: usize, question_limit: usize) -> Self {
        let spans = Spans::of(tree);
        let mut witnessed = vec![Vec::new(); thing_limit];
        let mut offsets = vec![0; question_limit + 1];
        tree.nodes().filter_map(|(id, _)| tree.question(id)).for_each(|it| offsets[it.index()] += 3);
        let total = offsets.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        let (mut bounds, mut seen) = (vec![0; total as usize], vec![0; question_limit]);
        for visit in tree.preorder() {
            let Some((id, node)) = visit.id.zip(visit.node) else { continue };
            let span = spans.of_node(id);
            match node {
                Node::Question(question) => {
                    let middle = tree.child(id, Branch::No).map_or(span.end, |no| spans.of_node(no).start);
                    let lists = &mut bounds[lists_of(&offsets, *question)];
                    let (at, count) = (seen[question.index()], lists.len() / 3);
                    [lists[at], lists[at + count], lists[at + 2 * count]] =
                        [span.start + 1, middle, span.end];
                    seen[question.index()] += 1;
                }
                Node::Leaf(leaf) => {
                    for resident in leaf.0.iter().filter(|resident| resident.witnessed) {
                        witnessed[resident.thing.index()].push(span.start);
                    }
                }
            }
        }
        for (question, count) in (0..).map(QuestionId).zip(seen).filter(|it| it.1 > 1) {
            bounds[lists_of(&offsets, question)].chunks_mut(count).for_each(<[u32]>::sort_unstable);
        }
        Self { spans, witnessed, bounds, offsets }
    }

    /// How many witnessed places a thing has.
    pub fn count(&self, thing: ThingId) -> u32 {
        self.positions(thing).len() as u32
    }

    /// Whether one of them is at or below a node.
    pub fn has_under(&self, thing: ThingId, top: NodeId) -> bool {
        let (positions, span) = (self.positions(thing), self.spans.of_node(top));
        positions.get(positions.partition_point(|&at| at < span.start)).is_some_and(|at| span.contains(at))
    }

    /// What the paths to them say on one question.
    pub fn tally(&self, thing: ThingId, question: QuestionId) -> Tally {
        let positions = self.positions(thing);
        if positions.is_empty() {
            return Tally::default();
        }
        let lists = &self.bounds[lists_of(&self.offsets, question)];
        let count = lists.len() / 3;
        // A place is in the branches that have started by then, less those that have ended.
        let passed = |list: usize| pairs_in_order(&lists[list * count..][..count], positions);
        let weight = |answers| u16::try_from(answers * u64::from(Tally::ONE)).unwrap_or(u16::MAX);
        let middles = passed(1);
        Tally { yes: weight(passed(0) - middles), no: weight(middles - passed(2)) }
    }

    fn positions(&self, thing: ThingId) -> &[u32] {
        self.witnessed.get(thing.index()).map_or(&[], Vec::as_slice)
    }
}

/// Where a question's lists are among [`Paths::bounds`]. A question added since has none.
fn lists_of(offsets: &[u32], question: QuestionId) -> Range<usize> {
    match offsets.get(question.index()..) {
        Some(&[start, end, ..]) => start as usize..end as usize,
        _ => 0..0,
    }
}

/// How many pairs from two sorted lists have the first no greater than the second.
fn pairs_in_order(firsts: &[u32], seconds: &[u32]) -> u64 {
    let mut pairs = 0;
    if firsts.len() < seconds.len() {
        for first in firsts {
            pairs += (seconds.len() - seconds.partition_point(|second| second < first)) as u64;
        }
    } else {
        for second in seconds {
            pairs += firsts.partition_point(|first| first <= second) as u64;
        }
    }
    pairs
}
