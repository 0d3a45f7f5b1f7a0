//! Reading a table's rows into things and their facts.

use super::column::Column as SheetColumn;
use super::derived::{self, Derived};
use super::faults::{self, error, line_of};
use super::layout::{Heading, Layout, TableRow, rows};
use super::marks::Marks;
use super::orientation::{self, Things};
use super::sheet::Sheet;
use super::{ANSWERS_PER_CELL, cell, heading, purpose};
use crate::formats::ReadError;
use crate::formats::doubt::{Doubts, Topic};
use crate::formats::error::quoted;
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
    /// Categories or numbers, and the questions made of them.
    Values(&'h SheetColumn, Vec<(QuestionId, Derived)>),
    Notes,
    /// The names, which are read first, or row numbers.
    Skipped,
    /// There is no heading, so there should be nothing.
    Unused,
}

struct Reader<'r> {
    text: &'r str,
    layout: &'r Layout,
    sheet: Option<&'r Sheet<'r>>,
    doubts: &'r mut Doubts,
    draft: Draft,
    /// By thing. They are added up at the end, so that the order of the rows makes no difference.
    facts: Vec<Vec<(QuestionId, Tally)>>,
    fact_count: usize,
    question_count: usize,
}

/// Without a `sheet`, every column must hold answers.
pub(super) fn read(
    text: &str,
    layout: &Layout,
    sheet: Option<&Sheet>,
    editions: &Editions,
    doubts: &mut Doubts,
) -> Result<Knowledge, ReadError> {
    let draft = Draft::new(Kind::Guessing, layout.title());
    let mut reader =
        Reader { text, layout, sheet, doubts, draft, facts: Vec::new(), fact_count: 0, question_count: 0 };
    let headerless = sheet.filter(|sheet| !sheet.has_header && purpose::names(sheet).is_some());
    let things = if headerless.is_some() { Things::InRows } else { orientation::find(layout, editions) };
    let is_transposed = things == Things::InColumns;
    let columns = match headerless {
        Some(sheet) => reader.number_columns(sheet)?,
        None => reader.read_header(things)?,
    };

    let header = layout.header();
    // Printed and joined tables repeat their header.
    let is_body = |row: &TableRow| match sheet {
        Some(sheet) => sheet.row_at(row.offset).is_some(),
        None => row.offset > header.offset && (columns.len() == 1 || row.cells != header.cells),
    };
    let body = || rows(text, layout.separator).filter(is_body);
    let marks = Marks::survey(body().filter(|row| layout.total_in(row).is_none()), |at| {
        matches!(columns.get(at), Some(Column::Answers(..)))
    });
    let mut is_empty = true;
    for row in body() {
        faults::check_quotes(text, &row, columns.len(), layout.separator, reader.doubts)?;
        if let Some(name) = layout.total_in(&row) {
            faults::doubt_total(text, &row, name, reader.doubts);
            continue;
        }
        reader.read_row(&row, &columns, &marks, is_transposed)?;
        is_empty = false;
    }
    if is_empty {
        return Err(faults::no_rows(text, header));
    }
    for (id, facts) in (0..).zip(reader.facts) {
        reader.draft.add_facts(ThingId(id), facts.into());
    }
    Ok(reader.draft.finish()?)
}

impl<'r> Reader<'r> {
    fn read_header(&mut self, things: Things) -> Result<Vec<Column<'r>>, ReadError> {
        let (text, layout, header) = (self.text, self.layout, self.layout.header());
        for row in layout.above().iter().chain([header]) {
            faults::check_quotes(text, row, header.cells.len(), layout.separator, self.doubts)?;
        }
        if !self.sheet.map_or_else(|| layout.has_header(), |sheet| sheet.has_header) {
            return Err(error(
                text,
                header,
                "the table needs a header row with a question above each column",
            ));
        }
        for (row, words) in layout.remarks() {
            self.doubts.left_out(line_of(text, row.offset), words);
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
        for (at, heading) in layout.headings().enumerate() {
            let values = self.sheet.filter(|_| things != Things::InColumns).and_then(|sheet| {
                Some((sheet, sheet.columns.iter().find(|it| it.at == at).filter(|it| purpose::is_value(it))?))
            });
            if let (Heading::Answers(_), Some((sheet, column))) = (&heading, values) {
                columns.push(self.derive(sheet, column)?);
                continue;
            }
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

    /// With no header, each column but the names is asked about by its number.
    fn number_columns(&mut self, sheet: &'r Sheet) -> Result<Vec<Column<'r>>, ReadError> {
        let what = "the table has no header, so its questions name the columns by number";
        self.doubts.add(Topic::Orientation, || sheet.at_header(what));
        for (row, words) in self.layout.remarks() {
            self.doubts.left_out(line_of(self.text, row.offset), words);
        }
        let mut columns = Vec::from_iter(self.layout.header().cells.iter().map(|_| Column::Skipped));
        for column in sheet.columns.iter().filter(|column| column.at != self.layout.name_column) {
            columns[column.at] = self.derive(sheet, column)?;
        }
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

    /// Makes questions of a column of categories or numbers.
    fn derive(&mut self, sheet: &Sheet, column: &'r SheetColumn) -> Result<Column<'r>, ReadError> {
        let derived = if purpose::is_id(column) { Vec::new() } else { derived::questions(column) };
        if derived.is_empty() {
            let what = "gives nothing to ask about, so it was left out";
            self.doubts.add(Topic::Ids, || sheet.at_header(format!("{} {what}", quoted(&column.heading))));
        }
        sheet.doubt_cells(column, self.doubts);
        let mut questions = Vec::new();
        for derived in derived {
            let id = self.draft.question(&derived.question).map_err(|flaw| sheet.at_header(flaw))?;
            self.question_count = self.question_count.max(id.index() + 1);
            questions.push((id, derived));
        }
        Ok(Column::Values(column, questions))
    }

    fn add_fact(&mut self, thing: ThingId, question: QuestionId, share: f32) {
        self.facts[thing.index()].push((question, Tally::from_share(share, ANSWERS_PER_CELL)));
        self.fact_count += 1;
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
        faults::check_width(text, row, name, columns.len())?;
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
                    self.add_fact(thing, question, share);
                }
                (Column::Values(column, questions), Subject::Thing(thing)) => {
                    let row = self.sheet.and_then(|sheet| sheet.row_at(row.offset));
                    for (question, derived) in questions {
                        if let Some(answer) = row.and_then(|row| derived.answer(column, row)) {
                            self.add_fact(thing, *question, answer.into());
                        }
                    }
                }
                _ if cell.is_empty() => {}
                (Column::Notes, Subject::Thing(thing)) => {
                    self.draft.add_note(thing, cell).map_err(|flaw| error(text, row, flaw))?;
                }
                (Column::Notes, _) => self.doubts.add(Topic::LeftOut, || {
                    refuse(format!("only a thing can have a note, so {} was left out", quoted(cell)))
                }),
                (Column::Unused, _) => return Err(faults::no_heading(text, row, cell, at)),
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
