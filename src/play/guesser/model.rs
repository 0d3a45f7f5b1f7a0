//! How a player who is thinking of each thing would answer each question.

use super::accounts::{self, Accounts};
use super::answered::Answered;
use super::kinds::Kinds;
use super::lanes::padded;
use super::listed::Listed;
use super::patterns::Patterns;
use super::reliability::Reliability;
use crate::knowledge::{Facts, GameRecord, Knowledge, QuestionId, Tally, ThingId};

/// How many answers' worth the prediction from a thing's other answers has.
const PREDICTION_WORTH: f32 = 1.5;

/// The same outside the core, where the prediction is only the question's rate.
const RATE_WORTH: f32 = 0.5;

/// People part ways over a yes more than over a no, so a thinly supported yes loses this much.
const YES_DISCOUNT: f32 = 0.2;

/// How much of the way a player who sees a thing as one account has it leans to the account's answers.
const LIKENESS: f32 = 0.7;

/// The weight of the average view of a thing, where each account has 1.
const AVERAGE_VIEW: f32 = 0.3;

/// Knowledge with no more core cells and game answers than this is fitted afresh after every game.
const REFIT_SIZE: usize = 50_000;

/// The share of yes, and whether anybody has said. Packed so that a row is plain numbers: an
/// estimate that rests on no answer is stored negated.
#[derive(Clone, Copy, Debug)]
pub struct Estimate(pub f32);

impl Estimate {
    fn new(share: f32, is_known: bool) -> Self {
        Self(if is_known { share.max(f32::EPSILON) } else { -share })
    }

    pub fn share(self) -> f32 {
        self.0.abs()
    }

    pub fn is_known(self) -> bool {
        self.0 > 0.0
    }
}

/// Numbers for some questions, in order of question.
pub type Sparse = Box<[(QuestionId, f32)]>;

pub fn look_up(sparse: &Sparse, question: QuestionId) -> Option<f32> {
    sparse.binary_search_by_key(&question, |entry| entry.0).ok().map(|at| sparse[at].1)
}

/// The estimates for one thing.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// An [`Estimate`] for each column of the core, padded. Empty for a [`Listed`] thing.
    pub core: Box<[f32]>,
    /// The share of yes for each other question that somebody answered.
    pub rest: Sparse,
    /// For each person who described the thing, what to add to the shares if the player sees it
    /// their way.
    pub accounts: Box<[Sparse]>,
    /// The chance, before any answer, that the player sees it as any one account has it.
    pub view: f32,
    /// How often it is thought of, in games' worth. Zero for an id that is not in use.
    pub popularity: f32,
    /// Whether it has stated facts. Only then does a middling share mean that people split, and not
    /// just that few have said.
    pub has_facts: bool,
}

/// Everything that the guesser derives from knowledge.
#[derive(Clone, Debug)]
pub struct Model {
    pub patterns: Patterns,
    pub reliability: Reliability,
    pub kinds: Kinds,
    pub listed: Listed,
    /// Questions that the listed things cover, but that were removed.
    pub removed: Vec<QuestionId>,
    /// By thing id.
    pub profiles: Vec<Profile>,
    answered: Answered,
    accounts: Vec<Accounts>,
    /// The answers in all games.
    answers: usize,
    cell_worth: u16,
    /// What one person's choice of a thing adds to its popularity.
    choice_worth: f32,
}

impl Model {
    pub fn new(knowledge: &Knowledge) -> Self {
        let accounts = accounts::gather(knowledge);
        let cell_worth = accounts::cell_worth(knowledge);
        let ids = || (0..accounts.len() as u32).map(ThingId);
        let totals: Vec<Facts> =
            ids().map(|id| accounts[id.index()].total(knowledge, id, cell_worth)).collect();
        let patterns = Patterns::fit(totals.clone(), knowledge.question_limit());
        let covered = (0..patterns.covered() as u32).map(QuestionId);
        let removed = Vec::from_iter(covered.filter(|&id| knowledge.question(id).is_none()));
        let is_listed = |facts: &Facts, accounts: &Accounts| {
            patterns.is_usual(facts)
                && accounts.apart.is_empty()
                && facts.gaps().iter().all(|gap| removed.contains(gap))
        };
        let listed =
            totals.iter().zip(&accounts).map(|(facts, it)| is_listed(facts, it).then(|| facts.clone()));
        let ids = ids();
        let mut model = Self {
            listed: Listed::new(listed.collect(), patterns.covered(), knowledge.question_limit()),
            patterns,
            reliability: Reliability::new(knowledge),
            kinds: Kinds::new(knowledge),
            profiles: Vec::new(),
            answered: Answered::default(),
            answers: knowledge.games().iter().map(|game| game.answers.len()).sum(),
            removed,
            cell_worth,
            choice_worth: typical_popularity(knowledge),
            accounts,
        };
        model.profiles = ids.zip(totals).map(|(id, total)| model.profile(knowledge, id, &total)).collect();
        model.answered = Answered::new(&model.profiles, knowledge.question_limit());
        model
    }

    /// Takes in a game that `knowledge` has just learned.
    ///
    /// One game hardly moves the patterns of large knowledge, so only its things are worked out again.
    pub fn learn(&mut self, knowledge: &Knowledge, game: &GameRecord) {
        if self.profiles.len() * self.patterns.core().len() + self.answers <= REFIT_SIZE {
            *self = Self::new(knowledge);
            return;
        }
        let new_things = self.profiles.len()..knowledge.thing_limit();
        self.accounts.resize_with(knowledge.thing_limit(), Accounts::default);
        self.profiles.resize_with(knowledge.thing_limit(), Profile::default);
        let mentioned = accounts::add_last_game(&mut self.accounts, knowledge.games());
        self.answers += game.answers.len();
        self.reliability.learn(knowledge, game);
        for id in new_things.map(|index| ThingId(index as u32)).chain(mentioned) {
            let total = self.accounts[id.index()].total(knowledge, id, self.cell_worth);
            self.listed.release(id.index());
            self.answered.revise(id.0);
            self.profiles[id.index()] = self.profile(knowledge, id, &total);
        }
    }

    pub fn question_limit(&self) -> usize {
        self.reliability.question_limit()
    }

    pub fn estimate(&self, thing: usize, question: QuestionId) -> Estimate {
        match (self.listed.facts(thing), self.profiles.get(thing)) {
            (Some(facts), _) => facts
                .get(question)
                .share()
                .map_or_else(|| self.unknown(question), |it| Estimate::new(it, true)),
            (None, Some(profile)) => self.estimate_in(profile, question),
            (None, None) => self.unknown(question),
        }
    }

    fn estimate_in(&self, profile: &Profile, question: QuestionId) -> Estimate {
        match self.patterns.column(question) {
            Some(column) => Estimate(profile.core[column]),
            None => look_up(&profile.rest, question).map_or_else(|| self.unknown(question), Estimate),
        }
    }

    /// Every thing's estimate for one question, by thing id.
    pub fn estimates(&self, question: QuestionId) -> Vec<Estimate> {
        let mut estimates = vec![self.unknown(question); self.profiles.len()];
        if self.listed.covers(question) {
            estimates.fill(Estimate::new(0.0, true));
        }
        self.listed.column(question).for_each(|(thing, it)| estimates[thing] = Estimate::new(it, true));
        match self.patterns.column(question) {
            Some(column) => {
                for (estimate, profile) in estimates.iter_mut().zip(&self.profiles) {
                    *estimate = profile.core.get(column).map_or(*estimate, |&share| Estimate(share));
                }
            }
            None => {
                for thing in self.answered.things(question) {
                    estimates[thing] = self.estimate_in(&self.profiles[thing], question);
                }
            }
        }
        estimates
    }

    /// Visits a thing's shares of yes. Those that are surely 0, or only the question's rate, may be left out.
    pub fn for_each_share(&self, thing: usize, mut visit: impl FnMut(QuestionId, f32)) {
        for &(question, tally) in self.listed.facts(thing).iter().flat_map(|facts| facts.listed()) {
            visit(question, tally.share().unwrap_or_default());
        }
        let Some(Profile { core, rest, .. }) = self.profiles.get(thing) else { return };
        self.patterns.core().iter().zip(core).for_each(|(&question, share)| visit(question, share.abs()));
        rest.iter().for_each(|&(question, share)| visit(question, share));
    }

    /// The estimate outside the core for a thing of which nobody was asked.
    pub fn unknown(&self, question: QuestionId) -> Estimate {
        Estimate::new(self.patterns.rate(question), false)
    }

    /// A thing's shares, from all that was said of it and what that predicts.
    fn shares(&self, total: &Facts) -> Profile {
        let size = self.patterns.core().len();
        // A built-in thing's facts outweigh any prediction.
        let predicted: Vec<f32> = match self.patterns.is_usual(total) {
            true => self.patterns.rates()[..size].into(),
            false => self.patterns.predict(total).into_iter().map(|share| share.clamp(0.0, 1.0)).collect(),
        };
        let mut core: Vec<f32> = predicted.iter().map(|&share| Estimate::new(share, false).0).collect();
        core.resize(padded(size), 0.0);
        let mut rest = Vec::new();
        for (question, tally) in total.iter() {
            match self.patterns.column(question) {
                Some(column) => core[column] = blend(tally, predicted[column], PREDICTION_WORTH),
                None => rest.push((question, blend(tally, self.patterns.rate(question), RATE_WORTH))),
            }
        }
        Profile { core: core.into(), rest: rest.into(), ..Profile::default() }
    }

    fn profile(&self, knowledge: &Knowledge, id: ThingId, total: &Facts) -> Profile {
        let mut profile =
            if self.listed.facts(id.index()).is_some() { Profile::default() } else { self.shares(total) };
        let Accounts { apart: accounts, earlier_games, .. } = &self.accounts[id.index()];
        let people = (accounts.len() + earlier_games) as f32;
        let pull = |(question, tally): (QuestionId, Tally)| {
            let theirs = tally.share().unwrap_or_default();
            (question, LIKENESS * (theirs - self.estimate_in(&profile, question).share()))
        };
        profile.accounts = accounts.iter().map(|account| account.iter().map(pull).collect()).collect();
        if !accounts.is_empty() {
            // The typical question has been answered by at least this many people.
            let answers =
                total.iter().map(|(_, tally)| tally.total() as f32).sum::<f32>() / f32::from(Tally::ONE);
            profile.view = 1.0 / ((answers / total.len().max(1) as f32).max(people) + AVERAGE_VIEW);
        }
        let count = |stated: u32| (stated as f32 + people * self.choice_worth).max(1.0);
        profile.popularity = knowledge.thing(id).map_or(0.0, |thing| count(thing.popularity));
        profile.has_facts = knowledge.thing(id).is_some_and(|thing| !thing.facts.is_empty());
        profile
    }
}

/// The stated popularity of the thing that a player typically picks, and at least 1.
fn typical_popularity(knowledge: &Knowledge) -> f32 {
    let stated = || knowledge.things().map(|(_, thing)| thing.popularity as f32);
    (stated().map(|it| it * it).sum::<f32>() / stated().sum::<f32>().max(1.0)).max(1.0)
}

/// The share of yes, from what was said and a prediction that is worth some answers. Several
/// answers count for more than their number, as they are also unlikely to share one person's quirk.
fn blend(tally: Tally, predicted: f32, worth: f32) -> f32 {
    let answers = tally.total() as f32 / f32::from(Tally::ONE);
    let borrowed = worth / (worth + answers * answers.max(1.0).sqrt());
    let said = tally.share().unwrap_or(predicted);
    let share = said + borrowed * (predicted - said);
    Estimate::new(share * (1.0 - YES_DISCOUNT * borrowed), true).0
}
