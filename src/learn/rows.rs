//! The rows of a growing tree, kept so that those of each place lie together, in one range.

use std::ops::Range;

use super::Test;
use super::column::Cells;
use super::counted::{self, Counted};
use super::examples::Table;
use super::ids::{self, Role};
use super::search::{Cut, Search, Values};
use super::singling::Singling;
use super::sorted::{Entry, Feature, first_run, is_constant, partition};

/// A category with less than one in so many of a place's rows is likely the first of many to be singled out.
const SMALL_SHARE: usize = 64;

pub(super) struct Rows<'t> {
    table: &'t Table,
    rows: Vec<Entry>,
    /// In the order that settles ties.
    columns: Vec<Feature<'t>>,
    counted: Counted,
    search: Search<'t>,
    /// By row, for the split being made.
    says_yes: Vec<bool>,
    spare: Vec<Entry>,
}

impl<'t> Rows<'t> {
    /// No cut will leave fewer than `least` rows on either side.
    pub fn new(table: &'t Table, rows: &[u32], least: usize) -> Self {
        let (mut columns, mut lanes) = (Vec::new(), Vec::new());
        for (at, column) in table.columns.iter().enumerate() {
            let role = ids::role(table, at);
            if role != Role::Id {
                let ranks = counted::ranks(column, table.class_count);
                let counted = ranks.as_deref().map(|ranks| (lanes.len(), ranks));
                columns.push(Feature::new(at, column, rows, role == Role::LastResort, counted));
                lanes.extend(ranks);
            }
        }
        let mut all = Self {
            table,
            rows: rows.iter().map(|&row| Entry::new(0, row)).collect(),
            columns,
            counted: Counted::new(&lanes),
            search: Search::new(&table.classes, table.class_count, rows.len(), least),
            says_yes: vec![false; table.classes.len()],
            spare: vec![Entry::default(); rows.len()],
        };
        // Among few rows many columns tie, and the one that says most about all rows is least likely a fluke.
        let range = 0..rows.len();
        if all.start(&range) {
            all.columns.sort_by_cached_key(|feature| {
                let best = all.search.best(feature, values(feature, &all.counted, &range));
                (feature.is_last_resort, best.map_or(i64::MAX, |cut| cut.cost))
            });
        }
        all
    }

    /// A place's rows, in their order among the examples.
    pub fn at(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let mut rows = self.rows[range].to_vec();
        rows.sort_unstable();
        rows.into_iter().map(Entry::row)
    }

    /// Turns to a place, and tells whether it has several classes. Only then may its cuts be asked for.
    pub fn start(&mut self, range: &Range<usize>) -> bool {
        let rows = &self.rows[range.clone()];
        self.search.start(rows);
        let is_mixed = !self.search.is_pure();
        if is_mixed {
            self.counted.start(rows, self.search.class_count(), |row| self.search.position(row));
        }
        is_mixed
    }

    /// The commonest class at the place.
    pub fn commonest(&self) -> usize {
        self.search.commonest()
    }

    /// Visits the best cut in each column that may be asked about. One column's may be `known` already.
    pub fn each_cut(
        &mut self,
        range: &Range<usize>,
        known: Option<(usize, &Cut)>,
        mut visit: impl FnMut(usize, Cut),
    ) {
        let mut has_feature = false;
        for (column, feature) in self.columns.iter().enumerate() {
            if feature.is_last_resort && has_feature {
                break;
            }
            let cut = match known {
                Some((known, cut)) if known == column => Some(cut.clone()),
                _ => self.search.best(feature, values(feature, &self.counted, range)),
            };
            if let Some(cut) = cut {
                has_feature |= !feature.is_last_resort;
                visit(column, cut);
            }
        }
    }

    /// The first of the cheapest of those cuts.
    pub fn best_cut(&mut self, range: &Range<usize>, known: Option<(usize, &Cut)>) -> Option<(usize, Cut)> {
        let mut best: Option<(usize, Cut)> = None;
        self.each_cut(range, known, |column, cut| {
            if best.as_ref().is_none_or(|(_, best)| cut.cost < best.cost) {
                best = Some((column, cut));
            }
        });
        best
    }

    /// The question that a cut asks, and the place's entries in its column.
    pub fn test(&mut self, range: &Range<usize>, column: usize, yes: &Range<usize>) -> (Test, &[Entry]) {
        let feature = &self.columns[column];
        let entries = match feature.lane {
            Some(lane) => {
                self.counted.sort(lane, &self.rows[range.clone()], &mut self.spare);
                &self.spare[..range.len()]
            }
            None => &feature.entries[range.clone()],
        };
        let condition = feature.condition(entries, yes);
        (Test { column: feature.at, name: feature.column.name.clone(), condition }, entries)
    }

    /// Puts the rows that say yes before those that say no, and returns the question.
    pub fn divide(&mut self, range: &Range<usize>, column: usize, yes: &Range<usize>) -> Test {
        let mut says_yes = std::mem::take(&mut self.says_yes);
        let (test, entries) = self.test(range, column, yes);
        entries.iter().enumerate().for_each(|(at, entry)| says_yes[entry.row()] = yes.contains(&at));
        self.says_yes = says_yes;
        self.put_yes_first(range);
        test
    }

    fn put_yes_first(&mut self, range: &Range<usize>) {
        partition(&mut self.rows[range.clone()], &self.says_yes, &mut self.spare);
        for entries in self.columns.iter_mut().filter_map(|it| it.entries.get_mut(range.clone())) {
            // A constant column is constant on both sides, so its rows are never looked at again.
            if !is_constant(entries) {
                partition(entries, &self.says_yes, &mut self.spare);
            }
        }
    }

    /// If the best cut singles out a small category, finds up to `most` that go one after another, and puts
    /// their rows first, in that order. Returns how many. With none, the place is as it was.
    ///
    /// Other columns' counts can follow as rows leave, but a sorted one would need searching each time.
    pub fn line_up(&mut self, range: &Range<usize>, column: usize, best: &Cut, most: usize) -> usize {
        let varies =
            |feature: &Feature| feature.entries.get(range.clone()).is_some_and(|it| !is_constant(it));
        let feature = &self.columns[column];
        if best.yes.len() * SMALL_SHARE > range.len()
            || !matches!(feature.column.cells, Cells::Categories(_))
            || !varies(feature)
            || self.columns.iter().filter(|it| varies(it)).count() > 1
        {
            return 0;
        }
        let entries = feature.entries[range.clone()].to_vec();
        let (mut singling, mut line, mut categories) =
            (Singling::new(&entries, &self.table.classes), Vec::new(), 0);
        while categories < most
            && !self.search.is_pure()
            && let Some(cut) = singling.take_best(&entries, &mut self.search)
            && self.best_cut(range, Some((column, &cut))).is_some_and(|best| best.0 == column)
        {
            let leaving = &entries[cut.yes];
            self.search.remove(leaving);
            self.counted.add(leaving, -1, |row| self.search.position(row));
            line.extend_from_slice(leaving);
            categories += 1;
        }
        entries.iter().for_each(|entry| self.says_yes[entry.row()] = false);
        line.iter().for_each(|entry| self.says_yes[entry.row()] = true);
        self.put_yes_first(range);
        for (at, entry) in range.clone().zip(line) {
            self.columns[column].entries[at] = entry;
            self.rows[at] = Entry::new(0, entry.row() as u32);
        }
        categories
    }

    /// The question about the first category that is lined up at a place, and how many rows say yes.
    pub fn first_in_line(&mut self, range: &Range<usize>, column: usize) -> (Test, usize) {
        let yes = first_run(&self.columns[column].entries[range.clone()]).len();
        (self.test(range, column, &(0..yes)).0, yes)
    }

    /// Puts the rows of a place back in order, so that it can be searched.
    pub fn undo_line_up(&mut self, range: &Range<usize>, column: usize) {
        self.rows[range.clone()].sort_unstable();
        self.columns[column].entries[range.clone()].sort_unstable();
    }
}

fn values<'v>(feature: &'v Feature, counted: &'v Counted, range: &Range<usize>) -> Values<'v> {
    match feature.lane {
        Some(lane) => Values::Counted(counted.counts(lane)),
        None => Values::Sorted(&feature.entries[range.clone()]),
    }
}
