//! Following a guide: a question or the outcome, above the trail of answers that led to it.

use leptos::prelude::*;

use super::history::turns;
use crate::guide;
use crate::play::View;
use crate::web::browser::share;
use crate::web::components::{
    Icon, answer_pad, back_button, linked_line, note, open_tree_title, prompt_words, toast,
};
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;
use crate::web::route::{self, Route};

pub fn reader() -> AnyView {
    let playing = use_playing();
    let is_asking = Memo::new(move |_| matches!(playing.view(), Some(View::Asking(_))));
    let is_at_start = move || playing.with(|_, game| game.turns().is_empty()).unwrap_or(true);
    let copy = move |_| {
        let trail = playing.with_untracked(|engine, game| guide::trail(engine.knowledge(), &game.answers()));
        share::copy(trail.unwrap_or_default(), |is_copied| {
            toast(if is_copied { "Your answers are copied." } else { "This browser did not allow copying." });
        });
    };
    // The heading and the buttons last from one question to the next, so they keep focus.
    let stage = move || if is_asking.get() { question() } else { ending() };
    let actions = move || {
        if is_asking.get() {
            return answer_pad(false.into());
        }
        view! { <div class="pad"><button class="large" on:click=move |_| playing.start()>"Start again"</button></div> }
            .into_any()
    };
    view! {
        <div class="screen game reader">
            <p class="reader-title" dir="auto">{open_tree_title}</p>
            <div class="game-stage">{stage}</div>
            <section class="reader-trail" class:short=is_asking aria-label="Your answers" hidden=is_at_start>
                <div>{turns(|| ())}</div>
            </section>
            <div class="reader-actions">
                <div class="game-tools">
                    {back_button()}
                    <button class="quiet" hidden=is_at_start on:click=copy>{Icon::COPY.view()}"Copy my answers"</button>
                </div>
                {actions}
            </div>
        </div>
    }
    .into_any()
}

fn question() -> AnyView {
    let playing = use_playing();
    let words = move || match playing.view()? {
        View::Asking(prompt) => {
            Some(use_page_store().with(|engine| prompt_words(engine.knowledge(), prompt)))
        }
        _ => None,
    };
    view! { <h1 id="prompt" aria-live="polite" aria-atomic="true">{words}</h1> }.into_any()
}

fn ending() -> AnyView {
    let outcome = match use_playing().view() {
        Some(View::Outcome(id)) => use_page_store().with(|engine| engine.knowledge().thing(id).cloned()),
        _ => None,
    };
    let can_write = outcome.is_none() && route::current() == Route::Play;
    let (heading, words) = match outcome {
        Some(outcome) => (outcome.name.text().to_owned(), outcome.note),
        None => ("This part is not written yet".to_owned(), "The guide is still a draft.".to_owned()),
    };
    view! {
        <div class="card stack reader-end">
            <h1 id="result" dir="auto">{linked_line(&heading)}</h1>
            {note(&words)}
            <a class="button" href=Route::Write.href() hidden=!can_write>{Icon::EDIT.view()}"Write it"</a>
        </div>
    }
    .into_any()
}
