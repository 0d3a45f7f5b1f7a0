//! The game so far, as a twig that grows a leaf for each answer: up for yes, down for no.

use leptos::prelude::*;

use crate::knowledge::Answer;
use crate::play::asker::Mark;
use crate::play::{Prompt, TURNS, Turn};
use crate::web::playing::use_playing;

const STEM: &str = "M4 32C60 22 110 40 164 31S270 24 330 30";
const LEAF: &str = "M0 0C-8-4-8-14 0-23 8-14 8-4 0 0Z";
const BUD: &str = "M-3.5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0";
const BERRY: &str = "M-6 0a6 6 0 1 0 12 0 6 6 0 0 0-12 0";

/// The height of the stem where each turn sprouts.
const HEIGHTS: [u8; TURNS] = [30, 29, 29, 29, 30, 31, 32, 33, 33, 32, 30, 28, 27, 26, 26, 26, 26, 27, 28, 29];

/// What one turn grows: its class, shape and angle.
type Sprout = (&'static str, &'static str, u8);

const YES: Sprout = ("yes", LEAF, 32);
const SOFT_YES: Sprout = ("yes soft", LEAF, 32);
const NO: Sprout = ("no", LEAF, 148);
const MISS: Sprout = ("miss", BUD, 0);
const HIT: Sprout = ("hit", BERRY, 0);

/// The latest twenty turns of the game in progress. A picture only: the words are elsewhere.
pub fn twig() -> AnyView {
    let playing = use_playing();
    drawing(Memo::new(move |_| {
        let recent = playing.with(|_, game| {
            game.turns()[game.turns().len().saturating_sub(TURNS)..]
                .iter()
                .map(|&turn| sprout_of(turn))
                .collect()
        });
        recent.unwrap_or_default()
    }))
}

/// The same picture for a game in which the player guesses.
pub fn twig_of_marks(marks: impl Fn() -> Vec<Mark> + Send + Sync + 'static) -> AnyView {
    let sprout = |mark| match mark {
        Mark::Yes => YES,
        Mark::Sometimes => SOFT_YES,
        Mark::No => NO,
        Mark::Hint => ("hint", BUD, 0),
        Mark::Miss => MISS,
        Mark::Hit => HIT,
    };
    drawing(Memo::new(move |_| marks().into_iter().take(TURNS).map(sprout).collect()))
}

fn sprout_of(turn: Turn) -> Sprout {
    match (turn.prompt, turn.answer) {
        (Prompt::Guess(_), _) if turn.hit().is_some() => HIT,
        (Prompt::Guess(_), _) => MISS,
        (_, Answer::Yes) => YES,
        (_, Answer::Probably) => SOFT_YES,
        (_, Answer::Unsure) => ("unsure", BUD, 0),
        (_, Answer::ProbablyNot) => ("no soft", LEAF, 148),
        (_, Answer::No) => NO,
    }
}

fn drawing(grown: Memo<Vec<Sprout>>) -> AnyView {
    let sprouts = move || grown.get().into_iter().enumerate().map(sprout).collect_view();
    view! {
        <svg class="twig" viewBox="0 4 340 52" aria-hidden="true">
            <path class="twig-ahead" d=STEM />
            <path class="twig-stem" d=STEM pathLength="21" stroke-dasharray=move || format!("{} 21", grown.read().len() + 1) />
            {sprouts}
        </svg>
    }
    .into_any()
}

fn sprout((index, (class, shape, angle)): (usize, Sprout)) -> AnyView {
    let transform = format!("translate({} {}) rotate({angle})", 14 + index * 31 / 2, HEIGHTS[index]);
    view! { <g transform=transform><path class=format!("sprout {class}") d=shape /></g> }.into_any()
}
