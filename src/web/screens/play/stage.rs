//! What the screens of a game share: the twig above, the sprig, and the card that holds a question.

use leptos::prelude::*;

use crate::knowledge::{Knowledge, Thing};
use crate::play::{Mood, Prompt, Remark};
use crate::web::components::{prompt_words, read_aloud, sprig_saying, twig};
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;

/// Questions longer than this many characters get smaller type, so that the buttons stay in view.
const LONG_QUESTION: usize = 60;
/// The same for a guess, whose type is larger.
const LONG_GUESS: usize = 28;

/// The twig, a line of `status`, and the button that has `spoken` read aloud.
pub fn head(status: AnyView, spoken: Signal<String>) -> AnyView {
    view! { <div class="game-head">{twig()}<div class="game-status">{status}</div>{read_aloud(spoken)}</div> }
        .into_any()
}

/// What Twigged says just now. Reactive.
pub fn remark() -> Remark {
    let playing = use_playing();
    let remark = playing.view().and_then(|view| playing.with_session(|engine, it| it.remark(engine, &view)));
    remark.unwrap_or(Remark { mood: Mood::Listening, line: "" })
}

/// The sprig, saying that.
pub fn twigged() -> AnyView {
    sprig_saying(Signal::derive(remark))
}

/// All of a screen that is above the buttons: a question or guess, with anything that goes `below` it.
pub fn question_stage(status: AnyView, prompt: Signal<Option<Prompt>>, below: AnyView) -> AnyView {
    let page_store = use_page_store();
    let guessed = Memo::new(move |_| match prompt.get()? {
        Prompt::Guess(thing) => {
            page_store.with(|engine| Some(engine.knowledge().thing(thing)?.emoji.clone()))
        }
        Prompt::Ask(_) => None,
    });
    let text = Memo::new(move |_| {
        prompt
            .get()
            .map(|prompt| page_store.with(|engine| prompt.text(engine.knowledge())))
            .unwrap_or_default()
    });
    let spoken =
        move || if guessed.read().is_some() { [remark().line, &text.read()].join(" ") } else { text.get() };
    let words =
        move || prompt.get().map(|prompt| page_store.with(|engine| headline(engine.knowledge(), prompt)));
    let is_long = move || {
        text.read().chars().count() > if guessed.read().is_some() { LONG_GUESS } else { LONG_QUESTION }
    };
    view! {
        {head(status, Signal::derive(spoken))}
        <div class="game-scene">
            {twigged()}
            <div class="game-stage prompt-card" class:guess=move || guessed.read().is_some()>
                <div class="game-emoji" aria-hidden="true">{guessed}</div>
                <h1 id="prompt" class:long=is_long aria-live="polite" aria-atomic="true">{words}</h1>
                {below}
            </div>
        </div>
    }
    .into_any()
}

/// The words of a prompt. A guess sets its lead-in apart, so that the name can stand out.
fn headline(knowledge: &Knowledge, prompt: Prompt) -> AnyView {
    let Prompt::Guess(thing) = prompt else { return prompt_words(knowledge, prompt) };
    let words = knowledge.thing(thing).map(|Thing { name, .. }| {
        let lead_in = ["Is it ", name.article().prefix()].concat().trim_end().to_owned();
        view! { <span class="lead-in">{lead_in}</span>" "<bdi>{name.bare().to_owned()}</bdi>"?" }
    });
    words.into_any()
}
