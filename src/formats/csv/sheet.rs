//! A whole table, read into typed columns.

use std::fmt::Display;

use csv::StringRecord;

use super::column::Column;
use super::frame::Frame;
use super::layout::{Layout, TOTALS, TableRow, rows};
use super::{cell, faults};
use crate::formats::ReadError;
use crate::formats::doubt::{Doubts, Topic};
use crate::formats::error::quoted;
use crate::learn::Value;
use crate::word_list::is_among;

pub(super) struct Sheet<'t> {
    pub text: &'t str,
    pub layout: Layout,
    pub has_header: bool,
    /// Those with a heading or any cell filled.
    pub columns: Vec<Column>,
    /// Where each row is in the text.
    pub offsets: Vec<usize>,
    pub doubts: Doubts,
}

impl<'t> Sheet<'t> {
    pub fn read(text: &'t str, frame: &Frame) -> Result<Self, ReadError> {
        let &Frame { separator, rows_above, has_header } = frame;
        let layout = Layout::at(text, separator, rows_above);
        let top = layout.header();
        let width =
            if has_header { top.filled().last().map_or(0, |(at, _)| at + 1) } else { top.cells.len() };
        let mut doubts = Doubts::default();
        let (mut cells, mut offsets) = (vec![StringRecord::new(); width], Vec::new());

        let mut rows = rows(text, separator).skip(rows_above).peekable();
        while let Some(row) = rows.next() {
            faults::check_quotes(text, &row, width, separator, &mut doubts)?;
            // Printed and joined tables repeat their header.
            if has_header && row.cells == top.cells {
                continue;
            }
            let (first_at, first) = row.filled().next().unwrap_or_default();
            let is_lone = |row: &TableRow| row.filled().count() == 1;
            let is_at_end = rows.peek().is_none_or(is_lone);
            let is_new = || cells.get(first_at).is_some_and(|column| column.iter().all(|cell| cell != first));
            if is_at_end && is_among(TOTALS, first.trim_end_matches(':')) && is_new() {
                faults::doubt_total(text, &row, first, &mut doubts);
            } else if is_at_end && is_lone(&row) && row.cells.len() < width && first.contains(' ') {
                doubts.left_out(faults::line_of(text, row.offset), first);
            } else {
                faults::check_width(text, &row, first, width)?;
                if let Some((at, cell)) =
                    row.filled().find(|&(at, _)| at >= width).filter(|_| row.cells.len() > width)
                {
                    return Err(faults::no_heading(text, &row, cell, at));
                }
                cells.iter_mut().zip(&row.cells).for_each(|(column, cell)| column.push_field(unquoted(cell)));
                offsets.push(row.offset);
            }
        }
        if offsets.is_empty() {
            return Err(faults::no_rows(text, top));
        }
        let heading = |at| if has_header { unquoted(&top.cells[at]) } else { "" };
        let filled = cells
            .into_iter()
            .enumerate()
            .filter(|(at, cells)| !(heading(*at).is_empty() && cells.as_slice().is_empty()));
        let columns = filled.map(|(at, cells)| Column::new(at, heading(at), cells, separator)).collect();
        Ok(Self { text, layout, has_header, columns, offsets, doubts })
    }

    pub fn len(&self) -> usize {
        self.offsets.len()
    }

    /// Which row starts at an offset in the text, unless it was left out.
    pub fn row_at(&self, offset: usize) -> Option<usize> {
        self.offsets.binary_search(&offset).ok()
    }

    pub fn at_row(&self, row: usize, message: impl Display) -> ReadError {
        ReadError::at(faults::line_of(self.text, self.offsets[row]), message)
    }

    pub fn at_header(&self, message: impl Display) -> ReadError {
        faults::error(self.text, self.layout.header(), message)
    }

    /// Notes what had to be assumed about a column's cells.
    pub fn doubt_cells(&self, column: &Column, doubts: &mut Doubts) {
        let about = |row: usize, what: &str| {
            self.at_row(
                row,
                format!("{} under {} {what}", quoted(&column.cells[row]), quoted(&column.heading)),
            )
        };
        for row in column.slips() {
            doubts.add(Topic::Slips, || {
                about(row, "is unlike the other values there, so it was taken as unknown")
            });
        }
        if let Some(row) = column.unsettled
            && let Value::Number(number) = column.value(row)
        {
            doubts.add(Topic::Commas, || about(row, &format!("was read as {number}")));
        }
    }
}

/// A space after the separator hides a cell's quotation marks from the `csv` crate.
fn unquoted(cell: &str) -> &str {
    let inside = cell.strip_prefix(" \"").and_then(|rest| rest.trim_end().strip_suffix('"'));
    cell::text(inside.unwrap_or(cell))
}
