//! Playing Twenty Questions.
//!
//! A [`Game`] is the prompts shown and their answers. An [`Engine`] holds the knowledge, and says
//! where a game stands: its [`Phase`].
//!
//! ```
//! use twigged::knowledge::{Answer, Edit, GameId, Name};
//! use twigged::packs::Pack;
//! use twigged::play::{Engine, Game, Mode, Phase, Prompt};
//!
//! let animals = Pack::from_id("animals").ok_or("no such tree")?.load();
//! let owl = animals.find_thing("owl").ok_or("no such animal")?;
//! let facts = animals.facts_of(owl);
//!
//! let mut engine = Engine::new(animals);
//! let mut game = Game::new(Mode::Guesser, GameId(7));
//! while let Phase::Playing(prompt) = engine.phase(&game) {
//!     println!("{}", prompt.text(engine.knowledge()));
//!     let answer = match prompt {
//!         Prompt::Ask(question) => facts.get(question).lean().map_or(Answer::Unsure, Answer::from),
//!         Prompt::Guess(thing) if thing == owl => Answer::Yes,
//!         Prompt::Guess(_) => Answer::No,
//!     };
//!     engine.answer(&mut game, answer);
//! }
//! assert_eq!(engine.phase(&game), Phase::Won(owl));
//! engine.apply(Edit::Learn(engine.lesson(&game, Name::new("owl"), None, 0)))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod asker;
mod classic;
mod engine;
mod game;
pub(crate) mod guesser;
pub(crate) mod matcher;
pub(crate) mod remark;
pub(crate) mod session;
pub(crate) mod simulate;
pub(crate) mod suggest;
pub(crate) mod teaching;
pub(crate) mod typed_name;

pub use crate::knowledge::reach::{GUESSES, TURNS};
pub use classic::Side;
pub use engine::Engine;
pub use game::{Game, Mode, Phase, Prompt, Turn};
pub use guesser::Candidate;
pub(crate) use remark::{Lines, Mood, Remark};
pub(crate) use session::{
    Event, Host, MORE_QUESTIONS, Namesake, Refusal, Saved, Session, Slip, Taught, View,
};
pub(crate) use suggest::{SUGGESTIONS, Suggester};
pub(crate) use teaching::Objection;
