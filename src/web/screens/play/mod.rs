//! A game, from the first question to the lesson.

mod asking;
mod distinguish;
mod ending;
mod field;
mod history;
mod mind;
mod more;
mod naming;
mod panel;
mod reader;
mod recap;
mod stage;

use std::mem::discriminant;

use leptos::prelude::*;

use crate::knowledge::Kind;
use crate::play::View;
use crate::web::components::name_tab_after_open_tree;
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;

/// The game in progress. Starts one if there is none.
pub fn play() -> AnyView {
    let (playing, page_store) = (use_playing(), use_page_store());
    name_tab_after_open_tree();
    Effect::new(move || {
        if playing.view().is_none() {
            playing.start();
        }
    });
    let is_guide = Memo::new(move |_| page_store.with(|engine| engine.knowledge().kind() == Kind::Guide));
    // A screen lasts while its kind of view does, so its buttons and fields keep their focus.
    let screen = Memo::new(move |_| {
        playing.view().map(|view| (page_store.key(), (!is_guide.get()).then(|| discriminant(&view))))
    });
    let show = move || {
        let (_, kind) = screen.get()?;
        untrack(|| {
            Some(match playing.view().filter(|_| kind.is_some()) {
                Some(View::Asking(_)) => asking::asking(),
                Some(View::Won { .. }) => ending::won(),
                Some(View::Conceded { is_out_of_guesses }) => ending::conceded(is_out_of_guesses),
                Some(View::Naming { typed, .. }) => naming::naming(typed),
                Some(View::Choosing { .. }) => naming::choosing(),
                Some(View::Qualifying { other, typed, .. }) => naming::qualifying(&other, typed),
                Some(View::Known { thing, other_name, .. }) => naming::known(&thing, other_name),
                Some(View::Distinguishing { thing, rival, typed, .. }) => {
                    distinguish::distinguishing(thing, rival, typed)
                }
                Some(View::Taught { thing, result }) => ending::taught(&thing, result),
                Some(View::More { thing, .. }) => more::more(&thing),
                Some(View::Outcome(_) | View::Unfinished) | None => reader::reader(),
            })
        })
    };
    view! { <div class="game-room">{show}{move || (!is_guide.get()).then(|| untrack(panel::panel))}</div> }
        .into_any()
}
