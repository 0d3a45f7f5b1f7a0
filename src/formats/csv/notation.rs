//! How the numbers of one column are written: bare, with a unit as in “150 g”, or as a time of day.

use super::number;
use crate::word_list::is_among;

/// Any other letters after a number are likelier to be a code, as in “7B”.
const UNITS: &str = "mg g kg oz lb lbs mm cm m km in inches ft mi miles ml l ms s sec min mins minutes h hr hrs \
    hours days weeks months years yrs mph kph km/h m/s °c °f kcal kb mb gb";

#[derive(Clone, Debug)]
pub(super) enum Notation {
    Bare,
    /// With the space before it, if there is one.
    Unit(String),
    /// Read as minutes after midnight.
    Clock,
}

impl Notation {
    /// The notation of a column's first value, which the others must share to be read.
    pub fn of(cell: &str) -> Self {
        let unit = &cell[cell.rfind(|c: char| c.is_ascii_digit()).map_or(0, |at| at + 1)..];
        if minutes(cell).is_some() {
            Self::Clock
        } else if is_among(UNITS, unit) {
            Self::Unit(unit.to_owned())
        } else {
            Self::Bare
        }
    }

    /// A cell without its unit.
    pub fn digits<'c>(&self, cell: &'c str) -> &'c str {
        let Self::Unit(unit) = self else { return cell };
        let parts = cell.split_at_checked(cell.len().saturating_sub(unit.trim().len()));
        parts.filter(|(_, end)| end.eq_ignore_ascii_case(unit.trim())).map_or(cell, |(digits, _)| digits)
    }

    pub fn read(&self, cell: &str, decimal: char) -> Option<f64> {
        match self {
            Self::Clock => minutes(cell).map(f64::from),
            _ => number::read(self.digits(cell), decimal),
        }
    }

    /// A number in this notation, unless that is the bare one.
    pub fn write(&self, number: f64) -> Option<String> {
        match self {
            Self::Bare => None,
            Self::Unit(unit) => Some(format!("{number}{unit}")),
            // Rounding down parts whole minutes just as the threshold does.
            Self::Clock => Some(format!("{}:{:02}", number as u32 / 60, number as u32 % 60)),
        }
    }
}

/// Of “7:45”, “19:45” or “7:45 pm”.
fn minutes(cell: &str) -> Option<u32> {
    let (hour, rest) = cell.split_once(':')?;
    let (minute, half) = rest.split_at_checked(2)?;
    let (hour, minute) = (hour.parse::<u32>().ok()?, minute.parse::<u32>().ok()?);
    let hour = match half {
        "" => hour,
        _ if is_among("am", half) => hour % 12,
        _ if is_among("pm", half) => hour % 12 + 12,
        _ => return None,
    };
    (hour <= 24 && minute < 60).then(|| hour * 60 + minute)
}
