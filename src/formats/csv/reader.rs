//! Reading a table's rows into things and their facts.

use super::layout::{Heading, Layout, TableRow, rows};
use super::marks::Marks;
use super::orientation::{self, Things};
use super::{ANSWERS_PER_CELL, cell, heading, markdown};
use crate::formats::ReadError;
use crate::formats::doubt::{Doubts, Topic};
use crate::formats::error::{line_at, quoted};
use crate::knowledge::wording::counted;
use crate::knowledge::{Draft, Facts, Flaw, Kind, Knowledge, QuestionId, Tally, ThingId, limits};
use crate::packs::Editions;

/// More answers than people fill in by hand.
const LONG_ROW: usize = 500;

/// What a row or a column is about.
#[derive(Clone, Copy)]
enum Subject {
    Thing(ThingId),
    Question(QuestionId),
}

/// What one column holds.
enum Column<'h> {
    Answers(Subject, &'h str),
    Notes,
    /// The names, which are read first, or row numbers.
    Skipped,
    /// There is no heading, so there should be nothing.
    Unused,
}

struct Reader<'r> {
    text: &'r str,
    layout: &'r Layout,
    doubts: &'r mut Doubts,
    draft: Draft,
    /// By thing. They are added up at the end, so that the order of the rows makes no difference.
    facts: Vec<Vec<(QuestionId, Tally)>>,
    fact_count: usize,
    question_count: usize,
}

/// Reads a table in Markdown, if the text holds one.
pub(crate) fn read_markdown(
    text: &str,
    editions: &Editions,
    doubts: &mut Doubts,
) -> Option<Result<Knowledge, ReadError>> {
    let table = markdown::as_plain_table(text, doubts)?;
    Some(read(&table, &Layout::with(&table, markdown::SEPARATOR)?, editions, doubts))
}

pub(crate) fn read(
    text: &str,
    layout: &Layout,
    editions: &Editions,
    doubts: &mut Doubts,
) -> Result<Knowledge, ReadError> {
    let draft = Draft::new(Kind::Guessing, layout.title());
    let mut reader =
        Reader { text, layout, doubts, draft, facts: Vec::new(), fact_count: 0, question_count: 0 };
    let things = orientation::find(layout, editions);
    let is_transposed = things == Things::InColumns;
    let columns = reader.read_header(things)?;

    let header = layout.header();
    // Printed and joined tables repeat their header.
    let is_body =
        |row: &TableRow| row.offset > header.offset && (columns.len() == 1 || row.cells != header.cells);
    let body = || rows(text, layout.separator).filter(is_body);
    let marks = Marks::survey(body().filter(|row| layout.total_in(row).is_none()), |at| {
        matches!(columns.get(at), Some(Column::Answers(..)))
    });
    let mut is_empty = true;
    for row in body() {
        reader.check_quotes(&row, columns.len())?;
        if let Some(name) = layout.total_in(&row) {
            let what = "seems to sum up the other rows, so it was left out";
            reader.doubts.add(Topic::Totals, || error(text, &row, format!("{} {what}", quoted(name))));
            continue;
        }
        reader.read_row(&row, &columns, &marks, is_transposed)?;
        is_empty = false;
    }
    if is_empty {
        return Err(error(text, header, "the table has a header, but no row for any thing"));
    }
    for (id, facts) in (0..).zip(reader.facts) {
        reader.draft.add_facts(ThingId(id), facts.into());
    }
    Ok(reader.draft.finish()?)
}

fn line_of(text: &str, row: &TableRow) -> usize {
    let empty_lines = text[row.offset..].bytes().take_while(|&byte| byte == b'\n').count();
    line_at(text.as_bytes(), row.offset + empty_lines)
}

fn error(text: &str, row: &TableRow, message: impl std::fmt::Display) -> ReadError {
    ReadError::at(line_of(text, row), message)
}

impl<'r> Reader<'r> {
    fn read_header(&mut self, things: Things) -> Result<Vec<Column<'r>>, ReadError> {
        let (text, layout, header) = (self.text, self.layout, self.layout.header());
        for row in layout.above().iter().chain([header]) {
            self.check_quotes(row, header.cells.len())?;
        }
        if !layout.has_header() {
            return Err(error(
                text,
                header,
                "the table needs a header row with a question above each column",
            ));
        }
        for (row, words) in layout.remarks() {
            self.doubts.left_out(line_of(text, row), words);
        }
        let doubt = match things {
            Things::InRows => None,
            Things::InColumns => Some("the questions run down the side, so each column was taken as a thing"),
            Things::PerhapsInColumns => Some(
                "the headings look like names, but each row was taken as a thing. If the things run along \
                 the top, write “question” in the empty corner",
            ),
        };
        if let Some(message) = doubt {
            self.doubts.add(Topic::Orientation, || error(text, header, message));
        }
        let mut columns = Vec::new();
        for heading in layout.headings() {
            columns.push(match heading {
                Heading::Answers(words) => {
                    Column::Answers(self.subject(header, words, things == Things::InColumns)?, words)
                }
                Heading::Notes => Column::Notes,
                Heading::Names | Heading::Numbers => Column::Skipped,
                Heading::Blank => Column::Unused,
            });
        }
        while columns.pop_if(|column| matches!(column, Column::Unused)).is_some() {}
        Ok(columns)
    }

    /// The thing or question that heads a row or column.
    fn subject(&mut self, row: &TableRow, words: &str, is_thing: bool) -> Result<Subject, ReadError> {
        let text = self.text;
        let known = self.facts.len() + self.question_count;
        let subject = if is_thing {
            let id = self.draft.thing(words).map_err(|flaw| error(text, row, flaw))?;
            self.facts.resize_with(self.facts.len().max(id.index() + 1), Vec::new);
            Subject::Thing(id)
        } else {
            let id = self.draft.question(&heading::question(words)).map_err(|flaw| error(text, row, flaw))?;
            self.question_count = self.question_count.max(id.index() + 1);
            Subject::Question(id)
        };
        if known == self.facts.len() + self.question_count {
            let what = "is listed again, so its answers were added up like several people's votes";
            self.doubts.add(Topic::Repeats, || error(text, row, format!("{} {what}", quoted(words))));
        }
        Ok(subject)
    }

    /// The `csv` crate lets a quotation mark that is never closed swallow the rows after it.
    fn check_quotes(&mut self, row: &TableRow, columns: usize) -> Result<(), ReadError> {
        let text = self.text;
        let mut source = &text[row.offset..];
        for cell in row.cells.iter().filter(|cell| cell.contains('\n')) {
            let start = quoted(cell.lines().next().unwrap_or_default());
            let closed = ["\"", &cell.trim_end_matches(' ').replace('"', "\"\"")].concat();
            let rest = source
                .split_once(&closed)
                .and_then(|(_, rest)| rest.trim_start_matches(' ').strip_prefix('"'));
            source = rest.ok_or_else(|| {
                let advice = "is never closed. Add one at the end of the cell, or remove it";
                error(text, row, format!("the quotation mark before {start} {advice}"))
            })?;
            let is_like_a_row = |line: &str| {
                let cells = || line.split(char::from(self.layout.separator));
                cells().count() == columns
                    && cells().any(|cell| matches!(cell::Cell::read(cell), Some(cell::Cell::Share(_))))
            };
            if cell.lines().skip(1).any(is_like_a_row) {
                let what = "runs on over lines that look like rows. They were read as part of that cell";
                self.doubts
                    .add(Topic::LongCell, || error(text, row, format!("the quoted cell {start} {what}")));
            }
        }
        Ok(())
    }

    /// A very long row that is nearly all no, as a built-in thing's is, is kept as briefly as that.
    fn unlist_noes(&mut self, thing: ThingId) {
        let (facts, no) = (&mut self.facts[thing.index()], Tally::from_share(0.0, ANSWERS_PER_CELL));
        if 4 * facts.iter().filter(|fact| fact.1 == no).count() >= 3 * facts.len() {
            self.draft.add_facts(thing, Facts::from(std::mem::take(facts)).unlisting(no));
        }
    }

    fn read_row(
        &mut self,
        row: &TableRow,
        columns: &[Column],
        marks: &Marks,
        is_transposed: bool,
    ) -> Result<(), ReadError> {
        let text = self.text;
        let refuse = |message: String| error(text, row, message);
        let name = row.cells.get(self.layout.name_column).map_or("", cell::text);
        if row.cells.len() < columns.len() {
            let (name, found) = (quoted(name), counted(row.cells.len(), "cell"));
            return Err(refuse(format!(
                "the row for {name} has {found}, but the header has {}",
                columns.len()
            )));
        }
        let subject = self.subject(row, name, !is_transposed)?;
        for (at, cell) in row.cells.iter().map(str::trim).enumerate() {
            match (columns.get(at).unwrap_or(&Column::Unused), subject) {
                (&Column::Answers(Subject::Question(question), heading), Subject::Thing(thing))
                | (&Column::Answers(Subject::Thing(thing), heading), Subject::Question(question)) => {
                    let share = marks
                        .share(cell)
                        .map_err(|why| refuse(format!("{} under {} {why}", quoted(cell), quoted(heading))))?;
                    let Some(share) = share else { continue };
                    marks.doubt(cell, self.doubts, refuse);
                    self.facts[thing.index()].push((question, Tally::from_share(share, ANSWERS_PER_CELL)));
                    self.fact_count += 1;
                }
                _ if cell.is_empty() => {}
                (Column::Notes, Subject::Thing(thing)) => {
                    self.draft.add_note(thing, cell).map_err(|flaw| error(text, row, flaw))?;
                }
                (Column::Notes, _) => self.doubts.add(Topic::LeftOut, || {
                    refuse(format!("only a thing can have a note, so {} was left out", quoted(cell)))
                }),
                (Column::Unused, _) => {
                    let (cell, column) = (quoted(cell), at + 1);
                    return Err(refuse(format!(
                        "{cell} is in column {column}, which has no question above it"
                    )));
                }
                _ => {}
            }
        }
        if let Subject::Thing(thing) = subject
            && columns.len() > LONG_ROW
        {
            self.unlist_noes(thing);
        }
        if self.fact_count > limits::FACTS {
            return Err(error(text, row, Flaw::TooMany("facts", limits::FACTS)));
        }
        Ok(())
    }
}
