//! Watching a table's tree grow, a question at a time.

use leptos::prelude::*;

use super::candidate::Candidate;
use super::learning;
use crate::explain::{Pile, SoFar, Step};
use crate::knowledge::wording::{counted, grouped};
use crate::web::components::{Icon, answer_chip, dialog, fork, why};

/// How many of the answers that lead to a question are shown.
const PATH_SHOWN: usize = 3;
/// How many colours the style sheet has for classes.
const COLOURS: usize = 5;

/// The button that opens the steps, if the file is a table whose tree has any.
pub fn offer(candidate: StoredValue<Candidate>, is_open: RwSignal<bool>) -> AnyView {
    let count = Memo::new(move |_| candidate.read_value().with_steps(|steps| steps.count()).unwrap_or(0));
    let sheet = move || {
        let count = count.get();
        is_open.get().then(|| dialog("Growing the tree", move || is_open.set(false), steps(candidate, count)))
    };
    view! {
        <button hidden=move || count.get() == 0 on:click=move |_| is_open.set(true)>
            {Icon::TREE.view()}"Grow it step by step"
        </button>
        {sheet}
    }
    .into_any()
}

fn steps(candidate: StoredValue<Candidate>, count: usize) -> AnyView {
    // How many questions have been added.
    let (wanted, shows_sum) = (RwSignal::new(0), RwSignal::new(false));
    // Whoever skips to the end wants the tree first. Step by step, it would give the last split away.
    let has_skipped = StoredValue::new(false);
    let taken = Memo::new(move |_| wanted.get());
    let element = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        taken.track();
        if let Some(Ok(Some(sheet))) = element.get().map(|element| element.closest("dialog")) {
            sheet.set_scroll_top(0);
        }
    });
    let status = move || match taken.get() {
        0 => format!("The tree will have {}.", counted(count, "question")),
        taken if taken == count => format!("Question {0} of {0}. The tree is finished.", grouped(count)),
        taken => format!("Question {} of {}", grouped(taken), grouped(count)),
    };
    let body = move || {
        candidate.read_value().with_steps(|steps| match taken.get().checked_sub(1) {
            None => start(steps.start()),
            Some(at) => steps
                .get(at)
                .map(|it| step(it, at + 1 == count, has_skipped.get_value(), shows_sum))
                .into_any(),
        })
    };
    let button = |label: &'static str, class: &'static str, to: fn(usize, usize) -> usize| {
        let target = move || to(taken.get(), count).min(count);
        let go = move |_| {
            let target = untrack(target);
            has_skipped.set_value(target > taken.get_untracked() + 1);
            wanted.set(target);
        };
        view! {
            <button class=class aria-disabled=move || (target() == taken.get()).to_string() on:click=go>
                {label}
            </button>
        }
    };
    view! {
        <div class="stepper stack" node_ref=element>
            <p role="status"><b>{status}</b></p>
            {body}
            <div class="stepper-buttons">
                {button("Back", "", |taken, _| taken.saturating_sub(1))}
                {button("Next step", "primary", |taken, _| taken + 1)}
                {button("Finish", "", |_, count| count)}
            </div>
        </div>
    }
    .into_any()
}

fn start(all: Pile) -> AnyView {
    view! {
        <p>"Everything starts in one pile. At each step I try every question on a pile, and split it by the best one."</p>
        <div class="card">{pile(all)}</div>
    }
    .into_any()
}

fn step(step: Step, is_last: bool, has_skipped: bool, shows_sum: RwSignal<bool>) -> AnyView {
    let Step { path, question, sides, why: case, so_far: SoFar { lines, newest, is_whole } } = step;
    let earlier = path.len().saturating_sub(PATH_SHOWN);
    let path = path.into_iter().skip(earlier).map(|(question, branch)| {
        view! { <li><bdi>{question}</bdi>" "{answer_chip(branch.into())}</li> }
    });
    let split = view! {
        <ol class="stepper-path plain-list" aria-label="The way to this pile">
            {(earlier > 0).then(|| view! { <li>"…"</li> })}
            {path.collect_view()}
        </ol>
        {fork("The rows dividing", question.into_any(), sides.map(pile))}
        {why(case, shows_sum)}
    };
    let title = match (is_whole, is_last) {
        (false, _) => "This part of the tree",
        (true, false) => "The tree so far",
        (true, true) => "The whole tree",
    };
    let tree = view! { <h3>{title}</h3>{learning::lines(title, lines, Some(newest))} };
    let mut parts = vec![split.into_any(), tree.into_any()];
    parts.rotate_left(usize::from(has_skipped));
    parts.into_any()
}

fn pile(Pile { size, classes, rows, more, leaf }: Pile) -> AnyView {
    let item = |class: Option<usize>, words: String| {
        view! { <li data-colour=class.map(|class| (class % COLOURS).to_string())><bdi>{words}</bdi></li> }
    };
    let more = (more > 0).then(|| item(None, format!("and {} more", grouped(more))));
    view! {
        <div class="pile">
            <p>{size}</p>
            <ul class="plain-list pile-classes">{classes.into_iter().map(|(class, words)| item(Some(class), words)).collect_view()}</ul>
            <ul class="plain-list">{rows.into_iter().map(|(class, words)| item(class, words)).chain(more).collect_view()}</ul>
            {leaf.map(|leaf| view! { <p class="mind-leaf">"Leaf: "<bdi>{leaf}</bdi></p> })}
        </div>
    }
    .into_any()
}
