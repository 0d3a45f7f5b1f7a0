//! Growing the other tree's branches at our leaves.

use super::Side;
use super::route::{Party, route};
use crate::knowledge::{Facts, KnowledgeTree, Leaf, QuestionId, Resident, Tally, ThingId};
use crate::tree::{Branch, Node, NodeId, Place, PreorderBuilder, Tree};

/// A larger crowd at one leaf rarely has a question that all of it has answered.
const MOST_TO_PART: usize = 8;

/// Witnessed places, in each original tree, whose paths the merged shape may not keep.
/// What it lacks of them has to be stated instead.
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
    /// Scratch space: for each thing of ours at the leaf in hand, its seat.
    hosts: Vec<Option<usize>>,
    unseated: Unseated,
}

/// Gives everything in the other tree a leaf in `tree`, which starts as ours.
pub(super) fn graft(
    tree: &mut KnowledgeTree,
    ours: &Side,
    theirs: &Side,
    their_questions: &[bool],
) -> Unseated {
    let unseated = Unseated { ours: Vec::new(), theirs: Vec::new() };
    let mut grafter = Grafter { tree, ours, theirs, hosts: vec![None; ours.stated.len()], unseated };
    for party in route(ours, theirs, their_questions) {
        let seats = grafter.seats(&party);
        if party.brings_news {
            let branch = grafter.branch_for(&party, seats);
            grafter.attach(party.place, &branch);
        } else {
            let unvouched = seats.iter().filter(|seat| party.twin.is_none() || seat.ours.is_none());
            grafter.unseated.theirs.extend(unvouched.filter_map(Seat::witnessed_in_theirs));
        }
    }
    grafter.unseated
}

impl Seat {
    fn witnessed_in_theirs(&self) -> Option<(ThingId, NodeId)> {
        self.theirs.filter(|&(_, witnessed)| witnessed).map(|(leaf, _)| (self.thing, leaf))
    }
}

impl Grafter<'_> {
    /// The things at the party's place, then the guests. A thing that is both sits once.
    fn seats(&mut self, party: &Party) -> Vec<Seat> {
        let tree = &self.ours.shape.tree;
        let home = tree.at(party.place);
        let mut seats = Vec::new();
        for &Resident { thing, witnessed } in
            home.and_then(|id| tree.leaf(id)).into_iter().flat_map(|leaf| &leaf.0)
        {
            self.hosts[thing.index()] = Some(seats.len());
            seats.push(Seat { thing, ours: home.filter(|_| witnessed), theirs: None, witnessed: false });
        }
        for &(leaf, Resident { thing, witnessed }) in &party.guests {
            let theirs = Some((leaf, witnessed));
            match self.hosts[thing.index()].take() {
                Some(host) => seats[host].theirs = theirs,
                None => seats.push(Seat { thing, ours: None, theirs, witnessed: false }),
            }
        }
        seats.iter().for_each(|seat| self.hosts[seat.thing.index()] = None);
        seats
    }

    /// Their tree cut down to the questions that tell these things apart.
    fn branch_for(&mut self, party: &Party, seats: Vec<Seat>) -> Tree<QuestionId, Vec<Seat>> {
        let theirs = self.theirs;
        let shape = &theirs.shape;
        let kept = self.with_forks(party.guests.iter().map(|guest| shape.position(guest.0)).collect());
        let mut builder = PreorderBuilder::default();
        for (slot, &id) in kept.iter().enumerate() {
            // Leaves and the forks between them make a complete tree, so each finds a place.
            _ = builder
                .push(Some(shape.tree.question(id).map_or(Node::Leaf(slot), |&id| Node::Question(id))));
        }
        let skeleton = builder.finish();

        // Their paths are as witnessed only if no question was left out, such as one with a gap.
        let is_whole = party.twin.is_some_and(|twin| shape.tree.preorder_from(twin).count() == kept.len());
        let mut rooms = vec![Vec::new(); kept.len()];
        for mut seat in seats {
            let slot = match seat.theirs {
                Some((leaf, _)) => kept.partition_point(|&id| shape.position(id) < shape.position(leaf)),
                None if kept.len() == 1 => 0,
                None => {
                    let said = self.answers(seat.thing, self.ours, self.ours.shape.tree.at(party.place));
                    let reached = skeleton.walk(|&question| said.get(question).lean() == Some(Branch::Yes));
                    reached.map_or(0, |reached| *reached.leaf)
                }
            };
            let (by_us, by_them) = (seat.ours.is_some(), seat.witnessed_in_theirs().is_some());
            seat.witnessed = (by_us && (by_them || kept.len() == 1)) || (by_them && is_whole);
            // A new place for a thing that we know may be a disagreement, so its path is compared too.
            let is_moved = !by_us && !self.ours.shape.places(seat.thing).is_empty();
            if seat.witnessed && (is_moved || !is_whole) {
                self.unseated.theirs.extend(seat.witnessed_in_theirs());
            }
            rooms[slot].push(seat);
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
        let answers = |seat: &Seat| {
            if are_strangers {
                self.answers(seat.thing, self.theirs, their_leaf(seat))
            } else {
                Facts::default()
            }
        };
        let asked = if are_strangers { self.way_to(place) } else { Facts::default() };
        let mut pending = vec![(place, seats.iter().map(|seat| (*seat, answers(seat))).collect::<Vec<_>>())];
        while let Some((place, mut group)) = pending.pop() {
            if let Some(question) = parting_question(&group, &asked) {
                let id = self.tree.attach(place, Node::Question(question));
                group.iter_mut().for_each(|(seat, _)| seat.witnessed = false);
                let (yes, no) =
                    group.into_iter().partition(|(_, said)| said.get(question).lean() == Some(Branch::Yes));
                pending.extend([(Place::Under(id, Branch::Yes), yes), (Place::Under(id, Branch::No), no)]);
                continue;
            }
            for (seat, _) in group.iter().filter(|(seat, _)| !seat.witnessed) {
                self.unseated.ours.extend(seat.ours.map(|leaf| (seat.thing, leaf)));
                self.unseated.theirs.extend(seat.witnessed_in_theirs());
            }
            let residents =
                group.iter().map(|(seat, _)| Resident { thing: seat.thing, witnessed: seat.witnessed });
            self.tree.attach(place, Node::Leaf(Leaf(residents.collect())));
        }
    }

    /// What is known of a thing, with the path to one of a side's leaves having the last word.
    fn answers(&self, thing: ThingId, side: &Side, leaf: Option<NodeId>) -> Facts {
        let path = leaf.into_iter().flat_map(|leaf| side.shape.tree.ancestors(leaf).take(side.shape.reach));
        let path: Facts = path.map(|step| (*step.question, step.branch.into())).collect();
        let mut known: Vec<_> = path.iter().collect();
        for facts in [self.ours, self.theirs].iter().flat_map(|side| [&side.stated, &side.played]) {
            known.extend(facts[thing.index()].iter().filter(|fact| path.get(fact.0) == Tally::default()));
        }
        known.into()
    }

    /// The answers on the way to a place.
    fn way_to(&self, place: Place) -> Facts {
        let Place::Under(parent, branch) = place else { return Facts::default() };
        let above = self.tree.ancestors(parent).map(|step| (*step.question, step.branch.into()));
        self.tree
            .question(parent)
            .map(|&question| (question, branch.into()))
            .into_iter()
            .chain(above.take(self.ours.shape.reach))
            .collect()
    }
}

/// The question not yet `asked` that all have answered, some each way, and the least sure of them most firmly.
fn parting_question(group: &[(Seat, Facts)], asked: &Facts) -> Option<QuestionId> {
    let firmness = |question| {
        let tallies = group.iter().map(move |(_, said)| said.get(question));
        let splits = Branch::BOTH.iter().all(|&side| tallies.clone().any(|tally| tally.lean() == Some(side)));
        tallies.map(|tally| tally.yes.abs_diff(tally.no)).min().filter(|&least| splits && least > 0)
    };
    let candidates = group
        .first()?
        .1
        .iter()
        .filter(|fact| asked.get(fact.0).total() == 0)
        .filter_map(|(question, _)| Some((firmness(question)?, question)));
    candidates
        .max_by_key(|&(firmness, question)| (firmness, u32::MAX - question.0))
        .map(|(_, question)| question)
}
