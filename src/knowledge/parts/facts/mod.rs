//! What is known of one thing, question by question.

mod lists;

use std::sync::Arc;

use crate::knowledge::{QuestionId, Tally};
pub(in crate::knowledge) use lists::in_order;
use lists::{All, added_up, position, side_by_side};

type Fact = (QuestionId, Tally);

/// One thing's tallies, in order of question, with no empty or repeated entry.
///
/// Copies share their tallies until one changes, so a big table is cheap to copy and to compare.
/// A built-in thing says a plain no to nearly everything, so only its other facts are listed.
/// Every change keeps it so, but collecting [`Facts::iter`] lists them all.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    listed: Arc<Vec<Fact>>,
    /// How many of the first questions have a tally even if they are not listed, and that tally.
    unlisted: (u32, Tally),
    /// Those of the first questions that have no tally after all, in order.
    gaps: Option<Arc<Vec<QuestionId>>>,
}

impl Facts {
    /// The same tally for each of these questions, with none listed.
    pub fn alike(questions: &[QuestionId], tally: Tally) -> Self {
        let Some(last) = questions.iter().max().filter(|_| tally.total() > 0) else { return Self::default() };
        let mut is_gap = vec![true; last.index() + 1];
        questions.iter().for_each(|question| is_gap[question.index()] = false);
        let gaps = (0..last.0).map(QuestionId).filter(|question| is_gap[question.index()]).collect();
        Self { listed: Arc::default(), unlisted: (last.0 + 1, tally), gaps: shared(gaps) }
    }

    /// The same facts, and `tally` for each other of the first `count` questions.
    pub fn with_unlisted(self, count: usize, tally: Tally) -> Self {
        let listed = if self.unlisted.0 == 0 { self.listed } else { Arc::new(self.iter().collect()) };
        let unlisted =
            if count > 0 && tally.total() > 0 { (count as u32, tally) } else { Default::default() };
        Self { listed, unlisted, gaps: None }
    }

    /// The same facts, with those that have this tally unlisted.
    pub fn unlisting(&self, usual: Tally) -> Self {
        let questions = Vec::from_iter(self.iter().map(|fact| fact.0));
        Self::alike(&questions, usual).with(self.iter().filter(|fact| fact.1 != usual).collect())
    }

    /// The tally for one question, which is empty if nothing is known.
    pub fn get(&self, question: QuestionId) -> Tally {
        match position(&self.listed, question) {
            Some(at) => self.listed[at].1,
            None => self.if_unlisted(question),
        }
    }

    /// Replaces the tally for one question. An empty tally removes it.
    pub fn set(&mut self, question: QuestionId, tally: Tally) {
        if self.get(question) == tally {
            return;
        }
        if question.0 < self.unlisted.0 {
            *self = self.with(vec![(question, tally)]);
            return;
        }
        let listed = Arc::make_mut(&mut self.listed);
        let at = listed.partition_point(|fact| fact.0 < question);
        match listed.get_mut(at).filter(|fact| fact.0 == question) {
            Some(fact) if tally.total() > 0 => fact.1 = tally,
            Some(_) => drop(listed.remove(at)),
            None => listed.insert(at, (question, tally)),
        }
    }

    /// Like [`Facts::set`] for each of the changes. Those to one question add up.
    pub fn with(&self, changes: Vec<Fact>) -> Self {
        if changes.is_empty() {
            return self.clone();
        }
        let changes = added_up(changes, None);
        let is_kept = |question| position(&changes, question).is_none();
        let is_first = |question: QuestionId| question.0 < self.unlisted.0;
        let needs_listing =
            |question, tally: Tally| tally.total() > 0 && !(is_first(question) && tally == self.unlisted.1);
        let mut listed = Vec::with_capacity(self.listed.len() + changes.len());
        side_by_side(&self.listed, &changes, |question, before, after| {
            if let Some(tally) = after.map_or(before, |it| needs_listing(question, it).then_some(it)) {
                listed.push((question, tally));
            }
        });
        listed.shrink_to_fit();

        let mut gaps = self.gaps.clone();
        if changes.iter().any(|fact| is_first(fact.0) && self.covers(fact.0) != (fact.1.total() > 0)) {
            let cleared = changes.iter().filter(|fact| is_first(fact.0) && fact.1.total() == 0);
            let kept = self.gaps().iter().copied().filter(|&gap| is_kept(gap));
            gaps = shared(in_order(kept.chain(cleared.map(|fact| fact.0)).collect()));
        }
        Self { listed: Arc::new(listed), unlisted: self.unlisted, gaps }
    }

    /// These facts with more answers added.
    pub fn plus(&self, more: impl IntoIterator<Item = Fact>) -> Self {
        self.plus_all(Vec::from_iter(more))
    }

    fn plus_all(&self, more: Vec<Fact>) -> Self {
        if self.unlisted.0 == 0 && self.listed.is_empty() {
            return more.into();
        }
        self.with(added_up(more, Some(&|question| self.get(question))))
    }

    /// Both sets of facts, added up.
    pub fn joined(&self, other: &Self) -> Self {
        match (self.unlisted, other.unlisted) {
            (_, (0, _)) => self.plus_all(other.listed.to_vec()),
            ((0, _), _) => other.plus_all(self.listed.to_vec()),
            ((_, one), (_, more)) => self.plus_all(other.iter().collect()).unlisting(one + more),
        }
    }

    /// The facts with each tally changed. An empty tally must stay empty.
    pub fn map(&self, change: &dyn Fn(Tally) -> Tally) -> Self {
        let unlisted = (self.unlisted.0, change(self.unlisted.1));
        let rest =
            if unlisted.1.total() > 0 { Self { unlisted, ..self.only_unlisted() } } else { Self::default() };
        rest.with(self.listed.iter().map(|&(question, tally)| (question, change(tally))).collect())
    }

    /// What [`Facts::with`] takes to turn `earlier` into these facts, in order of question.
    pub fn changes_from(&self, earlier: &Self) -> Vec<Fact> {
        if self.is_kept_as(earlier) {
            return Vec::new();
        }
        let (one, other) = (self.unlisted, earlier.unlisted);
        let agreed = if one.1 == other.1 { one.0.min(other.0) } else { 0 };
        let mut changes = Vec::new();
        side_by_side(&self.listed, &earlier.listed, |question, now, before| {
            if now == before {
                return;
            }
            let now = now.unwrap_or_else(|| self.if_unlisted(question));
            if now != before.unwrap_or_else(|| earlier.if_unlisted(question)) {
                changes.push((question, now));
            }
        });
        if self.has_unlisted_of(earlier) {
            return changes;
        }
        let mut questions = Vec::from_iter((agreed..one.0.max(other.0)).map(QuestionId));
        if self.gaps != earlier.gaps {
            questions.extend(self.gaps().iter().chain(earlier.gaps()));
        }
        questions.retain(|&question| self.get(question) != earlier.get(question));
        questions.extend(changes.iter().map(|fact| fact.0));
        in_order(questions).into_iter().map(|question| (question, self.get(question))).collect()
    }

    /// Every tally.
    pub fn iter(&self) -> impl Iterator<Item = Fact> {
        All { listed: &self.listed, gaps: self.gaps(), unlisted: self.unlisted, next: 0 }
    }

    /// The tallies that are given one by one. Going through these and [`Facts::unlisted`] is far
    /// quicker than [`Facts::iter`] for a built-in thing.
    pub fn listed(&self) -> &[Fact] {
        &self.listed
    }

    /// How many of the first questions have a tally even if they are not listed, and that tally.
    pub fn unlisted(&self) -> (usize, Tally) {
        (self.unlisted.0 as usize, self.unlisted.1)
    }

    /// The exceptions to [`Facts::unlisted`], in order: questions that were removed, or facts that were cleared.
    pub fn gaps(&self) -> &[QuestionId] {
        self.gaps.as_ref().map_or(&[], |gaps| gaps)
    }

    /// The facts as they would be if none were listed. Most built-in things have the same.
    pub fn only_unlisted(&self) -> Self {
        Self { listed: Arc::default(), ..self.clone() }
    }

    /// Whether [`Facts::only_unlisted`] is the same for both.
    pub fn has_unlisted_of(&self, other: &Self) -> bool {
        self.unlisted == other.unlisted && self.gaps == other.gaps
    }

    /// The number of questions with a tally.
    pub fn len(&self) -> usize {
        match self.unlisted.0 as usize {
            0 => self.listed.len(),
            first => first - self.gaps().len() + self.split_listed().1.len(),
        }
    }

    /// Whether nothing is known.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn if_unlisted(&self, question: QuestionId) -> Tally {
        if self.covers(question) { self.unlisted.1 } else { Tally::default() }
    }

    fn covers(&self, question: QuestionId) -> bool {
        question.0 < self.unlisted.0 && self.gaps().binary_search(&question).is_err()
    }

    fn is_kept_as(&self, other: &Self) -> bool {
        self.has_unlisted_of(other) && self.listed == other.listed
    }

    /// The listed facts among the first questions, and beyond them.
    pub(super) fn split_listed(&self) -> (&[Fact], &[Fact]) {
        self.listed.split_at(self.listed.partition_point(|fact| fact.0.0 < self.unlisted.0))
    }
}

fn shared(gaps: Vec<QuestionId>) -> Option<Arc<Vec<QuestionId>>> {
    (!gaps.is_empty()).then(|| Arc::new(gaps))
}

impl PartialEq for Facts {
    fn eq(&self, other: &Self) -> bool {
        self.is_kept_as(other) || (self.len() == other.len() && self.changes_from(other).is_empty())
    }
}

impl Eq for Facts {}

/// Tallies for the same question add up.
impl From<Vec<Fact>> for Facts {
    fn from(mut facts: Vec<Fact>) -> Self {
        facts.retain(|(_, tally)| tally.total() > 0);
        Self { listed: Arc::new(added_up(facts, None)), unlisted: Default::default(), gaps: None }
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        Vec::from_iter(facts).into()
    }
}

#[cfg(test)]
mod tests;
