//! Putting right one answer of a finished game, and taking that back.

use leptos::prelude::*;

use super::state::State;
use crate::play::asker::{Correction, Reply, Told};
use crate::store::{Storage, TreeId};
use crate::web::browser::storage::BrowserStorage;
use crate::web::components::{dialog, sentence, toast};
use crate::web::page_store::use_page_store;

/// The button beside an answer, if it came from one fact.
pub fn correcting(state: State, tree: TreeId, told: &Told) -> Option<AnyView> {
    let round = state.round.read_untracked();
    let (correction, question, said) = (round.correction(told)?, told.query.text(), told.reply);
    // The mark lasts as long as the review does, which is as long as the tab.
    let key = ["twigged:corrected:", &round.saved().name(), ":", &question].concat();
    let (corrected, is_asking) = (RwSignal::new(BrowserStorage::Tab.get(&key)), RwSignal::new(false));
    let kept = StoredValue::new((correction, key));
    let choose = move |reply: Reply| {
        let (correction, key) = kept.get_value();
        is_asking.set(false);
        let label = (reply != said).then(|| reply.label().to_owned());
        let thanks =
            if label.is_some() { "Thank you. I will remember that." } else { "I will keep to what I said." };
        if correct(tree, &correction, reply, thanks) {
            match &label {
                Some(label) => _ = BrowserStorage::Tab.set(&key, label),
                None => BrowserStorage::Tab.remove(&key),
            }
            corrected.set(label);
        }
    };
    let words = move || match said {
        _ if corrected.read().is_some() => "Undo",
        Reply::Unknown => "Tell me",
        _ => "Wrong?",
    };
    let press = move |_| if corrected.get_untracked().is_some() { choose(said) } else { is_asking.set(true) };
    let asked = question.clone();
    let view = view! {
        <span class="correcting">
            {move || corrected.get().map(|label| view! { <span class="chip maybe">"Corrected to "{label}</span> })}
            <button class="quiet" aria-label=move || [words(), " ", &question].concat() on:click=press>{words}</button>
        </span>
        {move || is_asking.get().then(|| untrack(|| ask_for_answer(tree, &asked, said, choose, is_asking)))}
    };
    Some(view.into_any())
}

/// Changes the tree, says how that went, and returns whether it did.
fn correct(tree: TreeId, correction: &Correction, reply: Reply, thanks: &str) -> bool {
    let corrected = use_page_store().change(|store| {
        store.correct(tree, correction, reply).map(|is_known| (is_known, store.refusal_of(tree)))
    });
    toast(match &corrected {
        Ok((true, None)) => thanks.to_owned(),
        Ok((true, Some(refusal))) => format!("Changed, but not saved: {refusal}."),
        Ok((false, _)) => "Your tree no longer has that thing.".to_owned(),
        Err(error) => sentence(error),
    });
    matches!(corrected, Ok((true, _)))
}

fn ask_for_answer(
    tree: TreeId,
    question: &str,
    said: Reply,
    choose: impl Fn(Reply) + Copy + 'static,
    is_asking: RwSignal<bool>,
) -> AnyView {
    let title = use_page_store().with_store_untracked(|store| store.entry(tree).title);
    let about =
        format!("This changes your own “{title}”. Puzzles and challenges stay the same for everyone.");
    let choice = |reply: Reply| view! { <button on:click=move |_| choose(reply)>{reply.label()}</button> };
    let body = view! {
        <p><bdi>{question.to_owned()}</bdi>" I said: "{said.label()}"."</p>
        <div class="row">{Correction::REPLIES.into_iter().map(choice).collect_view()}</div>
        <p class="muted small">{about}</p>
    };
    dialog("What is the right answer?", move || is_asking.set(false), body.into_any())
}
