//! Finding the best question about one column, in one pass over its sorted rows or its counts.
//!
//! The bits left in a group of `n` rows are `n·log n`, less `c·log c` for the count of each class. Moving
//! one row across a split changes two of those terms, so each candidate costs a few table lookups however
//! many classes there are. The terms are whole numbers, so sums do not drift and equal splits tie exactly.

use std::cmp::Reverse;
use std::mem::take;
use std::ops::Range;

use super::column::Cells;
use super::counted::Counts;
use super::sorted::{Entry, Feature, MISSING, first_run, is_constant, missing};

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
    /// The class's position among those at the place.
    position: u32,
}

/// One column at a place.
#[derive(Clone, Copy)]
pub(super) enum Values<'v> {
    Sorted(&'v [Entry]),
    Counted(Counts<'v>),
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
    /// The rows at the place.
    rows: usize,
    /// For counted columns, the same as `counts` by position.
    moved: Vec<u32>,
    totals: Vec<u32>,
    /// The sum of the classes' terms before any row is moved.
    unsplit: i64,
}

impl<'t> Search<'t> {
    pub fn new(classes: &'t [u32], class_count: usize, rows: usize, least: usize) -> Self {
        let terms: Vec<_> =
            (0..=rows).map(|n| (n as f64 * (n.max(1) as f64).log2() * SCALE) as i64).collect();
        let rises = terms.windows(2).map(|two| two[1] - two[0]).collect();
        let counts = vec![Count::default(); class_count];
        Self {
            classes,
            least: least.max(1),
            terms,
            rises,
            counts,
            present: Vec::new(),
            rows: 0,
            moved: Vec::new(),
            totals: Vec::new(),
            unsplit: 0,
        }
    }

    /// Turns to the place that has these rows.
    pub fn start(&mut self, rows: &[Entry]) {
        self.present.drain(..).for_each(|class| self.counts[class].total = 0);
        for class in rows.iter().map(|entry| self.classes[entry.row()] as usize) {
            if self.counts[class].total == 0 {
                self.counts[class].position = self.present.len() as u32;
                self.present.push(class);
            }
            self.counts[class].total += 1;
        }
        self.rows = rows.len();
        self.moved.resize(self.present.len(), 0);
        self.sum_up();
    }

    /// Turns to the place that has the same rows but these.
    pub fn remove(&mut self, rows: &[Entry]) {
        rows.iter().for_each(|entry| self.counts[self.classes[entry.row()] as usize].total -= 1);
        self.rows -= rows.len();
        self.sum_up();
    }

    fn sum_up(&mut self) {
        self.totals.clear();
        self.totals.extend(self.present.iter().map(|&class| self.counts[class].total));
        self.unsplit = self.totals.iter().map(|&total| self.terms[total as usize]).sum();
    }

    /// How many classes the place had at its start.
    pub fn class_count(&self) -> usize {
        self.present.len()
    }

    /// The position of a row's class among those.
    pub fn position(&self, row: usize) -> usize {
        self.counts[self.classes[row] as usize].position as usize
    }

    pub fn is_pure(&self) -> bool {
        self.totals.iter().filter(|&&total| total > 0).count() < 2
    }

    /// The commonest class at the place, or the earliest of those.
    pub fn commonest(&self) -> usize {
        self.present
            .iter()
            .copied()
            .max_by_key(|&class| (self.counts[class].total, Reverse(class)))
            .unwrap_or(0)
    }

    /// The best cut of the place's values in one column, if any leaves enough rows on both sides.
    pub fn best(&mut self, feature: &Feature, values: Values) -> Option<Cut> {
        let missing = match values {
            _ if self.rows / 2 < self.least => return None,
            Values::Sorted(entries) if is_constant(entries) => return None,
            Values::Sorted(entries) => missing(entries),
            Values::Counted(counts) => counts.missing(),
        };
        let (rows, mut best) = (self.rows, Cut { cost: i64::MAX, yes: 0..0 });
        let mut offer = |cost, yes| {
            if cost < best.cost {
                best = Cut { cost, yes };
            }
        };
        if matches!(feature.column.cells, Cells::Numbers(_)) {
            let (cost, low) = self.best_threshold(values, 0);
            offer(cost, feature.facing(missing, low..rows));
            if missing > 0 {
                let (cost, low) = self.best_threshold(values, missing);
                offer(cost, missing..missing + low);
            }
        } else {
            let (mut start, mut of_missing) = (0, i64::MAX);
            self.each_apart(values, |rank, count, cost| {
                if rank == MISSING {
                    of_missing = cost;
                } else if feature.can_ask_for(rank) {
                    offer(cost, start..start + count);
                }
                start += count;
            });
            offer(of_missing, missing..rows);
        }
        (best.cost < i64::MAX).then_some(best)
    }

    /// Visits each value's rank, its number of rows, and the cost of parting those from the rest.
    fn each_apart(&mut self, values: Values, mut visit: impl FnMut(u32, usize, i64)) {
        match values {
            Values::Sorted(entries) => {
                for run in entries.chunk_by(|a, b| a.rank() == b.rank()) {
                    visit(run[0].rank(), run.len(), self.cost_apart(run));
                }
            }
            Values::Counted(counts) => {
                for (rank, count, by_class) in counts.values() {
                    visit(rank, count, self.cost(count, by_class.iter().copied()));
                }
            }
        }
    }

    /// The least cost of parting the lowest few rows from the rest, and how many. The first so many
    /// `missing` stay with the rest.
    fn best_threshold(&mut self, values: Values, missing: usize) -> (i64, usize) {
        let (entries, rows) = match values {
            Values::Counted(counts) => return self.best_by_counts(counts, missing),
            Values::Sorted(entries) => (&entries[missing..], self.rows),
        };
        let most_values = (entries[entries.len() - 1].rank() - entries[0].rank()) as usize + 1;
        let best = if most_values.saturating_mul(self.present.len()) < entries.len() {
            self.best_by_value(entries)
        } else {
            self.best_by_row(entries, rows)
        };
        self.move_back(entries);
        best
    }

    fn best_by_counts(&mut self, counts: Counts, missing: usize) -> (i64, usize) {
        let (mut best, mut low) = ((i64::MAX, 0), 0);
        self.moved.iter_mut().for_each(|moved| *moved = 0);
        for (_, count, by_class) in counts.values().skip(usize::from(missing > 0)) {
            low += count;
            if missing + low == self.rows {
                break;
            }
            self.moved.iter_mut().zip(by_class).for_each(|(moved, more)| *moved += more);
            let cost = self.cost(low, self.moved.iter().copied());
            best = if cost < best.0 { (cost, low) } else { best };
        }
        best
    }

    /// Where many rows share each value, it is quicker only to count them, and price each value afresh.
    fn best_by_value(&mut self, entries: &[Entry]) -> (i64, usize) {
        let (mut best, mut moved) = ((i64::MAX, 0), 0);
        loop {
            let run = first_run(&entries[moved..]);
            moved += run.len();
            if moved == entries.len() {
                return best;
            }
            self.move_all(run);
            best = best.min((self.cost_of_moved(moved), moved));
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
    pub fn cost_apart(&mut self, entries: &[Entry]) -> i64 {
        let rows = self.rows;
        if entries.len().min(rows - entries.len()) < self.least {
            return i64::MAX;
        }
        self.move_all(entries);
        let cost = if self.present.len() < entries.len() {
            self.cost_of_moved(entries.len())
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
    fn cost_of_moved(&self, moved: usize) -> i64 {
        self.cost(moved, self.present.iter().map(|&class| self.counts[class].moved))
    }

    /// The cost of parting so many rows from the rest, given how many of them each class has.
    fn cost(&self, moved: usize, by_class: impl Iterator<Item = u32>) -> i64 {
        if moved.min(self.rows - moved) < self.least {
            return i64::MAX;
        }
        let both = |moved: usize, total: usize| self.terms[moved] + self.terms[total - moved];
        let classes = by_class.zip(&self.totals).map(|(moved, &total)| both(moved as usize, total as usize));
        both(moved, self.rows) - classes.sum::<i64>()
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
