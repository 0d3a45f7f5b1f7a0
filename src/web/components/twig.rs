//! The game so far, as a twig that grows a leaf for each answer: up for yes, down for no.

use leptos::prelude::*;

use crate::knowledge::Answer;
use crate::play::{Prompt, TURNS, Turn};
use crate::web::playing::use_playing;

const STEM: &str = "M4 32C60 22 110 40 164 31S270 24 330 30";
const LEAF: &str = "M0 0C-8-4-8-14 0-23 8-14 8-4 0 0Z";
const BUD: &str = "M-3.5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0";
const BERRY: &str = "M-6 0a6 6 0 1 0 12 0 6 6 0 0 0-12 0";

/// The height of the stem where each turn sprouts.
const HEIGHTS: [u8; TURNS] = [30, 29, 29, 29, 30, 31, 32, 33, 33, 32, 30, 28, 27, 26, 26, 26, 26, 27, 28, 29];

/// The latest twenty turns of the game in progress. A picture only: the words are elsewhere.
pub fn twig() -> AnyView {
    let playing = use_playing();
    let recent = Memo::new(move |_| {
        let recent =
            playing.with(|_, game| game.turns()[game.turns().len().saturating_sub(TURNS)..].to_vec());
        recent.unwrap_or_default()
    });
    let sprouts =
        move || recent.get().into_iter().enumerate().map(|(index, turn)| sprout(index, turn)).collect_view();
    view! {
        <svg class="twig" viewBox="0 4 340 52" aria-hidden="true">
            <path class="twig-ahead" d=STEM />
            <path class="twig-stem" d=STEM pathLength="21" stroke-dasharray=move || format!("{} 21", recent.read().len() + 1) />
            {sprouts}
        </svg>
    }
    .into_any()
}

fn sprout(index: usize, turn: Turn) -> AnyView {
    let (class, shape, angle) = match (turn.prompt, turn.answer) {
        (Prompt::Guess(_), _) if turn.hit().is_some() => ("hit", BERRY, 0),
        (Prompt::Guess(_), _) => ("miss", BUD, 0),
        (_, Answer::Yes) => ("yes", LEAF, 32),
        (_, Answer::Probably) => ("yes soft", LEAF, 32),
        (_, Answer::Unsure) => ("unsure", BUD, 0),
        (_, Answer::ProbablyNot) => ("no soft", LEAF, 148),
        (_, Answer::No) => ("no", LEAF, 148),
    };
    let transform = format!("translate({} {}) rotate({angle})", 14 + index * 31 / 2, HEIGHTS[index]);
    view! { <g transform=transform><path class=format!("sprout {class}") d=shape /></g> }.into_any()
}
