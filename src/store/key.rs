//! The names of trees, and the keys of their records.

use std::fmt;

use crate::packs::Pack;

const RECORDS: &str = "twigged:tree:";

/// Starts the key of a damaged record, and is followed by the key that it had.
pub(super) const ASIDE: &str = "twigged:aside:";

/// Whether a change to this key is one that a [`Store`](super::Store) should catch up with.
pub fn concerns_trees(key: &str) -> bool {
    key.starts_with(RECORDS) || key.starts_with(ASIDE)
}

/// Names a stored tree in every tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeId {
    /// A built-in tree, with whatever the player added.
    Pack(Pack),
    /// One of the player's own. The high half counts up as trees are made; the low half is random.
    Own(u64),
}

impl TreeId {
    /// The built-in tree, if this is one.
    pub fn pack(self) -> Option<Pack> {
        match self {
            Self::Pack(pack) => Some(pack),
            Self::Own(_) => None,
        }
    }

    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        Pack::from_id(text).map(Self::Pack).or_else(|| text.parse().ok().map(Self::Own))
    }

    pub(super) fn own(rank: u32, random: u32) -> Self {
        Self::Own(u64::from(rank) << 32 | u64::from(random))
    }

    pub(super) fn rank(self) -> u32 {
        match self {
            Self::Pack(_) => 0,
            Self::Own(id) => (id >> 32) as u32,
        }
    }
}

impl fmt::Display for TreeId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pack(pack) => out.write_str(pack.id()),
            Self::Own(id) => id.fmt(out),
        }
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
