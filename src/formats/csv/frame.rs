//! Finding a table whose cells may hold anything: its separator, and its header if it has one.

use super::column::is_missing;
use super::layout::{SAMPLE_BYTES, SEPARATORS, TableRow, rows};
use super::number::is_number;
use crate::formats::text::content_lines;

/// Enough to see past a long preamble, and to see values recur.
const SAMPLE_ROWS: usize = 200;

pub(super) struct Frame {
    pub separator: u8,
    /// Titles and remarks.
    pub rows_above: usize,
    pub has_header: bool,
}

impl Frame {
    /// Goes by the separator that gives most rows the same number of cells.
    pub fn find(text: &str) -> Option<Self> {
        let samples = SEPARATORS.into_iter().map(|separator| {
            let sample = rows(text, separator).take(SAMPLE_ROWS).take_while(|row| row.offset < SAMPLE_BYTES);
            let sample: Vec<_> = sample.collect();
            let rows_of = |width| sample.iter().filter(|row| row.cells.len() == width).count();
            let widths = sample.iter().map(|row| row.cells.len()).filter(|&width| width > 1);
            let (regular, width) = widths.map(|width| (rows_of(width), width)).max().unwrap_or_default();
            (regular, width, separator, sample)
        });
        let (regular, width, separator, sample) = samples.max_by_key(|sample| sample.0)?;

        let filled = |row: &TableRow| row.filled().count();
        let fullest = sample.iter().filter(|row| row.cells.len() == width).map(filled).max()?;
        let corner = sample.iter().filter_map(|row| Some(row.filled().next()?.0)).min()?;
        let starts_table = |row: &TableRow| {
            let lacks_corner = row.filled().all(|(at, _)| at != corner);
            filled(row) + usize::from(lacks_corner) >= fullest
                || (row.cells.len() == width && filled(row) > 2.max(fullest / 2))
        };
        let rows_above = sample.iter().position(starts_table)?;
        let (top, body) = sample[rows_above..].split_first()?;
        (fullest > 1 && regular > 1 && 2 * regular > body.len()).then(|| Self {
            separator,
            rows_above,
            has_header: is_header(top, body),
        })
    }
}

/// A header has a word above some numbers, or mostly words that are not found below them.
fn is_header(top: &TableRow, body: &[TableRow]) -> bool {
    let (mut like_body, mut unlike_body) = (0, 0);
    for (at, cell) in top.filled().filter(|(_, cell)| !is_missing(cell)) {
        let others = body.iter().filter(|row| row.cells != top.cells);
        let below =
            others.filter_map(|row| row.cells.get(at)).map(str::trim).filter(|cell| !is_missing(cell));
        let below: Vec<_> = below.collect();
        let is_among = |cells: &[&str], cell: &str| cells.iter().any(|it| it.eq_ignore_ascii_case(cell));
        if is_number(cell) || is_among(&below, cell) {
            like_body += 1;
        } else if !below.is_empty() && below.iter().all(|cell| is_number(cell)) {
            return true;
        } else if (1..below.len()).any(|row| is_among(&below[..row], below[row])) {
            unlike_body += 1;
        }
    }
    unlike_body >= like_body
}

/// The text with tabs between its cells, if it is mostly numbers with spaces between them.
pub(super) fn spaces_as_tabs(text: &str) -> Option<String> {
    let words = || content_lines(text).take(SAMPLE_ROWS).flat_map(|(_, line)| line.split_whitespace());
    let is_spaced = content_lines(text).take(SAMPLE_ROWS).all(|(_, line)| !line.contains([',', ';', '|']));
    (is_spaced && 2 * words().filter(|word| is_number(word)).count() > words().count())
        .then(|| text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join("\t") + "\n").collect())
}
