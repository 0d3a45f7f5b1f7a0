//! How the numbers of one column are written: bare, with a unit as in “150 g”, or as a time of day.

use super::number;
use crate::word_list::is_among;

/// Each measure's units, with their spellings and sizes. Any other letters after a number are likelier to
/// be a code, as in “7B”.
const MEASURES: [&[(&str, f64)]; 9] = [
    &[("mg", 0.001), ("g", 1.0), ("kg", 1000.0), ("oz", 28.35), ("lb lbs", 453.6)],
    &[
        ("mm", 1.0),
        ("cm", 10.0),
        ("m", 1000.0),
        ("km", 1e6),
        ("in inches \"", 25.4),
        ("ft feet", 304.8),
        ("mi mile miles", 1_609_344.0),
    ],
    &[("ml", 1.0), ("l", 1000.0)],
    &[
        ("ms", 0.001),
        ("s sec secs second seconds", 1.0),
        ("min mins minute minutes", 60.0),
        ("h hr hrs hour hours", 3600.0),
        ("day days", 86_400.0),
        ("week weeks", 604_800.0),
        ("month months", 2_629_800.0),
        ("yr yrs year years", 31_557_600.0),
    ],
    &[("kph km/h", 1.0), ("mph", 1.609), ("m/s", 3.6)],
    &[("kb", 1.0), ("mb", 1e3), ("gb", 1e6), ("tb", 1e9)],
    &[("°c", 1.0)],
    &[("°f", 1.0)],
    &[("kcal", 1.0)],
];

/// Those that take an s.
const SINGULARS: &str = "mile second minute hour day week month year";

#[derive(Clone, Debug)]
pub(super) enum Notation {
    Bare,
    /// Other units of the same measure are converted to this one.
    Unit {
        /// With the space before it, if there is one.
        written: String,
        measure: usize,
        size: f64,
    },
    /// Read as minutes after midnight.
    Clock,
}

impl Notation {
    /// The notation of a column's first value, which the others must share to be read.
    pub fn of(cell: &str) -> Self {
        let (_, written) = split_unit(cell);
        let size_in = |measure| Some((measure, size_of_unit(written, measure)?));
        let is_decade = cell.ends_with("0s");
        match (0..MEASURES.len()).find_map(size_in).filter(|_| !is_decade) {
            _ if minutes(cell).is_some() => Self::Clock,
            Some((measure, size)) => {
                let plural = if is_among(SINGULARS, written) { "s" } else { "" };
                Self::Unit { written: [written, plural].concat(), measure, size }
            }
            None => Self::Bare,
        }
    }

    /// A cell without its unit.
    pub fn digits<'c>(&self, cell: &'c str) -> &'c str {
        if matches!(self, Self::Unit { .. }) { split_unit(cell).0 } else { cell }
    }

    pub fn read(&self, cell: &str, decimal: char) -> Option<f64> {
        match *self {
            Self::Bare => number::read(cell, decimal),
            Self::Clock => minutes(cell).map(f64::from),
            Self::Unit { measure, size, .. } => {
                let (digits, unit) = split_unit(cell);
                let own_size = if unit.is_empty() { size } else { size_of_unit(unit, measure)? };
                Some(number::read(digits, decimal)? * (own_size / size))
            }
        }
    }

    /// A number in this notation, unless that is the bare one.
    pub fn write(&self, number: f64) -> Option<String> {
        match self {
            Self::Bare => None,
            Self::Unit { written, .. } => Some(format!("{number}{written}")),
            // Rounding down parts whole minutes just as the threshold does.
            Self::Clock => Some(format!("{}:{:02}", number as u32 / 60, number as u32 % 60)),
        }
    }
}

/// Parts a cell after its last digit.
fn split_unit(cell: &str) -> (&str, &str) {
    cell.split_at(cell.rfind(|c: char| c.is_ascii_digit()).map_or(cell.len(), |at| at + 1))
}

fn size_of_unit(unit: &str, measure: usize) -> Option<f64> {
    MEASURES[measure].iter().find(|(spellings, _)| is_among(spellings, unit)).map(|&(_, size)| size)
}

/// Of “7:45”, “19:45”, “7:45 pm” or “7 pm”.
fn minutes(cell: &str) -> Option<u32> {
    let (time, half) = split_unit(cell);
    let (hour, minute) = time.split_once(':').or((!half.is_empty()).then_some((time, "00")))?;
    let (hour, minute) =
        (hour.parse::<u32>().ok()?, minute.parse::<u32>().ok().filter(|_| minute.len() == 2)?);
    let hour = match half {
        _ if hour > 24 || minute > 59 => return None,
        "" => hour,
        _ if is_among("am a.m.", half) => hour % 12,
        _ if is_among("pm p.m.", half) => hour % 12 + 12,
        _ => return None,
    };
    Some(hour * 60 + minute)
}
