//! The answers so far, each a way back to that point.

use leptos::prelude::*;

use crate::knowledge::{Kind, Knowledge};
use crate::play::{Event, Prompt, Turn};
use crate::web::components::{answer_chip, dialog, label_chip, prompt_words};
use crate::web::playing::use_playing;

/// A deep tree makes for thousands of turns, so earlier ones are drawn on request.
const PAGE: usize = 50;

pub fn history(close: impl Fn() + Copy + Send + 'static) -> AnyView {
    let body = view! { <p class="muted">"Choose one to go back and change it."</p>{turns(close)} };
    dialog("Your answers", close, body.into_any())
}

/// The list of turns. Choosing one rewinds the game, then calls `on_rewind`.
pub fn turns(on_rewind: impl Fn() + Copy + Send + 'static) -> AnyView {
    let playing = use_playing();
    let shown = RwSignal::new(PAGE);
    let list = move || {
        playing.with(|engine, game| {
            let hidden = game.turns().len().saturating_sub(shown.get());
            let rows = game.turns().iter().enumerate().skip(hidden).map(|(index, turn)| {
                let rewind = move |_| {
                    on_rewind();
                    playing.send(Event::JumpTo(index));
                };
                view! {
                    <li>
                        <button class="turn" on:click=rewind>
                            <span>{prompt_words(engine.knowledge(), turn.prompt)}</span>
                            {turn_chip(engine.knowledge(), *turn)}
                        </button>
                    </li>
                }
            });
            view! {
                {game.turns().is_empty().then(|| view! { <p>"You have not answered anything yet."</p> })}
                {(hidden > 0).then(|| view! { <button on:click=move |_| *shown.write() *= 4>"Show earlier answers"</button> })}
                <ol class="plain-list turns">{rows.collect_view()}</ol>
            }
        })
    };
    list.into_any()
}

fn turn_chip(knowledge: &Knowledge, turn: Turn) -> AnyView {
    match (turn.prompt, turn.answer.lean()) {
        _ if turn.close_miss().is_some() => view! { <span class="chip near">"Close"</span> }.into_any(),
        (Prompt::Ask(question), Some(branch)) if knowledge.kind() == Kind::Guide => {
            label_chip(branch, knowledge.label(question, branch))
        }
        _ => answer_chip(turn.answer),
    }
}
