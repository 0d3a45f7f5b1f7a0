//! Adding up what paths, stated facts and games say about a thing.

use super::{Facts, GameRecord, Knowledge, ThingId};
use crate::tree::NodeId;

/// An index for looking up the evidence on many things. For one, see [`Knowledge::facts_of`].
#[derive(Debug)]
pub struct Evidence<'k> {
    knowledge: &'k Knowledge,
    witnessed_at: Vec<Vec<NodeId>>,
    games: Vec<Vec<&'k GameRecord>>,
}

impl<'k> Evidence<'k> {
    /// Everything said about a thing.
    pub fn facts(&self, thing: ThingId) -> Facts {
        self.knowledge.add_up(thing, self.witnessed_at(thing), self.games(thing))
    }

    /// What paths and stated facts say about a thing, leaving games out.
    pub fn taught(&self, thing: ThingId) -> Facts {
        self.knowledge.add_up(thing, self.witnessed_at(thing), &[])
    }

    /// How often people think of a thing, in games' worth. At least 1.
    pub fn popularity(&self, thing: ThingId) -> u32 {
        let stated = self.knowledge.thing(thing).map_or(0, |thing| thing.popularity);
        let played = self.games(thing).iter().filter(|game| game.thing == thing).count();
        stated.saturating_add((played + self.witnessed_at(thing).len()) as u32).max(1)
    }

    /// Every thing, the most popular first.
    pub(crate) fn by_popularity(&self) -> Vec<ThingId> {
        let mut ranked: Vec<_> =
            self.knowledge.things().map(|(id, _)| (u32::MAX - self.popularity(id), id.0)).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, id)| ThingId(id)).collect()
    }

    /// The leaves whose paths are evidence about a thing.
    pub fn witnessed_at(&self, thing: ThingId) -> &[NodeId] {
        self.witnessed_at.get(thing.index()).map_or(&[], Vec::as_slice)
    }

    /// The games that say anything about a thing, oldest first.
    pub fn games(&self, thing: ThingId) -> &[&'k GameRecord] {
        self.games.get(thing.index()).map_or(&[], Vec::as_slice)
    }
}

impl Knowledge {
    /// Indexes the evidence by thing, in one pass over the leaves and the games.
    pub fn evidence(&self) -> Evidence<'_> {
        let mut witnessed_at = vec![Vec::new(); self.thing_limit()];
        let mut games = vec![Vec::new(); self.thing_limit()];
        for (id, thing) in self.witnessed_places() {
            witnessed_at[thing.index()].push(id);
        }
        for game in &self.games {
            games[game.thing.index()].push(game);
            if let Some(contrast) = game.contrast {
                games[contrast.rival.index()].push(game);
            }
        }
        Evidence { knowledge: self, witnessed_at, games }
    }

    /// Everything said about one thing.
    pub fn facts_of(&self, thing: ThingId) -> Facts {
        let leaves: Vec<_> =
            self.witnessed_places().filter(|place| place.1 == thing).map(|place| place.0).collect();
        let games: Vec<_> = self.games.iter().filter(|game| game.mentions(thing)).collect();
        self.add_up(thing, &leaves, &games)
    }

    pub(super) fn witnessed_places(&self) -> impl Iterator<Item = (NodeId, ThingId)> {
        self.tree.leaves().flat_map(|(id, leaf)| {
            leaf.0.iter().filter(|resident| resident.witnessed).map(move |resident| (id, resident.thing))
        })
    }

    fn add_up(&self, thing: ThingId, leaves: &[NodeId], games: &[&GameRecord]) -> Facts {
        let stated = self.thing(thing).map(|thing| thing.facts.clone()).unwrap_or_default();
        if leaves.is_empty() && games.is_empty() {
            return stated;
        }
        let mut facts = Vec::new();
        for &leaf in leaves {
            facts.extend(self.tree.ancestors(leaf).map(|step| (*step.question, step.branch.into())));
        }
        let played = games.iter().flat_map(|game| game.tallies()).filter(|said| said.0 == thing);
        facts.extend(played.map(|(_, question, tally)| (question, tally)));
        stated.plus(facts)
    }
}
