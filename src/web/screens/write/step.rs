//! The step at the caret, as a reader will see it.

use leptos::prelude::*;

use crate::knowledge::Knowledge;
use crate::tree::{Branch, Node, NodeId};
use crate::web::components::{linked_line, note};

/// The first step comes with the introduction.
pub fn step(guide: &Knowledge, id: Option<NodeId>) -> AnyView {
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
