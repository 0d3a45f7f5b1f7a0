//! The ends of a game: guessed, conceded, and taught.

use leptos::prelude::*;

use super::recap::recap;
use super::stage::{head, remark, twigged};
use crate::knowledge::Name;
use crate::knowledge::wording::counted;
use crate::play::{Event, Taught, View};
use crate::web::browser::paint;
use crate::web::components::{Icon, back_button, confetti, phrase, thing_phrase};
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;
use crate::web::route::Route;

pub fn won() -> AnyView {
    let playing = use_playing();
    let Some(View::Won { thing, .. }) = playing.view() else { return ().into_any() };
    let (turns, was_late) =
        playing.with_untracked(|_, game| (game.turns_used(), game.in_overtime())).unwrap_or_default();
    let (emoji, name) = use_page_store().with_untracked(|engine| {
        let knowledge = engine.knowledge();
        (
            knowledge.thing(thing).map(|thing| thing.emoji.clone()),
            thing_phrase("It was ", knowledge, thing, ". "),
        )
    });
    let is_learned = move || matches!(playing.view(), Some(View::Won { is_learned: true, .. }));
    let set_learned = move |event| playing.send(Event::SetLearning(event_target_checked(&event)));
    let detail =
        format!("That took {}{}", counted(turns, "turn"), if was_late { ", so you still win." } else { "." });
    let extras = view! {
        {recap()}
        <label class="switch centred small muted">
            <input type="checkbox" prop:checked=is_learned on:change=set_learned />"Learn from this game"
        </label>
    };
    ending(
        if was_late { "Got there at last!" } else { "Twigged it!" },
        view! { <p><span class="found" aria-hidden="true">{emoji}</span>{name}{detail}</p> }.into_any(),
        extras.into_any(),
        view! { <div class="game-tools">{back_button()}{tree_link()}</div>{play_again()} }.into_any(),
    )
}

pub fn conceded(is_out_of_guesses: bool) -> AnyView {
    let playing = use_playing();
    let actions = view! {
        <div class="game-tools">{back_button()}</div>
        <button on:click=move |_| playing.send(Event::KeepTrying)>"Keep trying"</button>
        <button class="large primary" on:click=move |_| playing.send(Event::Tell)>"Tell me what it was"</button>
    };
    let reason = if is_out_of_guesses { "That was my third wrong guess." } else { "My twenty turns are up." };
    ending("You win!", view! { <p>{reason}</p> }.into_any(), ().into_any(), actions.into_any())
}

pub fn taught(thing: &Name, result: Taught) -> AnyView {
    let playing = use_playing();
    let [before, after] = result.words();
    let detail = phrase(before, thing, after);
    let has_answered_more = untrack(|| playing.with_session(|_, it| it.has_answered_more())) == Some(true);
    // Choosing a question is slow on a large tree, so the offer keeps its room until the thanks are painted.
    let has_more = RwSignal::new(None);
    paint::after(move || {
        if !has_more.is_disposed() {
            has_more
                .set(Some(untrack(|| playing.with_session(|engine, it| it.has_more(engine))) == Some(true)));
        }
    });
    let more = move || {
        let is_chosen = has_more.get().is_some();
        (has_more.get() != Some(false)).then(|| view! {
            <div class="more-offer" style:visibility=if is_chosen { "visible" } else { "hidden" }>
                <p class="small">"A few more answers would help me guess it next time."</p>
                <button on:click=move |_| playing.send(Event::More(true))>{Icon::LEAF.view()}"Ask me more"</button>
            </div>
        })
    };
    let actions = view! {
        <div class="game-tools">
            {has_answered_more.then(back_button)}
            <button class="quiet" on:click=move |_| playing.send(Event::UndoLesson)>{Icon::UNDO.view()}"Undo this lesson"</button>
            {tree_link()}
        </div>
        {play_again()}
    };
    ending(
        "Thanks for teaching me!",
        view! { <p>{detail}</p> }.into_any(),
        more.into_any(),
        actions.into_any(),
    )
}

fn ending(title: &'static str, detail: AnyView, extras: AnyView, actions: AnyView) -> AnyView {
    let spoken = [title, untrack(remark).line].join(" ");
    view! {
        <div class="screen game ending">
            {head(().into_any(), spoken.into())}
            <div class="game-stage">
                {confetti()}
                {twigged()}
                <h1 id="result">{title}</h1>
                {detail}
            </div>
            {extras}
            <div class="pad">{actions}</div>
        </div>
    }
    .into_any()
}

fn play_again() -> AnyView {
    let playing = use_playing();
    view! { <button class="large primary" on:click=move |_| playing.start()>"Play again"</button> }.into_any()
}

fn tree_link() -> AnyView {
    view! { <a class="button quiet" href=Route::Tree.href()>{Icon::TREE.view()}"See the tree"</a> }.into_any()
}
