//! The ways into the games in which the player guesses.

use leptos::prelude::*;

use crate::knowledge::wording::counted;
use crate::play::asker::Puzzle;
use crate::web::components::Icon;
use crate::web::route::Route;
use crate::web::scores::{puzzle_of, streak, today};

const CALENDAR: Icon = Icon::from_path("M4 6h16v14H4ZM4 11h16M8 3v5M16 3v5");

pub fn games() -> AnyView {
    let puzzle = Memo::new(|_| puzzle_of(today()));
    let state = move || match puzzle.get() {
        Puzzle::NotStarted => "Can you solve it?".to_owned(),
        Puzzle::UnderWay => "Carry on".to_owned(),
        Puzzle::Solved(turns) => ["Solved in ", &counted(turns, "turn")].concat(),
        Puzzle::Missed => "Another tomorrow".to_owned(),
    };
    let picture =
        move || if matches!(puzzle.get(), Puzzle::Solved(_)) { Icon::CHECK } else { CALENDAR }.view();
    let days = || {
        Some(streak())
            .filter(|&days| days > 1)
            .map(|days| view! { <span class="streak">{days}" days in a row"</span> })
    };
    view! {
        <div class="home-games">
            <a class="button" href=Route::Guess.href()>
                <b>{Icon::SEARCH.view()}"You guess"</b>
                <span>"I keep a secret"</span>
            </a>
            <a class="button daily" href=Route::Daily.href()>
                <b>{picture}"Today's puzzle"</b>
                <span>{state}</span>
                {days}
            </a>
        </div>
    }
    .into_any()
}
