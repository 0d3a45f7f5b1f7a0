//! The card for the selected part of the tree: where it is, its words, and what can be done to it.

use leptos::prelude::*;

use super::editor::{Editor, REMOVED, action, focus_soon, form, group, live, text, title};
use super::tasks::Task;
use super::thing;
use crate::knowledge::wording::{QUESTION_MARKS, as_question, counted, grouped};
use crate::knowledge::{Description, Edit, EditError, QuestionId};
use crate::tree::{Branch, Place};
use crate::view::{Target, card};
use crate::web::components::{Icon, TextField, answer_chip, sentence};

const SWAP: Icon = Icon::from_path("M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4");

/// How many of the answers that lead to the selection are shown.
const STEPS_SHOWN: usize = 2;

pub fn card(editor: Editor) -> AnyView {
    let words = move || {
        let subject = editor.subject.get();
        untrack(|| match subject {
            None => gap(editor),
            Some(Target::Question(id)) => question(editor, id),
            Some(Target::Thing(id)) => thing::words(editor, id),
        })
    };
    let facts = move || match editor.subject.get() {
        Some(Target::Thing(id)) if !editor.is_guide.get() => untrack(|| super::facts::facts(editor, id)),
        _ => ().into_any(),
    };
    group(
        "stack",
        vec![
            live(move || way_here(editor)),
            live(move || thing::neighbours(editor)),
            live(words),
            live(move || actions(editor)),
            live(facts),
        ],
    )
}

/// The last answers on the way to the selection, each of which leads back to its question.
fn way_here(editor: Editor) -> AnyView {
    let Place::Under(parent, last) = editor.view.place() else { return ().into_any() };
    let subject = editor.subject.get();
    editor.view.with(|known| {
        let tree = known.tree();
        let is_elsewhere = subject != card::subject(known, Place::Under(parent, last), None);
        if is_elsewhere && matches!(subject, Some(Target::Question(_))) {
            return ().into_any();
        }
        let steps = tree.path(parent).into_iter().map(|step| (step.id, step.branch)).chain([(parent, last)]);
        let earlier = steps.clone().count().saturating_sub(STEPS_SHOWN);
        let step = |(id, branch): (_, Branch)| {
            let words = tree.question(id).map(|&question| as_question(known.question_text(question)));
            let place = tree.place_of(id).unwrap_or(Place::Root);
            view! {
                <button class="quiet step" on:click=move |_| editor.view.select(place)>
                    <bdi>{words}</bdi>
                    {answer_chip(branch.into())}
                </button>
            }
            .into_any()
        };
        let start = (earlier > 0)
            .then(|| text("muted small", format!("After {}:", counted(earlier, "earlier answer"))));
        group("way-here", start.into_iter().chain(steps.skip(earlier).map(step)).collect())
    })
}

/// Fills an unfinished branch, then moves on to the next, so that a whole tree can be typed in a row.
fn gap(editor: Editor) -> AnyView {
    let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let add = move |as_question: bool| {
        let (place, words) = (editor.place(), typed.get_untracked());
        let edit = if as_question {
            Edit::AddQuestion(place, words)
        } else {
            Edit::AddThing(place, Description::named(&words))
        };
        match editor.try_apply(edit, "") {
            Err(refusal) => error.set(sentence(&refusal)),
            Ok(()) => {
                typed.set(String::new());
                match editor.peek(|known| card::next_gap(known.tree(), place)) {
                    Some(next) => editor.view.select(next),
                    None => return focus_soon("[role=tree]"),
                }
            }
        }
        focus_soon("#words");
    };
    let leaf = if editor.is_guide.get_untracked() { "an outcome" } else { "a thing" };
    let on_submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        add(typed.get_untracked().trim_end().ends_with(QUESTION_MARKS));
    };
    let heading = move || {
        title(if editor.view.place() == Place::Root { "What comes first?" } else { "What comes next?" })
    };
    view! {
        <form class="stack" on:submit=on_submit>
            {live(heading)}
            <TextField id="words" label=format!("A question, or {leaf}") value=typed error=error />
            {group("actions", vec![
                action(Some(Icon::TREE), "Add a question", "primary", move || add(true)),
                action(Some(Icon::LEAF), &format!("Add {leaf}"), "primary", move || add(false)),
            ])}
            {text("muted small", format!("Enter adds a question if it ends in a question mark, and {leaf} if not."))}
        </form>
    }
    .into_any()
}

fn question(editor: Editor, id: QuestionId) -> AnyView {
    let saved = Memo::new(move |_| editor.view.with(|known| known.question_text(id).to_owned()));
    let (typed, error) = (RwSignal::new(saved.get_untracked()), RwSignal::new(String::new()));
    Effect::new(move || typed.set(saved.get()));

    let save = move || {
        let Some(words) = typed.try_get_untracked().filter(|words| *words != saved.get_untracked()) else {
            return;
        };
        match editor.try_apply(Edit::Reword(id, words), "Saved.") {
            Err(EditError::WordingTaken(_, other)) => {
                editor.task.set(Some(Task::Join(Target::Question(id), other)))
            }
            Err(refusal) => error.set(sentence(&refusal)),
            Ok(()) => {}
        }
    };
    let field = view! { <TextField id="words" label="Question" value=typed error=error /> };
    saved_on_leaving(vec![field.into_any()], save)
}

/// Fields that are saved by their button, and on leaving one, so that no typing is lost.
pub fn saved_on_leaving(fields: Vec<AnyView>, save: impl Fn() + Copy + 'static) -> AnyView {
    view! { <div class="words" on:change=move |_| save()>{form(fields, "Save", save)}</div> }.into_any()
}

fn actions(editor: Editor) -> AnyView {
    let (place, subject, is_guide) = (editor.view.place(), editor.subject.get(), editor.is_guide.get());
    let Some(subject) = subject else {
        let Place::Under(parent, empty) = place else { return ().into_any() };
        return action(Some(Icon::TRASH), "Remove the question above", "danger", move || {
            editor.apply(Edit::Dissolve(parent, !empty), REMOVED)
        });
    };
    let (here, places) = editor.view.with(|known| (known.tree().at(place), subject.nodes(known)));
    let task = move |icon, label, task: Task| {
        action(Some(icon), label, "", move || editor.task.set(Some(task.clone())))
    };

    let (mut parts, mut buttons) = (Vec::new(), Vec::new());
    match places.iter().position(|&id| Some(id) == here) {
        None => parts.push(text("muted small", "The tree does not ask this anywhere, but the guesser may.")),
        Some(at) => {
            let id = places[at];
            if places.len() > 1 {
                let count = format!("This is place {} of {}.", grouped(at + 1), grouped(places.len()));
                parts.push(group(
                    "row places",
                    vec![
                        text("muted small", count),
                        action(None, "Next place", "", move || editor.visit(subject)),
                    ],
                ));
            }
            if let Target::Question(_) = subject {
                buttons.push(action(Some(Icon::PLAY), "Play from here", "", move || {
                    editor.playing.start_at(id)
                }));
                buttons.push(action(Some(SWAP), "Swap yes and no", "", move || {
                    editor.apply(Edit::Swap(id), "Yes and no are swapped.")
                }));
            }
            buttons.push(task(Icon::PLUS, "Insert a question", Task::InsertAbove(id)));
        }
    }
    if !is_guide {
        buttons.push(task(Icon::MERGE, "Join with another", Task::Join(subject, String::new())));
    }
    buttons.push(action(Some(Icon::TRASH), "Remove", "danger", move || editor.offer_removal()));
    parts.push(group("actions", buttons));
    group("stack", parts)
}
