//! Finding the best question about one column, in one pass over its sorted rows.
//!
//! The bits left in a group of `n` rows are `n·log n`, less `c·log c` for the count of each class. Moving
//! one row across a split changes two of those terms, so each candidate costs a few table lookups however
//! many classes there are. The terms are whole numbers, so sums do not drift and equal splits tie exactly.

use std::cmp::Reverse;
use std::mem::take;
use std::ops::Range;

use super::column::Cells;
use super::sorted::{Entry, Sorted, is_constant, missing};

/// Units to the bit. The most rows that can be numbered still fit an `i64`.
const SCALE: f64 = (1 << 24) as f64;

/// A way to part the rows of a place.
#[derive(Clone)]
pub(super) struct Cut {
    /// The bits left on both sides together. The least is the greatest gain.
    pub cost: i64,
    /// Whatever the question, the rows that say yes lie together in the sorted column.
    pub yes: Range<usize>,
}

/// One class's rows at the place, by the side that they are on.
#[derive(Clone, Copy, Default)]
struct Count {
    moved: u32,
    total: u32,
}

/// The class counts at one place, and the space in which to try its splits.
pub(super) struct Search<'t> {
    /// By row.
    classes: &'t [u32],
    least: usize,
    /// `n·log n`, and how much it rises from `n` to `n + 1`.
    terms: Vec<i64>,
    rises: Vec<i64>,
    /// By class.
    counts: Vec<Count>,
    present: Vec<usize>,
    /// The sum of the classes' terms before any row is moved.
    unsplit: i64,
}

impl<'t> Search<'t> {
    pub fn new(classes: &'t [u32], class_count: usize, rows: usize, least: usize) -> Self {
        let terms: Vec<_> =
            (0..=rows).map(|n| (n as f64 * (n.max(1) as f64).log2() * SCALE) as i64).collect();
        let rises = terms.windows(2).map(|two| two[1] - two[0]).collect();
        let counts = vec![Count::default(); class_count];
        Self { classes, least: least.max(1), terms, rises, counts, present: Vec::new(), unsplit: 0 }
    }

    /// Turns to the place that has these rows.
    pub fn start(&mut self, rows: &[Entry]) {
        self.present.drain(..).for_each(|class| self.counts[class].total = 0);
        for class in rows.iter().map(|entry| self.classes[entry.row()] as usize) {
            if self.counts[class].total == 0 {
                self.present.push(class);
            }
            self.counts[class].total += 1;
        }
        self.unsplit = self.present.iter().map(|&class| self.terms[self.counts[class].total as usize]).sum();
    }

    pub fn is_pure(&self) -> bool {
        self.present.len() < 2
    }

    /// The commonest class at the place, or the earliest of those.
    pub fn commonest(&self) -> usize {
        self.present
            .iter()
            .copied()
            .max_by_key(|&class| (self.counts[class].total, Reverse(class)))
            .unwrap_or(0)
    }

    /// The best cut of the place's entries in one column, if any leaves enough rows on both sides.
    pub fn best(&mut self, sorted: &Sorted, entries: &[Entry]) -> Option<Cut> {
        if is_constant(entries) || entries.len() / 2 < self.least {
            return None;
        }
        let (rows, missing) = (entries.len(), missing(entries));
        let mut best = Cut { cost: i64::MAX, yes: 0..0 };
        let mut offer = |cost, yes| {
            if cost < best.cost {
                best = Cut { cost, yes };
            }
        };
        if matches!(sorted.column.cells, Cells::Numbers(_)) {
            let (cost, low) = self.best_threshold(entries, rows);
            offer(cost, sorted.facing(entries, low..rows));
            if missing > 0 {
                let (cost, low) = self.best_threshold(&entries[missing..], rows);
                offer(cost, missing..missing + low);
            }
        } else {
            let mut start = missing;
            for run in entries[missing..].chunk_by(|a, b| a.rank() == b.rank()) {
                if sorted.can_ask_for(run[0]) {
                    offer(self.cost_apart(run, rows), start..start + run.len());
                }
                start += run.len();
            }
            offer(self.cost_apart(&entries[..missing], rows), missing..rows);
        }
        (best.cost < i64::MAX).then_some(best)
    }

    /// The least cost of parting the first few entries from the rest of the place's rows, and how many.
    fn best_threshold(&mut self, entries: &[Entry], rows: usize) -> (i64, usize) {
        let most_values = (entries[entries.len() - 1].rank() - entries[0].rank()) as usize + 1;
        let best = if most_values.saturating_mul(self.present.len()) < entries.len() {
            self.best_by_value(entries, rows)
        } else {
            self.best_by_row(entries, rows)
        };
        self.move_back(entries);
        best
    }

    /// Where many rows share each value, it is quicker only to count them, and price each value afresh.
    fn best_by_value(&mut self, entries: &[Entry], rows: usize) -> (i64, usize) {
        let (mut best, mut moved) = ((i64::MAX, 0), 0);
        loop {
            let run = first_run(&entries[moved..]);
            moved += run.len();
            if moved == entries.len() {
                return best;
            }
            self.move_all(run);
            best = best.min((self.cost(moved, rows), moved));
        }
    }

    /// Prices every position, which is quicker than a branch to skip those within a run of one class.
    fn best_by_row(&mut self, entries: &[Entry], rows: usize) -> (i64, usize) {
        let (mut best, mut sum) = ((i64::MAX, 0), self.unsplit);
        let most = (rows - self.least).min(entries.len() - 1);
        let (counts, rises, least) = (&mut self.counts[..], &self.rises[..], self.least);
        let sides = self.terms[1..rows].iter().zip(self.terms[1..rows].iter().rev());
        for (at, (two, (low, high))) in entries[..=most].windows(2).zip(sides).enumerate() {
            let count = &mut counts[self.classes[two[0].row()] as usize];
            sum += rises[count.moved as usize] - rises[(count.total - count.moved - 1) as usize];
            count.moved += 1;
            let cost = low + high - sum;
            if (cost < best.0) & (two[0].rank() != two[1].rank()) && at + 1 >= least {
                best = (cost, at + 1);
            }
        }
        best
    }

    /// The cost of parting these entries from the rest of the place's rows.
    fn cost_apart(&mut self, entries: &[Entry], rows: usize) -> i64 {
        if entries.len().min(rows - entries.len()) < self.least {
            return i64::MAX;
        }
        self.move_all(entries);
        let cost = if self.present.len() < entries.len() {
            self.cost(entries.len(), rows)
        } else {
            // Only the classes of these few rows have changed. Each counts once, as it is moved back.
            let changes = entries.iter().map(|entry| {
                let count = &mut self.counts[self.classes[entry.row()] as usize];
                let (moved, total) = (take(&mut count.moved) as usize, count.total as usize);
                self.terms[moved] + self.terms[total - moved] - self.terms[total]
            });
            let sum = self.unsplit + changes.sum::<i64>();
            self.terms[entries.len()] + self.terms[rows - entries.len()] - sum
        };
        self.move_back(entries);
        cost
    }

    /// The cost of parting the rows that have been moved from the rest.
    fn cost(&self, moved: usize, rows: usize) -> i64 {
        if moved.min(rows - moved) < self.least {
            return i64::MAX;
        }
        let both = |moved: usize, total: usize| self.terms[moved] + self.terms[total - moved];
        let counts = self.present.iter().map(|&class| self.counts[class]);
        both(moved, rows) - counts.map(|count| both(count.moved as usize, count.total as usize)).sum::<i64>()
    }

    fn move_all(&mut self, entries: &[Entry]) {
        let (counts, classes) = (&mut self.counts[..], self.classes);
        entries.iter().for_each(|entry| counts[classes[entry.row()] as usize].moved += 1);
    }

    fn move_back(&mut self, entries: &[Entry]) {
        if self.present.len() < entries.len() {
            self.present.iter().for_each(|&class| self.counts[class].moved = 0);
        } else {
            entries.iter().for_each(|entry| self.counts[self.classes[entry.row()] as usize].moved = 0);
        }
    }
}

/// The entries that have the first one's value.
fn first_run(entries: &[Entry]) -> &[Entry] {
    &entries[..entries.partition_point(|entry| entry.rank() == entries[0].rank())]
}
