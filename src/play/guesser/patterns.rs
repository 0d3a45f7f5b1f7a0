//! How questions go together, so that a thing's answers can vouch for one another.
//!
//! Things are taken as draws from one Gaussian over the widely known questions, the *core*. Each
//! answer is predicted from the thing's *other* answers by ridge regression. That fills the gaps of
//! a new thing from those it resembles, and shows which of a teacher's answers are out of line.

use std::cell::{OnceCell, RefCell};

use super::lanes::{Symmetric, add_scaled, padded};
use super::ranking::top;
use crate::knowledge::{Facts, QuestionId, Tally};

/// The most questions in the core. Fitting it takes time cubic in this.
const CORE_LIMIT: usize = 640;

/// The core may have twice as many cells as there are facts, or this many if that is more.
const FREE_CELLS: usize = 128_000;

/// The variance of an answer that other answers cannot explain. More makes milder predictions.
const RIDGE: f32 = 0.25;

/// The most answers from which the rest are predicted, for a thing with many gaps.
const CLUE_LIMIT: usize = 48;

/// A built-in fact with less of a yes than this counts as a no in the covariance.
const FAINT_YES: f32 = 0.25;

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
    columns: Vec<Option<u32>>,
    /// The share of yes among things, by question id.
    rates: Vec<f32>,
    /// The same by column, padded.
    means: Vec<f32>,
    /// How many questions a built-in thing has a tally for without listing it, and that tally. In a
    /// built-in tree those questions are the core, in order of id.
    unlisted: (usize, Tally),
    /// What the covariance will be measured from. A built-in tree needs it only once it has been taught.
    unmeasured: RefCell<(Vec<Facts>, Vec<u32>)>,
    covariance: OnceCell<Symmetric>,
    /// The inverse of the covariance with its ridge, which all things with few gaps share, and its
    /// product with the means.
    precision: OnceCell<(Symmetric, Vec<f32>)>,
}

/// One answer in the core.
#[derive(Clone, Copy)]
struct Clue {
    column: usize,
    /// The share of yes, less the question's mean.
    surprise: f32,
    weight: u32,
}

/// A thing's answers in the core.
enum Answers {
    /// The surprise in each column, with none in the few gaps.
    NearlyAll(Vec<f32>),
    Some(Vec<Clue>),
}

fn share_of(tally: Tally) -> f32 {
    tally.share().unwrap_or_default()
}

/// The questions that are answered for the most things, as many as the core may have.
fn best_known(things: &[Facts], known: &[u32]) -> Vec<QuestionId> {
    let cells = FREE_CELLS.max(2 * things.iter().map(Facts::len).sum::<usize>());
    let shared = known.iter().zip(0..).filter(|entry| *entry.0 > 1);
    let shared = shared.map(|(&known, id)| (QuestionId(id), known as f32));
    top(shared, CORE_LIMIT.min(cells / things.len().max(1))).into_iter().map(|entry| entry.0).collect()
}

/// The unlisted noes that most of the things with any have, if most agree. A joined thing has others.
fn commonest_unlisted(things: &[Facts]) -> (usize, Tally) {
    let (mut leader, mut lead) = (Default::default(), 0);
    for unlisted in things.iter().map(Facts::unlisted).filter(|it| it.0 > 0 && it.1.yes == 0) {
        if lead == 0 {
            leader = unlisted;
        }
        lead += if unlisted == leader { 1 } else { -1 };
    }
    leader
}

impl Patterns {
    /// Finds the patterns in each thing's facts.
    pub fn fit(things: Vec<Facts>, question_limit: usize) -> Self {
        let mut known = vec![0_u32; question_limit];
        let mut rates = vec![USUAL_YES * USUAL_WEIGHT; question_limit];
        let unlisted = commonest_unlisted(&things);
        let covered = unlisted.0;
        let (usual, others): (Vec<_>, Vec<_>) =
            things.iter().partition(|facts| covered > 0 && facts.unlisted() == unlisted);
        known[..covered].fill(usual.len() as u32);
        for &(question, tally) in usual.iter().flat_map(|facts| facts.listed()) {
            known[question.index()] += u32::from(question.index() >= covered);
            rates[question.index()] += share_of(tally);
        }
        for (question, tally) in others.into_iter().flat_map(Facts::iter) {
            known[question.index()] += 1;
            rates[question.index()] += share_of(tally);
        }
        for (rate, &known) in rates.iter_mut().zip(&known) {
            *rate /= known as f32 + USUAL_WEIGHT;
        }

        let core = match covered {
            0 => best_known(&things, &known),
            _ => (0..covered as u32).map(QuestionId).collect(),
        };
        let mut columns = vec![None; question_limit];
        let mut means = vec![0.0; padded(core.len())];
        for (column, question) in core.iter().enumerate() {
            columns[question.index()] = Some(column as u32);
            means[column] = rates[question.index()];
        }
        Self {
            core,
            columns,
            rates,
            means,
            unlisted,
            unmeasured: RefCell::new((things, known)),
            ..Self::default()
        }
    }

    /// Whether these are the facts of a built-in thing.
    pub fn is_usual(&self, facts: &Facts) -> bool {
        self.unlisted.0 > 0 && facts.unlisted() == self.unlisted
    }

    /// How many questions a built-in thing has a plain no for unless it lists them.
    pub fn covered(&self) -> usize {
        self.unlisted.0
    }

    /// The share of things that answer yes, by question id.
    pub fn rates(&self) -> &[f32] {
        &self.rates
    }

    /// The core questions, in order of column.
    pub fn core(&self) -> &[QuestionId] {
        &self.core
    }

    pub fn column(&self, question: QuestionId) -> Option<usize> {
        self.columns.get(question.index()).copied().flatten().map(|column| column as usize)
    }

    /// The share of things that answer yes.
    pub fn rate(&self, question: QuestionId) -> f32 {
        self.rates.get(question.index()).copied().unwrap_or(USUAL_YES)
    }

    /// For each column, the share of yes that the thing's other answers suggest. It may overshoot
    /// 0 or 1.
    pub fn predict(&self, facts: &Facts) -> Vec<f32> {
        let mut expected = match self.answers(facts) {
            Answers::NearlyAll(surprises) => self.predict_from_all(surprises),
            Answers::Some(clues) => self.predict_from_some(clues),
        };
        add_scaled(&mut expected, 1.0, &self.means);
        expected
    }

    fn answers(&self, facts: &Facts) -> Answers {
        let clues = self.clues(facts);
        if 4 * clues.len() >= 3 * self.core.len() && self.core.len() <= CORE_LIMIT {
            Answers::NearlyAll(self.spread(&clues))
        } else {
            Answers::Some(clues)
        }
    }

    fn covariance(&self) -> &Symmetric {
        self.covariance.get_or_init(|| {
            let (things, known) = self.unmeasured.take();
            self.measure(&things, &known)
        })
    }

    fn measure(&self, things: &[Facts], known: &[u32]) -> Symmetric {
        let size = self.core.len();
        let mut products = Symmetric::zeros(size);
        let mut sum_of_full = vec![0.0; padded(size)];
        let (usual, others): (Vec<_>, Vec<_>) = things.iter().partition(|facts| self.is_usual(facts));
        self.add_usual_products(&mut products, &mut sum_of_full, &usual);
        for facts in others {
            match self.answers(facts) {
                Answers::NearlyAll(surprises) => {
                    add_scaled(&mut sum_of_full, 1.0, &surprises);
                    for (column, share) in self.nonzero_shares(&surprises) {
                        add_scaled(products.lower_row(column), share, &surprises);
                    }
                }
                Answers::Some(clues) => {
                    let surprises = self.spread(&clues);
                    for clue in clues {
                        add_scaled(products.lower_row(clue.column), clue.surprise, &surprises);
                    }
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
        products
    }

    /// Does for built-in things what [`Patterns::measure`] does for full rows, visiting only their yeses.
    fn add_usual_products(&self, products: &mut Symmetric, sum_of_full: &mut [f32], things: &[&Facts]) {
        let (mut sums, mut yeses) = (vec![0.0; sum_of_full.len()], Vec::new());
        for facts in things {
            let shares = facts.listed().iter().map(|&(question, tally)| (question.index(), share_of(tally)));
            yeses.clear();
            yeses.extend(shares.filter(|&(column, share)| column < self.core.len() && share >= FAINT_YES));
            for (count, &(column, share)) in (1..).zip(&yeses) {
                let row = products.lower_row(column);
                yeses[..count].iter().for_each(|&(other, other_share)| row[other] += share * other_share);
                sums[column] += share;
            }
        }
        for (column, sum) in sums.iter().enumerate().take(self.unlisted.0) {
            add_scaled(products.lower_row(column), -sum, &self.means);
        }
        add_scaled(sum_of_full, 1.0, &sums);
        add_scaled(sum_of_full, -(things.len() as f32), &self.means);
    }

    fn precision(&self) -> &(Symmetric, Vec<f32>) {
        self.precision.get_or_init(|| {
            let precision = self.precision_among(&Vec::from_iter(0..self.core.len()));
            let mut of_means = vec![0.0; self.means.len()];
            for column in 0..self.core.len() {
                add_scaled(&mut of_means, self.means[column], precision.row(column));
            }
            (precision, of_means)
        })
    }

    fn precision_among(&self, columns: &[usize]) -> Symmetric {
        let mut matrix = Symmetric::zeros(columns.len());
        for (index, &column) in columns.iter().enumerate() {
            let (row, source) = (matrix.lower_row(index), self.covariance().row(column));
            row.iter_mut().zip(columns).for_each(|(cell, &other)| *cell = source[other]);
            row[index] += RIDGE;
        }
        matrix.inverse()
    }

    /// Takes the few gaps as average answers, so that one inverse serves every such thing.
    fn predict_from_all(&self, mut surprises: Vec<f32>) -> Vec<f32> {
        let (precision, of_means) = self.precision();
        let mut unexplained: Vec<f32> = of_means.iter().map(|cell| -cell).collect();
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
            add_scaled(&mut expected, amount, self.covariance().row(clue.column));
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
