//! A few more questions about the thing that was just taught.

use leptos::prelude::*;

use super::stage::question_stage;
use crate::knowledge::Name;
use crate::play::{Event, MORE_QUESTIONS, Prompt, View};
use crate::web::components::{answer_pad, back_button, phrase};
use crate::web::playing::use_playing;

pub fn more(thing: &Name) -> AnyView {
    let playing = use_playing();
    let asked = move || match playing.view()? {
        View::More { question, answered, .. } => Some((question, answered)),
        _ => None,
    };
    let count = move || format!("{} of {MORE_QUESTIONS}", asked().map_or(0, |it| it.1) + 1);
    let status = view! { <span>{phrase("More about ", thing, "")}</span><span>{count}</span> };
    view! {
        <div class="screen game">
            {question_stage(status.into_any(), Signal::derive(move || asked().map(|it| Prompt::Ask(it.0))), ().into_any())}
            <div class="game-tools">
                {back_button()}
                <button class="quiet" on:click=move |_| playing.send(Event::More(false))>"That's enough"</button>
            </div>
            {answer_pad(true.into())}
        </div>
    }
    .into_any()
}
