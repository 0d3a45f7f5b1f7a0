//! What the Write screen tells the author: how to type, what one tap can do now, and what to fix.

use leptos::prelude::*;

use super::paper::Paper;
use crate::formats::ReadError;
use crate::guide::typing::{Hint, Stroke, differing_copies, lacks_shared_note, line_of};
use crate::knowledge::wording::quoted;
use crate::web::components::{doubts, sentence};

/// The first few errors often cause the rest.
const ERRORS_SHOWN: usize = 5;

const HELP: &str = "<summary id=outline-help>End a question with ? and press Enter for its answers. <u>More</u></summary><ul>\
    <li>Any other line is an outcome.\
    <li><code>&gt;</code> starts a note on the line above. Above the first question, it is the introduction.\
    <li>Notes take <code>**bold**</code>, <code>`code`</code>, <code>1.</code> steps and web addresses.\
    <li>Type <code>Not yet:</code>, or <code>Windows:</code> under <code>Which system?</code>, in place of Yes or No. The Label button labels any answer.\
    <li><code>&gt; (same note)</code> repeats the note of an outcome with the same words.</ul>";

pub fn help() -> AnyView {
    view! { <details class="write-help small" inner_html=HELP /> }.into_any()
}

/// A word about the line being typed, with the stroke that may be wanted next.
pub fn offer(paper: Paper) -> AnyView {
    let offer = Memo::new(move |_| {
        let outline = paper.editor.outline.read();
        if let Some(id) = paper.node().filter(|&id| lacks_shared_note(&outline, id)) {
            let stroke = Stroke::SameNote(line_of(&outline, id));
            return Some((
                "This outcome has a note elsewhere.".to_owned(),
                Some(("Use the same note", stroke)),
            ));
        }
        Some(match paper.typist.read().hint()? {
            Hint::InNote => {
                ("Enter on an empty line ends the note. Type > there to keep it.".to_owned(), None)
            }
            Hint::GuessedLabel(label) => {
                (format!("To replace {}, type another label and a colon.", quoted(&label)), None)
            }
            Hint::MayLabel(label) => {
                (quoted(&label) + " is part of the words.", Some(("Make it the label", Stroke::Relabel)))
            }
            Hint::Labelled(label) => {
                (quoted(&label) + " is this answer’s label.", Some(("It is not a label", Stroke::Unlabel)))
            }
        })
    });
    let content = move || {
        let (words, action) = offer.get()?;
        let button = action
            .map(|(name, stroke)| view! { <button on:click=move |_| paper.strike(stroke)>{name}</button> });
        Some(view! { <div class="row"><span>{words}</span>{button}</div> }.into_any())
    };
    view! { <div class="write-offer" aria-live="polite">{content}</div> }.into_any()
}

/// Errors and copies that differ, which lead to their lines, and what had to be assumed.
pub fn faults(paper: Paper) -> AnyView {
    let outline = paper.editor.outline;
    let list = move |class: &'static str, faults: &[ReadError]| {
        let row = |fault: &ReadError| {
            let line = fault.line.unwrap_or(1);
            view! { <li><button on:click=move |_| paper.go_to_line(line)>{sentence(fault)}</button></li> }
                .into_any()
        };
        view! { <ul class=class>{faults.iter().take(ERRORS_SHOWN).map(row).collect::<Vec<_>>()}</ul> }
            .into_any()
    };
    view! {
        {move || list("plain-list write-errors", &outline.read().errors)}
        {move || list("plain-list write-errors mild", &Vec::from_iter(differing_copies(&outline.read()).take(ERRORS_SHOWN)))}
        {move || doubts(&outline.read().doubts)}
    }
    .into_any()
}
