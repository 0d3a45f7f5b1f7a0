//! What the player has to show for their games: the score, and the things that games taught.

use leptos::prelude::*;

use crate::knowledge::wording::grouped;
use crate::web::page_store::use_page_store;
use crate::web::scores::scores;

const MOST_NAMED: usize = 3;

/// Empty until a game has been played.
pub fn record() -> AnyView {
    view! { <div class="card home-record">{score}{taught}</div> }.into_any()
}

fn score() -> Option<AnyView> {
    let scores = scores();
    let (first, second) = (scores.twigged_guesses(), scores.you_guess());
    let [you, twigged] = [first.you + second.you, first.twigged + second.twigged].map(|wins| wins as usize);
    let share = (you * 100).checked_div(you + twigged)?;
    let score = view! {
        <p class="score">
            <span>"You "<b>{grouped(you)}</b></span>
            <span class="bar"><span style:width=format!("{share}%") /></span>
            <span>"Twigged "<b>{grouped(twigged)}</b></span>
        </p>
    };
    Some(score.into_any())
}

fn taught() -> Option<AnyView> {
    let page_store = use_page_store();
    // A tree that is only being visited was taught by somebody else.
    page_store.current()?;
    page_store.with(|engine| {
        let things = engine.things_taught();
        let names = things.iter().take(MOST_NAMED).filter_map(|&id| engine.knowledge().thing(id));
        let names = names.map(|thing| view! { <bdi>{thing.name.bare().to_owned()}</bdi>" " });
        let rest = things.len().saturating_sub(MOST_NAMED);
        let rest = (rest > 0).then(|| ["and ", &grouped(rest), " more"].concat());
        // Not “You taught me”: a merge or an import brings other people's games.
        (!things.is_empty())
            .then(|| view! { <p class="taught">"I have learned "{names.collect_view()}{rest}</p> }.into_any())
    })
}
