//! Combining trees, so that nothing is lost and nothing that both know is counted twice.
//!
//! Things and questions are matched by spelling, and games by id. The shape stays ours, with the
//! other tree's branches grafted on. `docs/sharing.md` gives the rules.

mod graft;
mod names;
mod route;
mod survey;
mod testimony;

use std::collections::HashSet;

use super::wording::counted;
use super::{Draft, Facts, GameRecord, Invalid, Kind, Knowledge, QuestionId, Tally, ThingId};
use crate::tree::Branch;
use survey::Survey;

/// Trees being combined, one after another.
///
/// ```
/// use twigged::knowledge::{Draft, Kind, Merger};
///
/// let tree_of = |name| {
///     let mut draft = Draft::new(Kind::Guessing, "Pets");
///     draft.thing(name).unwrap();
///     draft.finish().unwrap()
/// };
/// let mut merger = Merger::new(tree_of("cat"))?;
/// merger.add(&tree_of("dog"))?;
/// merger.add(&tree_of("A Cat"))?;
/// assert_eq!(merger.finish()?.knowledge.things().count(), 2);
/// # Ok::<(), twigged::knowledge::MergeError>(())
/// ```
#[derive(Debug)]
pub struct Merger(Merged);

/// The result of a merge, and what to tell the player about it.
#[derive(Clone, Debug)]
pub struct Merged {
    /// Everything from every tree. Our ids still mean what they did.
    pub knowledge: Knowledge,
    /// What each added tree brought that none before it had.
    pub gains: Vec<Gain>,
}

/// What one tree added to a merge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    /// Its new things.
    pub things: Vec<ThingId>,
    /// How many questions were new.
    pub questions: usize,
    /// How many games were new.
    pub games: usize,
    /// Where it says the opposite of what was known. Both answers are kept.
    pub disagreements: Vec<Disagreement>,
    /// Whether it was so deep that only the last answers on the way to some things were kept.
    pub shortened: bool,
}

impl Gain {
    /// "2 new things, 1 new question, 5 new games", or "no new things".
    pub fn summary(&self) -> String {
        let counts =
            [(self.things.len(), "new thing"), (self.questions, "new question"), (self.games, "new game")];
        let parts: Vec<_> =
            counts.iter().filter(|count| count.0 > 0).map(|&(count, noun)| counted(count, noun)).collect();
        let summary = if parts.is_empty() { "no new things".to_owned() } else { parts.join(", ") };
        let caveat = "; it is so deep that only the last answers on the way to each thing are remembered";
        if self.shortened { summary + caveat } else { summary }
    }
}

/// One answer on which two trees differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disagreement {
    /// About what.
    pub thing: ThingId,
    /// On which question.
    pub question: QuestionId,
    /// What the added tree says.
    pub theirs: Branch,
}

/// Why trees cannot be merged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MergeError {
    /// One of them is a guide.
    #[error("a guide cannot be merged, because each of its paths must stay exactly as it was written")]
    Guide,
    /// The result would be past a limit.
    #[error("the merged tree would be too large: {0}")]
    TooLarge(#[from] Invalid),
}

/// One side of a merge, in the ids of the result.
struct Side {
    shape: Survey,
    /// Stated facts, by thing.
    stated: Vec<Facts>,
    /// The tallies of games, by thing. Shared games count as ours.
    played: Vec<Facts>,
}

impl Side {
    fn says(&self, thing: ThingId, question: QuestionId) -> Tally {
        self.stated[thing.index()].get(question) + self.played[thing.index()].get(question)
    }
}

impl Merger {
    /// Starts from our tree, whose title, wording and shape win.
    pub fn new(ours: Knowledge) -> Result<Self, MergeError> {
        check_kind(&ours)?;
        Ok(Self(Merged { knowledge: ours, gains: Vec::new() }))
    }

    /// Adds a tree. A refused tree changes nothing.
    pub fn add(&mut self, other: &Knowledge) -> Result<(), MergeError> {
        check_kind(other)?;
        let knowledge = &mut self.0.knowledge;
        let (things_before, questions_before) = (knowledge.thing_limit(), knowledge.question_limit());
        let translation = names::match_up(knowledge, other);
        let (things, questions) = (knowledge.thing_limit(), knowledge.question_limit());

        let known: HashSet<_> = knowledge.games.iter().map(|game| game.id).collect();
        let new_games = other.games.iter().filter(|game| !known.contains(&game.id));
        let new_games: Vec<_> = new_games.filter_map(|game| translation.game(game)).collect();
        let their_tree =
            other.tree.map(|&id| translation.question(id).unwrap_or(id), |leaf| translation.leaf(leaf));
        let mut theirs = Side {
            shape: Survey::of(their_tree, things),
            stated: vec![Facts::default(); things],
            played: tallies_by_thing(&new_games, things),
        };
        let mut popularity = vec![0; things];
        for (id, thing) in other.things().filter_map(|(id, thing)| Some((translation.thing(id)?, thing))) {
            let (stated, facts) = (&mut theirs.stated[id.index()], translation.facts(&thing.facts));
            *stated = if stated.is_empty() { facts } else { stated.iter().chain(facts.iter()).collect() };
            popularity[id.index()] = thing.popularity.max(popularity[id.index()]);
        }
        let take_facts = |id| knowledge.things.get_mut(id).map(|thing| std::mem::take(&mut thing.facts));
        let ours = Side {
            stated: (0..things as u32).map(take_facts).map(Option::unwrap_or_default).collect(),
            shape: Survey::of(knowledge.tree.clone(), things),
            played: tallies_by_thing(&knowledge.games, things),
        };

        let mut their_questions = vec![false; questions];
        translation.questions.iter().flatten().for_each(|id| their_questions[id.index()] = true);
        let unseated = graft::graft(&mut knowledge.tree, &ours, &theirs, &their_questions);
        let shortened = unseated.theirs.iter().any(|&(thing, leaf)| {
            thing.index() >= things_before && theirs.shape.depth(leaf) > theirs.shape.reach
        });
        let disagreements = testimony::reconcile(knowledge, ours, &theirs, &unseated, &popularity);

        self.0.gains.push(Gain {
            things: (things_before as u32..things as u32).map(ThingId).collect(),
            questions: questions - questions_before,
            games: new_games.len(),
            disagreements,
            shortened,
        });
        knowledge.games.extend(new_games);
        Ok(())
    }

    /// Checks the result.
    pub fn finish(self) -> Result<Merged, MergeError> {
        Ok(Merged { knowledge: Draft::from(self.0.knowledge).finish()?, ..self.0 })
    }
}

fn check_kind(knowledge: &Knowledge) -> Result<(), MergeError> {
    if knowledge.kind == Kind::Guide { Err(MergeError::Guide) } else { Ok(()) }
}

fn tallies_by_thing(games: &[GameRecord], thing_limit: usize) -> Vec<Facts> {
    let mut tallies = vec![Vec::new(); thing_limit];
    for (thing, question, tally) in games.iter().flat_map(GameRecord::tallies) {
        tallies[thing.index()].push((question, tally));
    }
    tallies.into_iter().map(Facts::from).collect()
}
