//! Typing a guide as an indented outline, beside a live picture.

mod editor;
mod start;

use leptos::html::{Div, Textarea};
use leptos::prelude::*;

pub use start::start_a_guide;

use crate::guide::outline_text::OutlineText;
use crate::guide::typing::{Stroke, line_at, node_at};
use crate::knowledge::Kind;
use crate::knowledge::wording::counted;
use crate::store::{TreeStore, Typed};
use crate::web::browser::text_area;
use crate::web::components::{Icon, TreeView, doubts, open_tree_title, sentence};
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;
use crate::web::route::Route;
use editor::{OutlineEditor, with_guide};

const SAMPLE: &str =
    "Is the lamp plugged in?\n  Yes: Change the bulb\n    > Let it cool first.\n  No: Plug it in";

/// The first few errors often cause the rest.
const ERRORS_SHOWN: usize = 5;

const MIN_ROWS: usize = 8;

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
    let (area, paper) = (NodeRef::<Textarea>::new(), NodeRef::<Div>::new());
    let line_count = Memo::new(move |_| editor.outline_text.read().text().split('\n').count());

    let others = Memo::new(|_| use_page_store().with_store(TreeStore::other_texts));

    let show_caret = move || {
        let area = area.get_untracked()?;
        let text = area.value();
        let line = line_at(&text, text_area::selection(&area, &text).start);
        let outline = editor.outline.read_untracked();
        picture.select(outline.knowledge.tree().place_of(node_at(&outline, line)?)?);
        Some(())
    };
    let strike = move |stroke: Stroke| {
        let area = area.get_untracked()?;
        let text = area.value();
        let selection = text_area::selection(&area, &text);
        let (range, replacement) = stroke.on(&text, selection.clone());
        text_area::select(&area, &text, range.clone());
        text_area::type_text(&replacement);
        // Lines stay selected, so that they can be moved again.
        if !selection.is_empty() && matches!(stroke, Stroke::Indent | Stroke::Outdent) {
            let text = area.value();
            let moved = range.start..range.start + replacement.len();
            text.get(moved.clone())?;
            text_area::select(&area, &text, moved);
        }
        Some(())
    };
    let go_to_line = move |line: usize| {
        let (area, paper) = (area.get_untracked()?, paper.get_untracked()?);
        let text = area.value();
        let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        text_area::select(&area, &text, start..start + text[start..].lines().next().map_or(0, str::len));
        let line_height = area.scroll_height() / line_count.get_untracked().max(MIN_ROWS) as i32;
        paper.set_scroll_top(line_height * (line as i32 - 3));
        Some(())
    };
    // Unlike the Enter key, this event comes from every phone's keyboard, and never mid-composition.
    let before_input = move |event: web_sys::InputEvent| {
        if event.input_type() == "insertLineBreak" {
            event.prevent_default();
            strike(Stroke::NewLine);
        }
    };
    let on_input = move |event| {
        editor.typed(event_target_value(&event));
        show_caret();
    };
    let tool = move |label: &'static str, stroke| {
        view! { <button class="quiet" on:click=move |_| _ = strike(stroke)>{label}</button> }.into_any()
    };

    let numbers = move || {
        let errors = &editor.outline.read().errors;
        let mark = |line| if errors.iter().any(|error| error.line == Some(line)) { "! " } else { "" };
        (1..=line_count.get()).map(|line| format!("{}{line}\n", mark(line))).collect::<String>()
    };
    let errors = move || {
        let outline = editor.outline.read();
        let rows = outline.errors.iter().take(ERRORS_SHOWN).map(|error| {
            let line = error.line.unwrap_or(1);
            view! { <li><button on:click=move |_| _ = go_to_line(line)>{sentence(error)}</button></li> }
                .into_any()
        });
        rows.collect_view()
    };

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
                    <p id="outline-help" class="muted small">
                        "End a question with ? and press Enter for its Yes and No. Any other line is an outcome."
                    </p>
                    <div class="write-paper" node_ref=paper>
                        <pre aria-hidden="true">{numbers}</pre>
                        <textarea
                            node_ref=area
                            aria-label="Outline"
                            aria-describedby="outline-help outline-status"
                            data-focus
                            wrap="off"
                            placeholder=SAMPLE
                            rows=move || line_count.get().max(MIN_ROWS).to_string()
                            prop:value=move || editor.outline_text.read().text().to_owned()
                            on:beforeinput=before_input
                            on:input=on_input
                            on:keyup=move |_| _ = show_caret()
                            on:click=move |_| _ = show_caret()
                            on:blur=move |_| editor.apply_text()
                        />
                    </div>
                    <div class="row" data-repeats>
                        {tool("Add a note", Stroke::Note)}{tool("Indent", Stroke::Indent)}{tool("Outdent", Stroke::Outdent)}
                    </div>
                    <p id="outline-status" class="small" role="status">{move || status(editor)}</p>
                    <ul class="plain-list write-errors">{errors}</ul>
                    {move || doubts(&editor.outline.read().doubts)}
                </div>
                <div class="write-picture">{picture.drawing(false)}</div>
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
