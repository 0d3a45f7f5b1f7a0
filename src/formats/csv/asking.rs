//! Wording a condition on a column as a question.

use super::column::Column;
use super::heading;
use super::number::is_number;
use crate::knowledge::wording::{QUESTION_MARKS, as_question};
use crate::knowledge::{Article, Kind, Name};
use crate::learn::Condition;

/// “Is the weight over 2.5?” in a guide, and “Is its weight over 2.5?” of a thing.
pub(super) fn question(column: &Column, condition: &Condition, kind: Kind) -> String {
    let noun = heading::words(&column.heading);
    let is_named = column.is_headed && !is_symbol(&noun);
    let said = match condition {
        Condition::IsTrue if is_named => return as_question(&heading::question(&column.heading)),
        Condition::IsTrue => {
            let set = (0..column.cells.len()).find(|&row| column.value(row) == true.into());
            category(set.map_or("yes", |row| &column.cells[row]))
        }
        Condition::Is(name) => category(name),
        Condition::Over(threshold) => format!("over {}", amount(column, *threshold)),
        Condition::AtMost(threshold) => format!("at most {}", amount(column, *threshold)),
        Condition::IsKnown => "known".to_owned(),
    };
    if heading::is_question(&column.heading) {
        let asked = heading::question(&column.heading);
        return as_question(&format!("{}: {said}?", asked.trim_end_matches(QUESTION_MARKS).trim_end()));
    }
    let owner = if kind == Kind::Guide { "the" } else { "its" };
    match condition {
        _ if !is_named => format!("Is {noun} {said}?"),
        Condition::Over(least) if kind == Kind::Guessing && counts(column) => match *least {
            0.0 => format!("Does it have any {noun}?"),
            1.0 => format!("Does it have 2 or more {noun}?"),
            least => format!("Does it have more than {least} {noun}?"),
        },
        _ if counts(column) => format!("Is the number of {noun} {said}?"),
        _ if is_plural(&noun) => format!("Are {owner} {noun} {said}?"),
        _ => format!("Is {owner} {noun} {said}?"),
    }
}

/// A number with the sign that the column's own have: “75%”, “£3.5”.
fn amount(column: &Column, number: f64) -> String {
    if let Some(written) = column.notation.write(number) {
        return written;
    }
    let cell = column.cells.iter().find(|cell| is_number(cell)).unwrap_or_default();
    let sign = |signs: &[char]| cell.matches(signs).next().unwrap_or_default();
    let (money, unit) = (sign(&['$', '€', '£', '¥']), sign(&['%', '°']));
    [if number < 0.0 { "-" } else { "" }, money, &number.abs().to_string(), unit].concat()
}

/// Whether it holds how many there are of what its heading names.
pub(super) fn counts(column: &Column) -> bool {
    column.is_whole() && amount(column, 1.0) == "1" && is_plural(&heading::words(&column.heading))
}

fn is_plural(noun: &str) -> bool {
    let is_amount =
        ["number ", "num ", "no ", "no. ", "n ", "total "].iter().any(|start| noun.starts_with(start));
    // In “hours of sleep” the noun that counts comes before “of”.
    let noun = noun.split(" of ").next().unwrap_or(noun);
    noun.ends_with('s') && !is_amount && Name::new(&noun.to_lowercase()).article() == Article::None
}

/// Whether it is like “x” or “f12”, and so takes no article.
fn is_symbol(noun: &str) -> bool {
    noun.chars().all(|c| c.is_ascii_alphanumeric())
        && noun.trim_end_matches(|c: char| c.is_ascii_digit()).len() <= 1
}

/// Codes would not read as words without their quotation marks.
fn category(name: &str) -> String {
    match name {
        _ if is_number(name) => format!("equal to {name}"),
        _ if name.is_ascii() && name.len() <= 2 => format!("“{name}”"),
        _ => name.to_owned(),
    }
}
