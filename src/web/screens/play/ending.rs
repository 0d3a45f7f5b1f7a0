//! The ends of a game: guessed, conceded, and taught.

use leptos::prelude::*;

use super::recap::recap;
use crate::knowledge::ThingId;
use crate::knowledge::wording::counted;
use crate::play::GUESSES;
use crate::web::components::{Icon, back_button, thing_phrase, twig};
use crate::web::playing::use_playing;
use crate::web::route::Route;
use crate::web::shelf::use_shelf;

pub fn won(thing: ThingId) -> AnyView {
    let playing = use_playing();
    let (turns, was_late) =
        playing.with_untracked(|_, game| (game.turns_used(), game.in_overtime())).unwrap_or_default();
    let (emoji, name) = use_shelf().with_untracked(|engine| {
        let knowledge = engine.knowledge();
        (
            knowledge.thing(thing).map(|thing| thing.emoji.clone()),
            thing_phrase("It was ", knowledge, thing, ". "),
        )
    });
    let is_learned = Memo::new(move |_| playing.is_learned());
    let set_learned =
        move |event| if event_target_checked(&event) { playing.learn_win() } else { playing.forget() };
    let detail =
        format!("That took {}{}", counted(turns, "turn"), if was_late { ", so you still win." } else { "." });
    let extras = view! {
        {recap(thing)}
        <label class="switch centred small muted">
            <input type="checkbox" prop:checked=is_learned on:change=set_learned />"Learn from this game"
        </label>
    };
    ending(
        emoji.filter(|emoji| !emoji.is_empty()).unwrap_or_else(|| "🎉".to_owned()),
        if was_late { "Got there at last!" } else { "Twigged it!" },
        view! { {name}{detail} }.into_any(),
        extras.into_any(),
        view! { <div class="game-tools">{back_button()}{tree_link()}</div>{play_again()} }.into_any(),
    )
}

pub fn conceded() -> AnyView {
    let playing = use_playing();
    let is_out_of_guesses =
        playing.with_untracked(|_, game| game.misses().count() >= GUESSES).unwrap_or(false);
    let actions = view! {
        <div class="game-tools">{back_button()}</div>
        <button on:click=move |_| playing.keep_trying()>"Keep trying"</button>
        <button class="large primary" on:click=move |_| playing.stop()>"Tell me what it was"</button>
    };
    let reason = if is_out_of_guesses { "That was my third wrong guess." } else { "My twenty turns are up." };
    ending("🏆".to_owned(), "You win!", reason.into_any(), ().into_any(), actions.into_any())
}

pub fn taught(thing: ThingId) -> AnyView {
    let playing = use_playing();
    let detail = use_shelf()
        .with_untracked(|engine| thing_phrase("I will remember ", engine.knowledge(), thing, " next time."));
    let actions = view! {
        <div class="game-tools">
            <button class="quiet" on:click=move |_| playing.forget()>{Icon::UNDO.view()}"Undo this lesson"</button>
            {tree_link()}
        </div>
        {play_again()}
    };
    ending("🌱".to_owned(), "Thanks for teaching me!", detail, ().into_any(), actions.into_any())
}

fn ending(emoji: String, title: &'static str, detail: AnyView, extras: AnyView, actions: AnyView) -> AnyView {
    view! {
        <div class="screen game">
            {twig()}
            <div class="game-stage">
                <div class="game-emoji" aria-hidden="true">{emoji}</div>
                <h1 id="result">{title}</h1>
                <p>{detail}</p>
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
