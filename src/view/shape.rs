//! The part of a tree that is unfolded, and moving a selection through it.

use std::iter::successors;

use crate::knowledge::{Knowledge, KnowledgeTree};
use crate::tree::layout::{Layout, Spot};
use crate::tree::{Branch, NodeId, Place};

/// Which questions hide what is under them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folds(Vec<bool>);

impl Folds {
    /// A first view. A small tree is open. A large one is folded every few levels, so that its top
    /// fits on a screen and each unfolding shows a screenful more.
    pub fn tidy(knowledge: &Knowledge) -> Self {
        const SMALL_TREE: usize = 40;
        const SMALL_BRANCH: u32 = 3;
        const LEVELS: usize = 3;
        let mut folds = Self::default();
        if knowledge.tree().len() > SMALL_TREE {
            let things = knowledge.things_below();
            for visit in
                knowledge.tree().preorder().filter(|visit| visit.depth > 0 && visit.depth % LEVELS == 0)
            {
                if let Some(id) = visit.id.filter(|id| things[id.index()] > SMALL_BRANCH) {
                    folds.set(id, true);
                }
            }
        }
        folds
    }

    /// Whether a question is folded.
    pub fn has(&self, id: NodeId) -> bool {
        self.0.get(id.index()) == Some(&true)
    }

    /// Folds or unfolds a question.
    pub fn set(&mut self, id: NodeId, folded: bool) {
        self.0.resize(self.0.len().max(id.index() + 1), false);
        self.0[id.index()] = folded;
    }

    /// Unfolds the way to a place. Returns whether anything was folded.
    pub fn open(&mut self, tree: &KnowledgeTree, place: Place) -> bool {
        let Place::Under(parent, _) = place else { return false };
        let mut changed = false;
        for id in tree.ancestors(parent).map(|step| step.id).chain([parent]) {
            changed |= self.0.get_mut(id.index()).is_some_and(std::mem::take);
        }
        changed
    }
}

/// The answers that lead to a place. Unlike an id, they still lead somewhere near after any edit,
/// an undo, or a change made in another tab.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail(Vec<Branch>);

impl Trail {
    /// The way to a place.
    pub fn to(tree: &KnowledgeTree, place: Place) -> Self {
        let Place::Under(parent, last) = place else { return Self::default() };
        Self(tree.path(parent).iter().map(|step| step.branch).chain([last]).collect())
    }

    /// Where the answers lead, as far as there are unfolded questions to answer.
    pub fn follow(&self, tree: &KnowledgeTree, folds: &Folds) -> Place {
        let mut place = Place::Root;
        for &branch in &self.0 {
            match tree.at(place).filter(|&id| tree.question(id).is_some() && !folds.has(id)) {
                Some(id) => place = Place::Under(id, branch),
                None => break,
            }
        }
        place
    }
}

/// A way for the keyboard to move the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To the question above.
    Up,
    /// Down one branch.
    Down(Branch),
    /// So many rows on in the outline, or back.
    Rows(isize),
    /// So many places on along the same level, or back.
    Along(isize),
}

/// The unfolded part of a tree, laid out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Where everything is.
    pub layout: Layout,
    things_below: Vec<u32>,
    /// The positions in the layout along the highlighted path, by depth.
    path: Vec<usize>,
}

impl Shape {
    /// Lays out a tree, and marks the path to `highlight`.
    pub fn new(knowledge: &Knowledge, folds: &Folds, highlight: Option<NodeId>) -> Self {
        let tree = knowledge.tree();
        let layout = Layout::with_folds(tree, |id| folds.has(id));
        let end = highlight.and_then(|id| tree.place_of(id));
        let end = end.and_then(|end| layout.position(Trail::to(tree, end).follow(tree, folds)));
        let mut path: Vec<_> =
            successors(end, |&at| layout.spots()[at].parent.map(|up| up as usize)).collect();
        path.reverse();
        Self { layout, things_below: knowledge.things_below(), path }
    }

    /// The spot at a position, or the last one.
    pub fn spot(&self, at: usize) -> &Spot {
        let spots = self.layout.spots();
        &spots[at.min(spots.len() - 1)]
    }

    /// How many things stand at or below a node, folded or not.
    pub fn things_below(&self, id: Option<NodeId>) -> usize {
        id.and_then(|id| self.things_below.get(id.index())).map_or(0, |&count| count as usize)
    }

    /// Whether the highlighted path passes through a position.
    pub fn is_on_path(&self, at: usize) -> bool {
        self.on_path_at(self.spot(at).depth) == Some(at)
    }

    /// The position at which the highlighted path crosses a level.
    pub(super) fn on_path_at(&self, depth: u32) -> Option<usize> {
        self.path.get(depth as usize).copied()
    }

    /// The position that a move leads to, which is the same one where it leads nowhere.
    pub fn moved(&self, at: usize, step: Move) -> usize {
        let spot = self.spot(at);
        let clamped = |from: usize, by, count: usize| from.saturating_add_signed(by).min(count - 1);
        match step {
            Move::Up => spot.parent.map_or(at, |parent| parent as usize),
            Move::Down(branch) => {
                spot.id.and_then(|id| self.layout.position(Place::Under(id, branch))).unwrap_or(at)
            }
            Move::Rows(by) => clamped(at, by, self.layout.spots().len()),
            Move::Along(by) => {
                let level = self.layout.level(spot.depth);
                level[clamped(level.partition_point(|&other| (other as usize) < at), by, level.len())]
                    as usize
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::samples::{even, taught};
    use super::*;
    use crate::knowledge::Edit;

    fn place_of(knowledge: &Knowledge, name: &str) -> Place {
        let leaf = knowledge.leaves_of(knowledge.find_thing(name).unwrap()).next().unwrap();
        knowledge.tree().place_of(leaf).unwrap()
    }

    #[test]
    fn a_large_tree_starts_folded_and_opens_only_the_way_to_a_place() {
        let known = even(10);
        let mut folds = Folds::tidy(&known);
        assert_eq!(Shape::new(&known, &folds, None).layout.spots().len(), 15);

        let place = place_of(&known, "t700");
        assert!(folds.open(known.tree(), place));
        assert!(!folds.open(known.tree(), place));
        let layout = Shape::new(&known, &folds, None).layout;
        assert!(layout.position(place).is_some() && layout.spots().len() < 60);
    }

    #[test]
    fn a_path_is_highlighted_as_far_as_it_shows() {
        let known = even(10);
        let shape = Shape::new(&known, &Folds::tidy(&known), known.tree().at(place_of(&known, "t0")));
        assert_eq!((0..15).filter(|&at| shape.is_on_path(at)).collect::<Vec<_>>(), [0, 1, 2, 3]);
    }

    #[test]
    fn a_trail_ends_nearby_once_its_place_is_gone() {
        let mut known = taught("a? owl b? dog cat".split(' '));
        let place = place_of(&known, "dog");
        let trail = Trail::to(known.tree(), place);
        assert_eq!(trail.follow(known.tree(), &Folds::default()), place);

        known.apply(Edit::Remove(known.tree().at(place).unwrap())).unwrap();
        assert_eq!(trail.follow(known.tree(), &Folds::default()), place_of(&known, "cat"));
    }

    #[test]
    fn moves_stop_at_the_edges() {
        let shape = Shape::new(&taught("a? b? owl bat cat".split(' ')), &Folds::default(), None);
        let moves = [Move::Up, Move::Down(Branch::No), Move::Rows(99), Move::Along(1), Move::Along(-1)];
        assert_eq!(moves.map(|step| shape.moved(1, step)), [0, 3, 4, 4, 1]);
        assert_eq!(moves.map(|step| shape.moved(4, step)), [0, 4, 4, 4, 1]);
    }
}
