//! Writing out the sum for information gain, with the real numbers in it.

use crate::knowledge::wording::grouped;
use crate::tree::information::bits;

/// The most terms that anybody would type into a calculator.
pub(super) const MOST_TERMS: usize = 8;

/// One line of a sum.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    /// What is worked out.
    pub label: &'static str,
    /// What to type, or words where there are too many terms.
    pub terms: String,
    /// What comes out, in bits.
    pub result: f64,
}

/// A number with three decimal places. Whole numbers spare the page the code that formats floats.
pub fn decimal(number: f64) -> String {
    let thousandths = (number.abs() * 1000.0).round() as usize;
    let sign = if number < 0.0 && thousandths > 0 { "−" } else { "" };
    [sign, &grouped(thousandths / 1000), ".", &(1000 + thousandths % 1000).to_string()[1..]].concat()
}

/// A share from 0 to 1, as "48%".
pub(super) fn percent(share: f64) -> String {
    grouped((share * 100.0).round() as usize) + "%"
}

pub(super) fn fraction(part: u64, whole: u64) -> String {
    [part.to_string(), whole.to_string()].join("/")
}

/// The words for an entropy that has too many terms to write out.
pub(super) fn many_terms(count: usize) -> String {
    ["The sum of −p × log₂ p over ", &grouped(count), " shares"].concat()
}

/// The entropy of groups of these sizes.
pub(super) fn entropy(label: &'static str, sizes: &[u64]) -> Working {
    let sizes = Vec::from_iter(sizes.iter().copied().filter(|&size| size > 0));
    let total: u64 = sizes.iter().sum();
    let terms = if sizes.is_empty() {
        "nothing is there".to_owned()
    } else if sizes.iter().all(|&size| size == sizes[0]) {
        ["log₂ ", &sizes.len().to_string()].concat()
    } else if sizes.len() <= MOST_TERMS {
        let terms = sizes.iter().map(|&size| fraction(size, total));
        let terms = Vec::from_iter(terms.map(|share| [&share, " × log₂(", &share, ")"].concat()));
        ["−", &terms.join(" − ")].concat()
    } else {
        many_terms(sizes.len())
    };
    Working { label, terms, result: bits(sizes.iter().map(|&size| size as f64)) / total.max(1) as f64 }
}

/// The entropy that one answer leaves, and the chance of that answer in words and as a number.
pub(super) type Outcome = (Working, String, f64);

/// The whole sum, which ends in the gain.
pub(super) fn gain(before: Working, outcomes: Vec<Outcome>) -> Vec<Working> {
    let terms = Vec::from_iter(outcomes.iter().map(|it| [&it.1, " × ", &decimal(it.0.result)].concat()));
    let after = outcomes.iter().map(|it| it.2 * it.0.result).sum();
    let difference = [decimal(before.result), decimal(after)].join(" − ");
    let gain = Working { label: "Bits gained", terms: difference, result: (before.result - after).max(0.0) };
    let mut sum = vec![before];
    sum.extend(outcomes.into_iter().map(|it| it.0));
    sum.extend([Working { label: "Weighted entropy after", terms: terms.join(" + "), result: after }, gain]);
    sum
}

pub(super) const BEFORE: &str = "Entropy before";
pub(super) const AFTER: [&str; 3] = ["After a yes", "After a no", "After “Don't know”"];

/// The whole sum for groups that are counted: before the question, and on each of its sides.
pub(super) fn counted_gain(before: &[u64], sides: &[Vec<u64>; 2]) -> Vec<Working> {
    let total: u64 = before.iter().sum();
    let outcomes = AFTER.into_iter().zip(sides).map(|(label, side)| {
        let size: u64 = side.iter().sum();
        (entropy(label, side), fraction(size, total.max(1)), size as f64 / total.max(1) as f64)
    });
    gain(entropy(BEFORE, before), outcomes.collect())
}

/// What a sum comes to.
pub(super) fn result(sum: &[Working]) -> f64 {
    sum.last().map_or(0.0, |line| line.result)
}
