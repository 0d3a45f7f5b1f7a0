//! Working out every thing's grades, once all lines are read.

use std::iter::successors;

use super::super::sheet::{Grade, Problem, Sheet};
use super::{Compiler, Fact, Stated};

impl<'a> Compiler<'a> {
    /// A thing's own facts beat its group's, a group's beat its parent's, and all beat the rules.
    fn grades(&self, stated: &Stated) -> Vec<Grade> {
        let mut grades = vec![Grade::No; self.columns.len()];
        let mut settled = vec![false; grades.len()];
        let groups = successors(stated.group, |&group| self.groups[group].parent);
        let inherited = groups.map(|group| &self.groups[group].facts);
        for facts in std::iter::once(&stated.facts).chain(inherited) {
            for &(column, grade) in facts.iter().rev() {
                if !std::mem::replace(&mut settled[column], true) {
                    grades[column] = grade;
                }
            }
        }
        for rule in &self.rules {
            if !holds(&rule.when, &grades) {
                continue;
            }
            for &(column, grade) in &rule.then {
                // Among rules a plain no is final, and otherwise the strongest yes wins.
                if !settled[column] && (grade == Grade::No || grade > grades[column]) {
                    grades[column] = grade;
                    settled[column] = grade == Grade::No;
                }
            }
        }
        for (column, parts) in self.eithers.iter().filter(|either| !settled[either.0]) {
            grades[*column] = parts.iter().map(|&part| grades[part]).fold(grades[*column], Grade::max);
        }
        grades
    }

    pub(super) fn finish(mut self) -> Sheet<'a> {
        let mut sheet = std::mem::take(&mut self.sheet);
        for column in &sheet.columns {
            let needs = &column.traits.needs;
            if !needs.is_empty() && !sheet.columns.iter().any(|it| it.traits.settles == *needs) {
                let message = format!("{} is for {needs}, which is not a kind", column.code);
                sheet.problems.push(Problem { place: column.place, message });
            }
        }
        let mut kept = vec![self.only.is_empty(); sheet.columns.len()];
        for &column in &self.only {
            kept[column] = true;
        }
        for &column in &self.skipped {
            kept[column] = false;
        }
        for (row, stated) in sheet.rows.iter_mut().zip(&self.stated) {
            row.grades = self.grades(stated);
            row.popularity =
                self.popularity.map_or(row.likelihood.into(), |it| it[usize::from(row.likelihood) - 1]);
            for (text, facts) in &self.contradictions {
                if holds(facts, &row.grades) {
                    sheet.problems.push(Problem {
                        place: row.place,
                        message: format!("{} breaks \"never {text}\"", row.name),
                    });
                }
            }
            let mut kept = kept.iter();
            row.grades.retain(|_| kept.next() == Some(&true));
        }
        let mut kept = kept.iter();
        sheet.columns.retain(|_| kept.next() == Some(&true));
        sheet
    }
}

/// Whether the grades lean the same way as every fact.
fn holds(facts: &[Fact], grades: &[Grade]) -> bool {
    facts.iter().all(|&(column, grade)| grades[column].leaning() == grade.leaning())
}
