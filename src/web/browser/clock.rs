//! The date, and ids that no other game shares.

use js_sys::{Date, Math};

use crate::knowledge::GameId;

/// Days since 1970 where the player is.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// A fresh id. Forty bits keep links short and still do not collide in a school's worth of games.
pub fn new_game_id() -> GameId {
    GameId((Math::random() * (1_u64 << 40) as f64) as u64)
}

/// A time from [`now`] as the player would write it.
pub fn spelled(time: u64) -> String {
    in_style(time, r#"{"month":"short","day":"numeric","hour":"numeric","minute":"2-digit"}"#)
}

/// A day from [`today`] as the player would write it.
pub fn date(day: u32) -> String {
    in_style(
        u64::from(day) * 86_400_000,
        r#"{"weekday":"short","month":"short","day":"numeric","timeZone":"UTC"}"#,
    )
}

/// The time of day alone, to the second.
pub fn time_of_day(time: u64) -> String {
    in_style(time, r#"{"hour":"numeric","minute":"2-digit","second":"2-digit"}"#)
}

fn in_style(time: u64, style: &str) -> String {
    let language = leptos::prelude::window().navigator().language().unwrap_or_default();
    // A tag such as "en-US@posix" would make the browser throw.
    let is_plain =
        language.split('-').all(|part| part.len() == 2 && part.chars().all(|c| c.is_ascii_alphabetic()));
    let language = if is_plain && language.len() <= 5 { &language } else { "en" };
    let style = js_sys::JSON::parse(style);
    Date::new(&(time as f64).into()).to_locale_string(language, &style.unwrap_or_default()).into()
}
