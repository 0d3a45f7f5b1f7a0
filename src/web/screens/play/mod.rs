//! A game, from the first question to the lesson.

mod asking;
mod ending;
mod history;
mod mind;
mod reader;
mod recap;
mod teach;

use leptos::prelude::*;

use crate::knowledge::{Kind, ThingId};
use crate::play::Phase;
use crate::web::playing::use_playing;

/// The phases that look different. All questions and guesses share one, so the buttons keep focus.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asking,
    Won(ThingId),
    Conceded,
    Teaching,
    Taught(ThingId),
    Guide,
}

/// The game in progress. Starts one if there is none.
pub fn play() -> AnyView {
    let playing = use_playing();
    Effect::new(move || {
        if playing.phase().is_none() {
            playing.start();
        }
    });
    let stage = Memo::new(move |_| {
        if playing.with(|engine, _| engine.knowledge().kind())? == Kind::Guide {
            return Some(Stage::Guide);
        }
        Some(match playing.phase()? {
            Phase::Playing(_) => Stage::Asking,
            Phase::Won(thing) => Stage::Won(thing),
            Phase::Conceded => Stage::Conceded,
            Phase::Stumped => Stage::Teaching,
            Phase::Taught(thing) => Stage::Taught(thing),
            Phase::Outcome(_) | Phase::Unfinished => Stage::Guide,
        })
    });
    let show = |stage| match stage {
        Stage::Asking => asking::asking(),
        Stage::Won(thing) => ending::won(thing),
        Stage::Conceded => ending::conceded(),
        Stage::Teaching => teach::teach(),
        Stage::Taught(thing) => ending::taught(thing),
        Stage::Guide => reader::reader(),
    };
    (move || stage.get().map(|stage| untrack(|| show(stage)))).into_any()
}
