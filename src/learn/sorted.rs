//! A column's rows in order of value. It is sorted once, and every split keeps that order on both sides.

use std::ops::Range;

use super::column::{Cells, Column};
use super::{Condition, Value, threshold};

/// The rank of a missing value, and of a flag that is set.
pub(super) const MISSING: u32 = 0;
const SET: u32 = 2;

pub(super) fn rank_of_flag(flag: Option<bool>) -> u32 {
    flag.map_or(MISSING, |flag| 1 + u32::from(flag))
}

/// A row, under the rank of its value. Equal values have equal ranks.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u64);

impl Entry {
    pub fn new(rank: u32, row: u32) -> Self {
        Self(u64::from(rank) << 32 | u64::from(row))
    }

    pub fn rank(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn row(self) -> usize {
        self.0 as u32 as usize
    }
}

/// How many entries are missing. They come first.
pub(super) fn missing(entries: &[Entry]) -> usize {
    entries.iter().take_while(|entry| entry.rank() == MISSING).count()
}

/// Whether no question can part these entries.
pub(super) fn is_constant(entries: &[Entry]) -> bool {
    entries.first().map(|entry| entry.rank()) == entries.last().map(|entry| entry.rank())
}

/// The entries that have the first one's value.
pub(super) fn first_run(entries: &[Entry]) -> &[Entry] {
    &entries[..entries.partition_point(|entry| entry.rank() == entries[0].rank())]
}

/// A column that may be asked about.
pub(super) struct Feature<'t> {
    /// The column's position in the table.
    pub at: usize,
    pub column: &'t Column,
    pub is_last_resort: bool,
    has_missing: bool,
    /// Its lane among the [`Counted`](super::counted::Counted) columns. It then has no entries.
    pub lane: Option<usize>,
    /// The rows of each place that is still to grow lie together, in the same range in every column.
    pub entries: Vec<Entry>,
}

impl<'t> Feature<'t> {
    /// `counted` is its lane and its ranks by row, if it has them.
    pub fn new(
        at: usize,
        column: &'t Column,
        rows: &[u32],
        is_last_resort: bool,
        counted: Option<(usize, &[u8])>,
    ) -> Self {
        let entries = match &column.cells {
            _ if counted.is_some() => Vec::new(),
            Cells::Unknown(_) => sort(rows, |_| MISSING),
            Cells::Flags(flags) => sort(rows, |row| rank_of_flag(flags[row])),
            Cells::Categories(categories) => sort(rows, |row| categories.codes[row]),
            Cells::Numbers(numbers) => sort_numbers(rows, numbers),
        };
        let has_missing = counted.map_or(missing(&entries) > 0, |(_, ranks)| {
            ranks.contains(&(MISSING as u8)) && rows.iter().any(|&row| ranks[row as usize] == MISSING as u8)
        });
        Self { at, column, is_last_resort, has_missing, lane: counted.map(|it| it.0), entries }
    }

    /// Whether a question may single out the value of this rank.
    pub fn can_ask_for(&self, rank: u32) -> bool {
        rank == SET || !matches!(self.column.cells, Cells::Flags(_))
    }

    /// Of the two ways to ask about a threshold, the one that sends a missing number with most rows.
    /// The place has so many `missing`, and `high` is the last of its entries.
    pub fn facing(&self, missing: usize, high: Range<usize>) -> Range<usize> {
        let is_free = self.has_missing && missing == 0;
        if is_free && 2 * high.len() > high.end { 0..high.start } else { high }
    }

    /// The condition that, of a place's entries, just those in `yes` meet.
    pub fn condition(&self, entries: &[Entry], yes: &Range<usize>) -> Condition {
        let value = |at: usize| self.column.value(entries[at].row());
        let threshold_before = |at: usize| match (value(at - 1), value(at)) {
            (Value::Number(low), Value::Number(high)) => Some(threshold::between(low, high)),
            _ => None,
        };
        let (first, is_one_value) = (entries[yes.start], is_constant(&entries[yes.clone()]));
        let condition = match value(yes.start) {
            Value::Number(_) if yes.end < entries.len() => threshold_before(yes.end).map(Condition::AtMost),
            Value::Number(_) => threshold_before(yes.start).map(Condition::Over),
            Value::Category(name) if is_one_value => Some(Condition::Is(name.to_owned())),
            _ => (is_one_value && self.can_ask_for(first.rank())).then_some(Condition::IsTrue),
        };
        condition.unwrap_or(Condition::IsKnown)
    }
}

fn sort(rows: &[u32], rank: impl Fn(usize) -> u32) -> Vec<Entry> {
    let mut entries: Vec<_> = rows.iter().map(|&row| Entry::new(rank(row as usize), row)).collect();
    radix_sort(&mut entries);
    entries
}

/// Sorts by rank a byte at a time, skipping the bytes in which all ranks agree.
fn radix_sort(entries: &mut Vec<Entry>) {
    let mut counts = [[0_u32; 256]; 4];
    for entry in entries.iter() {
        for (counts, byte) in counts.iter_mut().zip(entry.rank().to_le_bytes()) {
            counts[usize::from(byte)] += 1;
        }
    }
    let mut moved = vec![Entry::default(); entries.len()];
    for (shift, mut next) in (0..).step_by(8).zip(counts) {
        if next.contains(&(entries.len() as u32)) {
            continue;
        }
        next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        for &entry in entries.iter() {
            let next = &mut next[usize::from((entry.rank() >> shift) as u8)];
            moved[*next as usize] = entry;
            *next += 1;
        }
        std::mem::swap(entries, &mut moved);
    }
}

/// Sorts in single precision, which halves the work, and then settles the few ties exactly.
fn sort_numbers(rows: &[u32], numbers: &[f64]) -> Vec<Entry> {
    let mut entries = sort(rows, |row| match numbers[row] as f32 {
        number if number.is_nan() => MISSING,
        number => number.to_bits() ^ ((number.to_bits() as i32 >> 31) as u32 | 1 << 31),
    });
    let (first_known, mut rank) = (missing(&entries), MISSING);
    for tied in entries[first_known..].chunk_by_mut(|a, b| a.rank() == b.rank()) {
        let is_one_value = tied[1..].iter().all(|entry| numbers[entry.row()] == numbers[tied[0].row()]);
        if !is_one_value {
            tied.sort_unstable_by(|a, b| numbers[a.row()].total_cmp(&numbers[b.row()]));
        }
        for at in 0..tied.len() {
            let differs = || !is_one_value && numbers[tied[at].row()] != numbers[tied[at - 1].row()];
            rank += u32::from(at == 0 || differs());
            tied[at] = Entry::new(rank, tied[at].row() as u32);
        }
    }
    entries
}

/// Moves the items whose rows say yes to the front, keeping the order on both sides.
///
/// Each is written to both sides, since a branch on the answer would be mispredicted half the time.
pub(super) fn partition(entries: &mut [Entry], says_yes: &[bool], spare: &mut [Entry]) {
    let mut yes = 0;
    for at in 0..entries.len() {
        let entry = entries[at];
        entries[yes] = entry;
        spare[at - yes] = entry;
        yes += usize::from(says_yes[entry.row()]);
    }
    let no = &mut entries[yes..];
    no.copy_from_slice(&spare[..no.len()]);
}
