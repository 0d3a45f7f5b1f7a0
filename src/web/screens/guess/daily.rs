//! The daily puzzle, its streak, and the days before.

use std::rc::Rc;

use leptos::prelude::*;

use super::state::{self, Setting};
use super::{game, has_arrived, no_game};
use crate::knowledge::wording::counted;
use crate::play::asker::{Answerer, Day, NoSecret, Puzzle, Round};
use crate::store::{TreeId, TreeStore};
use crate::web::browser::clock;
use crate::web::components::with_packs;
use crate::web::page_store::use_page_store;
use crate::web::route::{self, Route};
use crate::web::scores::{puzzle_of, scores, streak, today};

const TITLE: &str = "Daily puzzle";

/// How many more days the list shows each time.
const DAYS_AT_ONCE: usize = 14;

/// The puzzle of the day in the address, or else today's.
pub fn daily() -> AnyView {
    state::arrive();
    with_packs(vec![Day::pack()], || match day_to_show() {
        Ok(day) => (puzzle(day), past_days(day)).into_any(),
        Err(reason) => no_game(TITLE, reason.to_string()),
    })
}

fn day_to_show() -> Result<Day, NoSecret> {
    let Route::PastDaily(date) = route::current() else {
        // A reload after midnight does not take a game away.
        let shown = state::shown().and_then(|name| Day::of_log(&name));
        return Ok(shown.filter(|&day| puzzle_of(day) == Puzzle::UnderWay).unwrap_or_else(today));
    };
    let day = Day::parse(date.trim_end_matches(|c: char| !c.is_ascii_digit())).ok_or(NoSecret::NoDate)?;
    // A clock that was put back does not hide what was played.
    if day > today() && puzzle_of(day) == Puzzle::NotStarted { Err(NoSecret::NotYet) } else { Ok(day) }
}

fn puzzle(day: Day) -> AnyView {
    let page_store = use_page_store();
    let has_arrived = has_arrived(Some(Day::pack()));
    let screen = move || {
        has_arrived.track();
        let answerer = Answerer::of_edition(page_store.editions().get(Some(Day::pack())).ok()?);
        let round =
            answerer.puzzle(day, untrack(today)).and_then(|saved| Round::new(Rc::new(answerer), saved));
        let setting = Setting {
            title: [TITLE, ": ", &clock::date(day.0)].concat(),
            opening: "I am thinking of something. It could be anything!".to_owned(),
            tree: Some(TreeId::Pack(Day::pack())),
            next: Rc::new(move || (move || next(day)).into_any()),
        };
        Some(untrack(|| game(round, setting)))
    };
    screen.into_any()
}

fn next(day: Day) -> AnyView {
    let (today, streak) = (today(), streak());
    let is_waiting = day != today && matches!(puzzle_of(today), Puzzle::NotStarted | Puzzle::UnderWay);
    let words = match streak {
        0 if is_waiting => "A puzzle solved on its own day starts a streak.".to_owned(),
        0 => "There is a new puzzle tomorrow.".to_owned(),
        _ if is_waiting => format!("Your streak is {}.", counted(streak, "day")),
        _ => format!("Your streak is {}. There is a new puzzle tomorrow.", counted(streak, "day")),
    };
    let (route, label) = match is_waiting {
        true => (Route::PastDaily(today.to_string()), "Today's puzzle"),
        false => (Route::Guess, "Guess another"),
    };
    view! { <p class="notice">{words}</p><a class="button large primary" href=route.href()>{label}</a> }
        .into_any()
}

fn past_days(shown: Day) -> AnyView {
    let count = RwSignal::new(DAYS_AT_ONCE);
    let days = || (Day::FIRST.min(today()).0..=today().0).rev().map(Day);
    let rows = move || {
        let (scores, logs) = (scores(), use_page_store().with_store(TreeStore::log_names));
        let row = |day: Day| {
            let (class, words) = match scores.puzzle(day, &logs) {
                Puzzle::NotStarted => ("chip", "Not played".to_owned()),
                Puzzle::UnderWay => ("chip maybe", "Under way".to_owned()),
                Puzzle::Solved(turns) => ("chip yes", counted(turns, "turn")),
                Puzzle::Missed => ("chip no", "Not solved".to_owned()),
            };
            let date = if day == today() { "Today".to_owned() } else { clock::date(day.0) };
            let href = Route::PastDaily(day.to_string()).href();
            view! { <li><a href=href aria-current=(day == shown).then_some("page")>{date}" "<span class=class>{words}</span></a></li> }
        };
        days().take(count.get()).map(row).collect_view()
    };
    let more = move |_| count.update(|count| *count += DAYS_AT_ONCE);
    view! {
        <details class="screen past-days">
            <summary>"Past days"<span class="muted">{move || format!(" · streak: {}", counted(streak(), "day"))}</span></summary>
            <ul class="plain-list">{rows}</ul>
            <button hidden=move || days().nth(count.get()).is_none() on:click=more>"Earlier days"</button>
        </details>
    }
    .into_any()
}
