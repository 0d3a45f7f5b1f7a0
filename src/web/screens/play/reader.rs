//! Following a guide: a question or the outcome, above the trail of answers that led to it.

use leptos::html::Div;
use leptos::prelude::*;

use super::history::turns;
use crate::guide;
use crate::knowledge::{Knowledge, Labels, QuestionId};
use crate::play::{Prompt, View};
use crate::web::browser::share;
use crate::web::components::{
    Icon, back_button, guide_pad, linked_line, note, open_tree_title, toast, unfinished_notice,
};
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;
use crate::web::route::{self, Route};

pub fn reader() -> AnyView {
    let playing = use_playing();
    let is_asking = Memo::new(move |_| matches!(playing.view(), Some(View::Asking(_))));
    let turn = Memo::new(move |_| playing.with(|_, game| game.turns().len()).unwrap_or(0));
    let is_at_start = move || turn.get() == 0;
    let introduction = move || {
        is_at_start().then(|| use_page_store().with(|engine| note(engine.knowledge().introduction())))
    };
    // Each step opens at its top, however far the last one was scrolled.
    let scroller = NodeRef::<Div>::new();
    Effect::new(move || {
        turn.track();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if let Some(scroller) = scroller.get_untracked() {
            scroller.set_scroll_top(0);
        }
    });
    let is_visitor =
        move || matches!(route::current(), Route::Link(_)) && use_page_store().current().is_none();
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
            return guide_pad(Memo::new(|_| labels()).into());
        }
        view! { <div class="pad"><button class="large" on:click=move |_| playing.start()>"Start again"</button></div> }
            .into_any()
    };
    view! {
        <div class="screen game reader" class:visitor=is_visitor>
            {unfinished_notice()}
            <p class="reader-title" dir="auto">{open_tree_title}</p>
            <div class="reader-introduction">{introduction}</div>
            <div class="game-stage" node_ref=scroller>{stage}</div>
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

/// Looks at the question that is being asked, if one is. Reactive.
fn asked<T>(look: impl FnOnce(&Knowledge, QuestionId) -> Option<T>) -> Option<T> {
    let View::Asking(Prompt::Ask(question)) = use_playing().view()? else { return None };
    use_page_store().with(|engine| look(engine.knowledge(), question))
}

fn labels() -> Labels {
    asked(|knowledge, id| Some(knowledge.question(id)?.labels.clone())).unwrap_or_default()
}

fn question() -> AnyView {
    let words = || asked(|knowledge, id| Some(linked_line(&knowledge.shown_question(id))));
    let advice = || asked(|knowledge, id| Some(note(&knowledge.question(id)?.note)));
    view! {
        <h1 id="prompt" dir="auto" aria-live="polite" aria-atomic="true">{words}</h1>
        <div class="reader-note" aria-live="polite">{advice}</div>
    }
    .into_any()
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
