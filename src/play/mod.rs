//! Playing: the game, the two ways of choosing a move, and teaching afterwards.
//!
//! A [`Game`] is only a list of turns. An [`Engine`] holds the knowledge, and says what the list
//! means: its [`Phase`].

mod classic;
mod engine;
mod game;
pub mod guesser;
mod saved;
pub mod simulate;
mod suggest;
mod teaching;

pub use classic::Side;
pub use engine::Engine;
pub use game::{GUESSES, Game, Mode, Phase, Prompt, TURNS, Turn};
pub use suggest::Suggester;
pub use teaching::{Difference, Reveal, TeachError};
