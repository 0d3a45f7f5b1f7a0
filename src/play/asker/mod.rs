//! The game in which Twigged keeps a secret and the player asks.
//!
//! An [`Answerer`] is a tree made ready to answer about any of its things. A [`Round`] is one game on
//! it: [`Event`]s go in, a [`View`] comes out, and a [`SavedRound`] holds it in words.

mod answerer;
mod answers;
pub mod challenge;
mod day;
mod guesses;
mod hint;
mod kinship;
mod mark;
mod names;
mod notes;
mod offers;
mod query;
mod questions;
mod remaining;
mod remarks;
mod reply;
mod review;
mod round;
mod saved;
mod scores;
mod taps;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub use answerer::{Answerer, NoSecret};
pub use day::Day;
pub use hint::NO_HINT;
pub use mark::Mark;
pub use offers::{OFFERS, Offer};
pub use query::{Form, Query};
pub use reply::Reply;
pub use review::{Correction, Replay};
pub use round::{Event, Round};
pub use saved::{Occasion, SavedRound, Told};
#[cfg(test)]
pub use scores::Points;
pub use scores::{Puzzle, SCORES, Score, Scores};
pub use view::{Ending, View};
