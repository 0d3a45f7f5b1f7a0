//! Tables: a header of questions, and a row for each thing with its name first.

mod cell;

use std::iter::from_fn;

use csv::{ReaderBuilder, StringRecord};

use super::error::{line_at, quoted};
use super::{MOST_BYTES, ReadError, TooLarge, put};
use crate::knowledge::wording::counted;
use crate::knowledge::{Draft, Flaw, Kind, Knowledge, QuestionId, Tally, limits};
use crate::tree::Node;

/// How many answers one cell is worth.
pub const ANSWERS_PER_CELL: u16 = 1;

/// In rising order of preference, since a comma may also be a decimal mark.
const SEPARATORS: [u8; 4] = *b"|,;\t";

/// How much of the top is searched for the header.
const SAMPLE_ROWS: usize = 12;
const SAMPLE_BYTES: usize = 4_000_000;

/// What the header has above the names.
const CORNER: &str = "thing";

struct Row {
    /// Where the row starts in the text, or the empty lines before it do.
    offset: usize,
    cells: StringRecord,
}

/// The rows that hold anything.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut cells = StringRecord::new();
    from_fn(move || {
        // Reading cannot fail: the text is in memory and valid, and rows may have any length.
        while reader.read_record(&mut cells).ok()? {
            if cells.iter().any(|cell| !cell.trim().is_empty()) {
                let offset = cells.position().map_or(0, |position| position.byte() as usize);
                return Some(Row { offset, cells: cells.clone() });
            }
        }
        None
    })
}

/// Where a table stands in its file.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    separator: u8,
    rows_above: usize,
    name_column: usize,
    /// Cells under the header, among the first rows, that hold an answer and that hold other text.
    answers: usize,
    strays: usize,
    questions: usize,
}

impl Layout {
    /// The most table-like way to read the text, if there is one.
    pub fn find(text: &str) -> Option<Self> {
        let layouts = SEPARATORS.into_iter().filter_map(|separator| Self::with(text, separator));
        layouts.max_by_key(|layout| (layout.answers, layout.questions))
    }

    /// Whether the text can hardly be anything but a table.
    pub fn is_certain(self) -> bool {
        self.answers > 2 * self.strays
    }

    fn with(text: &str, separator: u8) -> Option<Self> {
        let start = (0..4).find_map(|extra| text.get(..SAMPLE_BYTES + extra)).unwrap_or(text);
        let sample: Vec<_> = rows(start, separator).take(SAMPLE_ROWS).collect();
        let first_filled = |row: &Row| row.cells.iter().position(|cell| !cell.trim().is_empty());
        let name_column = sample.iter().rev().take(3).filter_map(first_filled).min()?;
        let count = |row: &Row, is_answer: bool| {
            let filled = row.cells.iter().skip(name_column + 1).filter(|cell| !cell.trim().is_empty());
            filled.filter(|cell| cell::share(cell).is_ok() == is_answer).count()
        };
        let is_ours = sample[0].cells.get(name_column) == Some(CORNER);
        let wordiest = (0..sample.len()).rev().max_by_key(|&at| count(&sample[at], false))?;
        // The header comes before the first answer, however wordy a later row is.
        let first_answers = sample.iter().position(|row| count(row, true) > count(row, false));
        let rows_above =
            if is_ours { 0 } else { wordiest.min(first_answers.map_or(wordiest, |at| at.saturating_sub(1))) };
        let (header, body) = sample[rows_above..].split_first()?;
        let layout = Self {
            separator,
            rows_above,
            name_column,
            answers: body.iter().map(|row| count(row, true)).sum(),
            strays: body.iter().map(|row| count(row, false)).sum(),
            questions: count(header, false),
        };
        let has_questions =
            header.cells.iter().any(|cell| cell.trim_end().ends_with('?')) && layout.questions > 0;
        (is_ours || layout.answers > 0 || has_questions).then_some(layout)
    }
}

pub(super) fn read(text: &str, layout: Layout) -> Result<Knowledge, ReadError> {
    let error = |row: &Row, message: String| {
        let empty_lines = text[row.offset..].bytes().take_while(|&byte| byte == b'\n').count();
        ReadError::at(line_at(text.as_bytes(), row.offset + empty_lines), message)
    };
    let mut rows = rows(text, layout.separator);
    let above: Vec<_> = rows.by_ref().take(layout.rows_above).collect();
    let title = above.iter().filter_map(|row| row.cells.iter().find(|cell| !cell.trim().is_empty()));
    let title = title.map(|cell| cell.trim_start_matches('#')).find(|cell| !cell.starts_with("sep="));
    let mut draft = Draft::new(Kind::Guessing, title.unwrap_or_default());

    let header = rows.next().ok_or_else(|| ReadError::new("the table has no header"))?;
    if layout.questions == 0 && header.cells.get(layout.name_column) != Some(CORNER) {
        return Err(error(
            &header,
            "the table needs a header row with a question above each column".to_owned(),
        ));
    }
    let mut columns = Vec::new();
    for heading in header.cells.iter().skip(layout.name_column + 1).map(cell::text) {
        let question = (!heading.is_empty()).then(|| draft.question(heading)).transpose();
        columns.push(question.map_err(|flaw| error(&header, flaw.to_string()))?.map(|id| (id, heading)));
    }
    while columns.pop_if(|column| column.is_none()).is_some() {}

    let (mut things, mut facts) = (0, 0);
    // Printed and joined tables repeat their header.
    for row in rows.filter(|row| row.cells != header.cells) {
        facts += read_row(&mut draft, &row, layout.name_column, &columns)
            .map_err(|message| error(&row, message))?;
        things += 1;
        if facts > limits::FACTS {
            return Err(error(&row, Flaw::TooMany("facts", limits::FACTS).to_string()));
        }
    }
    if things == 0 {
        return Err(error(&header, "the table has a header, but no row for any thing".to_owned()));
    }
    Ok(draft.finish()?)
}

/// Adds one thing's row, and counts its facts.
fn read_row(
    draft: &mut Draft,
    row: &Row,
    name_column: usize,
    columns: &[Option<(QuestionId, &str)>],
) -> Result<usize, String> {
    let name = row.cells.get(name_column).map_or("", cell::text);
    let thing = draft.thing(name).map_err(|flaw| flaw.to_string())?;
    let found = row.cells.len().saturating_sub(name_column + 1);
    if found < columns.len() {
        let (name, found, wanted) =
            (quoted(name), counted(found, "answer"), counted(columns.len(), "question"));
        return Err(format!("the row for {name} has {found}, but the header has {wanted}"));
    }
    let mut facts = Vec::new();
    for (at, cell) in
        row.cells.iter().enumerate().filter(|&(at, cell)| at != name_column && !cell.trim().is_empty())
    {
        let Some(&Some((question, heading))) = at.checked_sub(name_column + 1).and_then(|at| columns.get(at))
        else {
            return Err(format!("{} is in column {}, which has no question above it", quoted(cell), at + 1));
        };
        let share = cell::share(cell).map_err(|_| {
            let (cell, heading) = (quoted(cell), quoted(heading));
            format!("{cell} under {heading} is not an answer. Use yes, no, a number from 0 to 1, or nothing")
        })?;
        facts.extend(share.map(|share| (question, Tally::from_share(share, ANSWERS_PER_CELL))));
    }
    let count = facts.len();
    draft.add_facts(thing, facts.into());
    Ok(count)
}

/// Writes the share of yes in all that is known of each thing, or nothing where nothing is.
pub fn write(knowledge: &Knowledge) -> Result<String, TooLarge> {
    const TOO_LARGE: TooLarge = TooLarge("has too many things and questions to write as a table");
    let questions: Vec<_> = knowledge.questions().collect();
    let cells = knowledge.things().count().saturating_mul(questions.len());
    if cells > MOST_BYTES / 2 || path_facts(knowledge) > limits::FACTS as u64 {
        return Err(TOO_LARGE);
    }
    let mut out = CORNER.to_owned();
    for (_, question) in &questions {
        out.push(',');
        cell::write_text(&mut out, &question.text);
    }
    out.push('\n');

    let evidence = knowledge.evidence();
    for (id, thing) in knowledge.things() {
        cell::write_text(&mut out, thing.name.text());
        let facts = evidence.facts(id);
        let mut facts = facts.iter().peekable();
        for (question, _) in &questions {
            out.push(',');
            let Some((_, tally)) = facts.next_if(|fact| fact.0 == *question) else { continue };
            match (u32::from(tally.yes) * 100 + tally.total() / 2) / tally.total() {
                0 => out.push('0'),
                100 => out.push('1'),
                percent if percent % 10 == 0 => put!(out, "0.{}", percent / 10),
                percent => put!(out, "0.{percent:02}"),
            }
        }
        out.push('\n');
    }
    if out.len() > MOST_BYTES { Err(TOO_LARGE) } else { Ok(out) }
}

/// How many facts the paths of the tree state.
fn path_facts(knowledge: &Knowledge) -> u64 {
    let leaves = knowledge.tree().preorder().filter(|visit| matches!(visit.node, Some(Node::Leaf(_))));
    leaves.map(|visit| visit.depth as u64).sum()
}
