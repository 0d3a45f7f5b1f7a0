//! A table that collects links to trees, as a form fills one: a row for each person.

use super::heading;
use super::layout::{NOTES, SEPARATORS, TableRow, rows};
use crate::formats::link::PREFIX_SPELLINGS;
use crate::word_list::is_among;

/// How much of the top shows what the table is.
const SAMPLE_ROWS: usize = 200;

/// Words in the heading of the links.
const LINKS: &str = "link links url";
/// Words in the heading of people's names, unless it speaks of their trees.
const PEOPLE: &str = "name surname forename pupil student who";
const TREES: &str = "tree link file";
/// Words in the heading of a part of a name.
const PARTS: &str = "first last given family surname forename";

pub(crate) struct Links<'t> {
    text: &'t str,
    separator: u8,
    header: Option<TableRow>,
}

impl<'t> Links<'t> {
    /// A table of things may mention links too, and a chat's lines may have commas. Neither is one.
    pub fn find(text: &'t str) -> Option<Self> {
        SEPARATORS.into_iter().rev().find_map(|separator| {
            let mut above = Vec::from_iter(rows(text, separator).take(SAMPLE_ROWS));
            let body = above.split_off(above.iter().position(|row| link_column(row).is_some())?);
            let column = link_column(&body[0])?;
            let header = above.into_iter().find(|row| row.filled().count() > 1 && row.cells.len() > column);
            let heading = header.as_ref().map_or("", |header| header.cells[column].trim());
            let is_message = |row: &TableRow| row.cells.iter().take(column).any(|cell| cell.contains(": "));
            let is_entry = |row: &&TableRow| {
                let is_bare = |cell: &str| has_link(cell) && !cell.trim().contains([' ', '[']);
                row.filled().count() > 1 && row.cells.get(column).is_some_and(is_bare) && !is_message(row)
            };
            let fits = |header: &TableRow| header.cells.len() == body[0].cells.len() && !is_message(&body[0]);
            let is_headed = has_word(LINKS, heading) && header.as_ref().is_some_and(fits);
            let is_list = !is_among(NOTES, heading) && 2 * body.iter().filter(is_entry).count() > body.len();
            let is_export = header.as_ref().is_some_and(|header| super::is_corner(&header.cells[0]));
            (!is_export && (is_headed || is_list)).then_some(Self { text, separator, header })
        })
    }

    /// Each cell with a link, and whose row it is in.
    pub fn cells(&self) -> Vec<(Option<String>, String)> {
        let mut cells = Vec::new();
        for row in rows(self.text, self.separator) {
            let links = row.cells.iter().filter(|cell| has_link(cell));
            cells.extend(links.map(|cell| (self.name(&row), cell.to_owned())));
        }
        cells
    }

    /// What stands under a heading for names, or else the first words that could be one, or an address.
    fn name(&self, row: &TableRow) -> Option<String> {
        let heading = |at| self.header.as_ref().and_then(|header| header.cells.get(at)).unwrap_or_default();
        let cells = || row.filled().filter(|(_, cell)| !has_link(cell));
        let named =
            || cells().filter(|it| has_word(PEOPLE, heading(it.0)) && !has_word(TREES, heading(it.0)));
        let parts = Vec::from_iter(named().filter(|it| has_word(PARTS, heading(it.0))).map(|it| it.1));
        if parts.len() > 1 {
            return Some(parts.join(" "));
        }
        let words =
            || cells().filter(|(_, cell)| cell.starts_with(char::is_alphabetic) && !cell.contains(':'));
        let name =
            named().next().or_else(|| words().find(|it| !it.1.contains('@'))).or_else(|| words().next());
        name.map(|it| it.1.to_owned())
    }
}

fn has_link(cell: &str) -> bool {
    PREFIX_SPELLINGS.iter().any(|prefix| cell.contains(prefix))
}

fn link_column(row: &TableRow) -> Option<usize> {
    row.cells.iter().position(has_link)
}

fn has_word(list: &str, heading: &str) -> bool {
    heading::words(heading).split(|c: char| !c.is_alphabetic()).any(|word| is_among(list, word))
}
