//! The game in which Twigged keeps a secret and the player asks.

mod day;
mod mark;
mod scores;

pub use day::Day;
pub use mark::Mark;
pub use scores::{Points, Puzzle, SCORES, Score, Scores};
