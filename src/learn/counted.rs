//! The columns that have few values. Counting each value's classes afresh at every place, in one pass over
//! its rows, is quicker than keeping such columns sorted.

use super::column::{Cells, Column};
use super::sorted::{Entry, MISSING, rank_of_flag};

/// The ranks of one column, that of a missing value included, fit the bits of a word.
const MOST_RANKS: usize = 64;

/// With more classes than this, most counts would be zero.
const MOST_CLASSES: usize = 32;

/// At a place with fewer rows, it pays to note which values occur.
const FEW_ROWS: usize = 32;

/// One column's counts at a place.
#[derive(Clone, Copy)]
pub(super) struct Counts<'c> {
    /// By rank, then by the class's position among those at the place.
    cells: &'c [u32],
    classes: usize,
    /// A bit for each rank that may occur.
    ranks: u64,
}

impl<'c> Counts<'c> {
    /// Each value that occurs, in order: its rank, its number of rows, and those by class.
    pub fn values(mut self) -> impl Iterator<Item = (u32, usize, &'c [u32])> {
        std::iter::from_fn(move || {
            while self.ranks != 0 {
                let rank = self.ranks.trailing_zeros();
                self.ranks &= self.ranks - 1;
                let cells = &self.cells[rank as usize * self.classes..][..self.classes];
                match cells.iter().sum::<u32>() {
                    0 => {}
                    rows => return Some((rank, rows as usize, cells)),
                }
            }
            None
        })
    }

    pub fn missing(self) -> usize {
        self.cells[..self.classes].iter().sum::<u32>() as usize
    }
}

/// The rank of each row's value, or nothing if the column is better kept sorted.
pub(super) fn ranks(column: &Column, classes: usize) -> Option<Vec<u8>> {
    match &column.cells {
        _ if classes > MOST_CLASSES => None,
        Cells::Unknown(rows) => Some(vec![MISSING as u8; *rows]),
        Cells::Flags(flags) => Some(flags.iter().map(|&flag| rank_of_flag(flag) as u8).collect()),
        Cells::Categories(it) => {
            (it.names.len() < MOST_RANKS).then(|| it.codes.iter().map(|&code| code as u8).collect())
        }
        Cells::Numbers(numbers) => ranks_of_numbers(numbers),
    }
}

/// Gives each number a byte by hashing, and sorts only the distinct ones.
fn ranks_of_numbers(numbers: &[f64]) -> Option<Vec<u8>> {
    let (mut slots, mut distinct) = ([None; 256], Vec::new());
    let mut bytes = vec![0; numbers.len()];
    for (byte, number) in bytes.iter_mut().zip(numbers) {
        let bits = number.to_bits();
        *byte = ((bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8;
        while slots[usize::from(*byte)] != Some(bits) {
            if slots[usize::from(*byte)].is_some() {
                *byte = byte.wrapping_add(1);
                continue;
            }
            slots[usize::from(*byte)] = Some(bits);
            if !number.is_nan() {
                distinct.insert(distinct.partition_point(|&(other, _)| other < *number), (*number, *byte));
            }
            if distinct.len() == MOST_RANKS {
                return None;
            }
        }
    }
    let mut ranks = [MISSING as u8; 256];
    (1..).zip(distinct).for_each(|(rank, (_, byte))| ranks[usize::from(byte)] = rank);
    bytes.iter_mut().for_each(|byte| *byte = ranks[usize::from(*byte)]);
    Some(bytes)
}

/// All such columns of a table, each in a lane of its own.
pub(super) struct Counted {
    /// By row, then by lane.
    ranks: Vec<u8>,
    /// By lane, how many ranks the earlier lanes have. One more has them all.
    starts: Vec<usize>,
    /// At the place: the counts, where each lane's start, and the ranks that may occur in it.
    cells: Vec<u32>,
    offsets: Vec<usize>,
    occurring: Vec<u64>,
    classes: usize,
}

impl Counted {
    pub fn new(lanes: &[Vec<u8>]) -> Self {
        let mut ranks = vec![0; lanes.iter().map(Vec::len).sum()];
        let mut starts = vec![0];
        for (at, lane) in lanes.iter().enumerate() {
            ranks.chunks_exact_mut(lanes.len()).zip(lane).for_each(|(row, &rank)| row[at] = rank);
            starts.push(starts[at] + usize::from(lane.iter().copied().fold(0, u8::max)) + 1);
        }
        let (offsets, occurring) = (vec![0; lanes.len()], vec![0; lanes.len()]);
        Self { ranks, starts, cells: Vec::new(), offsets, occurring, classes: 0 }
    }

    /// Turns to the place that has these rows, and so many `classes`. `class` gives a row's position among them.
    pub fn start(&mut self, rows: &[Entry], classes: usize, class: impl Fn(usize) -> usize) {
        let lanes = self.offsets.len();
        if lanes == 0 {
            return;
        }
        self.classes = classes;
        self.cells.clear();
        self.cells.resize(self.starts[lanes] * classes, 0);
        let is_few = rows.len() < FEW_ROWS;
        for ((offset, ranks), span) in
            self.offsets.iter_mut().zip(&mut self.occurring).zip(self.starts.windows(2))
        {
            *offset = span[0] * classes;
            *ranks = if is_few { 0 } else { u64::MAX >> (MOST_RANKS - (span[1] - span[0])) };
        }
        self.add(rows, 1, class);
        for entry in if is_few { rows } else { &[] } {
            let ranks = &self.ranks[entry.row() * lanes..][..lanes];
            self.occurring.iter_mut().zip(ranks).for_each(|(ranks, &rank)| *ranks |= 1 << rank);
        }
    }

    /// Counts each of these rows so many more times.
    pub fn add(&mut self, rows: &[Entry], times: i32, class: impl Fn(usize) -> usize) {
        let (offsets, classes) = (&self.offsets[..], self.classes);
        for entry in if offsets.is_empty() { &[] } else { rows } {
            let cells = &mut self.cells[class(entry.row())..];
            for (offset, &rank) in offsets.iter().zip(&self.ranks[entry.row() * offsets.len()..]) {
                let cell = &mut cells[offset + usize::from(rank) * classes];
                *cell = cell.wrapping_add_signed(times);
            }
        }
    }

    pub fn counts(&self, lane: usize) -> Counts<'_> {
        Counts {
            cells: &self.cells[self.offsets[lane]..],
            classes: self.classes,
            ranks: self.occurring[lane],
        }
    }

    /// Writes the place's rows as a sorted column would have them.
    pub fn sort(&self, lane: usize, rows: &[Entry], sorted: &mut [Entry]) {
        let (mut next, mut start) = ([0; MOST_RANKS], 0);
        for (rank, rows, _) in self.counts(lane).values() {
            next[rank as usize] = start;
            start += rows;
        }
        for row in rows.iter().map(|entry| entry.row()) {
            let rank = self.ranks[row * self.offsets.len() + lane];
            let next = &mut next[usize::from(rank)];
            sorted[*next] = Entry::new(rank.into(), row as u32);
            *next += 1;
        }
    }
}
