//! What a game shows.

use super::{Mark, Occasion, Round, Told};
use crate::knowledge::Name;
use crate::knowledge::wording::{counted, grouped};
use crate::play::{Remark, TURNS};

/// A game as the page and the terminal draw it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Each question with its answer, in order.
    pub told: Vec<Told>,
    /// How many things fitted at the start, and after each of those.
    pub counts: Vec<usize>,
    /// What was just answered.
    pub latest: Option<Told>,
    /// Why that cost no turn, if it did not.
    pub why_free: Option<&'static str>,
    /// One for each turn used.
    pub marks: Vec<Mark>,
    /// How near the player is, from 0 to 1.
    pub warmth: f32,
    /// Whether a hint is to be had.
    pub has_hint: bool,
    /// What the sprig says.
    pub remark: Remark,
    /// How the game ended, if it has.
    pub ending: Option<Ending>,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The secret.
    pub secret: Name,
    /// Its picture, which may be empty.
    pub emoji: String,
    /// Whether the player guessed it.
    pub is_solved: bool,
    /// Whether the last turn went on a wrong guess.
    is_missed: bool,
    /// The result in a sentence.
    pub summary: String,
    /// The result for a message. It spoils nothing.
    pub message: String,
}

impl Ending {
    /// The words before the secret's name, and after it.
    pub fn around_name(&self) -> (&'static str, &'static str) {
        match (self.is_solved, self.is_missed) {
            (true, _) => ("Yes! It is ", "!"),
            (_, true) => ("No. It was ", "."),
            _ => ("It was ", "."),
        }
    }

    /// The secret and the result, as plain text.
    pub fn words(&self) -> String {
        let (before, after) = self.around_name();
        [before, &self.secret.phrase(), after, " ", &self.summary].concat()
    }
}

impl View {
    /// Whether only a guess can still win.
    pub fn is_last_turn(&self) -> bool {
        self.marks.len() + 1 == TURNS
    }

    /// The warmth in a word, and what it goes by: how many things fit the answers.
    pub fn warmth_words(&self) -> String {
        let word = ["Cold", "Cool", "Warm", "Hot", "Boiling"][((self.warmth * 4.5) as usize).min(4)];
        let count = self.counts.last().copied().unwrap_or(1);
        [word, ": ", &grouped(count), if count == 1 { " thing fits" } else { " things fit" }].concat()
    }
}

impl Round {
    /// What to show now.
    pub fn view(&self) -> View {
        let told = self.saved.told.clone();
        let latest = self.repeated.map_or(told.last(), |at| told.get(at)).cloned();
        let why_free = match &latest {
            Some(_) if self.repeated.is_some() => Some("You asked that before, so it is free."),
            Some(told) if told.reply.is_free() => Some("I can't say, so that one is free."),
            _ => None,
        };
        let ending = self.ending();
        View {
            remark: self.remark(latest.as_ref(), ending.as_ref()),
            counts: self.remaining.counts.clone(),
            marks: self.saved.result().marks,
            warmth: self.remaining.warmth(),
            has_hint: self.has_hint(),
            told,
            latest,
            why_free,
            ending,
        }
    }

    fn ending(&self) -> Option<Ending> {
        let thing = self.answerer.knowledge().thing(self.secret).filter(|_| self.saved.is_over())?;
        let result = self.saved.result();
        let (is_solved, used) = (result.is_solved(), result.marks.len());
        let summary = match result.marks.iter().filter(|&&mark| mark == Mark::Hint).count() {
            _ if !is_solved && used < TURNS => "You gave up.".to_owned(),
            _ if !is_solved => "You ran out of turns.".to_owned(),
            0 => format!("You got it in {}.", counted(used, "turn")),
            hints => format!("You got it in {}, with {}.", counted(used, "turn"), counted(hints, "hint")),
        };
        let title = match &self.saved.occasion {
            Occasion::Tree(_, title) => title.clone(),
            Occasion::Daily(day, _) => day.to_string(),
            Occasion::Challenge(_) => "challenge".to_owned(),
        };
        let mut message =
            format!("Twigged {title}: {}/{TURNS}", if is_solved { used.to_string() } else { "X".to_owned() });
        for row in result.marks.chunks(TURNS / 2) {
            message.extend(['\n'].into_iter().chain(row.iter().map(|mark| mark.emoji())));
        }
        let is_missed = used == TURNS && result.marks.last() == Some(&Mark::Miss);
        Some(Ending {
            secret: thing.name.clone(),
            emoji: thing.emoji.clone(),
            is_solved,
            is_missed,
            summary,
            message,
        })
    }
}
