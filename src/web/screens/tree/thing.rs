//! The part of the card that names and describes a thing or outcome.

use leptos::prelude::*;

use super::card::saved_on_leaving;
use super::editor::{Editor, action, group, text};
use super::tasks::Task;
use crate::knowledge::wording::counted;
use crate::knowledge::{Article, Description, Edit, EditError, Name, ThingId};
use crate::view::Target;
use crate::web::components::{Icon, TextField, sentence};

/// How many of the things that share a leaf get a button. Search finds the rest.
const NEIGHBOURS_SHOWN: usize = 12;

/// The choice among things that share the selected leaf.
pub fn neighbours(editor: Editor) -> AnyView {
    let (place, subject) = (editor.view.place(), editor.subject.get());
    editor.view.with(|known| {
        let shared = known.tree().at(place).and_then(|id| Some((id, known.tree().leaf(id)?)));
        let Some((id, leaf)) = shared.filter(|(_, leaf)| leaf.0.len() > 1 && matches!(subject, Some(Target::Thing(_)))) else {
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
            action(Some(Icon::TREE), "Tell them apart", "", move || editor.task.set(Some(Task::Part(id)))),
        ])
    })
}

pub fn words(editor: Editor, id: ThingId) -> AnyView {
    let saved = Memo::new(move |_| editor.view.with(|known| known.thing(id).map(Description::from)));
    let [name, aliases, emoji, note, error] = [(); 5].map(|()| RwSignal::new(String::new()));
    let article = RwSignal::new(None);
    let show = move |saved: Option<Description>| {
        let Some(saved) = saved else { return };
        name.set(saved.name.text().to_owned());
        article.set(saved.name.corrected_article());
        aliases.set(saved.aliases.join("\n"));
        emoji.set(saved.emoji);
        note.set(saved.note);
    };
    show(saved.get_untracked());
    Effect::new(move || show(saved.get()));

    let typed_name = move || {
        let typed = Name::new(&name.read());
        article.get().map_or(typed.clone(), |article| typed.with_article(article))
    };
    let save = move || {
        let Some(others) = aliases.try_get_untracked() else { return };
        let aliases = others.lines().map(str::to_owned).collect();
        let typed =
            untrack(|| Description { name: typed_name(), aliases, emoji: emoji.get(), note: note.get() });
        if saved.read_untracked().as_ref() == Some(&typed) {
            return;
        }
        match editor.try_apply(Edit::Describe(id, typed), "Saved.") {
            Err(EditError::NameTaken(_, other)) => {
                editor.task.set(Some(Task::Join(Target::Thing(id), other)))
            }
            Err(refusal) => error.set(sentence(&refusal)),
            Ok(()) => error.set(String::new()),
        }
    };

    let is_guide = editor.is_guide.get_untracked();
    let label = if is_guide { "Outcome" } else { "Thing" };
    let name_field = view! { <TextField id="words" label=label value=name error=error is_name=!is_guide /> };
    let note_field = lines("note", "Note", note);
    if is_guide {
        return saved_on_leaving(vec![name_field.into_any(), note_field], save);
    }
    let phrase = |each: Article| {
        let words = move || format!("Is it {}?", typed_name().with_article(each).phrase());
        view! { <option value=each.prefix() prop:selected=move || typed_name().article() == each>{words}</option> }
    };
    let pick = move |event| {
        article.set(Article::ALL.into_iter().find(|each| each.prefix() == event_target_value(&event)))
    };
    let more = view! {
        <details>
            <summary>"Other names, emoji and note"</summary>
            <div class="stack">
                <div class="field">
                    <label for="article">"How to guess it"</label>
                    <select id="article" on:input=pick>{Article::ALL.map(phrase).collect_view()}</select>
                </div>
                {lines("aliases", "Other names, one to a line", aliases)}
                <TextField id="emoji" label="Emoji" value=emoji />
                {note_field}
            </div>
        </details>
    };
    saved_on_leaving(vec![name_field.into_any(), more.into_any()], save)
}

fn lines(id: &'static str, label: &'static str, value: RwSignal<String>) -> AnyView {
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <textarea id=id rows="2" dir="auto" prop:value=move || value.get() on:input=move |event| value.set(event_target_value(&event)) />
        </div>
    }
    .into_any()
}
