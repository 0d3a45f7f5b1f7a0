//! The names of trees, and the keys of their records.
//!
//! | After `twigged:` | Holds |
//! |---|---|
//! | `tree:TREE:save:ORDER:ID:PARENT` | The whole tree, and which lessons it has folded in |
//! | `tree:TREE:lesson:ORDER:ID` | One lesson, in words, so that any state of the tree can learn it |
//! | `label:TREE` | The name that a tree is listed under, if its title was taken |
//! | `manuscript:TREE:ID` | Outline text, which only the tab that typed it rewrites |
//! | `log:NAME:ID` | Lines of scores, or of a game in which the player guesses |
//! | `left-out:TREE` | The things that its links leave out |
//! | `deleted:TREE:REASON:TIME:ID` | One thing in Recently deleted |
//! | `aside:KEY` | A damaged record that was under `KEY` |
//! | `waiting:KEY` | In the tab's own storage, a write to `KEY` that was refused |
//!
//! `TREE` is a built-in tree's id, a number, or `link-` and a link's checksum. The last two end in
//! `@` and a built-in tree's id if they grew from it.

use std::fmt;

use crate::formats::link;
pub(super) use crate::formats::link::checksum;
use crate::packs::Pack;

const RECORDS: &str = "twigged:tree:";

/// Starts the key of a damaged record, and is followed by the key that it had.
pub(super) const ASIDE: &str = "twigged:aside:";

/// Starts the key of something in Recently deleted.
pub(super) const DELETED: &str = "twigged:deleted:";

/// Starts the key of a guide's typed outline, and is followed by the guide's id.
pub(super) const OUTLINE_TEXT: &str = "twigged:manuscript:";

/// Starts the key of the name that a tree is listed under, and is followed by the tree's id.
pub(super) const LABEL: &str = "twigged:label:";

/// Starts the key of a part of a log, and is followed by the log's name.
pub(super) const LOG: &str = "twigged:log:";

/// Whether a change to this key is one that a [`TreeStore`](super::TreeStore) should catch up with.
pub fn concerns_trees(key: &str) -> bool {
    [RECORDS, ASIDE, DELETED, OUTLINE_TEXT, LABEL, LOG].iter().any(|start| key.starts_with(start))
}

/// The tree whose record or outline is under a key.
pub(super) fn tree_of(key: &str) -> Option<TreeId> {
    let rest = key.strip_prefix(RECORDS).or_else(|| key.strip_prefix(OUTLINE_TEXT))?;
    TreeId::parse(rest.split(':').next()?)
}

/// Names a tree in every tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeId {
    /// A built-in tree, with whatever the player added.
    Pack(Pack),
    /// One of the player's own, with the built-in tree that it is a copy of, if any.
    /// The number's high half counts up as trees are made; the low half is random.
    Own(u64, Option<Pack>),
    /// The tree from a link, by the link's checksum, with the built-in tree that it grew from.
    Link(u64, Option<Pack>),
}

impl TreeId {
    /// The id that a link's tree has wherever and whenever the link is opened.
    pub fn of_link(payload: &str, base: Option<Pack>) -> Self {
        Self::Link(checksum(link::envelope(payload).as_deref().unwrap_or(payload)), base)
    }

    /// The built-in tree, if this is one.
    pub fn pack(self) -> Option<Pack> {
        self.base().filter(|&pack| self == Self::Pack(pack))
    }

    /// The built-in tree that this is or grew from. Only the difference from it is stored.
    pub fn base(self) -> Option<Pack> {
        match self {
            Self::Pack(pack) => Some(pack),
            Self::Own(_, base) | Self::Link(_, base) => base,
        }
    }

    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let (name, base) = match text.split_once('@') {
            Some((name, base)) => (name, Some(Pack::from_id(base)?)),
            None => (text, None),
        };
        let link = || Some(Self::Link(name.strip_prefix("link-")?.parse().ok()?, base));
        Pack::from_id(text)
            .map(Self::Pack)
            .or_else(link)
            .or_else(|| Some(Self::Own(name.parse().ok()?, base)))
    }

    pub(super) fn own(rank: u32, random: u32, base: Option<Pack>) -> Self {
        Self::Own(u64::from(rank) << 32 | u64::from(random), base)
    }

    pub(super) fn rank(self) -> u32 {
        match self {
            Self::Own(number, _) => (number >> 32) as u32,
            Self::Pack(_) | Self::Link(..) => 0,
        }
    }

    /// Built-in trees come first, then the player's own as they were made, then those from links.
    pub(super) fn position(self) -> impl Ord {
        let base = self.base();
        match self {
            Self::Pack(_) => (0, 0, base),
            Self::Own(number, _) => (1, number, base),
            Self::Link(number, _) => (2, number, base),
        }
    }
}

impl fmt::Display for TreeId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pack(pack) => return out.write_str(pack.id()),
            Self::Own(number, _) => write!(out, "{number}")?,
            Self::Link(number, _) => write!(out, "link-{number}")?,
        }
        self.base().map_or(Ok(()), |base| write!(out, "@{}", base.id()))
    }
}

/// What a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// One lesson.
    Lesson,
    /// The whole tree. It follows the save with id `parent`, or none for 0.
    Save { parent: u32 },
}

/// Where one record is. A record is written once, by one tab, and never changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub tree: TreeId,
    /// Later records have higher numbers.
    pub order: u32,
    /// Random, and never 0.
    pub id: u32,
    pub role: Role,
}

impl Key {
    /// Reads a key of ours. Any other is not ours to touch.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.strip_prefix(RECORDS)?.split(':');
        let (tree, role) = (TreeId::parse(parts.next()?)?, parts.next()?);
        let mut number = || parts.next()?.parse().ok();
        let (order, id) = (number()?, number()?);
        let role = if role == "save" { Role::Save { parent: number()? } } else { Role::Lesson };
        Some(Self { tree, order, id, role }).filter(|key| key.to_string() == text)
    }

    pub fn is_save(self) -> bool {
        self.role != Role::Lesson
    }

    pub fn follows(self, other: Self) -> bool {
        other.is_save() && self.role == Role::Save { parent: other.id }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tree, order, id, .. } = self;
        match self.role {
            Role::Lesson => write!(out, "{RECORDS}{tree}:lesson:{order}:{id}"),
            Role::Save { parent } => write!(out, "{RECORDS}{tree}:save:{order}:{id}:{parent}"),
        }
    }
}
