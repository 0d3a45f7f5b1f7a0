//! A game in words, as the lines of a log. Each answer is kept as it was given, so that neither a reload
//! nor a later lesson changes one.

use super::{Day, Form, Mark, Query, Reply, Score};
use crate::knowledge::GameId;
use crate::play::TURNS;

const GAVE_UP: &str = "gave-up";

/// One question and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told {
    /// What was asked.
    pub query: Query,
    /// What Twigged said.
    pub reply: Reply,
    /// Whether Twigged chose the question.
    pub is_hint: bool,
}

impl Told {
    /// Its leaf, unless it was free.
    pub fn mark(&self) -> Option<Mark> {
        match self.reply {
            _ if self.is_hint => Some(Mark::Hint),
            Reply::No if self.query.form == Form::Guess => Some(Mark::Miss),
            reply => reply.mark(),
        }
    }

    fn line(&self) -> String {
        let start = if self.is_hint { "hint" } else { "turn" };
        [start, self.reply.word(), self.query.form.word(), &self.query.words].join("\t")
    }

    fn read(line: &str) -> Option<Self> {
        let [start @ ("hint" | "turn"), reply, form, words] = line.splitn(4, '\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let query = Query::new(Form::of_word(form)?, words);
        Some(Self { query, reply: Reply::of_word(reply)?, is_hint: start == "hint" })
    }
}

/// Where a secret came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// Twigged picked it from the tree with this key and title. A restored tree keeps only its title.
    Tree(String, String),
    /// It is this day's, and the game was or was not begun on that day.
    Daily(Day, bool),
    /// It came in the link with this checksum.
    Challenge(u64),
}

/// All that a game is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRound {
    /// Where the secret came from.
    pub occasion: Occasion,
    /// Varies the offers and remarks. It is the same for all who play one puzzle or challenge.
    pub id: GameId,
    /// The secret's name.
    pub secret: String,
    /// Each question once, in order.
    pub told: Vec<Told>,
    gave_up: bool,
    /// The result in the scores, which outlasts the questions.
    pub score: Option<Score>,
}

impl SavedRound {
    /// A game with no turns yet.
    pub fn new(occasion: Occasion, id: GameId, secret: &str) -> Self {
        Self { occasion, id, secret: secret.to_owned(), told: Vec::new(), gave_up: false, score: None }
    }

    /// The name of its log.
    pub fn name(&self) -> String {
        match self.occasion {
            Occasion::Tree(..) => format!("guess-{}", self.id.0),
            Occasion::Daily(day, _) => day.log_name(),
            Occasion::Challenge(link) => format!("challenge-{link}"),
        }
    }

    /// Its log, which is empty until something has happened.
    pub fn lines(&self) -> Vec<String> {
        if self.told.is_empty() && !self.gave_up {
            return Vec::new();
        }
        let occasion = match &self.occasion {
            Occasion::Tree(key, title) => ["tree", key, title].join("\t"),
            Occasion::Daily(day, is_on_time) => format!("daily\t{day}\t{is_on_time}"),
            Occasion::Challenge(link) => format!("challenge\t{link}\t"),
        };
        let mut lines = vec![format!("{occasion}\t{}\t{}", self.id.0, self.secret)];
        lines.extend(self.told.iter().map(Told::line).chain(self.gave_up.then(|| GAVE_UP.to_owned())));
        lines
    }

    fn read_opening(line: &str) -> Option<Self> {
        let [kind, one, other, id, secret] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        let occasion = match kind {
            "tree" => Occasion::Tree(one.to_owned(), other.to_owned()),
            "daily" => Occasion::Daily(Day::parse(one)?, other == "true"),
            "challenge" => Occasion::Challenge(one.parse().ok()?),
            _ => return None,
        };
        Some(Self::new(occasion, GameId(id.parse().ok()?), secret))
    }

    /// Reads a log. Where two tabs added to it at once, their turns count in order until the game ends.
    pub fn read(lines: &[String]) -> Option<Self> {
        let mut saved = lines.iter().find_map(|line| Self::read_opening(line))?;
        for line in lines {
            match Told::read(line) {
                _ if saved.is_over() => break,
                Some(told) if saved.place_of(&told.query).is_none() => saved.told.push(told),
                _ => saved.gave_up = line == GAVE_UP,
            }
        }
        Some(saved)
    }

    pub(super) fn place_of(&self, query: &Query) -> Option<usize> {
        self.told.iter().position(|told| told.query == *query)
    }

    pub(super) fn give_up(&mut self) {
        self.gave_up = true;
    }

    /// The turns used.
    pub fn used(&self) -> usize {
        self.told.iter().filter_map(Told::mark).count()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        let is_solved = self.told.last().is_some_and(|told| told.reply == Reply::Right);
        self.score.is_some() || self.gave_up || is_solved || self.used() >= TURNS
    }

    /// How it has gone so far.
    pub fn result(&self) -> Score {
        self.score.clone().unwrap_or_else(|| Score {
            marks: self.told.iter().filter_map(Told::mark).collect(),
            is_on_time: matches!(self.occasion, Occasion::Daily(_, true)),
        })
    }
}
