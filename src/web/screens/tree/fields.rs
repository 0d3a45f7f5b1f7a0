//! The fields of a card. What is typed in them is kept for its item until it is saved or discarded.

use leptos::ev::{FocusEvent, KeyboardEvent, SubmitEvent};
use leptos::prelude::*;

use super::editor::Editor;
use super::parts::{action, focus_soon, group, live, text};
use super::saving::SharedName;
use crate::knowledge::EditError;
use crate::knowledge::wording::quoted;
use crate::tree::Branch;
use crate::view::{Field, Item, Target};
use crate::web::browser::focus::FIELDS;
use crate::web::browser::input::{is_composing, is_within};
use crate::web::components::{Icon, sentence};

/// How many items with unsaved words are listed at a time.
const WAITING_SHOWN: usize = 3;

/// A labelled field that grows to show all its words. `error` is shown besides any refusal to save them.
pub fn field(editor: Editor, field: Field, label: &str, error: RwSignal<String>) -> AnyView {
    let id = format!("{field:?}").to_lowercase();
    let is_one_line = !field.has_lines();
    let placeholder = match field {
        Field::Fact => Some("Find a fact, or add one"),
        Field::YesLabel => Some(Branch::Yes.label()),
        Field::NoLabel => Some(Branch::No.label()),
        _ => None,
    };
    let is_name = field == Field::Aliases
        || (field == Field::Words
            && matches!(editor.subject.get_untracked(), Some(Target::Thing(_)))
            && !editor.is_guide.get_untracked());
    let words = Memo::new(move |_| editor.words(field));
    // Words on their way to being right are not yet wrong.
    let refusal = Memo::new(move |_| {
        let target = editor
            .subject
            .get()
            .filter(|_| editor.is_changed(field) && editor.typing.get() != Some(field))?;
        editor.view.with(|known| known.refusal_of_words(&field.edit(known, target, &words.read())?))
    });
    let message = move || refusal.get().map_or_else(|| error.get(), |refusal| sentence(&refusal));
    let on_input = move |event| {
        editor.typing.set(Some(field));
        editor.type_in(field, event_target_value(&event));
        error.set(String::new());
    };
    let on_key = move |event: KeyboardEvent| {
        if is_one_line && event.key() == "Enter" && !is_composing(&event) {
            event.prevent_default();
        }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label.to_owned()}</label>
            <div class="growing" data-words=move || words.get()>
                <textarea
                    id=id.clone()
                    rows=if is_one_line { "1" } else { "2" }
                    dir="auto"
                    autocomplete="off"
                    autocapitalize=is_name.then_some("none")
                    enterkeyhint=is_one_line.then_some("done")
                    placeholder=placeholder
                    data-one-line=is_one_line
                    aria-invalid=move || (!message().is_empty()).to_string()
                    aria-describedby=format!("{id}-error")
                    prop:value=move || words.get()
                    on:input=on_input
                    on:keydown=on_key
                />
            </div>
            <p id=format!("{id}-error") class="error" role="alert">{message}</p>
            {live(move || taken(editor, refusal.get()))}
            {live(move || shared_names(editor, field))}
        </div>
    }
    .into_any()
}

/// The ways on from words that are another thing's main name, or another question.
fn taken(editor: Editor, refusal: Option<EditError>) -> AnyView {
    let other = match refusal {
        Some(EditError::NameTaken(other, _)) => Target::Thing(other),
        Some(EditError::WordingTaken(other, _)) => Target::Question(other),
        _ => return ().into_any(),
    };
    let join = action(Some(Icon::MERGE), "Join them", "", move || {
        if let Some(this) = editor.subject.get_untracked() {
            editor.report(editor.join(other, this));
        }
    });
    if let Target::Question(_) = other {
        return choice("If they ask the same, they can be one question.".into(), vec![join]);
    }
    let keep_apart = action(None, "Keep them apart", "", move || {
        editor.typing.set(Some(Field::Words));
        editor.type_in(Field::Words, format!("{}, ", untrack(|| editor.words(Field::Words)).trim_end()));
        focus_soon("#words");
    });
    let advice = "If yours is a different one, add a word or two after a comma, as in “Turkey, the country”.";
    choice(advice.into(), vec![join, keep_apart])
}

fn shared_names(editor: Editor, field: Field) -> AnyView {
    let (item, all) = (editor.item.get(), editor.shared.get());
    let ask = |shared: SharedName| {
        let other = editor.view.with(|known| shared.other.find(known, editor.place()))?.target?;
        let (name, asked) = (quoted(&shared.name), shared.other.clone());
        let settle = move || editor.shared.write().retain(|each| each.other != asked);
        let words = match name == shared.other.phrase() {
            true => format!("{name} is also another thing in this tree. Are the two the same?"),
            false => format!("{name} is also a name for {}. Are the two the same?", shared.other.phrase()),
        };
        let keep_apart = action(None, "Keep them apart", "", settle.clone());
        let join = action(Some(Icon::MERGE), "Join them", "", move || {
            if let Some(this) = editor.subject.get_untracked() {
                settle();
                editor.report(if field == Field::Words {
                    editor.join(other, this)
                } else {
                    editor.join(this, other)
                });
            }
        });
        Some(choice(words, vec![join, keep_apart]))
    };
    group(
        "",
        all.into_iter()
            .filter(|shared| shared.item == item && shared.field == field)
            .filter_map(ask)
            .collect(),
    )
}

fn choice(words: String, buttons: Vec<AnyView>) -> AnyView {
    group("notice decision", vec![text("small", words), group("actions", buttons)])
}

/// A form whose one-line fields submit it with Enter.
pub fn card_form(parts: Vec<AnyView>, submit: impl Fn() + Copy + 'static) -> AnyView {
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        submit();
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter"
            && !event.repeat()
            && !is_composing(&event)
            && is_within(&event, "[data-one-line]")
        {
            submit();
        }
    };
    view! { <form class="stack" on:submit=on_submit on:keydown=on_key>{parts}</form> }.into_any()
}

/// Fields that are saved by their button, and on leaving one.
pub fn saved_on_leaving(editor: Editor, mut fields: Vec<AnyView>) -> AnyView {
    let on_leave = move |event: FocusEvent| {
        // A field keeps focus while the person is in another window, and may not be finished.
        let is_left =
            is_within(&event, FIELDS) && document().active_element().map(Into::into) != event.target();
        if is_left
            && !editor.unsaved.is_disposed()
            && Field::OWN.into_iter().any(|field| untrack(|| editor.is_changed(field)))
        {
            editor.save_card();
        }
    };
    fields.push(view! { <button class="primary">"Save"</button> }.into_any());
    view! { <div class="words" on:focusout=on_leave>{card_form(fields, move || editor.save_card())}</div> }
        .into_any()
}

/// Says which words are not saved: the card's once typing has stopped, and those of other items.
pub fn waiting(editor: Editor) -> AnyView {
    let items = Memo::new(move |_| {
        let is_in_hand = |item: &&Item| {
            **item == *editor.item.read()
                && editor
                    .found
                    .get()
                    .is_some_and(|found| found.target.is_none() || editor.typing.get().is_some())
        };
        editor
            .unsaved
            .read()
            .waiting()
            .into_iter()
            .filter(|item| !is_in_hand(item))
            .take(WAITING_SHOWN)
            .cloned()
            .collect::<Vec<_>>()
    });
    let row = move |item: Item| {
        let (shown, is_on_card) = (item.clone(), item == *editor.item.read());
        let words = match is_on_card && editor.found.get().is_none() {
            true => {
                format!("The tree has changed at {}, so these words cannot be saved there.", item.phrase())
            }
            false => format!("What you typed for {} is not saved.", item.phrase()),
        };
        let mut parts = vec![text("small", words)];
        parts.extend((!is_on_card).then(|| {
            action(None, "Show", "quiet", move || {
                editor.hold(shown.clone());
                focus_soon("#words");
            })
        }));
        // Taking focus from the field would save what is to be discarded.
        parts.push(view! {
            <button type="button" class="quiet" on:mousedown=|event| event.prevent_default() on:click=move |_| editor.unsaved.write().discard(&item)>
                "Discard"
            </button>
        }.into_any());
        group("notice waiting", parts)
    };
    live(move || items.get().into_iter().map(row).collect::<Vec<_>>().into_any())
}
