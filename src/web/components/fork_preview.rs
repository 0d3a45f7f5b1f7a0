//! A question with a thing under each answer, to check before it is saved.

use leptos::prelude::*;

use super::{answer_chip, phrase};
use crate::knowledge::Name;
use crate::knowledge::wording::{as_question, is_blank};
use crate::tree::Branch;

/// `sides` holds the thing for yes, then the thing for no.
pub fn fork_preview(question: &str, sides: [Name; 2]) -> AnyView {
    let question = if is_blank(question) { "…".to_owned() } else { as_question(question) };
    let sides = Branch::BOTH.into_iter().zip(sides).map(|(branch, name)| {
        view! { <div>{answer_chip(branch.into())}<p>{phrase("", &name, "")}</p></div> }
    });
    view! {
        <figure class="card fork" aria-label="Preview">
            <p dir="auto">{question}</p>
            <svg viewBox="0 0 200 28" preserveAspectRatio="none" aria-hidden="true">
                <path d="M100 2C100 20 50 8 50 26M100 2C100 20 150 8 150 26" />
            </svg>
            <div class="sides">{sides.collect_view()}</div>
        </figure>
    }
    .into_any()
}
