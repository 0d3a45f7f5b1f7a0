//! What Twigged says.

use super::Mark;
use crate::knowledge::{Answer, Tally};

/// Twigged's answer. The first five are a scale, from no to yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reply {
    /// No.
    No,
    /// Not usually.
    NotUsually,
    /// Sometimes.
    Sometimes,
    /// Mostly.
    Mostly,
    /// Yes.
    Yes,
    /// The guess is right.
    Right,
    /// The guess is wrong, but much like the secret.
    Close,
    /// Halfway, of one particular thing, to which "sometimes" would not apply.
    SortOf,
    /// Yes, of something made up.
    InStories,
    /// Neither yes nor no would be fair, since the thing is made up.
    MadeUp,
    /// Nobody has said.
    Unknown,
    /// A no would mislead, since the question is about another kind of thing.
    DoesNotApply,
    /// The sizes are too near to compare.
    SameSize,
}

/// Each reply, its word in a saved game, and how it is said.
const REPLIES: [(Reply, &str, &str); 13] = [
    (Reply::No, "no", "No"),
    (Reply::NotUsually, "rarely", "Not usually"),
    (Reply::Sometimes, "sometimes", "Sometimes"),
    (Reply::Mostly, "mostly", "Mostly"),
    (Reply::Yes, "yes", "Yes"),
    (Reply::Right, "right", "Yes!"),
    (Reply::Close, "close", "No, but close"),
    (Reply::SortOf, "sort-of", "Sort of"),
    (Reply::InStories, "story", "Yes, in stories"),
    (Reply::MadeUp, "made-up", "It is made up"),
    (Reply::Unknown, "unknown", "I don't know"),
    (Reply::DoesNotApply, "unfit", "That doesn't apply"),
    (Reply::SameSize, "same", "About the same size"),
];

impl Reply {
    /// The reply for what people have said.
    pub(super) fn of(tally: Tally) -> Self {
        match tally.share() {
            None => Self::Unknown,
            Some(0.93..) => Self::Yes,
            Some(0.66..) => Self::Mostly,
            Some(0.34..) => Self::Sometimes,
            Some(0.07..) => Self::NotUsually,
            Some(_) => Self::No,
        }
    }

    /// The same without a hedge that only says that a few people would answer otherwise.
    pub(super) fn plain(self) -> Self {
        match self {
            Self::Mostly => Self::Yes,
            Self::NotUsually => Self::No,
            other => other,
        }
    }

    /// The reply to the opposite question.
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::No => Self::Yes,
            Self::NotUsually => Self::Mostly,
            Self::Mostly => Self::NotUsually,
            Self::Yes => Self::No,
            other => other,
        }
    }

    /// The reply in words.
    pub fn label(self) -> &'static str {
        REPLIES[self as usize].2
    }

    pub(super) fn word(self) -> &'static str {
        REPLIES[self as usize].1
    }

    pub(super) fn of_word(word: &str) -> Option<Self> {
        REPLIES.iter().find(|reply| reply.1 == word).map(|reply| reply.0)
    }

    /// Whether it costs no turn.
    pub fn is_free(self) -> bool {
        self >= Self::Unknown
    }

    pub(super) fn is_yes(self) -> bool {
        matches!(self, Self::Mostly | Self::Yes)
    }

    /// Its leaf, unless it is free.
    pub fn mark(self) -> Option<Mark> {
        Some(match self {
            Self::No | Self::NotUsually => Mark::No,
            Self::Sometimes | Self::SortOf | Self::MadeUp => Mark::Sometimes,
            Self::Mostly | Self::Yes | Self::InStories => Mark::Yes,
            Self::Right => Mark::Hit,
            Self::Close => Mark::Miss,
            Self::Unknown | Self::DoesNotApply | Self::SameSize => return None,
        })
    }

    /// What a player who knew this would answer.
    pub(super) fn as_answer(self) -> Answer {
        match self {
            Self::No | Self::DoesNotApply => Answer::No,
            Self::NotUsually | Self::Close => Answer::ProbablyNot,
            Self::Sometimes | Self::SortOf | Self::MadeUp | Self::Unknown | Self::SameSize => Answer::Unsure,
            Self::Mostly | Self::InStories => Answer::Probably,
            Self::Yes | Self::Right => Answer::Yes,
        }
    }

    /// Whether this reply rules out a thing for which Twigged would have said `other`.
    pub(super) fn rules_out(self, other: Self) -> bool {
        let step = |reply| match reply {
            Self::Close => Self::No as u8,
            Self::SortOf => Self::Sometimes as u8,
            // These are far from every other reply.
            Self::InStories | Self::MadeUp => 2 * reply as u8,
            _ => reply as u8,
        };
        match (self, other) {
            (Self::Right, _) | (_, Self::Right) => self != other,
            (Self::Close, Self::No) | (Self::Yes | Self::Mostly, Self::DoesNotApply) => true,
            _ => !self.is_free() && !other.is_free() && step(self).abs_diff(step(other)) > 1,
        }
    }
}
