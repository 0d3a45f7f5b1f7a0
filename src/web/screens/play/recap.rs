//! Where the player's answers differ from what was known, with a way to fix each slip.

use leptos::prelude::*;

use crate::knowledge::ThingId;
use crate::play::{Difference, Prompt};
use crate::web::components::{answer_chip, prompt_words};
use crate::web::playing::use_playing;
use crate::web::shelf::use_shelf;

const MOST_SHOWN: usize = 20;

/// Nothing, if they agree throughout.
pub fn recap(thing: ThingId) -> AnyView {
    let playing = use_playing();
    let found = playing.with_untracked(|engine, game| (engine.differences(game, thing), engine.walks(game)));
    let Some((differences, walked)) = found.filter(|(differences, _)| !differences.is_empty()) else {
        return ().into_any();
    };
    view! {
        <section class="card stack">
            <h2>{if walked { "Where we parted" } else { "Where we differ" }}</h2>
            <ul class="plain-list stack">{differences.into_iter().take(MOST_SHOWN).map(row).collect_view()}</ul>
        </section>
    }
    .into_any()
}

fn row(Difference { question, said, expected }: Difference) -> AnyView {
    let playing = use_playing();
    let is_fixed = move || playing.with(|_, game| game.correction(question).is_some()).unwrap_or(false);
    let toggle =
        move |event| playing.correct(question, event_target_checked(&event).then(|| expected.into()));
    view! {
        <li class="difference">
            <p>{use_shelf().with_untracked(|engine| prompt_words(engine.knowledge(), Prompt::Ask(question)))}</p>
            <p class="row small muted">"You said"{answer_chip(said)}"I had"{answer_chip(expected.into())}</p>
            <label class="switch small">
                <input type="checkbox" prop:checked=is_fixed on:change=toggle />
                {format!("I slipped: make it {}", expected.label())}
            </label>
        </li>
    }
    .into_any()
}
