//! One column of a table, and whether it holds yes and no, numbers or words.

use std::collections::HashMap;

use csv::StringRecord;

use super::cell::Cell;
use super::notation::Notation;
use super::{heading, number};
use crate::formats::answer_words::{self, Meaning, meaning};
use crate::knowledge::spelling::question_key;
use crate::knowledge::wording::{is_blank, tidy};
use crate::learn::Value;
use crate::tree::Branch;
use crate::word_list::is_among;

/// How programs write a value that is not there.
const ABSENT: &str = "? . na n/a #n/a nan null <na> #div/0! #value! #ref! #num!";

/// So few numbers beside a word are categories, as in “2, 3, 4, 5more”.
const FEW_NUMBERS: usize = 6;

/// A column's cells by row, each `None` where it is missing.
#[derive(Debug)]
pub(super) enum Values {
    Flags(Vec<Option<bool>>),
    Numbers(Vec<Option<f64>>),
    Words(Words),
}

/// Words that differ only in case or spacing are one, under their first spelling.
#[derive(Debug)]
pub(super) struct Words {
    pub names: Vec<String>,
    /// Positions in `names`.
    pub codes: Vec<Option<u32>>,
}

impl Words {
    /// Reads cells, spelling each as it is spelled in `known` if it is there.
    pub fn read(cells: &StringRecord, known: &[String], is_missing: fn(&str) -> bool) -> Self {
        Self::read_by(word_key, cells, known, is_missing)
    }

    /// A column's cells as classes, whatever kind they are. Among answers, “Y” and “Yes” are one.
    pub fn classes(column: &Column, known: &[String]) -> Self {
        let answer_key = |cell: &str| flag(cell).map_or_else(|| word_key(cell), |it| it.to_string());
        let key = if matches!(column.values, Values::Flags(_)) { answer_key } else { word_key };
        Self::read_by(key, &column.cells, known, is_absent)
    }

    fn read_by(
        key: fn(&str) -> String,
        cells: &StringRecord,
        known: &[String],
        is_missing: fn(&str) -> bool,
    ) -> Self {
        let mut names = known.to_vec();
        let mut by_key: HashMap<_, _> = known.iter().map(|name| key(name)).zip(0..).collect();
        let mut by_spelling = HashMap::new();
        let mut code = |cell: &str| {
            *by_key.entry(key(cell)).or_insert_with(|| {
                names.push(tidy(cell));
                names.len() as u32 - 1
            })
        };
        let codes = cells
            .iter()
            .map(|cell| *by_spelling.entry(cell).or_insert_with(|| (!is_missing(cell)).then(|| code(cell))))
            .collect();
        Self { names, codes }
    }

    pub fn get(&self, row: usize) -> Option<&String> {
        self.codes[row].map(|code| &self.names[code as usize])
    }

    /// How many cells are not missing.
    pub fn known(&self) -> usize {
        self.codes.iter().flatten().count()
    }

    /// An x is no beside a word for yes, and otherwise yes.
    fn flags(&self) -> Values {
        let has_yes = self.names.iter().any(|name| flag(name) == Some(true));
        let says = |name: &String| if is_cross(name) { Some(!has_yes) } else { flag(name) };
        let flags: Vec<_> = self.names.iter().map(says).collect();
        Values::Flags(self.codes.iter().map(|code| flags[(*code)? as usize]).collect())
    }

    /// Whether they all say yes or no. Letters are often codes, so only a usual pair of them counts,
    /// or any pair under a question.
    fn are_flags(&self, heading: &str) -> bool {
        let is_firm = |name: &String| matches!(&**name, "0" | "1") || answer_words::branch(name).is_some();
        match &self.names[..] {
            [only] => is_firm(only) || is_cross(only),
            [a, b] if flag(a).zip(flag(b)).is_some_and(|(a, b)| a != b) => {
                let pair = [&**a, b].concat();
                pair.len() > 2 || is_among("yn ny tf ft", &pair) || heading::is_question(heading)
            }
            names => names.iter().all(is_firm),
        }
    }
}

fn word_key(cell: &str) -> String {
    number::read(cell, '.').map_or_else(|| question_key(cell), |it| it.to_string())
}

fn is_cross(cell: &str) -> bool {
    meaning(cell) == Some(Meaning::Cross)
}

/// Whether a class is not given. “Unknown” and “-” may be classes.
fn is_absent(cell: &str) -> bool {
    is_blank(cell) || is_among(ABSENT, cell)
}

pub(super) fn is_missing(cell: &str) -> bool {
    is_absent(cell) || matches!(Cell::read(cell), Some(Cell::Unknown | Cell::Gap))
}

fn flag(cell: &str) -> Option<bool> {
    match number::read(cell, '.') {
        Some(number) => (number == 0.0 || number == 1.0).then_some(number == 1.0),
        None => answer_words::branch_in_pair(cell).map(|branch| branch == Branch::Yes),
    }
}

#[derive(Debug)]
pub(super) struct Column {
    /// Its position in the file's rows.
    pub at: usize,
    /// As written, or like “column 3” if there is none.
    pub heading: String,
    pub is_headed: bool,
    pub cells: StringRecord,
    pub values: Values,
    /// The row of a number whose comma could be either mark.
    pub unsettled: Option<usize>,
    pub notation: Notation,
    decimal: char,
}

impl Column {
    pub fn new(at: usize, heading: &str, cells: StringRecord, separator: u8) -> Self {
        let commas = cells.as_slice().contains(',').then_some(&cells).into_iter().flatten();
        let notation = cells.iter().find(|cell| !is_missing(cell)).map_or(Notation::Bare, Notation::of);
        let (decimal, unsettled) = number::decimal_mark(commas.map(|cell| notation.digits(cell)), separator);
        let is_headed = !is_blank(heading);
        let heading = if is_headed { tidy(heading) } else { format!("column {}", at + 1) };
        let mut column = Self {
            at,
            heading,
            is_headed,
            cells,
            values: Values::Flags(Vec::new()),
            unsettled,
            notation,
            decimal,
        };
        column.values = match column.as_numbers() {
            Some(numbers)
                if column.has_notation() || numbers.iter().flatten().any(|&it| it != 0.0 && it != 1.0) =>
            {
                Values::Numbers(numbers)
            }
            Some(numbers) => Values::Flags(numbers.iter().map(|it| it.map(|it| it == 1.0)).collect()),
            None => match Words::read(&column.cells, &[], is_missing) {
                words if words.are_flags(&column.heading) => words.flags(),
                words => Values::Words(words),
            },
        };
        column
    }

    fn has_notation(&self) -> bool {
        !matches!(self.notation, Notation::Bare)
    }

    /// The numbers, unless there are too many other words to be slips.
    fn as_numbers(&self) -> Option<Vec<Option<f64>>> {
        let (mut numbers, mut slips, mut distinct) = (Vec::with_capacity(self.cells.len()), 0, Vec::new());
        for cell in &self.cells {
            let number = self.notation.read(cell, self.decimal);
            slips += usize::from(number.is_none() && !is_missing(cell));
            if 5 * slips > self.cells.len() {
                return None;
            }
            if distinct.len() <= FEW_NUMBERS && number.is_some() && !distinct.contains(&number) {
                distinct.push(number);
            }
            numbers.push(number);
        }
        (slips == 0 || distinct.len() > FEW_NUMBERS || (slips == 1 && distinct.len() > 2)).then_some(numbers)
    }

    /// Reads the cells again as the kind that another column holds.
    pub fn read_like(&mut self, other: &Self) {
        self.values = match &other.values {
            Values::Flags(_) => Words::read(&self.cells, &[], is_missing).flags(),
            Values::Numbers(_) => {
                let decimal =
                    if self.unsettled.is_some() && other.decimal == ',' { ',' } else { self.decimal };
                Values::Numbers(self.cells.iter().map(|cell| other.notation.read(cell, decimal)).collect())
            }
            Values::Words(words) => Values::Words(Words::read(&self.cells, &words.names, is_missing)),
        };
    }

    pub fn value(&self, row: usize) -> Value<'_> {
        match &self.values {
            Values::Flags(flags) => flags[row].into(),
            Values::Numbers(numbers) => numbers[row].into(),
            Values::Words(words) => words.get(row).into(),
        }
    }

    /// The rows whose cells say something that could not be read as this column's kind.
    pub fn slips(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len())
            .filter(|&row| self.value(row) == Value::Missing && !is_missing(&self.cells[row]))
    }

    pub fn words(&self) -> Option<&Words> {
        if let Values::Words(words) = &self.values { Some(words) } else { None }
    }

    /// Whether it holds whole numbers, and none below zero.
    pub fn is_whole(&self) -> bool {
        let is_whole = |number: &f64| *number >= 0.0 && number.fract() == 0.0;
        matches!(&self.values, Values::Numbers(numbers) if numbers.iter().flatten().all(is_whole))
    }

    /// Whether it is meant to hold answers to one question, even if a few are mistyped.
    pub fn holds_answers(&self) -> bool {
        let others = || self.cells.iter().filter(|cell| Cell::read(cell).is_none());
        let is_yes_or_no = heading::asks_yes_or_no(&self.heading);
        match &self.values {
            Values::Flags(_) => others().next().is_none(),
            Values::Numbers(_) => others().nth(usize::from(is_yes_or_no)).is_none(),
            Values::Words(words) => {
                let slips = if is_yes_or_no { usize::MAX } else { (self.cells.len() / 4).min(2) };
                let has_answer = words.names.iter().any(|name| {
                    flag(name).is_some() && (is_yes_or_no || name.len() > 1 || number::is_number(name))
                });
                others().nth(if has_answer { slips } else { 0 }).is_none()
            }
        }
    }
}
