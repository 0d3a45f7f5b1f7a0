//! Why a question is asked, in words for a pupil and with a sum that a teacher can check.
//!
//! Questions are chosen in three ways, and a file words the figures of each: `things` for a guessing tree,
//! `guesser` for a game, and `examples` for a learned guide. `steps` goes through a table's tree as it grew.

mod examples;
mod guesser;
mod pile;
mod steps;
mod sum;
mod things;

use std::fmt;

pub use guesser::in_game;
pub use pile::Pile;
pub use steps::{SoFar, Step, Steps};
pub use sum::{Working, decimal};
pub use things::in_tree;

/// How many other questions are shown beside the one that is asked.
const RUNNERS_UP: usize = 3;

/// Figures closer than this look the same.
const TIE: f64 = 0.0005;

/// A question that could be asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    /// Its words.
    pub question: String,
    /// How it divides what is left, as in "5 yes, 9 no".
    pub split: String,
    /// The shares, from 0 to 1, that say yes and that say no. The rest has no answer.
    pub shares: [f64; 2],
    /// Its information gain.
    pub bits: f64,
    /// What the choice goes by, unless the question is no longer in the running.
    pub score: Option<f64>,
}

/// The case for one question.
#[derive(Clone, Debug, PartialEq)]
pub struct Why {
    /// Its split and its gain, in a few sentences.
    pub summary: String,
    /// The question, then the runners-up.
    pub contenders: Vec<Contender>,
    /// What else the choice went by. It may be empty.
    pub notes: String,
    /// How the gain is worked out.
    pub sum: Vec<Working>,
}

impl Why {
    /// What a reader needs in order to follow the sum.
    pub const KEY: &str = "Entropy is how unsure I am, in bits: about how many perfect yes/no questions it \
        would take to be sure. On a calculator, log₂ x is log x ÷ log 2. Figures are rounded.";

    /// Whether the choice went by anything but the bits.
    pub fn has_scores(&self) -> bool {
        self.contenders.iter().any(|it| it.score.is_none_or(|score| (score - it.bits).abs() >= TIE))
    }
}

/// By how much the best runner-up's score is above that of the question asked, if there is one.
fn lead_of_runner_up(contenders: &[Contender]) -> Option<f64> {
    Some(contenders.get(1)?.score? - contenders[0].score.unwrap_or(0.0))
}

/// The sentences that apply.
fn sentences(all: &[(bool, &str)]) -> String {
    Vec::from_iter(all.iter().filter(|it| it.0).map(|it| it.1)).join(" ")
}

/// "5 yes, 9 no".
fn split([yes, no]: [String; 2]) -> String {
    [&yes, " yes, ", &no, " no"].concat()
}

/// Plain text, for the terminal.
impl fmt::Display for Why {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for it in &self.contenders {
            writeln!(out, "  {} bits  {} ({})", decimal(it.bits), it.question, it.split)?;
        }
        for line in &self.sum {
            writeln!(out, "  {}: {} = {}", line.label, line.terms, decimal(line.result))?;
        }
        if self.notes.is_empty() { Ok(()) } else { writeln!(out, "  {}", self.notes) }
    }
}
