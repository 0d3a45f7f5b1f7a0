//! Gathering who said what about each thing, at a cost that does not grow with the tree's depth.

use crate::knowledge::{Facts, GameRecord, Knowledge, QuestionId, Tally, ThingId};
use crate::tree::{Node, Place};

/// Of a long path, this many steps at each end count. The middle says little that they do not.
const PATH_ENDS: usize = 32;

/// The answers' worth of a table cell, for each unit of the table's share of in-between cells.
const CROWD: f32 = 16.0;

/// What people said about one thing, besides its stated facts.
#[derive(Clone, Debug, Default)]
pub struct Testimony {
    /// One person's answers each: a path to one of its leaves, or a game.
    pub accounts: Vec<Facts>,
    /// What was said of it in games about other things.
    pub asides: Vec<(QuestionId, Tally)>,
}

/// The testimony for each thing id.
pub fn gather(knowledge: &Knowledge) -> Vec<Testimony> {
    let mut all = vec![Testimony::default(); knowledge.thing_limit()];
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
            all[resident.thing.index()].accounts.push([top, bottom].concat().into());
        }
    }
    for game in knowledge.games() {
        add_game(&mut all, game);
    }
    all
}

/// Adds what one game says.
pub fn add_game(all: &mut [Testimony], game: &GameRecord) {
    let mut own = Vec::new();
    for (thing, question, tally) in game.tallies() {
        let list = if thing == game.thing { &mut own } else { &mut all[thing.index()].asides };
        list.push((question, tally));
    }
    all[game.thing.index()].accounts.push(own.into());
}

/// How many answers a table cell is worth. One person writes yes or no, so a table with many
/// in-between cells is an average over a crowd, and even its plain cells deserve more trust.
pub fn cell_worth(knowledge: &Knowledge) -> u16 {
    let (mut cells, mut graded) = (0, 0);
    for (_, thing) in knowledge.things() {
        for (_, tally) in thing.facts.iter().filter(|(_, tally)| is_cell(*tally)) {
            cells += 1;
            graded += usize::from(tally.yes > 0 && tally.no > 0);
        }
    }
    1 + (CROWD * graded as f32 / cells.max(1) as f32) as u16
}

fn is_cell(tally: Tally) -> bool {
    tally.total() == u32::from(Tally::ONE)
}

impl Testimony {
    /// This testimony and the thing's stated facts, added up.
    pub fn total(&self, knowledge: &Knowledge, thing: ThingId, cell_worth: u16) -> Facts {
        let Some(thing) = knowledge.thing(thing) else { return Facts::default() };
        let weigh = |(question, tally): (QuestionId, Tally)| {
            let worth = if is_cell(tally) { cell_worth } else { 1 };
            (question, Tally { yes: tally.yes * worth, no: tally.no * worth })
        };
        let mut said: Vec<_> = thing.facts.iter().map(weigh).collect();
        said.extend(self.accounts.iter().flat_map(Facts::iter));
        said.extend(&self.asides);
        said.into()
    }
}
