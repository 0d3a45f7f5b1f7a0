//! The score against Twigged in both games, and the streak of daily puzzles.
//!
//! Each result is one line of a log, so results from two tabs or a backup add up and none counts twice.

use std::collections::HashMap;

use super::{Day, Mark};
use crate::play::{Engine, Game, Phase};

/// The name of the log.
pub const SCORES: &str = "scores";

/// Games won by each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    /// The player's.
    pub you: u32,
    /// Twigged's.
    pub twigged: u32,
}

/// How a game of guessing a secret went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// One for each turn used.
    pub marks: Vec<Mark>,
    /// Whether it is a daily puzzle that was begun on its day. Only those make a streak.
    pub is_on_time: bool,
}

impl Score {
    /// Whether the secret was guessed.
    pub fn is_solved(&self) -> bool {
        self.marks.last() == Some(&Mark::Hit)
    }

    /// Its line in the scores, for the game whose log has this name.
    pub fn line(&self, game: &str) -> String {
        let marks: String = self.marks.iter().map(|mark| mark.letter()).collect();
        [if self.is_on_time { "on-time" } else { "asked" }, game, &marks].join(" ")
    }

    fn rank(&self) -> (bool, bool) {
        (self.is_solved(), self.is_on_time)
    }
}

/// Where a day's puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// Nothing has been asked.
    NotStarted,
    /// It was begun.
    UnderWay,
    /// It was guessed, in this many turns.
    Solved(usize),
    /// The turns ran out, or the player gave up.
    Missed,
}

/// Every result so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// By game id, how many results it has had, since Back can change one. Also whether the last is Twigged's.
    guessed: HashMap<String, (u32, bool)>,
    /// By the name of the game's log.
    asked: HashMap<String, Score>,
}

impl Scores {
    /// Reads the log, passing over lines that make no sense.
    pub fn read(lines: &[String]) -> Self {
        let mut scores = Self::default();
        lines.iter().for_each(|line| _ = scores.read_line(line));
        scores
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let (kind, rest) = line.split_once(' ')?;
        let (game, detail) = rest.split_once(' ')?;
        match kind {
            "guessed" | "stumped" => {
                let result = (detail.parse().ok()?, kind == "guessed");
                let latest = self.guessed.entry(game.to_owned()).or_insert(result);
                *latest = result.max(*latest);
            }
            "asked" | "on-time" => {
                let marks = detail.chars().map(Mark::of_letter).collect::<Option<_>>()?;
                let score = Score { marks, is_on_time: kind == "on-time" };
                // One puzzle may have been played on two devices.
                if self.asked.get(game).is_none_or(|earlier| earlier.rank() < score.rank()) {
                    self.asked.insert(game.to_owned(), score);
                }
            }
            _ => {}
        }
        Some(())
    }

    /// The line to add for a game in which Twigged guesses, if its result is new.
    pub fn line_for(&self, game: &Game, is_guessed: bool) -> Option<String> {
        let id = game.id().0.to_string();
        let (count, was_guessed) = self.guessed.get(&id).copied().unwrap_or((0, !is_guessed));
        let kind = if is_guessed { "guessed" } else { "stumped" };
        (was_guessed != is_guessed).then(|| [kind, &id, &count.saturating_add(1).to_string()].join(" "))
    }

    /// The score of the games in which Twigged guesses.
    pub fn twigged_guesses(&self) -> Points {
        let twigged = self.guessed.values().filter(|result| result.1).count() as u32;
        Points { twigged, you: self.guessed.len() as u32 - twigged }
    }

    /// The score of the games in which the player guesses, puzzles and challenges among them.
    pub fn you_guess(&self) -> Points {
        let you = self.asked.values().filter(|score| score.is_solved()).count() as u32;
        Points { you, twigged: self.asked.len() as u32 - you }
    }

    /// How the game whose log has this name went, if it is over.
    pub fn of(&self, game: &str) -> Option<&Score> {
        self.asked.get(game)
    }

    /// Where a day's puzzle stands, given the names of all logs.
    pub fn puzzle(&self, day: Day, logs: &[String]) -> Puzzle {
        let name = day.log_name();
        match self.of(&name) {
            Some(score) if score.is_solved() => Puzzle::Solved(score.marks.len()),
            Some(_) => Puzzle::Missed,
            None if logs.contains(&name) => Puzzle::UnderWay,
            None => Puzzle::NotStarted,
        }
    }

    /// How many puzzles in a row were solved on their day. Today's does not break it until it is missed.
    pub fn streak(&self, today: Day) -> usize {
        let counts = |day: &u32| self.of(&Day(*day).log_name()).is_some_and(|it| it.rank() == (true, true));
        if self.of(&today.log_name()).is_some() && !counts(&today.0) {
            return 0;
        }
        // A clock that was put back leaves solved days ahead.
        (0..today.0).rev().take_while(counts).count() + (today.0..u32::MAX).take_while(counts).count()
    }
}

impl Engine {
    /// Whether Twigged has won a game or lost it, once that is settled.
    pub(crate) fn is_guessed(&self, game: &Game) -> Option<bool> {
        match self.phase(game) {
            Phase::Outcome(_) | Phase::Unfinished => None,
            _ if game.in_overtime() => Some(false),
            Phase::Won(_) => Some(true),
            Phase::Conceded => Some(false),
            // Stopping Twigged before it has tried a guess wins nothing.
            Phase::Stumped if game.misses().next().or(game.hit()).is_some() => Some(false),
            Phase::Stumped | Phase::Playing(_) => None,
        }
    }
}
