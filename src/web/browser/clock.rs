//! The date, and ids that no other game shares.

use js_sys::{Date, Math};

use crate::knowledge::GameId;

/// Days since 1970 where the player is.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
}

/// A fresh id. Forty bits keep links short and still do not collide in a school's worth of games.
pub fn new_game_id() -> GameId {
    GameId((Math::random() * (1_u64 << 40) as f64) as u64)
}
