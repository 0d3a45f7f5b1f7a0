//! Users' words as they appear inside ours. `<bdi>` keeps right-to-left text from moving our marks.

use leptos::prelude::*;

use crate::knowledge::{Answer, Knowledge, Name, ThingId};
use crate::play::Prompt;
use crate::tree::Branch;

/// A name in the middle of a sentence, with its article.
pub fn phrase(before: &'static str, name: &Name, after: &'static str) -> AnyView {
    view! { {[before, name.article().prefix()].concat()}<bdi>{name.bare().to_owned()}</bdi>{after} }
        .into_any()
}

/// Like [`phrase`], for a known thing.
pub fn thing_phrase(
    before: &'static str,
    knowledge: &Knowledge,
    thing: ThingId,
    after: &'static str,
) -> AnyView {
    knowledge.thing(thing).map(|thing| phrase(before, &thing.name, after)).into_any()
}

/// A question or a guess, as it is put to the player.
pub fn prompt_words(knowledge: &Knowledge, prompt: Prompt) -> AnyView {
    match prompt {
        Prompt::Ask(question) => view! { <bdi>{knowledge.shown_question(question)}</bdi> }.into_any(),
        Prompt::Guess(thing) => thing_phrase("Is it ", knowledge, thing, "?"),
    }
}

/// An answer as a small coloured label.
pub fn answer_chip(answer: Answer) -> AnyView {
    let class = match answer.lean() {
        Some(Branch::Yes) => "chip yes",
        Some(Branch::No) => "chip no",
        None => "chip",
    };
    view! { <span class=class>{answer.label()}</span> }.into_any()
}

/// The same for a yes or no that a guide may have its own words for.
pub fn label_chip(branch: Branch, label: &str) -> AnyView {
    let class = if branch == Branch::Yes { "chip yes label" } else { "chip no label" };
    view! { <span class=class dir="auto">{label.to_owned()}</span> }.into_any()
}

/// Names in quotation marks, for use in a sentence. Past a few, the rest are only counted.
pub fn quoted_list(names: &[&str]) -> String {
    const MOST_NAMES: usize = 8;
    let mut list = String::new();
    for (at, name) in names.iter().enumerate() {
        let joint = match at {
            0 => "",
            MOST_NAMES => return format!("{list} and {} more", names.len() - at),
            _ if at + 1 == names.len() => " and ",
            _ => ", ",
        };
        list.extend([joint, "“", name, "”"]);
    }
    list
}
