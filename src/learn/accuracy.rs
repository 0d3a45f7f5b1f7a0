//! Measuring a tree on rows that it did not learn from.

use super::ends::Ends;
use super::examples::Table;
use super::{Growth, Limits};

const FOLDS: usize = 5;

/// So many rows settle the figure to about a point.
const ENOUGH_ROWS: usize = 5_000;

/// How many rows were decided rightly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    /// The rows decided rightly.
    pub right: usize,
    /// The rows tried.
    pub total: usize,
}

impl Accuracy {
    /// From 0 to 1, and 0 if no row was tried.
    pub fn share(self) -> f64 {
        self.right as f64 / self.total.max(1) as f64
    }

    /// The nearest whole percentage, but 100 only if every row was right.
    pub fn percent(self) -> usize {
        ((100.0 * self.share()).round() as usize).min(if self.right < self.total { 99 } else { 100 })
    }
}

/// Cross-validation, with each class dealt evenly among the folds.
pub(super) fn held_out(table: &Table, limits: Limits) -> Accuracy {
    let mut dealt = table.all_rows();
    dealt.sort_unstable_by_key(|&row| (table.classes[row as usize], scrambled(row)));
    let mut folds = vec![0; dealt.len()];
    for (turn, &row) in dealt.iter().enumerate() {
        folds[row as usize] = turn % FOLDS;
    }
    let mut accuracy = Accuracy::default();
    for fold in 0..FOLDS {
        let (tried, taught): (Vec<_>, _) =
            table.all_rows().into_iter().partition(|&row| folds[row as usize] == fold);
        let tree = Growth::of_rows(table, taught, limits).finish();
        let ends = Ends::new(table, &tree);
        for row in tried.into_iter().map(|row| row as usize) {
            let decided = ends.of(row).and_then(|end| tree.leaf(end));
            accuracy.right += usize::from(decided == Some(&(table.classes[row] as usize)));
            accuracy.total += 1;
        }
        if accuracy.total >= ENOUGH_ROWS {
            break;
        }
    }
    accuracy
}

/// A fixed shuffle, since tables often list their rows in a pattern.
fn scrambled(row: u32) -> u32 {
    (0..3).fold(row, |bits, _| (bits ^ (bits >> 15)).wrapping_mul(0x9e37_79b1))
}
