//! The questions that a column of categories or numbers gives about each thing.

use std::cmp::Reverse;

use super::asking;
use super::column::{Column, Values, Words};
use crate::knowledge::Kind;
use crate::learn::ids::nearly_all;
use crate::learn::{Condition, Value, threshold};

const MOST_CATEGORIES: usize = 64;
const MOST_THRESHOLDS: usize = 15;

/// One question, and what it asks of the column.
pub(super) struct Derived {
    pub question: String,
    condition: Condition,
}

impl Derived {
    /// The answer for a row, if its cell is not missing.
    pub fn answer(&self, column: &Column, row: usize) -> Option<bool> {
        Some(column.value(row))
            .filter(|&value| value != Value::Missing)
            .map(|it| self.condition.holds_for(it))
    }
}

/// There are none if the column is the same for all things, or only names them in other words.
pub(super) fn questions(column: &Column) -> Vec<Derived> {
    let conditions = match &column.values {
        Values::Flags(_) => vec![Condition::IsTrue],
        Values::Numbers(numbers) => thresholds(column, numbers),
        Values::Words(words) => categories(words),
    };
    let derived =
        |condition| Derived { question: asking::question(column, &condition, Kind::Guessing), condition };
    conditions.into_iter().map(derived).collect()
}

/// Every category, or of a great many, the commonest that several things share.
fn categories(words: &Words) -> Vec<Condition> {
    let mut counts: Vec<_> = (0..words.names.len()).map(|code| (Reverse(0), code)).collect();
    words.codes.iter().flatten().for_each(|&code| counts[code as usize].0.0 += 1);
    if counts.len() > MOST_CATEGORIES {
        let are_names = nearly_all(counts.len(), words.known());
        counts.retain(|&(Reverse(count), _)| count > 1 && !are_names);
        counts.sort_unstable();
        counts.truncate(MOST_CATEGORIES);
    }
    counts.into_iter().map(|(_, code)| Condition::Is(words.names[code].clone())).collect()
}

/// A threshold in every gap, or among many numbers, in gaps that part the things evenly.
fn thresholds(column: &Column, numbers: &[Option<f64>]) -> Vec<Condition> {
    let mut sorted: Vec<_> = numbers.iter().flatten().copied().collect();
    sorted.sort_unstable_by(f64::total_cmp);
    let mut gaps: Vec<_> = (1..sorted.len()).filter(|&at| sorted[at - 1] < sorted[at]).collect();
    if gaps.len() > MOST_THRESHOLDS {
        gaps.dedup_by_key(|at| *at * MOST_THRESHOLDS / sorted.len());
    }
    // “More than 2 wheels” reads better than 2.5, or 3.
    let is_count = asking::counts(column);
    let threshold = |low, high| match threshold::between(low, high) {
        _ if is_count => low,
        between if column.is_whole() => between.floor(),
        between => between,
    };
    gaps.into_iter().map(|at| Condition::Over(threshold(sorted[at - 1], sorted[at]))).collect()
}
