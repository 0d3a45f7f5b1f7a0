//! The edits that need a word or a choice first, each in a dialog.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::editor::{Editor, REMOVED};
use super::parts::{action, form, group, live, text};
use crate::knowledge::Edit;
use crate::knowledge::wording::as_question;
use crate::play::Suggester;
use crate::tree::{Branch, Place};
use crate::view::{Field, Item, ItemKind, Label, Target};
use crate::web::components::{TextField, dialog, segments, sentence};
use crate::web::page_store::use_page_store;
use crate::web::typed::{in_open_tree, typed};

/// How many things of a crowded leaf can be picked at a time. The rest answer no.
const MOST_TO_PART: usize = 200;

/// Each is about the card's item. None holds an id, so it can stay open while another tab changes the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    InsertAbove,
    Join,
    Part,
    Remove,
}

impl Task {
    /// What it asks to be typed.
    pub fn field(self) -> Option<Field> {
        match self {
            Self::InsertAbove => Some(Field::Insert),
            Self::Join => Some(Field::Join),
            Self::Part => Some(Field::Part),
            Self::Remove => None,
        }
    }
}

pub fn sheet(editor: Editor, task: Task) -> AnyView {
    let item = editor.item.get_untracked();
    editor.hold(item.clone());
    let (title, body) = match task {
        Task::InsertAbove => ("Insert a question above".to_owned(), insert_above(editor, item)),
        Task::Join => ("Join two into one".to_owned(), join(editor, &item)),
        Task::Part => ("Tell them apart".to_owned(), part(editor, item)),
        Task::Remove => {
            let way = move |(label, edit): (String, Edit)| {
                action(None, &label, "danger", move || editor.apply(edit.clone(), REMOVED))
            };
            let ways = move || group("stack", editor.removals().into_iter().map(way).collect());
            (format!("Remove {}", item.phrase()), live(ways))
        }
    };
    dialog(&title, move || _ = editor.task.try_set(None), body)
}

/// The field of a dialog, with its text and its error.
fn field(
    editor: Editor,
    field: Field,
    label: String,
    for_thing: bool,
) -> (AnyView, RwSignal<String>, RwSignal<String>) {
    let (typed, error) = (RwSignal::new(editor.words(field)), RwSignal::new(String::new()));
    Effect::watch(move || typed.get(), move |text, _, _| editor.type_in(field, text.clone()), false);
    let suggester = Callback::new(move |()| match for_thing {
        true => editor.peek(Suggester::of_things),
        false => {
            let wordings = use_page_store().wordings();
            editor.peek(|knowledge| Suggester::of_questions(knowledge, &wordings, &[]))
        }
    });
    let field = view! { <TextField id="task" label=label value=typed error=error suggester=Some(suggester) is_name=for_thing focus=true /> };
    (field.into_any(), typed, error)
}

fn insert_above(editor: Editor, item: Item) -> AnyView {
    let (field, words, error) = field(editor, Field::Insert, "The new question".to_owned(), false);
    let side = typed::<usize>(&in_open_tree(&format!("side:{}", item.words)));
    let label = editor.peek(|known| {
        Label::at(known, editor.found.get().and_then(|found| found.place).unwrap_or(Place::Root)).text
    });
    let insert = move || {
        let (Some(id), place) = (editor.node(), editor.place()) else { return };
        let branch = Branch::from(side.get_untracked() == 0);
        if let Err(refusal) = editor.try_apply(Edit::InsertAbove(id, words.get_untracked(), branch), "") {
            return error.set(sentence(&refusal));
        }
        editor.unsaved.write().set(&item, Field::Insert, None);
        side.set(0);
        if let Some(above) = editor.peek(|known| known.tree().at(place)) {
            editor.view.select(Place::Under(above, !branch));
            editor.edit_selection();
        }
    };
    let sides = vec!["Yes leads there".to_owned(), "No leads there".to_owned()];
    let chosen = Signal::derive(move || Some(side.get()));
    let sides = segments("Which answer leads there", sides, chosen, Callback::new(move |at| side.set(at)));
    form(
        vec![field, text("", format!("Which answer leads to “\u{2068}{label}\u{2069}”?")), sides],
        "Add the question",
        insert,
    )
}

fn join(editor: Editor, item: &Item) -> AnyView {
    let is_thing = item.kind == ItemKind::Thing;
    let (noun, words) =
        if is_thing { ("thing", item.words.clone()) } else { ("question", as_question(&item.words)) };
    let label = format!("“\u{2068}{words}\u{2069}” is the same {noun} as");
    let (field, typed, error) = field(editor, Field::Join, label, is_thing);
    let join = move || {
        let typed = typed.get_untracked();
        let kept = editor.peek(|known| match is_thing {
            true => known.find_thing(&typed).map(Target::Thing),
            false => known.find_question(&typed).map(Target::Question),
        });
        let Some((kept, this)) = kept.zip(editor.subject.get_untracked()).filter(|(kept, this)| kept != this)
        else {
            return error.set(format!("Choose another {noun} that is in this tree."));
        };
        if let Err(refusal) = editor.join(kept, this) {
            error.set(sentence(&refusal));
        }
    };
    let effect =
        "That one keeps its words and gains all that is known. The old words will still be understood.";
    form(vec![field, text("muted small", effect)], "Join them", join)
}

fn part(editor: Editor, item: Item) -> AnyView {
    let (field, words, error) = field(editor, Field::Part, "A question that parts them".to_owned(), false);
    let yes = typed::<Vec<String>>(&in_open_tree(&format!("yes:{}", item.words)));
    let place = editor.found.get().and_then(|found| found.place);
    let switch = |name: String| {
        let (label, is_on) = (name.clone(), yes.read().contains(&name));
        let toggle = move |event| {
            let mut yes = yes.write();
            yes.retain(|other| *other != name);
            yes.extend(event_target_checked(&event).then(|| name.clone()));
        };
        view! { <label class="switch"><input type="checkbox" prop:checked=is_on on:change=toggle /><bdi>{label}</bdi></label> }.into_any()
    };
    let switches = editor.peek(|known| {
        let leaf = place.and_then(|place| known.tree().leaf(known.tree().at(place)?));
        let things = leaf.into_iter().flat_map(|leaf| leaf.things()).take(MOST_TO_PART);
        things.map(|thing| switch(known.thing_text(thing).to_owned())).collect()
    });
    let part = move || {
        let Some(id) = editor.node() else { return };
        let things = editor
            .peek(|known| yes.read_untracked().iter().filter_map(|name| known.find_thing(name)).collect());
        if let Err(refusal) =
            editor.try_apply(Edit::Part(id, words.get_untracked(), things), "Now they are apart.")
        {
            return error.set(sentence(&refusal));
        }
        editor.unsaved.write().set(&item, Field::Part, None);
        yes.set(Vec::new());
    };
    form(vec![field, text("", "The answer is yes for:"), group("", switches)], "Add the question", part)
}
