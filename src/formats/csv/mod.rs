//! Tables: a header of questions, and a row for each thing with its name first.

mod cell;
mod layout;
mod writer;

pub(super) use layout::Layout;
pub use writer::write;

use super::ReadError;
use super::error::{line_at, quoted};
use crate::knowledge::wording::counted;
use crate::knowledge::{Draft, Flaw, Kind, Knowledge, Name, QuestionId, Tally, Thing, limits};
use layout::{Heading, Row, rows};

/// How many answers one cell is worth.
pub const ANSWERS_PER_CELL: u16 = 1;

/// What a written header has above the names.
const CORNER: &str = "thing";

/// What one column holds.
enum Column<'h> {
    Answers(QuestionId, &'h str),
    Notes,
    /// The names, which are read first, or row numbers.
    Skipped,
    /// There is no heading, so there should be nothing.
    Unused,
}

pub(super) fn read(text: &str, layout: &Layout) -> Result<Knowledge, ReadError> {
    let error = |row: &Row, message: &str| {
        let empty_lines = text[row.offset..].bytes().take_while(|&byte| byte == b'\n').count();
        ReadError::at(line_at(text.as_bytes(), row.offset + empty_lines), message)
    };
    let header = layout.header();
    if !layout.has_header() {
        return Err(error(header, "the table needs a header row with a question above each column"));
    }
    if header.cells.len() > limits::NODES {
        return Err(error(header, &Flaw::TooMany("columns", limits::NODES).to_string()));
    }
    let mut draft = Draft::new(Kind::Guessing, layout.title());
    let mut columns = Vec::new();
    for heading in layout.headings() {
        columns.push(match heading {
            Heading::Question(text) => {
                Column::Answers(draft.question(text).map_err(|flaw| error(header, &flaw.to_string()))?, text)
            }
            Heading::Notes => Column::Notes,
            Heading::Names | Heading::Numbers => Column::Skipped,
            Heading::Blank => Column::Unused,
        });
    }
    while columns.pop_if(|column| matches!(column, Column::Unused)).is_some() {}

    let (mut things, mut facts) = (0, 0);
    let body = rows(text, layout.separator).skip_while(|row| row.offset <= header.offset);
    // Printed and joined tables repeat their header.
    for row in body.filter(|row| columns.len() == 1 || row.cells != header.cells) {
        facts += read_row(&mut draft, &row, layout.name_column, &columns).map_err(|why| error(&row, &why))?;
        things += 1;
        if facts > limits::FACTS {
            return Err(error(&row, &Flaw::TooMany("facts", limits::FACTS).to_string()));
        }
    }
    if things == 0 {
        return Err(error(header, "the table has a header, but no row for any thing"));
    }
    Ok(draft.finish()?)
}

/// Adds one thing's row, and counts its facts. Several rows for one thing add up.
fn read_row(draft: &mut Draft, row: &Row, name_column: usize, columns: &[Column]) -> Result<usize, String> {
    let mut thing = Thing::named(Name::new(row.cells.get(name_column).map_or("", cell::text)));
    if row.cells.len() < columns.len() {
        let (name, found) = (quoted(thing.name.text()), counted(row.cells.len(), "cell"));
        return Err(format!("the row for {name} has {found}, but the header has {}", columns.len()));
    }
    let mut facts = Vec::new();
    for (at, cell) in row.filled() {
        match columns.get(at).unwrap_or(&Column::Unused) {
            Column::Answers(question, heading) => {
                let share = cell::share(cell).map_err(|_| {
                    let advice = "Use yes, no, a number from 0 to 1, or nothing";
                    format!("{} under {} is not an answer. {advice}", quoted(cell), quoted(heading))
                })?;
                facts.extend(share.map(|share| (*question, Tally::from_share(share, ANSWERS_PER_CELL))));
            }
            Column::Notes => thing.note = cell.to_owned(),
            Column::Skipped => {}
            Column::Unused => {
                return Err(format!(
                    "{} is in column {}, which has no question above it",
                    quoted(cell),
                    at + 1
                ));
            }
        }
    }
    let known = draft.find_thing(thing.name.text());
    let id = known.map_or_else(|| draft.add_thing(thing), Ok).map_err(|flaw| flaw.to_string())?;
    let count = facts.len();
    draft.add_facts(id, facts.into());
    Ok(count)
}
