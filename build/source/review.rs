//! Checks on a whole [`Sheet`] that are too slow or too fussy for every build.

use std::collections::HashMap;

use super::sheet::{Grade, Problem, Sheet, SheetRow, SourceLine};
use crate::knowledge::spelling::{question_key, thing_key};

impl<'a> Sheet<'a> {
    /// The compiler's problems, then repeated names, poor questions and things too alike.
    pub fn review(&self) -> Vec<Problem<'a>> {
        let names = self.rows.iter().flat_map(|row| {
            let names = std::iter::once(&row.name).chain(&row.other_names);
            names.map(|&name| (name, row.place))
        });
        let questions = self.columns.iter().map(|it| (it.text, it.place));
        let mut problems = self.problems.clone();
        problems.extend(repeats(names, thing_key));
        problems.extend(repeats(questions, question_key));
        problems.extend(self.poor_questions());
        problems.extend(self.too_alike());
        problems
    }

    fn poor_questions(&self) -> impl Iterator<Item = Problem<'a>> {
        self.columns.iter().enumerate().filter_map(|(at, column)| {
            let leaning = |row: &&SheetRow| row.grades[at].leaning() == Some(true);
            let yeses = self.rows.iter().filter(leaning).count();
            let fault = if !column.text.ends_with('?') {
                "does not end with a question mark"
            } else if yeses == 0 {
                "is yes for nothing"
            } else if yeses * 100 > self.rows.len() * 95 {
                "is yes for nearly everything"
            } else {
                return None;
            };
            Some(Problem { place: column.place, message: format!("{} {fault}", column.code) })
        })
    }

    fn too_alike(&self) -> Vec<Problem<'a>> {
        let mut problems = Vec::new();
        for (at, row) in self.rows.iter().enumerate() {
            for other in &self.rows[..at] {
                let mut differences = row.differences(other);
                let (first, None) = (differences.next(), differences.next()) else {
                    continue;
                };
                let only = first.map_or("nothing", |column| self.columns[column].code);
                problems.push(Problem {
                    place: row.place,
                    message: format!(
                        "{} is too like {} ({}): they differ on {only}",
                        row.name, other.name, other.place
                    ),
                });
            }
        }
        problems
    }
}

impl SheetRow<'_> {
    /// The columns on which the two things are at least two grades apart.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = usize> {
        let apart = |(&a, &b): (&Grade, &Grade)| (a as u8).abs_diff(b as u8) >= 2;
        let pairs = self.grades.iter().zip(&other.grades).enumerate();
        pairs.filter_map(move |(column, pair)| apart(pair).then_some(column))
    }
}

pub(super) fn repeats<'a>(
    texts: impl Iterator<Item = (&'a str, SourceLine<'a>)>,
    key: fn(&str) -> String,
) -> Vec<Problem<'a>> {
    let mut seen = HashMap::new();
    let repeated = texts.filter_map(|(text, place)| {
        let first = seen.insert(key(text), place)?;
        let message = format!("\"{text}\" is also at {first}");
        Some(Problem { place, message })
    });
    repeated.collect()
}
