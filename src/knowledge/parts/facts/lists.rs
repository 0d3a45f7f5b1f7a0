//! Lists of facts in order of question.

use std::cmp::Ordering;

use super::Fact;
use crate::knowledge::{QuestionId, Tally};

pub(super) fn position(facts: &[Fact], question: QuestionId) -> Option<usize> {
    match facts.get(question.index()) {
        // A full table needs no search.
        Some(&(there, _)) if there == question => Some(question.index()),
        _ => facts.binary_search_by_key(&question, |&(question, _)| question).ok(),
    }
}

/// Each question once, in order, with the sum of its tallies and of what it had `before`.
pub(super) fn added_up(mut facts: Vec<Fact>, before: Option<&dyn Fn(QuestionId) -> Tally>) -> Vec<Fact> {
    if before.is_none() && facts.is_sorted_by(|one, next| one.0 < next.0) {
        return facts;
    }
    facts.sort_unstable_by_key(|&(question, _)| question);
    let (mut read, mut written) = (0, 0);
    while let Some(&(question, first)) = facts.get(read) {
        let (start, before) = (read, before.map_or(Tally::default(), |before| before(question)));
        while facts.get(read).is_some_and(|fact| fact.0 == question) {
            read += 1;
        }
        let sum = match read - start {
            1 => first + before,
            _ => facts[start..read].iter().map(|fact| fact.1).chain([before]).sum(),
        };
        facts[written] = (question, sum);
        written += 1;
    }
    facts.truncate(written);
    facts.shrink_to_fit();
    facts
}

/// Each question once, in order.
pub(in crate::knowledge) fn in_order(mut questions: Vec<QuestionId>) -> Vec<QuestionId> {
    questions.sort_unstable();
    questions.dedup();
    questions
}

/// Visits each question of two lists in order, with its tally in each.
pub(super) fn side_by_side(
    mut one: &[Fact],
    mut other: &[Fact],
    mut visit: impl FnMut(QuestionId, Option<Tally>, Option<Tally>),
) {
    loop {
        let (question, order) = match (one, other) {
            ([], []) => return,
            ([a, ..], []) => (a.0, Ordering::Less),
            ([a, ..], [b, ..]) if a.0.0 <= b.0.0 => (a.0, a.0.0.cmp(&b.0.0)),
            (_, [b, ..]) => (b.0, Ordering::Greater),
        };
        let take = |facts: &mut &[Fact], is_next: bool| {
            let (first, rest) = facts.split_first().filter(|_| is_next)?;
            *facts = rest;
            Some(first.1)
        };
        visit(question, take(&mut one, order.is_le()), take(&mut other, order.is_ge()));
    }
}

/// Every tally of some [`Facts`](super::Facts), listed or not.
pub(super) struct All<'f> {
    pub listed: &'f [Fact],
    pub gaps: &'f [QuestionId],
    pub unlisted: (u32, Tally),
    /// The next of the first questions.
    pub next: u32,
}

impl Iterator for All<'_> {
    type Item = Fact;

    fn next(&mut self) -> Option<Fact> {
        while self.next < self.unlisted.0 {
            let question = QuestionId(self.next);
            self.next += 1;
            match (self.listed, self.gaps) {
                ([fact, ..], _) if fact.0 == question => break,
                (_, [gap, rest @ ..]) if *gap == question => self.gaps = rest,
                _ => return Some((question, self.unlisted.1)),
            }
        }
        let (first, rest) = self.listed.split_first()?;
        self.listed = rest;
        Some(*first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.listed.len(), None)
    }
}
