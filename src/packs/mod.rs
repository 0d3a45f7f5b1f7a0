//! The built-in trees.

use crate::knowledge::{Kind, Knowledge};

/// A tree that ships with Twigged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pack {
    /// Animals only.
    Animals,
    /// Animals and everything else.
    Anything,
}

impl Pack {
    /// Every built-in tree.
    pub const ALL: [Self; 2] = [Self::Animals, Self::Anything];

    /// The permanent name used in stored data and after `builtin:`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Animals => "animals",
            Self::Anything => "anything",
        }
    }

    /// The tree with this [`Pack::id`].
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pack| pack.id() == id)
    }

    /// The name that players see.
    pub fn title(self) -> &'static str {
        match self {
            Self::Animals => "Animals",
            Self::Anything => "Anything",
        }
    }

    /// The number of things, without loading them.
    pub fn thing_count(self) -> usize {
        0
    }

    /// Each question's permanent short code, in order of id.
    pub fn question_codes(self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Builds the knowledge.
    pub fn load(self) -> Knowledge {
        Knowledge::empty(Kind::Guessing, self.title())
    }
}
