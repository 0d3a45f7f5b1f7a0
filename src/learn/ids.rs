//! Telling the columns that describe a row from those that only name it.
//!
//! A question about an id fits the examples perfectly, and says nothing of any other row.

use super::column::{Cells, Column};
use super::examples::Table;
use crate::word_list::is_among;

/// What such a column is called, or the last word of that.
const HEADINGS: &str = "# id idx index key no nr row serial case record sample example instance uuid";

/// In fewer rows, values may all differ by chance.
const ROWS_TO_TELL_AN_ID: usize = 8;
const ROWS_TO_TELL_RARE_VALUES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Feature,
    /// Most of its categories occur once, so it is asked about only where nothing else parts the rows.
    LastResort,
    Id,
}

pub(super) fn role(table: &Table, at: usize) -> Role {
    let Column { name, cells } = &table.columns[at];
    let has_others = table.columns.len() > 1;
    // A program chose its columns, so its hours from 0 to 23 are no row numbers.
    let may_be_id = table.is_from_file || (has_others && is_id_heading(name));
    match cells {
        Cells::Numbers(numbers) => {
            let is_id = ((at == 0 && has_others && counts_rows(numbers))
                || (has_others && (name == "#" || name.eq_ignore_ascii_case("id")))
                || (is_id_heading(name) && mostly(distinct(numbers), numbers.len())))
                && numbers.iter().all(|number| number.fract() == 0.0);
            if may_be_id && is_id { Role::Id } else { Role::Feature }
        }
        Cells::Categories(categories) => {
            let known = categories.codes.iter().filter(|&&code| code > 0).count();
            let distinct = categories.names.len();
            let looks_like_id = known >= ROWS_TO_TELL_AN_ID
                || (at == 0 && are_serial(categories.names.iter().map(|it| &**it)));
            let is_id = nearly_all(distinct, known) && (is_id_heading(name) || (has_others && looks_like_id));
            if may_be_id && is_id {
                Role::Id
            } else if distinct == categories.codes.len()
                || (known >= ROWS_TO_TELL_RARE_VALUES && 2 * distinct > known)
            {
                Role::LastResort
            } else {
                Role::Feature
            }
        }
        Cells::Flags(_) | Cells::Unknown(_) => Role::Feature,
    }
}

/// Whether they run 1, 2, 3 from the top. Enough rows show that in spite of a few repeats.
fn counts_rows(numbers: &[f64]) -> bool {
    let steps = |size: f64| numbers.windows(2).filter(|two| two[1] == two[0] + size).count();
    let repeats = if numbers.len() < ROWS_TO_TELL_AN_ID { 0 } else { steps(0.0) };
    let distinct = 1 + steps(1.0);
    distinct > 2
        && numbers[0] <= 1.0
        && distinct + repeats == numbers.len()
        && mostly(distinct, numbers.len())
}

/// Enough, where something else also says that the column is an id.
fn mostly(distinct: usize, rows: usize) -> bool {
    4 * distinct >= 3 * rows
}

/// Real tables repeat an id now and then.
pub(crate) fn nearly_all(distinct: usize, rows: usize) -> bool {
    10 * distinct > 9 * rows
}

/// Whether it is like “id”, “Case no.”, “row_id” or “PassengerId”. A “heat index” is a measure.
pub(crate) fn is_id_heading(name: &str) -> bool {
    let words = || name.split([' ', '_', '-', '.', ':']).filter(|word| !word.is_empty());
    let is_numbering = |word| is_among(HEADINGS, word) || is_among("number num code", word);
    let camel_stem = name.strip_suffix("Id").or(name.strip_suffix("ID"));
    (words().any(|word| is_among(HEADINGS, word)) && words().all(is_numbering))
        || words().next_back().is_some_and(|word| is_among("id no nr #", word))
        || camel_stem.is_some_and(|stem| stem.ends_with(char::is_lowercase))
}

/// Whether they are like “D1”, “D2”, “D3”: one stem, and a number.
pub(crate) fn are_serial<'n>(names: impl Iterator<Item = &'n str>) -> bool {
    let mut stems = names.map(|name| {
        Some(name.trim_end_matches(|c: char| c.is_ascii_digit())).filter(|stem| stem.len() < name.len())
    });
    stems.next().flatten().is_some_and(|first| stems.all(|stem| stem == Some(first)))
}

fn distinct(numbers: &[f64]) -> usize {
    let mut bits: Vec<_> = numbers.iter().map(|number| number.to_bits()).collect();
    bits.sort_unstable();
    bits.dedup();
    bits.len()
}
