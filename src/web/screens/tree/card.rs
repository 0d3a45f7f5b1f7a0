//! The card for the selected part of the tree: where it is, its words, and what can be done to it.

use leptos::prelude::*;

use super::editor::{Editor, REMOVED};
use super::fields::{card_form, field, saved_on_leaving, waiting};
use super::parts::{action, focus_soon, group, live, text, title};
use super::tasks::Task;
use super::{guide, thing};
use crate::explain;
use crate::knowledge::wording::{QUESTION_MARKS, counted, grouped, quoted, tidy};
use crate::knowledge::{Description, Edit};
use crate::tree::{Branch, NodeId, Place};
use crate::view::{Field, ItemKind, Target, card};
use crate::web::components::{Icon, disclosure, label_chip, sentence, why};

const SWAP: Icon = Icon::from_path("M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4");

/// How many of the answers that lead to the selection are shown.
const STEPS_SHOWN: usize = 2;

pub fn card(editor: Editor) -> AnyView {
    // The fields stay while the item changes under them, so that a save never takes focus away.
    let kind = Memo::new(move |_| editor.item.read().kind);
    let words = move || {
        let kind = kind.get();
        untrack(|| match kind {
            ItemKind::Gap => gap(editor),
            ItemKind::Question if editor.is_guide.get() => guide::question(editor),
            ItemKind::Thing if editor.is_guide.get() => guide::outcome(editor),
            ItemKind::Question => {
                saved_on_leaving(editor, vec![field(editor, Field::Words, "Question", RwSignal::default())])
            }
            ItemKind::Thing => thing::words(editor),
        })
    };
    let (shows_why, shows_sum) = (RwSignal::new(false), RwSignal::new(false));
    let is_asked_here = Memo::new(move |_| asked_at(editor).is_some());
    let case = move || {
        let case = asked_at(editor).and_then(|id| editor.view.with(|known| explain::in_tree(known, id)));
        case.map_or_else(|| text("muted small", "No things are under it yet."), |case| why(case, shows_sum))
    };
    let facts = move || match kind.get() {
        ItemKind::Question if !editor.is_guide.get() && is_asked_here.get() => {
            disclosure("Why this question?", shows_why, Box::new(case))
        }
        ItemKind::Thing if !editor.is_guide.get() => untrack(|| super::facts::facts(editor)),
        _ => ().into_any(),
    };
    group(
        "stack",
        vec![
            live(move || way_here(editor)),
            live(move || thing::neighbours(editor)),
            live(words),
            live(move || actions(editor)),
            waiting(editor),
            live(facts),
        ],
    )
}

/// The node at which the card's question is asked, unless only the guesser asks it.
fn asked_at(editor: Editor) -> Option<NodeId> {
    let (place, subject) = (editor.view.place(), editor.subject.get()?);
    editor.view.with(|known| known.tree().at(place).filter(|_| card::subject(known, place) == Some(subject)))
}

/// The last answers on the way to the selection, each of which leads back to its question.
fn way_here(editor: Editor) -> AnyView {
    let Some(Place::Under(parent, last)) = editor.found.get().and_then(|found| found.place) else {
        return ().into_any();
    };
    editor.view.with(|known| {
        let tree = known.tree();
        let steps = tree.path(parent).into_iter().map(|step| (step.id, step.branch)).chain([(parent, last)]);
        let earlier = steps.clone().count().saturating_sub(STEPS_SHOWN);
        let step = |(id, branch): (_, Branch)| {
            let words = tree.question(id).map(|&question| known.shown_question(question));
            let place = tree.place_of(id).unwrap_or(Place::Root);
            view! {
                <button class="quiet step" on:click=move |_| editor.view.select(place)>
                    <bdi>{words}</bdi>
                    {label_chip(branch, known.label_at(Place::Under(id, branch)))}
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
    let error = RwSignal::new(String::new());
    Effect::new(move || {
        editor.item.track();
        error.set(String::new());
    });
    let typed = move || untrack(|| editor.words(Field::Words));
    let add = move |as_question: bool| {
        let Some(place) = editor.found.get_untracked().and_then(|found| found.place) else { return };
        let (item, words) = (editor.item.get_untracked(), typed());
        let edit = if as_question {
            Edit::AddQuestion(place, words)
        } else {
            Edit::AddThing(place, Description::named(&words))
        };
        let report = editor.peek(|known| {
            if !as_question
                && known.copies_of(&tidy(&typed())).iter().any(|&copy| !known.note_of(copy).is_empty())
            {
                return Some(format!("It shares the note that {} has elsewhere.", quoted(&typed())));
            }
            let meant = known
                .find_thing(&typed())
                .filter(|&id| !as_question && known.thing_named(&typed()) != Some(id))?;
            Some(format!(
                "{} is another name for {}. If yours is different, undo, and add a word after a comma.",
                quoted(&typed()),
                quoted(known.thing_text(meant))
            ))
        });
        match editor.try_apply(edit, &report.unwrap_or_default()) {
            Err(refusal) => error.set(sentence(&refusal)),
            Ok(()) => {
                editor.unsaved.write().discard(&item);
                match editor.peek(|known| card::next_gap(known.tree(), place)) {
                    Some(next) => editor.view.select(next),
                    None => return focus_soon("[role=tree]"),
                }
            }
        }
        focus_soon("#words");
    };
    let leaf = if editor.is_guide.get_untracked() { "an outcome" } else { "a thing" };
    let heading = move || {
        title(if editor.view.place() == Place::Root { "What comes first?" } else { "What comes next?" })
    };
    let buttons = vec![
        action(Some(Icon::TREE), "Add a question", "primary", move || add(true)),
        action(Some(Icon::LEAF), &format!("Add {leaf}"), "primary", move || add(false)),
    ];
    let parts = vec![
        live(heading),
        field(editor, Field::Words, &format!("A question, or {leaf}"), error),
        group("actions", buttons),
        text(
            "muted small",
            format!("Enter adds a question if it ends in a question mark, and {leaf} if not."),
        ),
    ];
    card_form(parts, move || add(typed().trim_end().ends_with(QUESTION_MARKS)))
}

fn actions(editor: Editor) -> AnyView {
    if editor.found.get().is_none() {
        return ().into_any();
    }
    let (place, subject, is_guide) = (editor.view.place(), editor.subject.get(), editor.is_guide.get());
    let Some(subject) = subject else {
        let Place::Under(parent, empty) = place else { return ().into_any() };
        return action(Some(Icon::TRASH), "Remove the question above", "danger", move || {
            editor.apply(Edit::Dissolve(parent, !empty), REMOVED)
        });
    };
    let (here, places) = editor.view.with(|known| (known.tree().at(place), subject.nodes(known)));
    let task = move |icon, label, task: Task| {
        action(Some(icon), label, "", move || {
            editor.hold(editor.item.get_untracked());
            editor.task.set(Some(task));
        })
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
            if let Target::Question(question) = subject {
                buttons.push(action(Some(Icon::PLAY), "Play from here", "", move || {
                    editor.playing.start_at(id)
                }));
                let (swap, swapped) = match editor
                    .view
                    .with(|known| known.question(question).is_some_and(|it| !it.labels.is_plain()))
                {
                    true => ("Swap branches", "Each answer leads where the other did."),
                    false => ("Swap yes and no", "Yes and no are swapped."),
                };
                buttons.push(action(Some(SWAP), swap, "", move || editor.apply(Edit::Swap(id), swapped)));
            }
            buttons.push(task(Icon::PLUS, "Insert a question", Task::InsertAbove));
        }
    }
    if !is_guide {
        buttons.push(task(Icon::MERGE, "Join with another", Task::Join));
    }
    buttons.push(action(Some(Icon::TRASH), "Remove", "danger", move || editor.offer_removal(true)));
    parts.push(group("actions", buttons));
    group("stack", parts)
}
