//! The part of the card that names and describes a thing.

use leptos::prelude::*;

use super::editor::Editor;
use super::fields::{field, saved_on_leaving};
use super::parts::{action, group, text};
use super::tasks::Task;
use crate::knowledge::wording::counted;
use crate::knowledge::{Article, Description, Edit};
use crate::view::{Field, Target};
use crate::web::components::Icon;

/// How many of the things that share a leaf get a button. Search finds the rest.
const NEIGHBOURS_SHOWN: usize = 12;

/// The choice among things that share the selected leaf.
pub fn neighbours(editor: Editor) -> AnyView {
    let (place, subject) = (editor.view.place(), editor.subject.get());
    editor.view.with(|known| {
        let shared = known.tree().at(place).and_then(|id| known.tree().leaf(id));
        let Some(leaf) = shared.filter(|leaf| leaf.0.len() > 1 && matches!(subject, Some(Target::Thing(_)))) else {
            return ().into_any();
        };
        let choice = |thing| {
            let target = Target::Thing(thing);
            view! {
                <button aria-pressed=(subject == Some(target)).to_string() on:click=move |_| editor.stay_with(target)>
                    <bdi>{known.thing_text(thing).to_owned()}</bdi>
                </button>
            }
            .into_any()
        };
        group("notice stack", vec![
            text("", format!("No question here tells these {} apart.", counted(leaf.0.len(), "thing"))),
            group("row neighbours", leaf.things().take(NEIGHBOURS_SHOWN).map(choice).collect()),
            action(Some(Icon::TREE), "Tell them apart", "", move || editor.task.set(Some(Task::Part))),
        ])
    })
}

pub fn words(editor: Editor) -> AnyView {
    let field = |which, label| field(editor, which, label, RwSignal::default());
    let saved = Memo::new(move |_| match editor.subject.get()? {
        Target::Thing(id) => editor.view.with(|known| Some((id, Description::from(known.thing(id)?)))),
        Target::Question(_) => None,
    });
    let name = move || saved.get().map(|(_, saved)| saved.name);
    let phrase = |each: Article| {
        let words = move || name().map(|name| format!("Is it {}?", name.with_article(each).phrase()));
        view! { <option value=each.prefix() prop:selected=move || name().is_some_and(|name| name.article() == each)>{words}</option> }
    };
    let pick = move |event| {
        let article = Article::ALL.into_iter().find(|each| each.prefix() == event_target_value(&event));
        if let Some(((id, saved), article)) = saved.get_untracked().zip(article) {
            let name = saved.name.clone().with_article(article);
            editor.report(editor.save(Edit::Describe(id, Description { name, ..saved }), "Saved."));
        }
    };
    // It opens to show unsaved words, and only the person closes it.
    let is_open = RwSignal::new(false);
    Effect::new(move || {
        let is_in_use = |field| editor.is_changed(field) || editor.typing.get() == Some(field);
        if [Field::Aliases, Field::Emoji, Field::Note].into_iter().any(is_in_use) {
            is_open.set(true);
        }
    });
    let more = view! {
        <details prop:open=move || is_open.get()>
            <summary>"Other names, emoji and note"</summary>
            <div class="stack">
                <div class="field">
                    <label for="article">"How to guess it"</label>
                    <select id="article" on:change=pick>{Article::ALL.map(phrase).collect_view()}</select>
                </div>
                {field(Field::Aliases, "Other names")}
                {field(Field::Emoji, "Emoji")}
                {field(Field::Note, "Note")}
            </div>
        </details>
    };
    saved_on_leaving(editor, vec![field(Field::Words, "Thing"), more.into_any()])
}
