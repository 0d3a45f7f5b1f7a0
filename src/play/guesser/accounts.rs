//! Gathering who said what about each thing, at a cost that does not grow with the tree's depth.

use crate::knowledge::{Facts, GameRecord, Knowledge, QuestionId, Tally, ThingId};
use crate::tree::{Node, Place};

/// Of a long path, this many steps at each end count. The middle says little that they do not.
const PATH_ENDS: usize = 32;

/// The answers' worth of a table cell, for each unit of the table's share of in-between cells.
const CROWD: f32 = 16.0;

/// The latest games, each of which is one person's account. Earlier ones are only added up, so that a
/// turn costs no more however much has been played.
const GAMES_HEARD_APART: usize = 700;

/// What people said about one thing, besides its stated facts.
#[derive(Clone, Debug, Default)]
pub struct Accounts {
    /// One person's answers each: a path to one of its leaves, or a game.
    pub apart: Vec<Facts>,
    /// How many of the accounts are paths. They come first.
    paths: usize,
    /// How many games about it are too old to be accounts.
    pub earlier_games: usize,
    /// What was said of it in those, and in games about other things.
    summed: Facts,
}

/// The accounts of each thing id.
pub fn gather(knowledge: &Knowledge) -> Vec<Accounts> {
    let mut all = vec![Accounts::default(); knowledge.thing_limit()];
    let tree = knowledge.tree();
    let mut path: Vec<(QuestionId, Tally)> = Vec::new();
    for visit in tree.preorder() {
        if let Place::Under(parent, branch) = visit.place {
            path.truncate(visit.depth - 1);
            path.extend(tree.question(parent).map(|&question| (question, branch.into())));
        }
        let Some(Node::Leaf(leaf)) = visit.node else { continue };
        let (top, rest) = path.split_at(path.len().min(PATH_ENDS));
        let bottom = &rest[rest.len().saturating_sub(PATH_ENDS)..];
        for resident in leaf.0.iter().filter(|resident| resident.witnessed) {
            let accounts = &mut all[resident.thing.index()];
            accounts.apart.push([top, bottom].concat().into());
            accounts.paths += 1;
        }
    }
    for count in 1..=knowledge.games().len() {
        add_last_game(&mut all, &knowledge.games()[..count]);
    }
    all
}

/// Adds what the last of these games says, and returns the things whose accounts that changes.
pub fn add_last_game(all: &mut [Accounts], games: &[GameRecord]) -> Vec<ThingId> {
    let Some(game) = games.last() else { return Vec::new() };
    let (mut own, mut changed) = (Vec::new(), vec![game.thing]);
    for (thing, question, tally) in game.tallies() {
        if thing == game.thing {
            own.push((question, tally));
        } else {
            all[thing.index()].add_to_sum(question, tally);
            changed.push(thing);
        }
    }
    all[game.thing.index()].apart.push(own.into());

    if let Some(aged) = games.len().checked_sub(GAMES_HEARD_APART + 1).map(|at| games[at].thing) {
        let accounts = &mut all[aged.index()];
        for (question, tally) in accounts.apart.remove(accounts.paths).iter() {
            accounts.add_to_sum(question, tally);
        }
        accounts.earlier_games += 1;
        changed.push(aged);
    }
    changed
}

/// How many answers a table cell is worth. One person writes yes or no, so a table with many
/// in-between cells is an average over a crowd, and even its plain cells deserve more trust.
pub fn cell_worth(knowledge: &Knowledge) -> u16 {
    let (mut cells, mut graded) = (0, 0);
    for (_, thing) in knowledge.things() {
        if is_cell(thing.facts.unlisted().1) {
            cells += thing.facts.len() - thing.facts.listed().len();
        }
        for (_, tally) in thing.facts.listed().iter().filter(|(_, tally)| is_cell(*tally)) {
            cells += 1;
            graded += usize::from(tally.yes > 0 && tally.no > 0);
        }
    }
    1 + (CROWD * graded as f32 / cells.max(1) as f32) as u16
}

fn is_cell(tally: Tally) -> bool {
    tally.total() == u32::from(Tally::ONE)
}

impl Accounts {
    fn add_to_sum(&mut self, question: QuestionId, tally: Tally) {
        self.summed.set(question, self.summed.get(question) + tally);
    }

    /// These accounts and the thing's stated facts, added up.
    pub fn total(&self, knowledge: &Knowledge, thing: ThingId, cell_worth: u16) -> Facts {
        let Some(thing) = knowledge.thing(thing) else { return Facts::default() };
        let weigh = |tally: Tally| {
            let worth = if is_cell(tally) { cell_worth } else { 1 };
            Tally { yes: tally.yes * worth, no: tally.no * worth }
        };
        let stated = if cell_worth > 1 { thing.facts.map(&weigh) } else { thing.facts.clone() };
        stated.plus(self.apart.iter().flat_map(Facts::iter).chain(self.summed.iter()))
    }
}
