//! The edits that need a word or a choice first, each in a dialog.

use leptos::prelude::*;

use super::editor::{Editor, REMOVED, action, focus_soon, form, group, text};
use crate::knowledge::wording::as_question;
use crate::knowledge::{Edit, ThingId};
use crate::play::Suggester;
use crate::tree::{Branch, NodeId, Place};
use crate::view::{Label, Target};
use crate::web::components::{TextField, dialog, segments, sentence};

/// How many things of a crowded leaf can be picked at a time. The rest answer no.
const MOST_TO_PART: usize = 200;

#[derive(Clone, Debug)]
pub enum Task {
    InsertAbove(NodeId),
    /// With the other's words, if they are known already.
    Join(Target, String),
    Part(NodeId),
    Remove(Vec<(String, Edit)>),
}

pub fn sheet(editor: Editor, task: Task) -> AnyView {
    let (title, body) = match task {
        Task::InsertAbove(id) => ("Insert a question above", insert_above(editor, id)),
        Task::Join(target, other) => ("Join two into one", join(editor, target, other)),
        Task::Part(id) => ("Tell them apart", part(editor, id)),
        Task::Remove(ways) => {
            let way = |(label, edit): (String, Edit)| {
                action(None, &label, "danger", move || editor.apply(edit.clone(), REMOVED))
            };
            ("Remove", group("stack", ways.into_iter().map(way).collect()))
        }
    };
    focus_soon("#task");
    dialog(title, move || _ = editor.task.try_set(None), body)
}

/// The field of a dialog, with its text and its error.
fn field(
    editor: Editor,
    label: String,
    typed: String,
    for_thing: bool,
) -> (AnyView, RwSignal<String>, RwSignal<String>) {
    let (typed, error) = (RwSignal::new(typed), RwSignal::new(String::new()));
    let suggester =
        StoredValue::new(editor.peek(if for_thing { Suggester::of_things } else { Suggester::of_questions }));
    let field = view! { <TextField id="task" label=label value=typed error=error suggester=Some(suggester) is_name=for_thing /> };
    (field.into_any(), typed, error)
}

fn insert_above(editor: Editor, id: NodeId) -> AnyView {
    let (field, typed, error) = field(editor, "The new question".to_owned(), String::new(), false);
    let (side, place) = (RwSignal::new(Some(0)), editor.place());
    let label = editor.peek(|known| Label::at(known, place).text);
    let insert = move || {
        let branch = Branch::from(side.get_untracked() == Some(0));
        if let Err(refusal) = editor.try_apply(Edit::InsertAbove(id, typed.get_untracked(), branch), "") {
            return error.set(sentence(&refusal));
        }
        if let Some(above) = editor.peek(|known| known.tree().at(place)) {
            editor.view.select(Place::Under(above, !branch));
            editor.edit_selection();
        }
    };
    let sides = vec!["Yes leads there".to_owned(), "No leads there".to_owned()];
    let sides =
        segments("Which answer leads there", sides, side.into(), Callback::new(move |at| side.set(Some(at))));
    form(
        vec![field, text("", format!("Which answer leads to “\u{2068}{label}\u{2069}”?")), sides],
        "Add the question",
        insert,
    )
}

fn join(editor: Editor, target: Target, other: String) -> AnyView {
    let (noun, words) = editor.peek(|known| match target {
        Target::Thing(id) => ("thing", known.thing_text(id).to_owned()),
        Target::Question(id) => ("question", as_question(known.question_text(id))),
    });
    let label = format!("“\u{2068}{words}\u{2069}” is the same {noun} as");
    let (field, typed, error) = field(editor, label, other, matches!(target, Target::Thing(_)));
    let join = move || {
        let typed = typed.get_untracked();
        let found = editor.peek(|known| match target {
            Target::Thing(id) => {
                known.find_thing(&typed).map(|kept| (Target::Thing(kept), Edit::JoinThings(kept, id)))
            }
            Target::Question(id) => known
                .find_question(&typed)
                .map(|kept| (Target::Question(kept), Edit::JoinQuestions(kept, id))),
        });
        let Some((kept, edit)) = found.filter(|found| found.0 != target) else {
            return error.set(format!("Choose another {noun} that is in this tree."));
        };
        match editor.try_apply(edit, "They are one now.") {
            Ok(()) => editor.stay_with(kept),
            Err(refusal) => error.set(sentence(&refusal)),
        }
    };
    let effect =
        "That one keeps its words and gains all that is known. The old words will still be understood.";
    form(vec![field, text("muted small", effect)], "Join them", join)
}

fn part(editor: Editor, id: NodeId) -> AnyView {
    let (field, typed, error) = field(editor, "A question that parts them".to_owned(), String::new(), false);
    let yes = StoredValue::new(Vec::<ThingId>::new());
    let switches = editor.peek(|known| {
        let switch = |thing| {
            let toggle = move |event| {
                let mut yes = yes.write_value();
                yes.retain(|&other| other != thing);
                yes.extend(event_target_checked(&event).then_some(thing));
            };
            let name = known.thing_text(thing).to_owned();
            view! { <label class="switch"><input type="checkbox" on:change=toggle /><bdi>{name}</bdi></label> }.into_any()
        };
        known.tree().leaf(id).into_iter().flat_map(|leaf| leaf.things()).take(MOST_TO_PART).map(switch).collect()
    });
    let part = move || {
        if let Err(refusal) =
            editor.try_apply(Edit::Part(id, typed.get_untracked(), yes.get_value()), "Now they are apart.")
        {
            error.set(sentence(&refusal));
        }
    };
    form(vec![field, text("", "The answer is yes for:"), group("", switches)], "Add the question", part)
}
