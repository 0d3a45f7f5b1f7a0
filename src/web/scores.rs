//! The scores and today's puzzle, as signals.

use std::time::Duration;

use leptos::prelude::*;

use super::browser::clock;
use super::page_store::use_page_store;
use super::subscription::end_with_reader;
use crate::play::Game;
use crate::play::asker::{Day, Puzzle, SCORES, Scores};
use crate::store::TreeStore;

/// No event says that midnight has come, or that the clock was changed.
const CLOCK_CHECKED_EVERY: Duration = Duration::from_secs(5);

/// The date where the player is. Reactive.
pub fn today() -> Day {
    thread_local! {
        static TICK: ArcTrigger = {
            let seen = std::cell::Cell::new(clock::today());
            let check = move || {
                if seen.replace(clock::today()) != seen.get() {
                    TICK.with(ArcTrigger::notify);
                }
            };
            set_interval(check, CLOCK_CHECKED_EVERY);
            ArcTrigger::new()
        };
    }
    TICK.with(|tick| {
        tick.track();
        end_with_reader(tick);
    });
    Day(clock::today())
}

/// Every result so far: see [`Scores::twigged_guesses`] and [`Scores::you_guess`]. Reactive.
pub fn scores() -> Scores {
    Scores::read(&use_page_store().with_store(|store| store.log(SCORES)))
}

/// Where a day's puzzle stands. Reactive, and it downloads nothing.
pub fn puzzle_of(day: Day) -> Puzzle {
    scores().puzzle(day, &use_page_store().with_store(TreeStore::log_names))
}

/// How many daily puzzles in a row were solved. Reactive.
pub fn streak() -> usize {
    scores().streak(today())
}

/// Counts a game in which Twigged guesses, if it is settled.
pub(super) fn count_game(game: &Game) {
    let page_store = use_page_store();
    let is_guessed = page_store.with_untracked(|engine| engine.is_guessed(game));
    if let Some(line) = is_guessed.and_then(|is_guessed| untrack(scores).line_for(game, is_guessed)) {
        page_store.change(|store| store.add_to_log(SCORES, &[line]));
    }
}
