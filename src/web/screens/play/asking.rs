//! One question or guess at a time.

use leptos::prelude::*;

use super::history::history;
use super::mind::mind;
use super::stage::question_stage;
use crate::knowledge::wording::grouped;
use crate::play::{Event, Prompt, TURNS, View};
use crate::web::components::{Icon, answer_pad, back_button};
use crate::web::playing::use_playing;

const WARMTH: [&str; 5] = ["Cold", "Cool", "Getting warmer", "Warm", "Hot!"];

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Mind,
    History,
}

pub fn asking() -> AnyView {
    let playing = use_playing();
    let prompt = move || match playing.view()? {
        View::Asking(prompt) => Some(prompt),
        _ => None,
    };
    let is_question = Memo::new(move |_| matches!(prompt(), Some(Prompt::Ask(_))));
    let in_overtime = Memo::new(move |_| playing.with(|_, game| game.in_overtime()).unwrap_or(false));
    let count = move || {
        let turn = playing.with(|_, game| game.turns_used() + 1).unwrap_or(1);
        let noun = if is_question.get() { "Question" } else { "Turn" };
        if in_overtime.get() {
            format!("Extra turn {}", grouped(turn))
        } else {
            format!("{noun} {turn} of {TURNS}")
        }
    };

    let sheet = RwSignal::new(None);
    let open_sheet = move || {
        let close = move || sheet.set(None);
        sheet.get().map(|sheet| untrack(|| if sheet == Sheet::Mind { mind(close) } else { history(close) }))
    };
    let give_up = move || {
        in_overtime
            .get()
            .then(|| view! { <button on:click=move |_| playing.send(Event::Tell)>"Let me tell you"</button> })
    };

    view! {
        <div class="screen game">
            {question_stage(view! { <span>{count}</span>{warmth()} }.into_any(), Signal::derive(prompt), give_up.into_any())}
            <div class="game-tools">
                {back_button()}
                <button class="quiet" on:click=move |_| sheet.set(Some(Sheet::Mind))>
                    {move || if is_question.get() { "Why this question?" } else { "Why this guess?" }}
                </button>
                <button class="quiet" aria-label="Your answers" title="Your answers" on:click=move |_| sheet.set(Some(Sheet::History))>
                    {Icon::LIST.view()}
                </button>
            </div>
            {answer_pad(is_question.into())}
            {open_sheet}
        </div>
    }
    .into_any()
}

fn warmth() -> AnyView {
    let playing = use_playing();
    let percent = Memo::new(move |_| {
        (playing.with(|engine, game| engine.warmth(game)).unwrap_or(0.0) * 100.0) as usize
    });
    let word = move || WARMTH[(percent.get() * WARMTH.len() / 100).min(WARMTH.len() - 1)];
    view! {
        <div class="warmth" role="meter" aria-label="How close I am" aria-valuenow=move || percent.get().to_string() aria-valuetext=word>
            {word}
            <span class="bar"><span style:width=move || format!("{}%", percent.get().max(6)) /></span>
        </div>
    }
    .into_any()
}
