//! A tree made ready to keep secrets, and the choice of one.

use std::cell::OnceCell;

use super::names::Names;
use super::notes::Notes;
use super::{Day, Occasion, SavedRound};
use crate::knowledge::{Facts, GameId, Kind, Knowledge, QuestionId, ThingId};
use crate::packs::Edition;
use crate::play::Engine;
use crate::play::guesser::kinds::Kinds;
use crate::play::matcher::Matcher;

/// With fewer answers about a secret, nearly every question would get "I don't know".
const LEAST_ANSWERS: usize = 6;

/// With fewer secrets there is nothing to work out.
const LEAST_SECRETS: usize = 8;

/// The paths of a very deep tree imply more facts than memory holds. The rarest things go without.
const MOST_FACTS: usize = 4_000_000;

/// How the questions about size begin.
const BIGGER: &str = "Is it bigger than ";

/// Why there is no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSecret {
    /// A guide has no things.
    #[error("This is a guide, so it has no things to guess.")]
    Guide,
    /// Too few things have enough answers.
    #[error(
        "This tree does not know enough to keep a secret yet. I need to know {LEAST_ANSWERS} answers about each of \
         {LEAST_SECRETS} things, and know that much about {0} so far. Every game in which I guess teaches me more."
    )]
    TooFew(usize),
    /// The day has not come.
    #[error("That puzzle is not out yet.")]
    NotYet,
    /// The text is no date.
    #[error("That is not a date. Write it like 2027-01-31.")]
    NoDate,
    /// The tree lacks the thing that was named.
    #[error("I do not know that secret. A newer version of Twigged may.")]
    Unknown,
}

/// A tree as it was at one moment, with all that answering needs.
#[derive(Debug)]
pub struct Answerer {
    pub(super) engine: Engine,
    pub(super) notes: Notes,
    /// Every thing, the most popular first.
    pub(super) by_popularity: Vec<ThingId>,
    /// By thing id.
    pub(super) facts: Vec<Facts>,
    pub(super) kinds: Kinds,
    pub(super) sizes: Vec<QuestionId>,
    wordings: String,
    matcher: OnceCell<Matcher>,
    names: OnceCell<Names>,
}

impl Answerer {
    /// Prepares a tree that grew from this edition. [`Matcher::new`] describes the `wordings`.
    pub fn new(knowledge: Knowledge, edition: &Edition, wordings: &str) -> Self {
        let evidence = knowledge.evidence();
        let by_popularity = evidence.by_popularity();
        let (mut facts, mut count) = (vec![Facts::default(); knowledge.thing_limit()], 0);
        for &id in &by_popularity {
            if count < MOST_FACTS {
                facts[id.index()] = evidence.facts(id);
                count += facts[id.index()].listed().len();
            }
        }
        let is_size = |id: &QuestionId| knowledge.question_text(*id).starts_with(BIGGER);
        Self {
            notes: Notes::read(edition, &knowledge),
            by_popularity,
            facts,
            kinds: Kinds::new(&knowledge),
            sizes: knowledge.questions().map(|(id, _)| id).filter(is_size).collect(),
            wordings: wordings.to_owned(),
            matcher: OnceCell::new(),
            names: OnceCell::new(),
            engine: Engine::new(knowledge),
        }
    }

    /// Prepares a built-in tree as it ships, whatever the player has taught.
    pub fn of_edition(edition: &Edition) -> Self {
        Self::new(edition.knowledge.clone(), edition, &edition.wordings)
    }

    /// The tree.
    pub fn knowledge(&self) -> &Knowledge {
        self.engine.knowledge()
    }

    /// Prepares for typing now, so that the first key does not wait.
    pub fn warm_up(&self) {
        self.matcher();
        self.names();
    }

    pub(super) fn matcher(&self) -> &Matcher {
        self.matcher.get_or_init(|| Matcher::new(self.knowledge(), &self.wordings))
    }

    pub(super) fn names(&self) -> &Names {
        self.names.get_or_init(|| Names::new(self.knowledge(), &self.by_popularity))
    }

    /// What a question about size compares a thing with, such as "your hand".
    pub(super) fn yardstick(&self, question: QuestionId) -> Option<&str> {
        self.knowledge().question_text(question).strip_prefix(BIGGER)?.strip_suffix('?')
    }

    /// The name of a new game's secret: if possible, not one of the `recent` ones.
    pub fn pick_secret(&self, game: GameId, recent: &[String]) -> Result<&str, NoSecret> {
        let knowledge = self.knowledge();
        if knowledge.kind() == Kind::Guide {
            return Err(NoSecret::Guide);
        }
        let secrets = if self.notes.secrets.len() < LEAST_SECRETS {
            self.best_known()
        } else {
            self.notes.secrets.clone()
        };
        if secrets.len() < LEAST_SECRETS {
            return Err(NoSecret::TooFew(secrets.len()));
        }
        let mut names: Vec<_> = secrets.into_iter().map(|id| knowledge.thing_text(id)).collect();
        fastrand::Rng::with_seed(game.0).shuffle(&mut names);
        Ok(names.iter().find(|name| !recent.iter().any(|it| it == *name)).unwrap_or(&names[0]))
    }

    /// A day's puzzle with no turns yet, if this is the tree of the daily puzzle.
    pub fn puzzle(&self, day: Day, today: Day) -> Result<SavedRound, NoSecret> {
        let secret = self.knowledge().thing_text(self.notes.secret_of(day).ok_or(NoSecret::Unknown)?);
        Ok(SavedRound::new(Occasion::Daily(day, day == today), GameId(day.0.into()), secret))
    }

    /// The most popular of the things with enough answers.
    fn best_known(&self) -> Vec<ThingId> {
        const MOST: usize = 300;
        let is_known = |id: &ThingId| has_enough_answers(&self.facts[id.index()]);
        self.by_popularity.iter().copied().filter(is_known).take(MOST).collect()
    }
}

pub(super) fn has_enough_answers(facts: &Facts) -> bool {
    facts.len() >= LEAST_ANSWERS
}
