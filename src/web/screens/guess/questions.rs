//! Typing a question, and picking from those that Twigged can answer.

use leptos::ev::KeyboardEvent;
use leptos::html::{Button, Input};
use leptos::prelude::*;

use super::state::State;
use crate::knowledge::wording::is_blank;
use crate::play::asker::{Event, Form, OFFERS, Offer, Round, View};
use crate::web::browser::input::{is_composing, on_shortcut};
use crate::web::typed::typed;

pub const HINT: &str = "Hint (costs a turn)";
pub const GIVE_UP: &str = "Give up";

/// One of the buttons below the field.
#[derive(Clone, PartialEq)]
struct Choice {
    label: String,
    event: Event,
    /// Whether Enter picks it.
    is_sure: bool,
}

fn choices(round: &Round, typed: &str) -> Vec<Choice> {
    if let Some(event) = Event::asked_for(typed) {
        let label = if event == Event::Hint { HINT } else { GIVE_UP }.to_owned();
        return vec![Choice { label, event, is_sure: true }];
    }
    let choice = |offer: Offer| Choice {
        label: offer.label(),
        is_sure: offer.is_sure,
        event: Event::Ask(offer.query),
    };
    round.offers(typed).into_iter().map(choice).collect()
}

pub fn questions(state: State) -> AnyView {
    let text = typed::<String>(&state.round.with_untracked(|round| round.saved().name()));
    let offers = Memo::new(move |_| state.round.with(|round| choices(round, &text.read())));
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
        state.act(offer.event);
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
        let is_guess = move || matches!(offers.read().get(at), Some(Choice { event: Event::Ask(query), .. }) if query.form == Form::Guess);
        view! {
            <button
                type="button"
                node_ref=buttons[at]
                hidden=move || offers.read().get(at).is_none()
                class:guess=is_guess
                class:sure=move || at == 0 && is_sure()
                on:mousedown=|event| event.prevent_default()
                on:keydown=move |event| on_key(event, Some(at))
                on:click=move |_| ask(at)
            >
                <bdi>{move || offers.read().get(at).map(|offer| offer.label.clone())}</bdi>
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
    let first = move || offers.read().first().filter(|_| has_typed()).map(|offer| offer.label.clone());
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
