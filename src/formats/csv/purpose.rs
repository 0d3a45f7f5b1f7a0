//! What a table is for: whether its rows are things to guess, or examples of a decision.

use super::column::{Column, Values, Words};
use super::heading;
use super::layout::NOTES;
use super::sheet::Sheet;
use crate::learn::ids::{are_serial, is_id_heading, nearly_all};
use crate::word_list::is_among;

/// Headings that make the rows things, even where several have one name.
const NAMES: &str = "name thing";
/// Headings of the column to decide.
const DECISIONS: &str = "label target outcome decision result action verdict diagnosis survived play";
/// Headings that may be, though a table of things has such columns too.
const CLASSES: &str = "class species";
/// Headings that may be, above the first column.
const FIRST_CLASSES: &str = "type category";

/// More values than this are a measure rather than classes.
const MOST_CLASSES: usize = 30;

/// The column that names the rows, if they seem to be things.
pub(super) fn names(sheet: &Sheet) -> Option<usize> {
    let columns = &sheet.columns;
    let has_values = |besides| columns.iter().enumerate().any(|(at, it)| at != besides && is_value(it));
    let named = columns.iter().position(|column| is_among(NAMES, &column.heading));
    let first_words = columns.iter().position(|it| it.words().is_some() && !is_notes(it) && !is_id(it));
    let distinct =
        first_words.filter(|&at| columns[at].words().is_some_and(|words| are_names(words, sheet.len())));
    // A list of numbers or codes, with only answers about them, is of things as well.
    let numbered = || {
        let words = classes(columns.first()?);
        let all_ask = columns[1..].iter().all(|column| heading::is_question(&column.heading));
        (all_ask && !has_values(0) && !is_id_heading(&columns[0].heading) && words.names.len() == sheet.len())
            .then_some(0)
    };
    let names = named.or(distinct).or_else(numbered)?;
    let decides = headed(sheet, DECISIONS).is_some_and(|at| at == names || has_values(names));
    ((sheet.has_header || names == 0) && !decides).then_some(names)
}

/// The likeliest column to decide.
pub(super) fn target(sheet: &Sheet) -> usize {
    let columns = &sheet.columns;
    let usable = || (0..columns.len()).filter(|&at| !is_notes(&columns[at]) && !is_id(&columns[at]));
    let is_classes = |&at: &usize| {
        let count = classes(&columns[at]).names.len();
        count > 1 && count <= MOST_CLASSES && count < sheet.len()
    };
    let (first, last) = (usable().next(), usable().next_back());
    // As in a table of things: labels, and answers to questions about them.
    let labels = || {
        let (values, answers): (Vec<_>, Vec<_>) = usable().partition(|&at| is_value(&columns[at]));
        let is_at_edge = [first, last].contains(&values.first().copied());
        let are_questions = (is_at_edge && answers.len() > 2)
            || answers.iter().all(|&at| heading::is_question(&columns[at].heading));
        (values.len() == 1 && are_questions && columns[values[0]].words().is_some()).then(|| values[0])
    };
    let leading = || first.filter(|_| is_class_first(&Vec::from_iter(usable().map(|at| &columns[at]))));
    let likely = headed(sheet, DECISIONS).or_else(|| headed(sheet, CLASSES)).or_else(labels).or_else(leading);
    let likely = likely.or_else(|| last.filter(|at| columns[*at].words().is_some() || is_classes(at)));
    likely.or_else(|| usable().find(is_classes)).or(last).unwrap_or(0)
}

/// The class usually comes last, so the first column must look like one where the last does not.
fn is_class_first(columns: &[&Column]) -> bool {
    let [first, second, .., last] = columns else { return false };
    let is_yes_or_no = |column: &Column| matches!(column.values, Values::Flags(_));
    let stands_out = match &last.values {
        Values::Words(words) => {
            words.names.iter().all(|code| code.len() == 1) && classes(first).names.len() == 2
        }
        _ => is_yes_or_no(first),
    };
    classes(last).names.len() > 2
        && (is_among(FIRST_CLASSES, &first.heading) || (stands_out && !is_yes_or_no(second)))
}

fn classes(column: &Column) -> Words {
    Words::classes(column, &[])
}

pub(super) fn is_notes(column: &Column) -> bool {
    is_among(NOTES, &column.heading) && column.words().is_some()
}

/// Whether it holds categories or numbers.
pub(super) fn is_value(column: &Column) -> bool {
    !is_notes(column) && !column.holds_answers()
}

pub(super) fn is_id(column: &Column) -> bool {
    let is_coded = |words: &Words| {
        let names = || words.names.iter().map(String::as_str);
        nearly_all(words.names.len(), words.known())
            && (are_serial(names())
                || names().all(|name| !name.contains(char::is_alphabetic) || is_timestamp(name)))
    };
    column.words().map_or_else(|| is_id_heading(&column.heading), is_coded)
}

/// Whether it starts with a date in figures, as the rows of an online form do.
fn is_timestamp(cell: &str) -> bool {
    let date = cell.split([' ', 'T']).next().unwrap_or_default();
    let parts = || date.split(['/', '-', '.']);
    parts().count() == 3 && parts().all(|part| part.parse::<u16>().is_ok())
}

fn are_names(words: &Words, rows: usize) -> bool {
    nearly_all(words.names.len(), words.known()) && 2 * words.known() >= rows
}

/// The last column whose heading starts or ends with one of these words.
fn headed(sheet: &Sheet, list: &str) -> Option<usize> {
    sheet.columns.iter().rposition(|column| {
        let words = heading::words(column.heading.trim_end_matches('?'));
        is_among(list, &words)
            || words.split_once(' ').is_some_and(|(first, second)| {
                is_among(list, first) && is_among("label name type tennis golf", second) || second == "label"
            })
    })
}
