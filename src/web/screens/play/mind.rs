//! What Twigged has in mind, and how the question splits it: for "Why this question?" and the panel.

use leptos::prelude::*;

use super::history::turns;
use crate::explain;
use crate::knowledge::wording::counted;
use crate::knowledge::{Answer, Knowledge, ThingId};
use crate::play::{Engine, Game, Prompt, Side, View};
use crate::web::components::{answer_chip, dialog, fork, prompt_words, why};
use crate::web::playing::use_playing;

const LEADERS: usize = 8;
/// The least chance that fills a bar, so that long shots do not look like favourites.
const FULL_BAR: f32 = 0.2;

pub fn mind(close: impl Fn() + Copy + Send + 'static) -> AnyView {
    dialog("What I am thinking", close, reasons(close, true))
}

/// The case for the question, with the front runners or in Classic the path and the fork ahead.
/// They follow the game. The case comes first only for somebody who `asked_why`.
pub fn reasons(on_rewind: impl Fn() + Copy + Send + 'static, asked_why: bool) -> AnyView {
    let playing = use_playing();
    let walks = Memo::new(move |_| playing.with(Engine::walks) == Some(true));
    let shows_sum = RwSignal::new(false);
    let now = move || {
        let Some(View::Asking(prompt)) = playing.view() else { return None };
        playing.with(|engine, game| {
            let case = explain::in_game(engine, game).map(|case| why(case, shows_sum)).into_any();
            if walks.get() {
                (ahead(engine, game, prompt), case).into_any()
            } else {
                leaders(engine, game, prompt, case, asked_why)
            }
        })
    };
    view! { {move || walks.get().then(|| path(on_rewind))}{now} }.into_any()
}

/// The answers so far, as a stem that grows downward.
pub fn path(on_rewind: impl Fn() + Copy + Send + 'static) -> AnyView {
    view! { <h2 class="mind-title">"The path so far"</h2><div class="mind-path"><div>{turns(on_rewind)}</div></div> }.into_any()
}

fn leaders(engine: &Engine, game: &Game, prompt: Prompt, case: AnyView, asked_why: bool) -> AnyView {
    let leaders = engine.leaders(game, LEADERS);
    let best = leaders.first().map_or(1.0, |best| best.chance).max(FULL_BAR);
    let rows = leaders.into_iter().map(|leader| {
        let percent = (leader.chance * 100.0).round() as u32;
        let expected = match prompt {
            Prompt::Ask(question) => Some(expected_answer(engine.expects(leader.thing, question))),
            Prompt::Guess(_) => None,
        };
        view! {
            <li>
                <span class="leader-bar" style:width=format!("{}%", ((leader.chance / best * 100.0) as u32).max(2)) />
                {bare_name(engine.knowledge(), leader.thing)}
                <span class="muted small">{if percent == 0 { "<1%".to_owned() } else { format!("{percent}%") }}</span>
                {expected}
            </li>
        }
    });
    let explanation = match prompt {
        Prompt::Ask(_) => "These are my front runners, with the answer I expect for each.",
        Prompt::Guess(_) => "Another question is not worth its turn, so I am trying my front runner.",
    };
    let (above, below) = if asked_why { (Some(case), None) } else { (None, Some(case)) };
    view! {
        <h2 class="mind-title">{prompt_words(engine.knowledge(), prompt)}</h2>
        {above}
        <p class="muted small">{explanation}</p>
        <ul class="plain-list leaders">{rows.collect_view()}</ul>
        {below}
    }
    .into_any()
}

fn expected_answer(chance_of_yes: f32) -> AnyView {
    match chance_of_yes {
        0.65.. => answer_chip(Answer::Yes),
        ..0.35 => answer_chip(Answer::No),
        _ => view! { <span class="chip">"Maybe"</span> }.into_any(),
    }
}

/// The fork that a Classic game has come to, or its leaf.
fn ahead(engine: &Engine, game: &Game, prompt: Prompt) -> AnyView {
    let words = prompt_words(engine.knowledge(), prompt);
    let side = |side: Side| {
        let names =
            side.examples.iter().map(|&thing| view! { <li>{bare_name(engine.knowledge(), thing)}</li> });
        view! {
            <p class="muted small">{counted(side.count, "thing")}</p>
            <ul class="plain-list">{names.collect_view()}{(side.count > side.examples.len()).then(|| view! { <li>"…"</li> })}</ul>
        }
        .into_any()
    };
    match engine.sides(game) {
        Some(sides) => fork("The fork ahead", words, sides.map(side)),
        None => view! { <p class="mind-leaf">{words}</p><p class="muted small">"This is the leaf that your answers lead to."</p> }.into_any(),
    }
}

fn bare_name(knowledge: &Knowledge, thing: ThingId) -> AnyView {
    view! { <bdi>{knowledge.thing(thing).map(|thing| thing.name.bare().to_owned())}</bdi> }.into_any()
}
