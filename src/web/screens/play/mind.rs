//! "Why this question?": what Twigged has in mind, and how the question splits it.

use leptos::prelude::*;

use super::history::turns;
use crate::knowledge::wording::counted;
use crate::knowledge::{Answer, Knowledge, ThingId};
use crate::play::{Engine, Game, Phase, Prompt, Side};
use crate::tree::Branch;
use crate::web::components::{answer_chip, dialog, prompt_words};
use crate::web::playing::use_playing;

const LEADERS: usize = 8;

pub fn mind(close: impl Fn() + Copy + Send + 'static) -> AnyView {
    let body = use_playing().with_untracked(|engine, game| {
        let Phase::Playing(prompt) = engine.phase(game) else { return None };
        let reasons =
            if engine.walks(game) { fork(engine, game, close) } else { leaders(engine, game, prompt) };
        Some(view! { <h3>{prompt_words(engine.knowledge(), prompt)}</h3>{reasons} })
    });
    dialog("What I am thinking", close, body.into_any())
}

fn leaders(engine: &Engine, game: &Game, prompt: Prompt) -> AnyView {
    let leaders = engine.leaders(game, LEADERS);
    let best = leaders.first().map_or(1.0, |best| best.chance);
    let rows = leaders.into_iter().map(|leader| {
        let percent = (leader.chance * 100.0).round() as u32;
        let expected = match prompt {
            Prompt::Ask(question) => Some(expected_answer(engine.expects(leader.thing, question))),
            Prompt::Guess(_) => None,
        };
        view! {
            <li>
                {bare_name(engine.knowledge(), leader.thing)}
                <span class="bar"><span style:width=format!("{}%", ((leader.chance / best * 100.0) as u32).max(4)) /></span>
                <span class="muted small">{if percent == 0 { "<1%".to_owned() } else { format!("{percent}%") }}</span>
                {expected}
            </li>
        }
    });
    let explanation = match prompt {
        Prompt::Ask(_) => {
            "I pick the question that best splits everything it might be. These are my front runners, with the answer I expect for each."
        }
        Prompt::Guess(_) => "Another question is not worth its turn, so I am trying my front runner.",
    };
    view! { <p class="muted">{explanation}</p><ul class="plain-list leaders">{rows.collect_view()}</ul> }
        .into_any()
}

fn expected_answer(chance_of_yes: f32) -> AnyView {
    match chance_of_yes {
        0.65.. => answer_chip(Answer::Yes),
        ..0.35 => answer_chip(Answer::No),
        _ => view! { <span class="chip">"Maybe"</span> }.into_any(),
    }
}

fn fork(engine: &Engine, game: &Game, close: impl Fn() + Copy + Send + 'static) -> AnyView {
    let side = |(branch, side): (Branch, Side)| {
        let names =
            side.examples.iter().map(|&thing| view! { <li>{bare_name(engine.knowledge(), thing)}</li> });
        view! {
            <div class="card">
                <p class="row">{answer_chip(branch.into())}<span class="muted small">{counted(side.count, "thing")}</span></p>
                <ul class="plain-list">{names.collect_view()}{(side.count > side.examples.len()).then(|| view! { <li>"…"</li> })}</ul>
            </div>
        }
    };
    let sides = match engine.sides(game) {
        Some(sides) => {
            view! { <div class="sides">{Branch::BOTH.into_iter().zip(sides).map(side).collect_view()}</div> }
                .into_any()
        }
        None => view! { <p class="muted">"This is where your answers lead in the tree."</p> }.into_any(),
    };
    view! { {sides}<h3>"The path so far"</h3>{turns(close)} }.into_any()
}

fn bare_name(knowledge: &Knowledge, thing: ThingId) -> AnyView {
    view! { <bdi>{knowledge.thing(thing).map(|thing| thing.name.bare().to_owned())}</bdi> }.into_any()
}
