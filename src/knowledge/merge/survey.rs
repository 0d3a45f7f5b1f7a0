//! Indexes that answer "is this under that?" and "what does this path say?" without climbing.

use crate::knowledge::{KnowledgeTree, Leaf, QuestionId, Resident, ThingId};
use crate::tree::{Branch, Node, NodeId, Place, Visit};

/// The answers on all of a tree's paths that may be turned into stated facts.
const MOST_STEPS: usize = 5_000_000;

/// How many are kept for each thing in a tree with more.
const SHORT_REACH: usize = 64;

#[derive(Clone, Copy, Default)]
struct Span {
    /// Position in preorder.
    start: u32,
    /// The position of the last node below.
    last: u32,
    depth: u32,
}

/// A tree, with where each node and thing is in it.
pub(super) struct Survey {
    pub tree: KnowledgeTree,
    pub preorder: Vec<NodeId>,
    /// How far up from a leaf its path is read.
    pub reach: usize,
    spans: Vec<Span>,
    /// Each thing's leaves in preorder, and whether it is witnessed there.
    places: Vec<Vec<(NodeId, bool)>>,
}

impl Survey {
    pub fn of(tree: KnowledgeTree, thing_limit: usize) -> Self {
        let mut spans = vec![Span::default(); tree.id_limit()];
        let mut places = vec![Vec::new(); thing_limit];
        let mut preorder = Vec::with_capacity(tree.len());
        let mut steps = 0usize;
        for visit in tree.preorder() {
            let Some(id) = visit.id else { continue };
            let start = preorder.len() as u32;
            spans[id.index()] = Span { start, last: start, depth: visit.depth as u32 };
            preorder.push(id);
            for &Resident { thing, witnessed } in tree.leaf(id).into_iter().flat_map(|leaf| &leaf.0) {
                places[thing.index()].push((id, witnessed));
                steps = steps.saturating_add(visit.depth);
            }
        }
        for &id in preorder.iter().rev() {
            if let Some(child) = tree.child(id, Branch::No).or(tree.child(id, Branch::Yes)) {
                spans[id.index()].last = spans[child.index()].last;
            }
        }
        let reach = if steps <= MOST_STEPS { usize::MAX } else { SHORT_REACH };
        Self { tree, preorder, reach, spans, places }
    }

    pub fn position(&self, id: NodeId) -> u32 {
        self.spans[id.index()].start
    }

    pub fn depth(&self, id: NodeId) -> usize {
        self.spans[id.index()].depth as usize
    }

    /// A thing's leaves in preorder, and whether it is witnessed there.
    pub fn places(&self, thing: ThingId) -> &[(NodeId, bool)] {
        &self.places[thing.index()]
    }

    /// Like [`Survey::places`], at or below one place.
    pub fn places_under(&self, thing: ThingId, place: Place) -> &[(NodeId, bool)] {
        let Some(top) = self.tree.at(place) else { return &[] };
        let (places, Span { start, last, .. }) = (self.places(thing), self.spans[top.index()]);
        let before = |position| places.partition_point(|&(leaf, _)| self.position(leaf) < position);
        &places[before(start)..before(last + 1)]
    }

    pub fn witnessed_count(&self, thing: ThingId) -> u32 {
        self.places(thing).iter().filter(|place| place.1).count() as u32
    }

    /// The question at which the ways to two leaves part.
    pub fn fork(&self, earlier: NodeId, later: NodeId) -> Option<NodeId> {
        let mut above = self.tree.ancestors(earlier).map(|step| step.id);
        above.find(|id| self.spans[id.index()].last >= self.position(later))
    }
}

/// The path to the place that a walk in preorder has got to.
pub(super) struct Trail {
    pub steps: Vec<(QuestionId, Branch)>,
    /// For each question, how often the path answers yes, and no.
    counts: Vec<[u32; 2]>,
}

impl Trail {
    pub fn new(question_limit: usize) -> Self {
        Self { steps: Vec::new(), counts: vec![[0; 2]; question_limit] }
    }

    pub fn follow(&mut self, tree: &KnowledgeTree, visit: &Visit<QuestionId, Leaf>) {
        for (question, branch) in self.steps.drain(visit.depth.saturating_sub(1)..) {
            self.counts[question.index()][branch as usize] -= 1;
        }
        if let Place::Under(parent, branch) = visit.place
            && let Some(&Node::Question(question)) = tree.get(parent)
        {
            self.counts[question.index()][branch as usize] += 1;
            self.steps.push((question, branch));
        }
    }

    pub fn counts(&self, question: QuestionId) -> [u32; 2] {
        self.counts[question.index()]
    }

    /// The path's answer, unless it has none or has both.
    pub fn answer(&self, question: QuestionId) -> Option<Branch> {
        let [yes, no] = self.counts(question).map(|count| count > 0);
        (yes != no).then(|| yes.into())
    }
}
