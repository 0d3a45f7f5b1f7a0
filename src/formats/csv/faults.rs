//! What can be wrong with a table's rows, and on which line.

use std::fmt::Display;

use super::cell::Cell;
use super::layout::TableRow;
use crate::formats::ReadError;
use crate::formats::doubt::{Doubts, Topic};
use crate::formats::error::{line_at, quoted};
use crate::knowledge::wording::counted;

/// The line of the row at an offset.
pub(super) fn line_of(text: &str, offset: usize) -> usize {
    let empty_lines = text[offset..].bytes().take_while(|&byte| byte == b'\n').count();
    line_at(text.as_bytes(), offset + empty_lines)
}

pub(super) fn error(text: &str, row: &TableRow, message: impl Display) -> ReadError {
    ReadError::at(line_of(text, row.offset), message)
}

pub(super) fn no_rows(text: &str, header: &TableRow) -> ReadError {
    error(text, header, "the table has a header, but no row under it")
}

pub(super) fn no_heading(text: &str, row: &TableRow, cell: &str, at: usize) -> ReadError {
    error(text, row, format!("{} is in column {}, which has no question above it", quoted(cell), at + 1))
}

pub(super) fn doubt_total(text: &str, row: &TableRow, name: &str, doubts: &mut Doubts) {
    let what = "seems to sum up the other rows, so it was left out";
    doubts.add(Topic::Totals, || error(text, row, format!("{} {what}", quoted(name))));
}

pub(super) fn check_width(text: &str, row: &TableRow, name: &str, columns: usize) -> Result<(), ReadError> {
    if row.cells.len() >= columns {
        return Ok(());
    }
    let (name, found) = (quoted(name), counted(row.cells.len(), "cell"));
    Err(error(text, row, format!("the row for {name} has {found}, but the header has {columns}")))
}

/// The `csv` crate lets a quotation mark that is never closed swallow the rows after it.
pub(super) fn check_quotes(
    text: &str,
    row: &TableRow,
    columns: usize,
    separator: u8,
    doubts: &mut Doubts,
) -> Result<(), ReadError> {
    if !row.cells.as_slice().contains('\n') {
        return Ok(());
    }
    let mut source = &text[row.offset..];
    for cell in row.cells.iter().filter(|cell| cell.contains('\n')) {
        let start = quoted(cell.lines().next().unwrap_or_default());
        let closed = ["\"", &cell.trim_end_matches(' ').replace('"', "\"\"")].concat();
        let rest =
            source.split_once(&closed).and_then(|(_, rest)| rest.trim_start_matches(' ').strip_prefix('"'));
        source = rest.ok_or_else(|| {
            let advice = "is never closed. Add one at the end of the cell, or remove it";
            error(text, row, format!("the quotation mark before {start} {advice}"))
        })?;
        let is_like_a_row = |line: &str| {
            let cells = || line.split(char::from(separator));
            cells().count() == columns && cells().any(|cell| matches!(Cell::read(cell), Some(Cell::Share(_))))
        };
        if cell.lines().skip(1).any(is_like_a_row) {
            let what = "runs on over lines that look like rows. They were read as part of that cell";
            doubts.add(Topic::LongCell, || error(text, row, format!("the quoted cell {start} {what}")));
        }
    }
    Ok(())
}
