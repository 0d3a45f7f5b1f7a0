//! A question with what lies under each answer.

use leptos::prelude::*;

use super::{answer_chip, phrase};
use crate::knowledge::Name;
use crate::knowledge::wording::{as_question, is_blank};
use crate::tree::Branch;

/// A question to check before it is saved. `sides` holds the thing for yes, then the thing for no.
pub fn fork_preview(question: &str, sides: [Name; 2]) -> AnyView {
    let question = if is_blank(question) { "…".to_owned() } else { as_question(question) };
    fork(
        "Preview",
        question.into_any(),
        sides.map(|name| view! { <p>{phrase("", &name, "")}</p> }.into_any()),
    )
}

/// Any question, with its yes side and its no side. `label` is for screen readers.
pub fn fork(label: &'static str, question: AnyView, sides: [AnyView; 2]) -> AnyView {
    let sides = Branch::BOTH
        .into_iter()
        .zip(sides)
        .map(|(branch, side)| view! { <div>{answer_chip(branch.into())}{side}</div> });
    view! {
        <figure class="card fork" aria-label=label>
            <p dir="auto">{question}</p>
            <svg viewBox="0 0 200 28" preserveAspectRatio="none" aria-hidden="true">
                <path d="M100 2C100 20 50 8 50 26M100 2C100 20 150 8 150 26" />
            </svg>
            <div class="sides">{sides.collect_view()}</div>
        </figure>
    }
    .into_any()
}
