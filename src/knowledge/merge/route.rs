//! Finding the leaf of ours at which each of the other tree's things belongs.

use super::Side;
use super::survey::Trail;
use crate::knowledge::{Resident, ThingId};
use crate::tree::{Branch, Node, NodeId, Place};

/// Steps to spend on checking that things we have are also reached by the other tree's answers.
/// Only two very deep trees use them up, and such things still have their own places.
const CHECKS: usize = 10_000_000;

/// The things bound for one leaf, or gap, of ours.
pub(super) struct Party {
    pub place: Place,
    /// The other tree's place that has exactly the same path, if there is one.
    pub twin: Option<Place>,
    /// Each with its leaf in the other tree, in preorder.
    pub guests: Vec<(NodeId, Resident)>,
    /// Whether any of them is not there already, or the other tree goes on to tell them apart.
    pub brings_news: bool,
}

/// Where everything in the other tree goes.
pub(super) fn route(ours: &Side, theirs: &Side, their_questions: &[bool]) -> Vec<Party> {
    let (our_tree, their_tree) = (&ours.shape.tree, &theirs.shape.tree);
    let mut router = Router {
        ours,
        theirs,
        trail: Trail::new(their_questions.len()),
        shortcuts: shortcuts(ours, their_questions),
        checks: CHECKS,
    };
    let mut parties = Vec::new();
    let mut party_at = vec![None; 2 * our_tree.id_limit() + 1];
    // For each of their nodes, the last place on the way to it that both trees have: ours, theirs.
    let mut shared = vec![(Place::Root, Place::Root); their_tree.id_limit()];
    for visit in their_tree.preorder() {
        router.trail.follow(their_tree, &visit);
        let Some(id) = visit.id else { continue };
        if let Place::Under(parent, branch) = visit.place {
            let (here, there) = shared[parent.index()];
            let twin = our_tree.at(here).filter(|&twin| {
                their_tree.at(there) == Some(parent) && our_tree.question(twin) == their_tree.question(parent)
            });
            shared[id.index()] = twin.map_or((here, there), |twin| (Place::Under(twin, branch), visit.place));
        }
        let Some(Node::Leaf(leaf)) = visit.node else { continue };
        let (here, there) = shared[id.index()];
        let twin = our_tree.at(here).is_none_or(|id| our_tree.leaf(id).is_some()).then_some(there);
        for &resident in &leaf.0 {
            let home = match there == visit.place {
                // Their path ends where ours is, so whatever ours asks next is a refinement.
                true => ours.shape.places_under(resident.thing, here).first().map(|place| place.0),
                false => router.counterpart(resident.thing, here).filter(|_| twin.is_none()),
            };
            let place = home.and_then(|home| our_tree.place_of(home));
            let place = place.unwrap_or_else(|| router.destination(resident.thing, here));
            let slot = match place {
                Place::Root => 0,
                Place::Under(parent, branch) => 1 + 2 * parent.index() + branch as usize,
            };
            let at = *party_at[slot].get_or_insert_with(|| {
                parties.push(Party { place, twin, guests: Vec::new(), brings_news: false });
                parties.len() - 1
            });
            parties[at].guests.push((id, resident));
            parties[at].brings_news |= home.is_none();
        }
    }
    parties
}

struct Router<'a> {
    ours: &'a Side,
    theirs: &'a Side,
    /// The way to the leaf of theirs that is being routed.
    trail: Trail,
    shortcuts: Vec<Option<Place>>,
    checks: usize,
}

impl Router<'_> {
    /// Where a thing's answers lead from `place`.
    fn destination(&mut self, thing: ThingId, mut place: Place) -> Place {
        let shape = &self.ours.shape;
        let is_new = shape.places(thing).is_empty();
        while let Some((id, &question)) =
            shape.tree.at(place).and_then(|id| Some((id, shape.tree.question(id)?)))
        {
            let said = || (self.ours.says(thing, question) + self.theirs.says(thing, question)).lean();
            let stands_on =
                |&branch: &Branch| !shape.places_under(thing, Place::Under(id, branch)).is_empty();
            place = self.shortcuts[id.index()].filter(|_| is_new).unwrap_or_else(|| {
                let known = self
                    .trail
                    .answer(question)
                    .or_else(said)
                    .or_else(|| Branch::BOTH.into_iter().find(stands_on));
                Place::Under(id, known.unwrap_or(Branch::No))
            });
        }
        place
    }

    /// A leaf of the thing below `top` whose path the trail does not contradict.
    fn counterpart(&mut self, thing: ThingId, top: Place) -> Option<NodeId> {
        let shape = &self.ours.shape;
        let mut pending = vec![top];
        while let Some(place) = pending.pop() {
            let Some(id) = shape.tree.at(place).filter(|_| !shape.places_under(thing, place).is_empty())
            else {
                continue;
            };
            let Some(&question) = shape.tree.question(id).filter(|_| self.checks > 0) else {
                return Some(id);
            };
            self.checks -= 1;
            let open =
                Branch::BOTH.into_iter().filter(|&branch| self.trail.answer(question) != Some(!branch));
            pending.extend(open.map(|branch| Place::Under(id, branch)));
        }
        None
    }
}

/// For each question that the other tree has never heard of, where answering no to it and all like
/// it leads. This keeps two deep, unrelated trees from costing the square of their depth.
fn shortcuts(ours: &Side, their_questions: &[bool]) -> Vec<Option<Place>> {
    let tree = &ours.shape.tree;
    let mut shortcuts = vec![None; tree.id_limit()];
    for &id in ours.shape.preorder.iter().rev() {
        if tree.question(id).is_some_and(|question| !their_questions[question.index()]) {
            let further = tree.child(id, Branch::No).and_then(|next| shortcuts[next.index()]);
            shortcuts[id.index()] = further.or(Some(Place::Under(id, Branch::No)));
        }
    }
    shortcuts
}
