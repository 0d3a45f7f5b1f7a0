//! The card that shows what a file holds before anything is stored.

use leptos::prelude::*;

use super::candidate::Candidate;
use super::{Progress, growing, learning, restore};
use crate::formats::{Choices, Contents, Reading, SamplePath, Topic};
use crate::knowledge::wording::{counted, grouped};
use crate::knowledge::{Kind, Knowledge, limits};
use crate::web::components::{Icon, doubts, label_chip, segments, sentence, swap_switch};
use crate::web::page_store::use_page_store;

const KINDS: [(Kind, &str); 2] = [(Kind::Guessing, "Guessing tree"), (Kind::Guide, "Decision guide")];

pub fn card(candidate: &Candidate, progress: Progress) -> AnyView {
    let read = candidate.read.clone();
    let summary = move || {
        let read = read.read();
        match &read.contents {
            Ok(Contents::Tree(reading)) => tree_summary(reading),
            Ok(Contents::Backup(backup)) => restore::summary(backup),
            Err(error) => {
                view! { <p class="notice problem" role="alert">{Icon::ALERT.view()}" "{sentence(error)}</p> }
                    .into_any()
            }
        }
    };
    // The controls are made once, so that they keep the focus when the file is read again.
    let controls = match &candidate.read.read_untracked().contents {
        Ok(Contents::Tree(reading)) => Some(controls(candidate, reading, progress)),
        _ => None,
    };
    view! { <li class="card stack"><h2 dir="auto">{candidate.file_name().to_owned()}</h2>{summary}{controls}</li> }
        .into_any()
}

fn size(knowledge: &Knowledge) -> String {
    let tree = knowledge.tree();
    let (things, leaves) = (knowledge.distinct_things(), tree.leaves().count());
    let mut size = counted(things, knowledge.kind().noun());
    if leaves > things {
        size += &format!(" in {} places", grouped(leaves));
    }
    format!("{size}, {}, {} deep", counted(knowledge.questions().count(), "question"), grouped(tree.depth()))
}

fn tree_summary(reading: &Reading) -> AnyView {
    // A learned guide is shown under its choices, which also say what it decides.
    let is_learned = reading.table.as_ref().is_some_and(|table| table.learned.is_some());
    let assumed: Vec<_> =
        reading.doubts.iter().filter(|doubt| doubt.topic != Topic::Target).cloned().collect();
    let sample =
        SamplePath::of(&reading.knowledge).filter(|_| !is_learned).map(|SamplePath { steps, end }| {
            let steps = steps.into_iter().map(|(question, branch, label)| {
                view! { <li><bdi>{question}</bdi>" "{label_chip(branch, &label)}</li> }
            });
            view! {
                <ol class="sample-path plain-list" aria-label="A sample path">
                    {steps.collect_view()}
                    <li class="end">{Icon::LEAF.view()}<bdi>{end}</bdi></li>
                </ol>
            }
        });
    view! { <p class="muted">{format!("{}: {}", reading.source.label(), size(&reading.knowledge))}</p>{sample}{doubts(&assumed)} }.into_any()
}

fn controls(candidate: &Candidate, reading: &Reading, progress: Progress) -> AnyView {
    let candidate = StoredValue::new(candidate.clone());
    let choose = move |change: &dyn Fn(&mut Choices)| candidate.get_value().choose(progress, change);
    let swap = reading.source.can_swap().then(|| {
        let hint = "If the answers above are the wrong way round.";
        swap_switch(false, hint, NodeRef::new(), move |swap| choose(&|choices| choices.swap = swap))
    });
    let likely = reading.knowledge.kind();
    let chosen = move || candidate.read_value().choices.get().kind.unwrap_or(likely);
    let kind = reading.kind_is_open.then(|| {
        segments(
            "What it is for",
            KINDS.map(|(_, label)| label.to_owned()).into(),
            Signal::derive(move || KINDS.iter().position(|(kind, _)| *kind == chosen())),
            Callback::new(move |at: usize| choose(&|choices| choices.kind = Some(KINDS[at].0))),
        )
    });
    let is_growing = RwSignal::new(false);
    let learning = reading.table.as_ref().map(|table| {
        view! {
            <div class="stack" hidden=move || chosen() != Kind::Guide>
                {learning::controls(candidate, table.columns.clone(), progress)}
                <div role="status">{move || candidate.read_value().with_learned(|_, learned| learning::accuracy(learned))}</div>
                <div class:withheld=is_growing>{move || candidate.read_value().with_learned(|guide, _| learning::tree(guide))}</div>
            </div>
        }
    });
    let on_input = move |event| candidate.read_value().title.set(event_target_value(&event));
    // Each form keeps its radio buttons apart from those of the other files.
    view! {
        <form class="stack" on:submit=|event| event.prevent_default()>
            {swap}
            {kind}
            {learning}
            <label class="tree-name">
                "Name"
                <input type="text" dir="auto" maxlength=limits::TEXT value=candidate.read_value().title.get_untracked() on:input=on_input />
            </label>
        </form>
        {growing::offer(candidate, is_growing)}
        <div role="status">{move || likeness(&candidate.read_value()).map(|text| view! { <p class="notice">{text}</p> })}</div>
    }
    .into_any()
}

/// What to say about a stored tree that this one might be mistaken for.
fn likeness(candidate: &Candidate) -> Option<String> {
    if let Some(twin) = &candidate.read.read().twin {
        return Some(format!(
            "You already have this tree, as “{}”, so it will not be added again.",
            twin.title
        ));
    }
    let title = candidate.title.get();
    let is_taken = use_page_store().entries().iter().any(|entry| entry.title == title.trim());
    is_taken.then(|| "You have a different tree with this name. Both will be kept.".to_owned())
}
