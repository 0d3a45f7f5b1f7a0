//! Typing a guide as an indented outline, beside a live picture.

mod advice;
mod editor;
mod paper;
mod start;
mod step;

use leptos::prelude::*;

pub use start::start_a_guide;

use crate::guide::outline_text::OutlineText;
use crate::knowledge::Kind;
use crate::knowledge::wording::counted;
use crate::store::{TreeStore, Typed};
use crate::web::components::{Icon, TreeView, open_tree_title};
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;
use crate::web::route::Route;
use editor::{OutlineEditor, with_guide};
use paper::Paper;
use step::preview;

pub fn write() -> AnyView {
    let tree = Memo::new(|_| use_page_store().key());
    let body = || match with_guide(|guide| (guide.kind() == Kind::Guide).then(|| OutlineText::of(guide))) {
        Some(Ok(fresh)) => writing(OutlineEditor::new(fresh)),
        other => {
            let instead = match other {
                Some(Err(_)) => view! { <p class="notice">"This guide is too deep for an outline. Change it on the Tree screen."</p> }.into_any(),
                _ => start_a_guide(),
            };
            view! { <div class="screen"><h1>"Write a guide"</h1>{instead}</div> }.into_any()
        }
    };
    (move || {
        // A memo that is only tracked is never computed, and so follows nothing.
        tree.with(|_| ());
        untrack(body)
    })
    .into_any()
}

fn writing(editor: OutlineEditor) -> AnyView {
    let playing = use_playing();
    let picture = TreeView::new(move |read| read(&editor.outline.read().knowledge));
    let paper = Paper::new(editor);
    let others = Memo::new(|_| use_page_store().with_store(TreeStore::other_texts));
    Effect::new(move || {
        let outline = editor.outline.read();
        if let Some(place) = paper.node().and_then(|id| outline.knowledge.tree().place_of(id)) {
            picture.select(place);
        }
    });

    view! {
        <div class="screen write">
            <div class="row guide-head">
                <h1 dir="auto">{open_tree_title}</h1>
                <a class="button quiet" href=Route::Tree.href()>{Icon::TREE.view()}"Edit"</a>
                <a class="button quiet" href=Route::Key.href()>{Icon::PRINT.view()}"Key"</a>
                <a class="button primary" href=Route::Play.href() on:click=move |_| playing.start()>{Icon::PLAY.view()}"Try it"</a>
            </div>
            {move || editor.is_in_conflict().then(|| conflict(editor))}
            {move || editor.lacks_room.get().then(|| no_room(editor))}
            {move || others.get().into_iter().map(|typed| other_text(editor, typed)).collect_view()}
            <div class="write-panes">
                <div class="stack">
                    {advice::help()}
                    {paper.tools()}
                    {paper.view()}
                    {advice::offer(paper)}
                    <p id="outline-status" class="small" role="status">{move || status(editor)}</p>
                    {advice::faults(paper)}
                </div>
                <div class="stack write-preview">
                    {preview(paper)}
                    <div class="write-picture">{picture.drawing(false)}</div>
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn status(editor: OutlineEditor) -> String {
    let outline = editor.outline.read();
    let tree = outline.knowledge.tree();
    let (questions, outcomes) = (tree.len() - tree.leaves().count(), outline.knowledge.distinct_things());
    let size = format!("{} and {}", counted(questions, "question"), counted(outcomes, "outcome"));
    match (outline.errors.len(), tree.unfinished().count()) {
        (0, _) if tree.is_empty() => "Type the first question.".to_owned(),
        (0, 0) => size + ". Every answer leads somewhere.",
        (0, gaps) => format!("{size}, with {} still to follow up.", counted(gaps, "answer")),
        (errors, _) => {
            let text = match use_page_store().with_store(|store| store.refusal_of(store.id())) {
                Some(refusal) => format!("Your text is not saved, because {refusal}"),
                None => "Your text is kept".to_owned(),
            };
            format!("{} to fix. {text}, and the guide stays as it was until then.", counted(errors, "line"))
        }
    }
}

fn other_text(editor: OutlineEditor, typed: Typed) -> AnyView {
    let (text, outline_text) = (typed.outline_text.text().to_owned(), typed.outline_text.clone());
    view! {
        <div class="notice stack other-text">
            <p role="status">"This guide also has other unfinished text, perhaps from another tab. Both are kept."</p>
            <pre dir="auto" tabindex="0" role="group" aria-label="The other text">{text}</pre>
            <div class="row">
                <button on:click=move |_| editor.switch_to(typed.clone())>"Write on from that"</button>
                <button on:click=move |_| editor.drop_text(outline_text.clone())>"Drop that text"</button>
            </div>
        </div>
    }
    .into_any()
}

fn conflict(editor: OutlineEditor) -> AnyView {
    view! {
        <div class="notice row" role="alert">
            "This guide was changed somewhere else after you typed this."
            <button on:click=move |_| editor.keep_text()>"Keep my text"</button>
            <button on:click=move |_| editor.drop_text(editor.outline_text.get_untracked())>"Drop my text"</button>
        </div>
    }
    .into_any()
}

fn no_room(editor: OutlineEditor) -> AnyView {
    view! {
        <div class="notice row" role="alert">
            "This text leaves out much of the guide, and no copy can be kept. So the guide stays as it was."
            <button on:click=move |_| editor.keep_text()>"Use my text anyway"</button>
        </div>
    }
    .into_any()
}
