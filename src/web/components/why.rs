//! The case for a question: its split and gain, the runners-up, and the sum behind a tap.

use leptos::prelude::*;

use crate::explain::{Contender, Why, Working, decimal};

/// `shows_sum` outlasts the view, so that the sum stays open from one question to the next.
pub fn why(why: Why, shows_sum: RwSignal<bool>) -> AnyView {
    let has_scores = why.has_scores();
    let Why { summary, contenders, notes, sum } = why;
    let rows = contenders.into_iter().enumerate().map(|(at, it)| contender(it, at == 0, has_scores));
    let line = |Working { label, terms, result }| {
        view! { <p><span class="muted">{label}</span>{terms}" =\u{a0}"<b>{decimal(result)}</b></p> }
            .into_any()
    };
    view! {
        <div class="why">
            <p>{summary}</p>
            <div class="contenders">{rows.collect_view()}</div>
            <p class="muted">{notes}</p>
            {disclosure("Show the sum", shows_sum, Box::new(move || {
                let lines = sum.iter().cloned().map(line).collect_view();
                view! { <div class="sum">{lines}<p class="muted">{Why::KEY}</p></div> }.into_any()
            }))}
        </div>
    }
    .into_any()
}

/// A summary that opens to a body, which is made only while it is open.
pub fn disclosure(
    title: &'static str,
    is_open: RwSignal<bool>,
    body: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let toggle = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        is_open.set(!is_open.get_untracked());
    };
    view! {
        <details open=move || is_open.get()>
            <summary on:click=toggle>{title}</summary>
            {move || is_open.get().then(&body)}
        </details>
    }
    .into_any()
}

fn contender(it: Contender, is_asked: bool, has_scores: bool) -> AnyView {
    let [yes, no] = it.shares.map(|share| ((share * 100.0).round() as usize).to_string() + "%");
    let score = it.score.filter(|_| has_scores).map(|score| [", score ", &decimal(score)].concat());
    view! {
        <p class:asked=is_asked>
            <span class="role">{if is_asked { "Asked" } else { "Runner-up" }}</span>" "
            <bdi>{it.question}</bdi>" "
            <span class="split"><i style:width=yes /><i style:width=no /></span>
            <span class="muted">{it.split}</span>" "
            <span><b>{decimal(it.bits)}" bits"</b>{score}</span>
        </p>
    }
    .into_any()
}
