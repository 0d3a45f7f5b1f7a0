//! What one person said, and what many said together.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

use crate::tree::Branch;

/// A player's reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// Yes.
    Yes,
    /// Probably.
    Probably,
    /// Don't know.
    Unsure,
    /// Probably not.
    ProbablyNot,
    /// No.
    No,
}

impl Answer {
    /// Every answer, from yes to no.
    pub const ALL: [Self; 5] = [Self::Yes, Self::Probably, Self::Unsure, Self::ProbablyNot, Self::No];

    /// The reply to a guess that is wrong, but akin to the secret: a guess's soft no.
    pub const CLOSE: Self = Self::ProbablyNot;

    /// The answer in words.
    pub fn label(self) -> &'static str {
        match self {
            Self::Yes => "Yes",
            Self::Probably => "Probably",
            Self::Unsure => "Don't know",
            Self::ProbablyNot => "Probably not",
            Self::No => "No",
        }
    }

    /// The side that the answer favours.
    pub fn lean(self) -> Option<Branch> {
        match self {
            Self::Yes | Self::Probably => Some(Branch::Yes),
            Self::Unsure => None,
            Self::ProbablyNot | Self::No => Some(Branch::No),
        }
    }

    /// The same strength of answer, the other way.
    pub fn opposite(self) -> Self {
        Self::ALL[Self::No as usize - self as usize]
    }
}

impl From<Branch> for Answer {
    fn from(branch: Branch) -> Self {
        match branch {
            Branch::Yes => Self::Yes,
            Branch::No => Self::No,
        }
    }
}

/// How often people said yes and no about one thing, in hundredths of an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// The weight of yes.
    pub yes: u16,
    /// The weight of no.
    pub no: u16,
}

impl Tally {
    /// The weight of one firm answer.
    pub const ONE: u16 = 100;

    /// `answers` answers, of which `share` (0 to 1) were yes.
    pub fn from_share(share: f32, answers: u16) -> Self {
        let total = answers.saturating_mul(Self::ONE);
        let yes = (share.clamp(0.0, 1.0) * f32::from(total)).round() as u16;
        Self { yes, no: total - yes }
    }

    /// The weight of everything said.
    pub fn total(self) -> u32 {
        u32::from(self.yes) + u32::from(self.no)
    }

    /// The share of yes, unless nothing was said.
    pub fn share(self) -> Option<f32> {
        (self.total() > 0).then(|| f32::from(self.yes) / self.total() as f32)
    }

    /// The side with more weight.
    pub fn lean(self) -> Option<Branch> {
        (self.yes != self.no).then(|| (self.yes > self.no).into())
    }

    /// The tally less some answers that it holds.
    pub fn without(self, part: Self) -> Self {
        Self { yes: self.yes.saturating_sub(part.yes), no: self.no.saturating_sub(part.no) }
    }

    /// The tally with yes and no exchanged.
    pub fn opposite(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    /// Weights of any size, scaled down if they do not fit.
    fn fitted(mut yes: u64, mut no: u64) -> Self {
        let (room, needed) = (u64::from(u16::MAX), yes.max(no));
        if needed > room {
            (yes, no) = (yes * room / needed, no * room / needed);
        }
        Self { yes: yes as u16, no: no as u16 }
    }
}

impl From<Answer> for Tally {
    fn from(answer: Answer) -> Self {
        let (yes, no) = match answer {
            Answer::Yes => (Self::ONE, 0),
            Answer::Probably => (45, 15),
            Answer::Unsure => (0, 0),
            Answer::ProbablyNot => (15, 45),
            Answer::No => (0, Self::ONE),
        };
        Self { yes, no }
    }
}

impl From<Branch> for Tally {
    fn from(branch: Branch) -> Self {
        Answer::from(branch).into()
    }
}

/// A sum too large to hold keeps its share of yes, in whatever order its parts come.
impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let (yes, no) =
            tallies.fold((0, 0), |(yes, no), tally| (yes + u64::from(tally.yes), no + u64::from(tally.no)));
        Self::fitted(yes, no)
    }
}

/// For more than two use [`Sum`]: a running total that is full would overrate what comes last.
impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::fitted(u64::from(self.yes) + u64::from(other.yes), u64::from(self.no) + u64::from(other.no))
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
