//! A guide as a table: a column for each question, and a row for each way to an outcome.

use std::collections::HashMap;

use super::cell::{self, Cell};
use super::layout::{Layout, rows};
use super::writer::TOO_LARGE;
use super::{GUIDE_CORNER, faults};
use crate::formats::error::quoted;
use crate::formats::shape::{self, Content, Sketch, UNFINISHED};
use crate::formats::{Choices, MOST_BYTES, ReadError, TooLarge, readable};
use crate::knowledge::{Kind, Knowledge, Name, Question, Thing};
use crate::tree::{Branch, Place};

/// By column. A question that is not asked on the way has no answer.
type Answers = Vec<Option<Branch>>;

/// A question that is asked again on one way, as “Does it work now?” may be, gets another column.
pub(super) fn write(guide: &Knowledge) -> Result<String, TooLarge> {
    let (lines, mut out) = (shape::rows(guide), GUIDE_CORNER.to_owned());
    let mut columns = HashMap::<&str, Vec<usize>>::new();
    let (mut path, mut answers, mut ways) = (Vec::new(), Answers::new(), Vec::new());
    for line in &lines {
        path.drain(line.depth..).for_each(|column: usize| answers[column] = None);
        if let Some(&column) = path.last() {
            answers[column] = line.branch;
        }
        match &line.content {
            Content::Question(question) => {
                let own = columns.entry(question).or_default();
                let free = own.iter().copied().find(|&column| answers[column].is_none());
                path.push(free.unwrap_or_else(|| {
                    out.push(',');
                    cell::write_text(&mut out, question);
                    own.push(answers.len());
                    answers.push(None);
                    answers.len() - 1
                }));
            }
            Content::Thing(outcome) => ways.push((outcome.name.text(), answers.clone())),
            Content::Unfinished => ways.push((UNFINISHED, answers.clone())),
        }
        if ways.len().saturating_mul(answers.len()) > MOST_BYTES / 2 {
            return Err(TOO_LARGE);
        }
    }
    out.push('\n');
    for (outcome, mut way) in ways {
        cell::write_text(&mut out, outcome);
        way.resize(answers.len(), None);
        out.extend(way.into_iter().map(|answer| match answer {
            Some(Branch::Yes) => ",1",
            Some(Branch::No) => ",0",
            None => ",",
        }));
        out.push('\n');
    }
    readable(out)
}

struct Way {
    offset: usize,
    outcome: String,
    /// Those that have no place in the tree yet.
    answers: Answers,
}

impl Way {
    fn answer(&self, column: usize) -> Option<Branch> {
        *self.answers.get(column)?
    }
}

/// The rows may be in any order. Where one is missing, its branch is unfinished.
pub(super) fn read(text: &str, layout: &Layout) -> Result<Knowledge, ReadError> {
    let header = layout.header();
    let mut sketch = Sketch::new("", Choices { kind: Some(Kind::Guide), ..Choices::default() });
    let mut pending = vec![(Place::Root, ways(text, layout)?)];
    while let Some((place, ways)) = pending.pop() {
        let Some(first) = ways.first() else { continue };
        let line = |way: &Way| faults::line_of(text, way.offset);
        if let Some(column) = next_question(&ways) {
            let question = Question::worded(cell::text(&header.cells[column]));
            let id = sketch.question(place, question).map_err(|flaw| faults::error(text, header, flaw))?;
            let mut sides = [Vec::new(), Vec::new()];
            for mut way in ways {
                sides[usize::from(way.answers[column].take() == Some(Branch::No))].push(way);
            }
            pending.extend(Branch::BOTH.map(|branch| Place::Under(id, branch)).into_iter().zip(sides).rev());
        } else if let Some(other) = ways.get(1) {
            let what = "no question that they all answer tells this row from others, such as line";
            return Err(ReadError::at(line(other), format!("{what} {}", line(first))));
        } else if first.outcome != UNFINISHED {
            let outcome = Thing::named(Name::new(&first.outcome));
            sketch.leaf(place, outcome).map_err(|flaw| ReadError::at(line(first), flaw))?;
        }
    }
    sketch.finish()
}

fn ways(text: &str, layout: &Layout) -> Result<Vec<Way>, ReadError> {
    let (header, mut ways) = (layout.header(), Vec::new());
    for row in rows(text, layout.separator).skip(1) {
        let mut answers = vec![None; row.cells.len()];
        for (at, cell) in row.filled().filter(|&(at, _)| at > 0) {
            let heading = header.cells.get(at).ok_or_else(|| faults::no_heading(text, &row, cell, at))?;
            answers[at] = match Cell::read(cell) {
                Some(Cell::Share(1.0)) => Some(Branch::Yes),
                Some(Cell::Share(0.0)) => Some(Branch::No),
                Some(Cell::Gap) => None,
                _ => {
                    let message = format!("{} under {} is neither yes nor no", quoted(cell), quoted(heading));
                    return Err(faults::error(text, &row, message));
                }
            };
        }
        ways.push(Way { offset: row.offset, outcome: cell::text(&row.cells[0]).to_owned(), answers });
    }
    if ways.is_empty() { Err(faults::no_rows(text, header)) } else { Ok(ways) }
}

/// Any question that all these ways answer decides alike. The one that was first has every yes above every no.
fn next_question(ways: &[Way]) -> Option<usize> {
    let answered =
        (0..ways.first()?.answers.len()).filter(|&at| ways.iter().all(|way| way.answer(at).is_some()));
    let is_in_order = |&at: &usize| ways.is_sorted_by_key(|way| way.answer(at) == Some(Branch::No));
    answered.clone().find(is_in_order).or_else(|| answered.min())
}
