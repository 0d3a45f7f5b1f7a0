//! Singling out one category after another, as a column with thousands of them makes a tree do.
//!
//! Searching the remaining rows afresh each time would take quadratic time. But categories whose rows have
//! the same classes cost the same to single out, so only the first of each such group needs pricing.

use std::ops::Range;

use super::search::{Cut, Search};
use super::sorted::{Entry, missing};

/// The categories of one column that are left at a place, each as a range of its entries.
pub(super) struct Singling {
    /// In each group, the earliest category is last.
    groups: Vec<Vec<Range<usize>>>,
    missing: usize,
}

impl Singling {
    /// `classes` is by row.
    pub fn new(entries: &[Entry], classes: &[u32]) -> Self {
        let missing = missing(entries);
        let (mut categories, mut start) = (Vec::new(), missing);
        for run in entries[missing..].chunk_by(|a, b| a.rank() == b.rank()) {
            let mut classes = Vec::from_iter(run.iter().map(|entry| classes[entry.row()]));
            classes.sort_unstable();
            categories.push((classes, start));
            start += run.len();
        }
        categories.sort_unstable();
        let group = |alike: &[(Vec<u32>, usize)]| {
            alike.iter().rev().map(|(classes, start)| *start..start + classes.len()).collect()
        };
        Self { groups: categories.chunk_by(|a, b| a.0 == b.0).map(group).collect(), missing }
    }

    /// Takes out the best cut, if that singles out a category.
    pub fn take_best(&mut self, entries: &[Entry], search: &mut Search) -> Option<Cut> {
        let priced = self.groups.iter().enumerate().filter_map(|(at, group)| {
            let yes = group.last()?;
            Some((search.cost_apart(&entries[yes.clone()]), yes.start, at))
        });
        let (cost, _, at) = priced.min()?;
        let yes = self.groups[at].pop()?;
        if self.groups[at].is_empty() {
            self.groups.swap_remove(at);
        }
        (cost < i64::MAX && cost <= search.cost_apart(&entries[..self.missing])).then_some(Cut { cost, yes })
    }
}
