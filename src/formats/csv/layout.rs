//! Finding the table in a file: its separator, its header under any title, and its column of names.

use std::iter::from_fn;

use csv::{ReaderBuilder, StringRecord};

use super::cell::{self, Cell};
use super::{GUIDE_CORNER, is_corner};
use crate::word_list::is_among;

/// In rising order of preference, since a comma may also be a decimal mark.
pub(super) const SEPARATORS: [u8; 4] = *b"|,;\t";

/// How much of the top is searched for the header.
const SAMPLE_ROWS: usize = 12;
const SAMPLE_CELLS: usize = 1_000;
pub(super) const SAMPLE_BYTES: usize = 4_000_000;

/// Headings of the columns that people keep beside the answers.
pub(super) const NOTES: &str = "note notes remark remarks comment comments description";
const NUMBERS: &str = "# id index no. nr number row";
/// Names of the rows in which a spreadsheet sums up the others.
pub(super) const TOTALS: &str = "total totals subtotal sum average";

pub(super) struct TableRow {
    /// Where the row starts in the text, or the empty lines before it do.
    pub offset: usize,
    pub cells: StringRecord,
}

impl TableRow {
    /// The cells that hold anything, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// How many cells hold an answer and how many other words, leaving one column out.
    fn count(&self, left_out: usize) -> (usize, usize) {
        let cells = || self.filled().filter(|&(at, _)| at != left_out).take(SAMPLE_CELLS);
        let answers = cells().filter(|(_, cell)| Cell::read(cell).is_some()).count();
        (answers, cells().count() - answers)
    }
}

/// The rows that hold anything.
pub(super) fn rows(text: &str, separator: u8) -> impl Iterator<Item = TableRow> {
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
                return Some(TableRow { offset, cells: cells.clone() });
            }
        }
        None
    })
}

/// What the header says of one column.
pub(super) enum Heading<'h> {
    Names,
    Answers(&'h str),
    Notes,
    Numbers,
    Blank,
}

/// Where a table stands in its file.
pub(crate) struct Layout {
    pub(super) separator: u8,
    pub(super) name_column: usize,
    sample: Vec<TableRow>,
    rows_above: usize,
}

impl Layout {
    /// The most table-like way to read the text, if there is one.
    pub fn find(text: &str) -> Option<Self> {
        let layouts = SEPARATORS.into_iter().filter_map(|separator| Self::with(text, separator));
        let best =
            layouts.max_by_key(|layout| (layout.is_ours(), layout.body_count().0, layout.header_words()))?;
        let asks = best.header_words() > 0
            && best.header().filled().any(|(_, cell)| cell.ends_with('?') || cell.contains("?\n"));
        (best.is_ours() || best.body_count().0 > 0 || asks).then_some(best)
    }

    /// Whether the text can hardly be anything but a table.
    pub fn is_certain(&self) -> bool {
        let (answers, words) = self.body_count();
        // An outline's “Yes, dog” would be an answer and a name, but it is indented.
        let is_indented = |row: &TableRow| row.cells.as_slice().starts_with(char::is_whitespace);
        answers > 2 * words && !(self.name_column > 0 && self.body().iter().all(is_indented))
    }

    pub(super) fn with(text: &str, separator: u8) -> Option<Self> {
        let mut sample = Vec::new();
        for row in rows(text, separator).take(SAMPLE_ROWS) {
            let is_enough = row.offset > SAMPLE_BYTES;
            sample.push(row);
            if is_enough {
                break;
            }
        }
        if sample.first()?.cells.get(0).is_some_and(is_corner) {
            return Some(Self { separator, name_column: 0, sample, rows_above: 0 });
        }
        // Names are the first words of the lowest rows, which no title can be among.
        let is_name =
            |cell: &str| Cell::read(cell).is_none() && !cell.bytes().all(|byte| byte.is_ascii_digit());
        let lowest = || sample.iter().skip(1).rev().take(3);
        let headers = || sample.iter().take_while(|row| row.count(usize::MAX).0 == 0);
        let is_notes =
            |at: usize| headers().any(|row| row.cells.get(at).is_some_and(|cell| is_among(NOTES, cell)));
        let first_words = lowest()
            .filter_map(|row| {
                row.filled().take(SAMPLE_CELLS).find(|&(at, cell)| is_name(cell) && !is_notes(at))
            })
            .min();
        let name_column = first_words.map_or(0, |(at, _)| at);

        // The header is the wordiest row, but comes before the first answers however wordy a later row is.
        let counts: Vec<_> = sample.iter().map(|row| row.count(name_column)).collect();
        let first_answers =
            counts.iter().position(|(answers, words)| answers > words).unwrap_or(counts.len());
        let rows_above = (0..first_answers).rev().max_by_key(|&at| counts[at].1).unwrap_or(0);
        Some(Self { separator, name_column, sample, rows_above })
    }

    /// The layout of a table whose top row has been found already.
    pub(super) fn at(text: &str, separator: u8, rows_above: usize) -> Self {
        let sample = rows(text, separator).take(rows_above + SAMPLE_ROWS).collect();
        Self { separator, name_column: 0, sample, rows_above }
    }

    pub(super) fn header(&self) -> &TableRow {
        &self.sample[self.rows_above]
    }

    pub(super) fn has_header(&self) -> bool {
        self.is_ours() || self.header_words() > self.header().count(self.name_column).0
    }

    pub(super) fn above(&self) -> &[TableRow] {
        &self.sample[..self.rows_above]
    }

    /// The first words of each row above the header, other than Excel's hint about the separator.
    fn words_above(&self) -> impl Iterator<Item = (&TableRow, &str)> {
        let words =
            self.above().iter().filter_map(|row| Some((row, row.filled().next()?.1.trim_start_matches('#'))));
        words.filter(|(_, words)| !words.starts_with("sep="))
    }

    pub(super) fn title(&self) -> &str {
        self.words_above().next().map_or("", |(_, title)| title)
    }

    /// The rows between the title and the header.
    pub(super) fn remarks(&self) -> impl Iterator<Item = (&TableRow, &str)> {
        self.words_above().skip(1)
    }

    /// The name of a row that only sums up the others.
    pub(super) fn total_in<'r>(&self, row: &'r TableRow) -> Option<&'r str> {
        row.cells
            .get(self.name_column)
            .filter(|name| !self.is_ours() && is_among(TOTALS, name.trim_end_matches(':')))
    }

    /// The words in the corner, those along the top, and the first of those down the side.
    pub(super) fn edges(&self) -> (&str, Vec<&str>, Vec<&str>) {
        let corner = self.header().cells.get(self.name_column).unwrap_or_default();
        let top = self.headings().filter_map(|heading| match heading {
            Heading::Answers(words) => Some(words),
            _ => None,
        });
        let side = self.body().iter().filter_map(|row| row.cells.get(self.name_column));
        (corner.trim(), top.collect(), side.map(str::trim).collect())
    }

    pub(super) fn headings(&self) -> impl Iterator<Item = Heading<'_>> {
        self.header().cells.iter().map(cell::text).enumerate().map(|(at, text)| {
            let is_answered = || {
                let mut cells = self.body().iter().filter_map(|row| row.cells.get(at));
                cells.any(|cell| matches!(Cell::read(cell), Some(Cell::Share(_) | Cell::Cross)))
            };
            match text {
                _ if at == self.name_column => Heading::Names,
                _ if at < self.name_column && (text.is_empty() || is_among(NUMBERS, text)) => {
                    Heading::Numbers
                }
                "" => Heading::Blank,
                _ if is_among(NOTES, text) && !is_answered() => Heading::Notes,
                _ => Heading::Answers(text),
            }
        })
    }

    /// Whether it starts as the tables that Twigged writes do.
    pub fn is_ours(&self) -> bool {
        self.sample[0].cells.get(0).is_some_and(is_corner)
    }

    /// Whether it starts as the table that Twigged writes of a guide does.
    pub(super) fn is_guide(&self) -> bool {
        self.sample[0].cells.get(0) == Some(GUIDE_CORNER)
    }

    fn body(&self) -> &[TableRow] {
        &self.sample[self.rows_above + 1..]
    }

    fn header_words(&self) -> usize {
        self.header().count(self.name_column).1
    }

    /// Answers, and other words, in the first rows under the header.
    fn body_count(&self) -> (usize, usize) {
        let counts = self.body().iter().map(|row| row.count(self.name_column));
        counts.fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1))
    }
}
