//! The built-in trees. The build script compiles them from `trees/`, each into a file of its own.

pub(crate) mod edition;
mod file;

use std::fmt;

pub(crate) use edition::{Edition, Editions, Missing};

use crate::knowledge::Knowledge;

/// What is known of a built-in tree without its file.
struct Listing {
    id: &'static str,
    title: &'static str,
    emoji: &'static str,
    noun: &'static str,
    invitation: &'static str,
    things: usize,
    file: &'static str,
}

const LISTINGS: &[Listing] = include!(concat!(env!("OUT_DIR"), "/listings.rs"));

/// The files' text. The page never refers to it, and so does not carry it.
const CONTENTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/contents.rs"));

/// Every built-in tree's [`Edition::wordings`], which serve any copy of one too. The page does not carry them.
#[cfg(feature = "cli")]
pub(crate) const EVERY_WORDING: &str = include_str!(concat!(env!("OUT_DIR"), "/wordings.txt"));

/// A tree that ships with Twigged.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pack(usize);

impl Pack {
    /// The tree that a new player meets.
    pub const FIRST: Self = Self(0);

    /// Every built-in tree.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LISTINGS.len()).map(Self)
    }

    /// The tree with this [`Pack::id`].
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|pack| pack.id() == id)
    }

    /// The permanent name used in stored data and after `builtin:`, such as `animals`.
    pub fn id(self) -> &'static str {
        LISTINGS[self.0].id
    }

    /// The name that players see.
    pub fn title(self) -> &'static str {
        LISTINGS[self.0].title
    }

    /// Its picture in lists.
    pub(crate) fn emoji(self) -> &'static str {
        LISTINGS[self.0].emoji
    }

    /// What one of its things is called.
    pub(crate) fn noun(self) -> &'static str {
        LISTINGS[self.0].noun
    }

    /// What a player is asked to think of.
    pub(crate) fn invitation(self) -> &'static str {
        LISTINGS[self.0].invitation
    }

    /// The number of things, without loading them.
    pub fn thing_count(self) -> usize {
        LISTINGS[self.0].things
    }

    /// The name of its file, which changes whenever the tree does.
    pub(crate) fn file_name(self) -> &'static str {
        LISTINGS[self.0].file
    }

    /// The tree, from the copy that is part of the program.
    pub fn load(self) -> Knowledge {
        self.embedded().knowledge
    }

    fn embedded(self) -> Edition {
        Edition::read(self, CONTENTS[self.0]).expect("the tests load every built-in tree")
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id())
    }
}
