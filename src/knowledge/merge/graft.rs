//! Growing the other tree's branches at our leaves.

use std::collections::HashSet;

use super::Side;
use super::route::{Party, route};
use crate::knowledge::{Facts, KnowledgeTree, Leaf, QuestionId, Resident, Tally, ThingId};
use crate::tree::{Branch, Node, NodeId, Place, PreorderBuilder, Tree};

/// A larger crowd at one leaf rarely has a question that all of it has answered.
const MOST_TO_PART: usize = 8;

/// Witnessed places, in each original tree, whose paths the merged shape does not keep.
/// What those paths say has to be stated instead.
pub(super) struct Unseated {
    pub ours: Vec<(ThingId, NodeId)>,
    pub theirs: Vec<(ThingId, NodeId)>,
}

/// A thing at a leaf of a graft.
#[derive(Clone, Copy)]
struct Seat {
    thing: ThingId,
    /// Its leaf in our tree, if it is witnessed there.
    ours: Option<NodeId>,
    /// Its leaf in their tree, and whether it is witnessed there.
    theirs: Option<(NodeId, bool)>,
    /// Whether somebody gave every answer on the way here for this thing.
    witnessed: bool,
}

struct Grafter<'a> {
    tree: &'a mut KnowledgeTree,
    ours: &'a Side,
    theirs: &'a Side,
    counterparts: HashSet<(NodeId, NodeId)>,
    unseated: Unseated,
}

/// Gives everything in the other tree a leaf in `tree`, which starts as ours.
pub(super) fn graft(
    tree: &mut KnowledgeTree,
    ours: &Side,
    theirs: &Side,
    their_questions: &[bool],
) -> Unseated {
    let routes = route(ours, theirs, their_questions);
    let mut grafter =
        Grafter { tree, ours, theirs, counterparts: routes.counterparts, unseated: Unseated { ours: Vec::new(), theirs: routes.left_behind } };
    for (place, party) in routes.parties {
        let branch = grafter.branch_for(place, &party);
        grafter.attach(place, &branch);
    }
    grafter.unseated
}

impl Grafter<'_> {
    /// Their tree cut down to the questions that tell the guests, and the things at `place`, apart.
    fn branch_for(&self, place: Place, party: &Party) -> Tree<QuestionId, Vec<Seat>> {
        let (our_tree, shape) = (&self.ours.shape.tree, &self.theirs.shape);
        let home = our_tree.at(place);
        let hosts = home.and_then(|id| our_tree.leaf(id)).map_or(&[][..], |leaf| &leaf.0);
        let first_guest = party.guests.first().map_or(0, |guest| shape.position(guest.0));
        let mut seats = Vec::new();
        for &Resident { thing, witnessed } in hosts {
            let places = shape.places_under(thing, party.parting).iter().copied().filter(|&(leaf, _)| party.aligned || home.is_some_and(|home| self.counterparts.contains(&(home, leaf))));
            let theirs = places
                .min_by_key(|&(leaf, witnessed)| (!witnessed, shape.position(leaf).abs_diff(first_guest)));
            seats.push(Seat { thing, ours: home.filter(|_| witnessed), theirs, witnessed });
        }
        let mut leaves: Vec<_> =
            seats.iter().filter_map(|seat| Some(shape.position(seat.theirs?.0))).collect();
        leaves.extend(party.guests.iter().map(|guest| shape.position(guest.0)));
        let kept = self.with_forks(leaves);
        let slot_of = |leaf| kept.partition_point(|&id| shape.position(id) < shape.position(leaf));

        let mut builder = PreorderBuilder::default();
        for (slot, &id) in kept.iter().enumerate() {
            // Leaves and the forks between them make a complete tree, so each finds a place.
            _ = builder
                .push(Some(shape.tree.question(id).map_or(Node::Leaf(slot), |&id| Node::Question(id))));
        }
        let skeleton = builder.finish();
        let mut rooms = vec![Vec::new(); kept.len()];
        for mut seat in seats {
            let by_facts = || {
                skeleton.walk(|&question| self.ours.says(seat.thing, question).lean() == Some(Branch::Yes))
            };
            let slot = seat
                .theirs
                .map_or_else(|| by_facts().map_or(0, |reached| *reached.leaf), |(leaf, _)| slot_of(leaf));
            seat.witnessed &= kept.len() == 1 || seat.theirs.is_some_and(|(_, witnessed)| witnessed);
            rooms[slot].push(seat);
        }
        // With a question of theirs left out, such as one with a gap, paths are no longer as witnessed.
        let whole = party.aligned && shape.tree.preorder_from(party.parting).count() == kept.len();
        let seated: Vec<usize> = rooms.iter().map(Vec::len).collect();
        for &(leaf, Resident { thing, witnessed }) in &party.guests {
            let slot = slot_of(leaf);
            match rooms[slot][..seated[slot]].iter_mut().find(|host| host.thing == thing) {
                Some(host) => host.witnessed |= witnessed && whole,
                None => rooms[slot].push(Seat {
                    thing,
                    ours: None,
                    theirs: Some((leaf, witnessed)),
                    witnessed: witnessed && whole,
                }),
            }
        }
        skeleton.map(|&question| question, |&slot| std::mem::take(&mut rooms[slot]))
    }

    /// Their leaves at these positions, with the questions at which the ways to them part, in preorder.
    fn with_forks(&self, mut positions: Vec<u32>) -> Vec<NodeId> {
        let shape = &self.theirs.shape;
        let node = |position: u32| shape.preorder[position as usize];
        positions.sort_unstable();
        positions.dedup();
        let forks = positions.windows(2).filter_map(|pair| shape.fork(node(pair[0]), node(pair[1])));
        let forks: Vec<_> = forks.map(|fork| shape.position(fork)).collect();
        positions.extend(forks);
        positions.sort_unstable();
        positions.into_iter().map(node).collect()
    }

    fn attach(&mut self, top: Place, branch: &Tree<QuestionId, Vec<Seat>>) {
        self.tree.clear(top);
        let mut pending = vec![top];
        for node in branch.preorder().filter_map(|visit| visit.node) {
            let Some(place) = pending.pop() else { break };
            match node {
                Node::Question(question) => {
                    let id = self.tree.attach(place, Node::Question(*question));
                    pending.extend([Place::Under(id, Branch::No), Place::Under(id, Branch::Yes)]);
                }
                Node::Leaf(seats) => self.seat(place, seats.clone()),
            }
        }
    }

    /// Makes a leaf. Things that meet here for the first time are parted if a known question can.
    fn seat(&mut self, place: Place, seats: Vec<Seat>) {
        let their_leaf = |seat: &Seat| seat.theirs.map(|(leaf, _)| leaf);
        let are_strangers =
            seats.len() <= MOST_TO_PART && seats.iter().any(|seat| their_leaf(seat) != their_leaf(&seats[0]));
        let answers = |seat: &Seat| if are_strangers { self.answers(seat) } else { Facts::default() };
        let mut pending = vec![(place, seats.iter().map(|seat| (*seat, answers(seat))).collect::<Vec<_>>())];
        while let Some((place, mut group)) = pending.pop() {
            if let Some(question) = parting_question(&group) {
                let id = self.tree.attach(place, Node::Question(question));
                group.iter_mut().for_each(|(seat, _)| seat.witnessed = false);
                let (yes, no) =
                    group.into_iter().partition(|(_, said)| said.get(question).lean() == Some(Branch::Yes));
                pending.extend([(Place::Under(id, Branch::Yes), yes), (Place::Under(id, Branch::No), no)]);
                continue;
            }
            for (seat, _) in group.iter().filter(|(seat, _)| !seat.witnessed) {
                self.unseated.ours.extend(seat.ours.map(|leaf| (seat.thing, leaf)));
                self.unseated
                    .theirs
                    .extend(seat.theirs.filter(|place| place.1).map(|place| (seat.thing, place.0)));
            }
            let residents =
                group.iter().map(|(seat, _)| Resident { thing: seat.thing, witnessed: seat.witnessed });
            self.tree.attach(place, Node::Leaf(Leaf(residents.collect())));
        }
    }

    /// What is known of a thing, with its path in their tree having the last word.
    fn answers(&self, seat: &Seat) -> Facts {
        let (shape, at) = (&self.theirs.shape, seat.thing.index());
        let path = seat.theirs.into_iter().flat_map(|(leaf, _)| shape.tree.ancestors(leaf).take(shape.reach));
        let path: Facts = path.map(|step| (*step.question, step.branch.into())).collect();
        let known = [self.ours, self.theirs]
            .into_iter()
            .flat_map(|side| side.stated[at].iter().chain(side.played[at].iter()));
        known.filter(|&(question, _)| path.get(question) == Tally::default()).chain(path.iter()).collect()
    }
}

/// The question that all have answered, some each way, and the least sure of them most firmly.
fn parting_question(group: &[(Seat, Facts)]) -> Option<QuestionId> {
    let firmness = |question| {
        let tallies = group.iter().map(move |(_, said)| said.get(question));
        let splits = Branch::BOTH.iter().all(|&side| tallies.clone().any(|tally| tally.lean() == Some(side)));
        tallies.map(|tally| tally.yes.abs_diff(tally.no)).min().filter(|&least| splits && least > 0)
    };
    let candidates =
        group.first()?.1.iter().filter_map(|(question, _)| Some((firmness(question)?, question)));
    candidates
        .max_by_key(|&(firmness, question)| (firmness, u32::MAX - question.0))
        .map(|(_, question)| question)
}
