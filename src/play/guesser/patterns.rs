//! How questions go together, so that a thing's answers can vouch for one another.
//!
//! Things are taken as draws from one Gaussian over the widely known questions, the *core*. Each
//! answer is predicted from the thing's *other* answers by ridge regression. That fills the gaps of
//! a new thing from those it resembles, and shows which of a teacher's answers are out of line.

use super::lanes::{Symmetric, add_scaled, padded};
use super::ranking::top;
use crate::knowledge::{Facts, QuestionId};

/// The most questions in the core. Fitting it takes time cubic in this.
const CORE_LIMIT: usize = 640;

/// The core may have twice as many cells as there are facts, or this many if that is more.
const FREE_CELLS: usize = 128_000;

/// The variance of an answer that other answers cannot explain. More makes milder predictions.
const RIDGE: f32 = 0.25;

/// The most answers from which the rest are predicted, for a thing with many gaps.
const CLUE_LIMIT: usize = 48;

/// The share of yes to expect of a question that nobody has answered.
const USUAL_YES: f32 = 0.45;

/// How many things' worth of weight [`USUAL_YES`] has.
const USUAL_WEIGHT: f32 = 3.0;

/// What is known about questions across all things.
#[derive(Clone, Debug, Default)]
pub struct Patterns {
    /// The question in each column.
    core: Vec<QuestionId>,
    /// By question id.
    columns: Vec<Option<u16>>,
    /// The share of yes among things, by question id.
    rates: Vec<f32>,
    /// The same by column, padded.
    means: Vec<f32>,
    covariance: Symmetric,
    /// The inverse of the covariance with its ridge, which all things with few gaps share.
    precision: Option<Symmetric>,
    /// The precision times the means.
    precision_of_means: Vec<f32>,
}

/// One answer in the core.
#[derive(Clone, Copy)]
struct Clue {
    column: usize,
    /// The share of yes, less the question's mean.
    surprise: f32,
    weight: u32,
}

impl Patterns {
    /// Finds the patterns in each thing's facts.
    pub fn fit(things: &[Facts], question_limit: usize) -> Self {
        let mut known = vec![0_u32; question_limit];
        let mut rates = vec![USUAL_YES * USUAL_WEIGHT; question_limit];
        for (question, tally) in things.iter().flat_map(Facts::iter) {
            known[question.index()] += 1;
            rates[question.index()] += tally.share().unwrap_or_default();
        }
        for (rate, &known) in rates.iter_mut().zip(&known) {
            *rate /= known as f32 + USUAL_WEIGHT;
        }

        let cells = FREE_CELLS.max(2 * things.iter().map(Facts::len).sum::<usize>());
        let shared = known.iter().zip(0..).filter(|entry| *entry.0 > 1);
        let shared = shared.map(|(&known, id)| (QuestionId(id), known as f32));
        let best_known = top(shared, CORE_LIMIT.min(cells / things.len().max(1)));
        let core: Vec<QuestionId> = best_known.into_iter().map(|entry| entry.0).collect();
        let mut columns = vec![None; question_limit];
        let mut means = vec![0.0; padded(core.len())];
        for (column, question) in core.iter().enumerate() {
            columns[question.index()] = Some(column as u16);
            means[column] = rates[question.index()];
        }
        let mut patterns = Self { core, columns, rates, means, ..Self::default() };
        patterns.measure(things, &known);
        patterns
    }

    /// The core questions, in order of column.
    pub fn core(&self) -> &[QuestionId] {
        &self.core
    }

    pub fn column(&self, question: QuestionId) -> Option<usize> {
        self.columns.get(question.index()).copied().flatten().map(usize::from)
    }

    /// The share of things that answer yes.
    pub fn rate(&self, question: QuestionId) -> f32 {
        self.rates.get(question.index()).copied().unwrap_or(USUAL_YES)
    }

    /// For each column, the share of yes that the thing's other answers suggest. It may overshoot
    /// 0 or 1.
    pub fn predict(&self, facts: &Facts) -> Vec<f32> {
        let clues = self.clues(facts);
        let mut expected = match &self.precision {
            Some(precision) if self.has_few_gaps(&clues) => self.predict_from_all(precision, &clues),
            _ => self.predict_from_some(clues),
        };
        add_scaled(&mut expected, 1.0, &self.means);
        expected
    }

    fn measure(&mut self, things: &[Facts], known: &[u32]) {
        let size = self.core.len();
        let mut products = Symmetric::zeros(size);
        let mut sum_of_full = vec![0.0; padded(size)];
        let mut any_full = false;
        for facts in things {
            let clues = self.clues(facts);
            let surprises = self.spread(&clues);
            if self.has_few_gaps(&clues) {
                any_full = true;
                add_scaled(&mut sum_of_full, 1.0, &surprises);
                for (column, share) in self.nonzero_shares(&surprises) {
                    add_scaled(products.lower_row(column), share, &surprises);
                }
            } else {
                for clue in clues {
                    add_scaled(products.lower_row(clue.column), clue.surprise, &surprises);
                }
            }
        }
        // Dividing by each question's own count weakens pairs that were seldom answered together,
        // and keeps the matrix positive semidefinite.
        let scales: Vec<f32> = self.core.iter().map(|id| (known[id.index()] as f32).sqrt().recip()).collect();
        for (column, scale) in scales.iter().enumerate() {
            let row = products.lower_row(column);
            add_scaled(row, -self.means[column], &sum_of_full);
            row.iter_mut().zip(&scales).for_each(|(cell, other)| *cell *= scale * other);
        }
        products.mirror();
        self.covariance = products;

        if any_full {
            let precision = self.precision_among(&Vec::from_iter(0..size));
            self.precision_of_means = vec![0.0; padded(size)];
            for column in 0..size {
                add_scaled(&mut self.precision_of_means, self.means[column], precision.row(column));
            }
            self.precision = Some(precision);
        }
    }

    fn precision_among(&self, columns: &[usize]) -> Symmetric {
        let mut matrix = Symmetric::zeros(columns.len());
        for (index, &column) in columns.iter().enumerate() {
            let (row, source) = (matrix.lower_row(index), self.covariance.row(column));
            row.iter_mut().zip(columns).for_each(|(cell, &other)| *cell = source[other]);
            row[index] += RIDGE;
        }
        matrix.inverse()
    }

    /// Takes the few gaps as average answers, so that one inverse serves every such thing.
    fn predict_from_all(&self, precision: &Symmetric, clues: &[Clue]) -> Vec<f32> {
        let mut surprises = self.spread(clues);
        let mut unexplained: Vec<f32> = self.precision_of_means.iter().map(|cell| -cell).collect();
        for (column, share) in self.nonzero_shares(&surprises) {
            add_scaled(&mut unexplained, share, precision.row(column));
        }
        for column in 0..self.core.len() {
            surprises[column] -= unexplained[column] / precision.row(column)[column];
        }
        surprises
    }

    fn predict_from_some(&self, mut clues: Vec<Clue>) -> Vec<f32> {
        if clues.len() > CLUE_LIMIT {
            let telling = clues.iter().map(|&clue| (clue, clue.surprise.abs() * clue.weight as f32));
            clues = top(telling, CLUE_LIMIT).into_iter().map(|entry| entry.0).collect();
        }
        let precision = self.precision_among(&Vec::from_iter(clues.iter().map(|clue| clue.column)));
        let mut unexplained = vec![0.0; padded(clues.len())];
        for (index, clue) in clues.iter().enumerate() {
            add_scaled(&mut unexplained, clue.surprise, precision.row(index));
        }
        let mut expected = vec![0.0; self.means.len()];
        for (clue, &amount) in clues.iter().zip(&unexplained) {
            add_scaled(&mut expected, amount, self.covariance.row(clue.column));
        }
        for (index, clue) in clues.iter().enumerate() {
            expected[clue.column] = clue.surprise - unexplained[index] / precision.row(index)[index];
        }
        expected
    }

    fn clues(&self, facts: &Facts) -> Vec<Clue> {
        let mut clues = Vec::with_capacity(facts.len());
        for (question, tally) in facts.iter() {
            if let (Some(column), Some(share)) = (self.column(question), tally.share()) {
                clues.push(Clue { column, surprise: share - self.means[column], weight: tally.total() });
            }
        }
        clues
    }

    fn has_few_gaps(&self, clues: &[Clue]) -> bool {
        4 * clues.len() >= 3 * self.core.len()
    }

    fn spread(&self, clues: &[Clue]) -> Vec<f32> {
        let mut surprises = vec![0.0; self.means.len()];
        clues.iter().for_each(|clue| surprises[clue.column] = clue.surprise);
        surprises
    }

    /// Most answers in a full table are a plain no. Working with shares, and taking the means off
    /// once at the end, skips them.
    fn nonzero_shares(&self, surprises: &[f32]) -> impl Iterator<Item = (usize, f32)> {
        let shares = surprises.iter().zip(&self.means).map(|(surprise, mean)| surprise + mean);
        shares.enumerate().filter(|&(_, share)| share != 0.0)
    }
}
