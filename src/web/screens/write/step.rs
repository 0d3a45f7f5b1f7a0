//! The step at the caret, as a reader will see it.

use std::time::Duration;

use leptos::prelude::*;

use super::paper::Paper;
use crate::knowledge::Knowledge;
use crate::tree::{Branch, Node, NodeId};
use crate::web::components::{linked_line, note};

const PAUSE: Duration = Duration::from_millis(500);

/// Follows the caret at once, and the words after a pause. Drawing them removes nodes, at which
/// Chromium ends a step of Undo, so Undo would otherwise go a letter at a time.
pub fn preview(paper: Paper) -> AnyView {
    let (outline, node, paused) = (paper.editor.outline, Memo::new(move |_| paper.node()), Trigger::new());
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        outline.with(|_| ());
        if let Some(timer) = timer.flatten() {
            timer.clear();
        }
        set_timeout_with_handle(move || paused.notify(), PAUSE).ok()
    });
    (move || {
        paused.track();
        let id = node.get();
        step(&outline.read_untracked().knowledge, id)
    })
    .into_any()
}

/// The first step comes with the introduction.
fn step(guide: &Knowledge, id: Option<NodeId>) -> AnyView {
    let tree = guide.tree();
    let introduction = if id == tree.root() { guide.introduction() } else { "" };
    let (words, its_note, labels) = match id.and_then(|id| tree.get(id)) {
        Some(Node::Question(id)) => guide.question(*id).map(|it| (&*it.text, &*it.note, Some(&it.labels))),
        Some(Node::Leaf(leaf)) => {
            leaf.things().find_map(|id| guide.thing(id)).map(|it| (it.name.text(), &*it.note, None))
        }
        None => None,
    }
    .unwrap_or_default();
    let answers = labels.map(|labels| {
        let [yes, no] = Branch::BOTH.map(|branch| labels.of(branch).to_owned());
        view! { <div class="row"><bdi class="chip yes">{yes}</bdi><bdi class="chip no">{no}</bdi></div> }
            .into_any()
    });
    view! {
        <section class="card stack write-step" aria-label="Preview" tabindex="0">
            <h2>"What the reader sees"</h2>
            {note(introduction)}
            {id.is_none().then(|| view! { <p class="muted">"Each step shows here as you type it."</p> }.into_any())}
            <p dir="auto"><strong>{linked_line(words)}</strong></p>
            {note(its_note)}
            {answers}
        </section>
    }
    .into_any()
}
