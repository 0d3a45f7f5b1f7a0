//! A game under way: the answers so far, the latest one, and the ways to go on.

use leptos::prelude::*;

use super::questions::{GIVE_UP, HINT, questions};
use super::state::State;
use super::told::{reply_class, told_row};
use crate::play::TURNS;
use crate::play::asker::{Event, View};
use crate::web::components::{Icon, read_aloud, sprig_saying, twig_of_marks};
use crate::web::route::Route;

const BULB: Icon = Icon::from_path("M9 18h6M10 21h4M9 15a6.5 6.5 0 1 1 6 0Z");
const FLAG: Icon = Icon::from_path("M5 21V4h13l-3 4.5 3 4.5H5");

pub fn asking(state: State) -> AnyView {
    let view = state.view;
    let (title, opening) =
        state.setting.with_value(|setting| (setting.title.clone(), setting.opening.clone()));
    let spoken = {
        let opening = opening.clone();
        move || {
            view.with(|view| {
                view.latest
                    .as_ref()
                    .map_or(opening.clone(), |it| [&it.query.text(), it.reply.label()].join(" "))
            })
        }
    };
    let earlier = move || {
        // The latest has a place of its own.
        let rows = view.with(|view| {
            Vec::from_iter(
                view.told
                    .iter()
                    .rev()
                    .filter(|told| Some(*told) != view.latest.as_ref())
                    .map(|told| told_row(told, None)),
            )
        });
        (!rows.is_empty()).then(|| view! { <ol class="told plain-list" reversed="" tabindex="0" aria-label="Answers so far">{rows}</ol> })
    };
    let has_hint = move || view.with(|view| view.has_hint);
    view! {
        <div class="screen asker">
            <div class="asker-top">
                <h1><bdi>{title}</bdi></h1>
                {read_aloud(Signal::derive(spoken))}
            </div>
            {twig_of_marks(move || view.with(|view| view.marks.clone()))}
            <div class="game-status">
                <span>{move || format!("Turn {} of {TURNS}", view.with(|view| view.marks.len()) + 1)}</span>
                <span class="warmth">
                    {move || view.with(View::warmth_words)}
                    <span class="bar"><span style:width=move || format!("{}%", (view.with(|view| view.warmth) * 100.0) as u32) /></span>
                </span>
            </div>
            <div class="asker-earlier">{earlier}</div>
            <div class="asker-stage">
                {sprig_saying(Signal::derive(move || view.with(|view| view.remark)))}
                <div id="reply" role="status">{move || view.with(|view| latest(view, &opening))}</div>
            </div>
            {questions(state)}
            // Taking focus from the field would move the buttons from under the finger.
            <div class="game-tools" on:mousedown=|event| event.prevent_default()>
                <button class="quiet" aria-disabled=move || (!has_hint()).to_string() on:click=move |_| state.act(Event::Hint)>{BULB.view()}{HINT}</button>
                <button class="quiet" on:click=move |_| state.act(Event::GiveUp)>{FLAG.view()}{GIVE_UP}</button>
            </div>
        </div>
    }
    .into_any()
}

fn latest(view: &View, opening: &str) -> AnyView {
    let Some(told) = &view.latest else {
        return view! {
            <p class="asker-opening">{opening.to_owned()}</p>
            <p class="small"><a href=Route::NewChallenge.href()>"Challenge a friend"</a></p>
        }
        .into_any();
    };
    let note = view.why_free.or(view.is_last_turn().then_some("One turn left, so make a guess."));
    view! {
        <p>{told.is_hint.then_some("Hint: ")}<bdi>{told.query.text()}</bdi></p>
        <p class=["asker-reply ", reply_class(told.reply)].concat()>{told.reply.label()}</p>
        <p class="muted small">{note}</p>
    }
    .into_any()
}
