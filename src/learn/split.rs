//! A question that could be asked, with the sums that speak for it.

use super::Test;
use crate::tree::information::bits;

/// How a test divides the rows at one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// The question.
    pub test: Test,
    /// How many rows of each class say yes, in the order of [`Examples::classes`](super::Examples::classes).
    pub yes: Vec<usize>,
    /// How many say no.
    pub no: Vec<usize>,
}

impl Split {
    /// How many rows of each class there are before the split.
    pub fn before(&self) -> Vec<usize> {
        self.yes.iter().zip(&self.no).map(|(yes, no)| yes + no).collect()
    }

    /// The bits gained: the entropy before, less that of each side weighted by its share of the rows.
    pub fn gain(&self) -> f64 {
        let before = self.before();
        let gained = total_bits(&before) - total_bits(&self.yes) - total_bits(&self.no);
        per_row(gained, &before)
    }
}

/// The entropy of rows with these class counts, in bits.
pub fn entropy(counts: &[usize]) -> f64 {
    per_row(total_bits(counts), counts)
}

fn total_bits(counts: &[usize]) -> f64 {
    bits(counts.iter().map(|&count| count as f64))
}

/// Rounding may leave a trace below zero.
fn per_row(bits: f64, counts: &[usize]) -> f64 {
    if bits > 0.0 { bits / counts.iter().sum::<usize>() as f64 } else { 0.0 }
}
