//! The date of a daily puzzle.

use std::fmt;

use chrono::NaiveDate;

use crate::packs::Pack;

const LOG: &str = "daily-";

/// Days since 1970, where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The day of the first puzzle: 1 January 2027.
    pub const FIRST: Self = Self(20_819);

    /// The tree that the puzzles are played on.
    pub fn pack() -> Pack {
        Pack::from_id("anything").unwrap_or(Pack::FIRST)
    }

    /// Reads a date such as `2027-01-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<u32> = text.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let [year, month, day] = parts[..] else { return None };
        Self::of(NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)?)
    }

    /// The day of a date, unless it is before 1970.
    pub fn of(date: NaiveDate) -> Option<Self> {
        date.to_epoch_days().try_into().ok().map(Self)
    }

    /// This day's place in a list of secrets, which starts again when it runs out.
    pub(super) fn place_among(self, count: usize) -> Option<usize> {
        let place = (i64::from(self.0) - i64::from(Self::FIRST.0)).checked_rem_euclid(count as i64)?;
        Some(place as usize)
    }

    /// The log of this day's game.
    pub fn log_name(self) -> String {
        format!("{LOG}{self}")
    }

    /// The day whose game has a log of this name.
    pub fn of_log(name: &str) -> Option<Self> {
        Self::parse(name.strip_prefix(LOG)?)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.try_into().ok().and_then(NaiveDate::from_epoch_days).unwrap_or(NaiveDate::MAX).fmt(out)
    }
}
