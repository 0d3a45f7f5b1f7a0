//! Typing a question, and picking from those that Twigged can answer.

use leptos::ev::KeyboardEvent;
use leptos::html::{Button, Input};
use leptos::prelude::*;

use super::state::State;
use crate::knowledge::wording::is_blank;
use crate::play::asker::{Event, Form, OFFERS, Offer, View};
use crate::web::browser::input::{is_composing, on_shortcut};
use crate::web::typed::typed;

pub fn questions(state: State) -> AnyView {
    let text = typed::<String>(&state.round.with_untracked(|round| round.saved().name()));
    let offers = Memo::new(move |_| state.round.with(|round| round.offers(&text.read())));
    let field = NodeRef::<Input>::new();
    // The buttons stay while their words change, so that focus does too.
    let buttons: [NodeRef<Button>; OFFERS] = std::array::from_fn(|_| NodeRef::new());
    let has_typed = move || !is_blank(&text.read());
    let focus = move |place: Option<usize>| match place.filter(|&at| at < offers.read_untracked().len()) {
        Some(at) => buttons[at].get_untracked().map(|button| button.focus()),
        None => field.get_untracked().map(|field| field.focus()),
    };
    let ask = move |at: usize| {
        let Some(offer) = offers.read_untracked().get(at).cloned() else { return };
        // Somebody who only taps must not be given a keyboard.
        if untrack(has_typed) {
            focus(None);
        }
        text.set(String::new());
        state.send(Event::Ask(offer.query));
    };
    let is_sure = move || offers.read().first().is_some_and(|offer| offer.is_sure);
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if untrack(is_sure) { ask(0) } else { _ = focus(Some(0)) }
    };
    let on_key = move |event: KeyboardEvent, at: Option<usize>| {
        match event.key().as_str() {
            "Enter" if is_composing(&event) => {}
            _ if is_composing(&event) => return,
            "ArrowDown" => _ = focus(Some(at.map_or(0, |at| at + 1))),
            "ArrowUp" => _ = focus(at.unwrap_or(offers.read_untracked().len()).checked_sub(1)),
            "Escape" => _ = focus(None),
            _ => return,
        }
        event.prevent_default();
    };
    on_shortcut(move |key| {
        if key == "backspace" || (key.chars().count() == 1 && key != " ") {
            focus(None);
        }
        false
    });
    let button = move |at: usize| {
        let form = move || offers.read().get(at).map(|offer| offer.query.form);
        view! {
            <button
                type="button"
                node_ref=buttons[at]
                hidden=move || form().is_none()
                class:guess=move || form() == Some(Form::Guess)
                class:sure=move || at == 0 && is_sure()
                on:mousedown=|event| event.prevent_default()
                on:keydown=move |event| on_key(event, Some(at))
                on:click=move |_| ask(at)
            >
                <bdi>{move || offers.read().get(at).map(Offer::label)}</bdi>
            </button>
        }
    };
    let is_last_turn = move || state.view.with(View::is_last_turn);
    let advice = move || match (offers.read().is_empty(), has_typed(), is_last_turn()) {
        (false, ..) => "",
        (_, false, true) => "Type what you think it is.",
        (_, false, false) => "Type a question, or a guess.",
        (_, true, true) => "I know nothing of that name. Only a guess can win now.",
        (_, true, false) => "I can't answer that one, so it costs nothing. Try other words.",
    };
    let first = move || offers.read().first().filter(|_| has_typed()).map(Offer::label);
    view! {
        <form class="asker-form" on:submit=submit>
            <input
                type="text"
                id="question"
                node_ref=field
                dir="auto"
                autocomplete="off"
                autocapitalize="none"
                enterkeyhint="send"
                aria-label="Your question or guess"
                placeholder=move || if is_last_turn() { "Type your guess" } else { "Type a question or a guess" }
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=move |event| on_key(event, None)
            />
            <div class="offers" role="group" aria-label="Questions to ask">
                {(0..OFFERS).map(button).collect_view()}
                <p class="muted" role="status">{advice}<span class="unseen">{first}</span></p>
            </div>
        </form>
    }
    .into_any()
}
