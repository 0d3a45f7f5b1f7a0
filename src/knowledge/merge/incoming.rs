//! The tree being added, put into our ids.

use std::collections::{HashMap, HashSet};

use super::base::Base;
use super::paths::Spans;
use crate::knowledge::reach::TURNS;
use crate::knowledge::{Facts, GameId, GameRecord, Knowledge, Leaf, QuestionId, Tally, ThingId, Translation};
use crate::tree::{Branch, Node, Place, Tree};

/// Paths are kept whole if they hold no more answers than this, plus so many for each place.
const STEPS_KEPT: usize = 200_000;
const STEPS_KEPT_PER_PLACE: usize = 64;

/// Of a path that is not, the answers kept are those that a game has time for, and so many at its end.
const LAST_STEPS_KEPT: usize = 12;

pub(super) struct Incoming {
    /// A question that stays removed from ours is `None`.
    pub tree: Tree<Option<QuestionId>, Leaf>,
    pub spans: Spans,
    /// How long a path may be and still be kept whole.
    pub whole_depth: usize,
    pub things: Vec<Said>,
    /// The games that are new to us.
    pub games: Vec<GameRecord>,
}

/// What the tree says of one thing.
pub(super) struct Said {
    pub thing: ThingId,
    /// By its paths and stated facts.
    pub taught: Facts,
    /// The part of that on which the tree has a vote.
    pub voted: Facts,
    /// By its new games, if there are any.
    pub played: Option<Facts>,
    /// Witnessed places included.
    pub popularity: u32,
}

impl Incoming {
    /// A game is known by its id alone, since links leave out the day.
    ///
    /// The tree votes on all that it has not from `voted_base`, and without one it does not vote.
    pub fn of(
        other: &Knowledge,
        translation: &Translation,
        base: &Base,
        voted_base: Option<&Base>,
        known: &mut HashSet<GameId>,
    ) -> Self {
        let games = other.games.iter().filter(|game| !known.contains(&game.id));
        let games: Vec<_> = games.filter_map(|game| translation.game(game)).collect();
        known.extend(games.iter().map(|game| game.id));
        let mut played = HashMap::<_, Vec<_>>::new();
        for game in &games {
            played.entry(game.thing).or_default();
            game.tallies().for_each(|(thing, question, tally)| {
                played.entry(thing).or_default().push((question, tally))
            });
        }

        let whole_depth = whole_depth(other);
        let things = other.things().zip(path_answers(other, whole_depth)).filter_map(
            |((id, thing), (places, steps))| {
                let ours = translation.thing(id)?;
                let inherited = base.thing(id);
                let beyond = |base: &Base| {
                    translation.facts(&base.own_facts(id, &thing.facts).plus(steps.iter().copied()))
                };
                let taught = beyond(base);
                let voted = match voted_base {
                    Some(voted_base) if std::ptr::eq(voted_base, base) => taught.clone(),
                    other => other.map(beyond).unwrap_or_default(),
                };
                let is_inherited = inherited.is_some_and(|it| it.original.popularity == thing.popularity);
                Some(Said {
                    thing: ours,
                    taught,
                    voted,
                    played: played.remove(&ours).map(Facts::from),
                    popularity: places.saturating_add(if is_inherited { 0 } else { thing.popularity }),
                })
            },
        );
        let things = things.collect();
        let tree = other.tree.map(|&id| translation.question(id), |leaf| translation.leaf(leaf));
        Self { spans: Spans::of(&tree), tree, whole_depth, things, games }
    }
}

/// The answers on all the paths of a lopsided tree grow with the square of its depth.
fn whole_depth(other: &Knowledge) -> usize {
    let mut spare = STEPS_KEPT as i64;
    for visit in other.tree.preorder() {
        if let Some(Node::Leaf(leaf)) = visit.node {
            let places = leaf.0.iter().filter(|resident| resident.witnessed).count();
            spare += places as i64 * (STEPS_KEPT_PER_PLACE as i64 - visit.depth as i64);
        }
    }
    if spare >= 0 { usize::MAX } else { TURNS + LAST_STEPS_KEPT }
}

/// For each thing in order, how many witnessed places it has, and the answers kept from their paths.
fn path_answers(
    other: &Knowledge,
    whole_depth: usize,
) -> impl Iterator<Item = (u32, Vec<(QuestionId, Tally)>)> {
    let mut answers = vec![(0, Vec::new()); other.thing_limit()];
    let mut path: Vec<(QuestionId, Branch)> = Vec::new();
    for visit in other.tree.preorder() {
        path.truncate(visit.depth.saturating_sub(1));
        if let Place::Under(parent, branch) = visit.place {
            path.extend(other.tree.question(parent).map(|&question| (question, branch)));
        }
        let Some(Node::Leaf(leaf)) = visit.node else { continue };
        let kept = match path.len() > whole_depth {
            true => [&path[..TURNS], &path[path.len() - LAST_STEPS_KEPT..]],
            false => [&path[..], &[]],
        };
        for resident in leaf.0.iter().filter(|resident| resident.witnessed) {
            let (places, steps) = &mut answers[resident.thing.index()];
            *places += 1;
            steps.extend(kept[0].iter().chain(kept[1]).map(|&(question, branch)| (question, branch.into())));
        }
    }
    other.things().map(move |(id, _)| std::mem::take(&mut answers[id.index()]))
}
