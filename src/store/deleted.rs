//! Recently deleted: deleting and replacing trees, and keeping what they were for a while.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::key::{DELETED, LABEL, checksum};
use super::open::Open;
use super::record::{self, Header};
use super::record_store::RecordStore;
use super::{StoreError, TreeId, TreeStore, WriteError, left_out_key, settings};
use crate::guide::outline_text::Unfinished;
use crate::knowledge::{Edit, Kind, Knowledge};

/// How long something stays in Recently deleted.
pub const DAYS_KEPT: u64 = 30;

const DAY: u64 = 24 * 60 * 60 * 1000;

/// Why something is in Recently deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The tree was deleted, or a built-in one was reset.
    Delete,
    /// Other trees were merged into the tree.
    Merge,
    /// The tree was rebuilt.
    Rebuild,
    /// An earlier state of the tree was brought back.
    GoingBack,
    /// Outline text took the place of a guide that had been changed in another way.
    Overwrite,
    /// Outline text was dropped.
    Text,
}

const REASONS: [(Reason, &str); 6] = [
    (Reason::Delete, "delete"),
    (Reason::Merge, "merge"),
    (Reason::Rebuild, "rebuild"),
    (Reason::GoingBack, "back"),
    (Reason::Overwrite, "overwrite"),
    (Reason::Text, "text"),
];

/// Whether to put what a change would lose in Recently deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// Keep it from this time, in milliseconds since 1970. If it cannot be kept, change nothing.
    From(u64),
    /// The player has agreed to do without.
    Nothing,
}

/// Something that [`TreeStore::bring_back`] can bring back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    /// The tree that it was, or belonged to.
    pub tree: TreeId,
    /// What happened.
    pub reason: Reason,
    /// When, in milliseconds since 1970.
    pub time: u64,
    /// What the tree was listed as.
    pub title: String,
    /// What the tree is for.
    pub kind: Kind,
    /// How many things or outcomes it had.
    pub things: usize,
    pub(super) place: Whereabouts,
    /// The [`fingerprint`] of what replaced the tree, which only an Undo on the spot may discard.
    pub(super) successor: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Whereabouts {
    Stored(String),
    /// Good only for an Undo on the spot.
    InMemory(String),
}

/// What follows the header in a record of Recently deleted, as JSON.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Content {
    /// In the compact form. Dropped text has none.
    pub tree: String,
    pub unfinished: Vec<Unfinished>,
    /// The games that came with what replaced the tree, as opposed to those played since.
    pub gained: Vec<u64>,
    /// What its links left out, for an Undo after it was deleted for good.
    pub left_out: Option<String>,
}

impl Content {
    pub fn replaced(record_store: &RecordStore, tree: TreeId, old: &Knowledge, new: &Knowledge) -> Self {
        let known: HashSet<_> = old.games().iter().map(|game| game.id.0).collect();
        Self {
            tree: record_store.compact(tree, old),
            gained: new.games().iter().map(|game| game.id.0).filter(|id| !known.contains(id)).collect(),
            ..Self::default()
        }
    }
}

pub(super) fn fingerprint(record_store: &RecordStore, tree: TreeId, knowledge: &Knowledge) -> u64 {
    checksum(&record_store.compact(tree, knowledge))
}

impl Deleted {
    /// Whether it is in Recently deleted, and not just in hand for an Undo.
    pub fn is_kept(&self) -> bool {
        matches!(self.place, Whereabouts::Stored(_))
    }

    /// How many more days it stays, counting a part of one.
    pub fn days_left(&self, now: u64) -> u64 {
        (DAYS_KEPT * DAY).saturating_sub(now.saturating_sub(self.time)).div_ceil(DAY)
    }
}

impl TreeStore {
    /// What is in Recently deleted, latest first.
    pub fn recently_deleted(&self) -> Vec<Deleted> {
        let read = |key: String| {
            let mut parts = key.strip_prefix(DELETED)?.split(':');
            let (tree, word) = (TreeId::parse(parts.next()?)?, parts.next()?);
            let (reason, time) = (REASONS.iter().find(|it| it.1 == word)?.0, parts.next()?.parse().ok()?);
            // One that cannot be read is listed all the same, or its room could never be had back.
            let (title, kind, things) = match record::split(&self.record_store.storage.opening(&key)?) {
                Ok((header, _)) => (header.title, header.kind, header.things),
                Err(_) => ("A tree that cannot be read".to_owned(), Kind::Guessing, 0),
            };
            Some(Deleted {
                tree,
                reason,
                time,
                title,
                kind,
                things,
                place: Whereabouts::Stored(key),
                successor: None,
            })
        };
        let mut all: Vec<_> = self.record_store.storage.keys().into_iter().filter_map(read).collect();
        all.sort_by_key(|deleted| Reverse(deleted.time));
        all
    }

    /// Removes something from Recently deleted for good.
    pub fn discard_deleted(&mut self, deleted: &Deleted) {
        if let Whereabouts::Stored(key) = &deleted.place {
            self.record_store.storage.remove(key);
            self.clear_if_gone(deleted.tree, false);
            self.record_store.retry();
        }
    }

    /// Removes whatever has had its days in Recently deleted.
    pub fn expire(&mut self, now: u64) {
        for deleted in self.recently_deleted().iter().filter(|deleted| deleted.days_left(now) == 0) {
            self.discard_deleted(deleted);
        }
    }

    /// Deletes a tree, or takes all additions off a built-in one. A tree that cannot be read cannot
    /// be kept, and deleting it gives `None`.
    pub fn delete(&mut self, tree: TreeId, keep: Keep) -> Result<Option<Deleted>, StoreError> {
        self.flush();
        let deleted = match self.read(tree) {
            Ok(knowledge) => Some(self.keep_whole(tree, &knowledge, keep)?),
            Err(error) if keep != Keep::Nothing || matches!(error, StoreError::Missing(_)) => {
                return Err(error);
            }
            Err(_) => None,
        };
        // Saves first and oldest first, so that no other tab takes what is left for a change to the tree.
        let records = self.record_store.records(tree);
        for key in records.0.iter().copied().filter(|key| key.is_save()).chain(records.lessons()) {
            self.record_store.remove(key);
        }
        self.remove_outline_texts(tree);
        self.record_store.storage.remove(&format!("{LABEL}{tree}"));
        self.clear_if_gone(tree, deleted.is_some());
        if self.id() == tree && tree.pack().is_none() {
            let open = Open::fallback(&mut self.record_store);
            self.switch_to(open);
        }
        self.flush();
        Ok(deleted)
    }

    /// Removes what is kept beside a tree, once the tree has gone for good.
    fn clear_if_gone(&self, tree: TreeId, can_undo: bool) {
        let can_return = self.recently_deleted().iter().any(|deleted| deleted.tree == tree);
        if can_return || !self.record_store.records(tree).0.is_empty() {
            return;
        }
        let storage = &self.record_store.storage;
        let (list, game) = (left_out_key(tree), settings::game_key(&tree.to_string()));
        storage.durable.remove(&list);
        // A link that was opened again still needs what this tab has.
        if self.id() != tree || self.current().is_some() {
            storage.tab.remove(&list);
        }
        // A built-in tree stays, and its game may have begun since the reset.
        if tree.pack().is_none() {
            storage.durable.remove(&game);
            if !can_undo && self.id() != tree {
                storage.tab.remove(&game);
            }
        }
    }

    fn keep_whole(&mut self, tree: TreeId, knowledge: &Knowledge, keep: Keep) -> Result<Deleted, StoreError> {
        // With work waiting for room, the player is deleting to make some.
        if let Some(refusal) = self.refusal().filter(|_| keep != Keep::Nothing) {
            return Err(StoreError::CannotKeep(refusal));
        }
        let content = Content {
            tree: self.record_store.compact(tree, knowledge),
            unfinished: self.unfinished(tree, knowledge),
            left_out: self.record_store.left_out(tree),
            ..Content::default()
        };
        self.keep_deleted(tree, knowledge, Reason::Delete, &content, keep)
    }

    /// Puts other knowledge in place of the open tree, and saves it.
    pub fn replace(&mut self, new: Knowledge, reason: Reason, keep: Keep) -> Result<Deleted, StoreError> {
        let (tree, old) = (self.id(), self.engine().knowledge().clone());
        let deleted = self.keep_deleted(
            tree,
            &old,
            reason,
            &Content::replaced(&self.record_store, tree, &old, &new),
            keep,
        )?;
        if reason == Reason::Merge {
            self.untick_newcomers(&old, &new);
        }
        let successor = Some(fingerprint(&self.record_store, tree, &new));
        self.apply(Edit::Replace(Box::new(new)))?;
        self.flush();
        Ok(Deleted { successor, ..deleted })
    }

    /// Keeps a state of the open guide, for outline text that is to take its place.
    pub fn keep_before_overwrite(&mut self, guide: &Knowledge, keep: Keep) -> Result<Deleted, StoreError> {
        let content = Content::replaced(&self.record_store, self.id(), guide, guide);
        self.keep_deleted(self.id(), guide, Reason::Overwrite, &content, keep)
    }

    pub(super) fn keep_deleted(
        &mut self,
        tree: TreeId,
        knowledge: &Knowledge,
        reason: Reason,
        content: &Content,
        keep: Keep,
    ) -> Result<Deleted, StoreError> {
        let header = Header { title: self.entry(tree).title, ..Header::of(knowledge) };
        let json = serde_json::to_string(content).map_err(|_| StoreError::CannotKeep(WriteError::Full))?;
        let record = header.record(&json);
        let (time, place) = match keep {
            Keep::Nothing => (0, Whereabouts::InMemory(record)),
            Keep::From(time) => {
                let word = REASONS.iter().find(|it| it.0 == reason).map_or("", |it| it.1);
                let key = format!("{DELETED}{tree}:{word}:{time}:{}", self.record_store.random.u32(..));
                self.record_store.put_now(&key, &record).map_err(StoreError::CannotKeep)?;
                (time, Whereabouts::Stored(key))
            }
        };
        let Header { title, kind, things, .. } = header;
        Ok(Deleted { tree, reason, time, title, kind, things, place, successor: None })
    }
}
