//! The open tree as a numbered key, made for paper.

use leptos::prelude::*;

use crate::guide::{self, Couplet, Lead};
use crate::knowledge::wording::counted;
use crate::knowledge::{Knowledge, Leaf, QuestionId};
use crate::tree::Branch;
use crate::web::browser::paint;
use crate::web::components::{
    Icon, linked_line, name_tab_after_open_tree, note, open_tree_title, problems_notice, unfinished_notice,
};
use crate::web::page_store::use_page_store;

/// Questions drawn at first. The rest wait until they are asked for, or printed.
const AT_FIRST: usize = 200;

pub fn key() -> AnyView {
    name_tab_after_open_tree();
    let shown = RwSignal::new(AT_FIRST);
    let show_all = move || shown.maybe_update(|shown| std::mem::replace(shown, usize::MAX) != usize::MAX);
    let listener = window_event_listener_untyped("beforeprint", move |_| show_all());
    on_cleanup(move || listener.remove());
    let print = move |_| {
        show_all();
        paint::after(|| _ = window().print());
    };
    let body = move |knowledge: &Knowledge| {
        let tree = knowledge.tree();
        let key = guide::key(tree);
        let rest = key.len().saturating_sub(shown.get());
        let start = match tree.root().map(|root| tree.leaf(root)) {
            None => "There is nothing to print yet.".into_any(),
            Some(Some(only)) => ending(knowledge, only),
            Some(None) => "Start at 1, and follow your answers.".into_any(),
        };
        let rows =
            (1..).zip(&key[..key.len() - rest]).map(|(number, entry)| couplet(knowledge, number, entry));
        let more = (rest > 0).then(|| {
            view! { <button on:click=move |_| show_all()>{format!("Show the other {}", counted(rest, "question"))}</button> }
        });
        view! {
            <div class="row guide-head">
                <h1 dir="auto">{open_tree_title}</h1>
                <button class="primary" on:click=print>{Icon::PRINT.view()}"Print"</button>
            </div>
            {unfinished_notice()}
            {problems_notice()}
            {note(knowledge.introduction())}
            <div>{start}</div>
            <ol class="plain-list">{rows.collect_view()}</ol>
            {more}
        }
        .into_any()
    };
    view! { <div class="screen key">{move || use_page_store().with(|engine| body(engine.knowledge()))}</div> }
        .into_any()
}

fn couplet(knowledge: &Knowledge, number: usize, couplet: &Couplet<QuestionId, Leaf>) -> AnyView {
    let question = *couplet.question;
    let is_lettered = knowledge.question(question).is_some_and(|question| question.labels.are_long());
    let lead = |branch: Branch| {
        let target = match couplet.leads[branch as usize] {
            Lead::Question(next) => format!("Go to {next}").into_any(),
            Lead::Leaf(leaf) => ending(knowledge, leaf),
            Lead::Unfinished => "(not written yet)".into_any(),
        };
        view! { <dt dir="auto">{knowledge.label(question, branch).to_owned()}</dt><dd>{target}</dd> }
            .into_any()
    };
    view! {
        <li>
            <b>{number.to_string()}</b>
            <h2>
                <bdi>{linked_line(&knowledge.shown_question(question))}</bdi>
                <span class="muted small">{couplet.from.map(|from| format!(" (from\u{a0}{from})")).unwrap_or_default()}</span>
            </h2>
            {knowledge.question(question).map(|question| note(&question.note))}
            <dl class=is_lettered.then_some("lettered")>{lead(Branch::Yes)}{lead(Branch::No)}</dl>
        </li>
    }
    .into_any()
}

fn ending(knowledge: &Knowledge, leaf: &Leaf) -> AnyView {
    let things = leaf.things().filter_map(|id| knowledge.thing(id)).map(|thing| {
        view! { <b dir="auto">{linked_line(thing.name.text())}</b>{note(&thing.note)} }.into_any()
    });
    things.collect_view().into_any()
}
