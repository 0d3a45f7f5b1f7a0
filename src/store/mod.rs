//! Keeping trees in storage that other tabs share, that fills up, and that gets damaged.
//!
//! Two tabs that read, change and write one key lose updates, even under a Web Lock. So a record is
//! written once, under a key with a random id, and never changed. `docs/storage.md` says what a
//! player can count on.

mod adopt;
mod bring_back;
mod deleted;
mod key;
mod left_out;
mod library;
mod logs;
mod open;
mod outline_texts;
mod record;
mod record_store;
mod recover;
mod reminder;
mod rounds;
mod save;
pub mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod trouble;

pub use deleted::{DAYS_KEPT, Deleted, Keep, Reason};
pub use key::{TreeId, concerns_trees};
pub use left_out::left_out_key;
pub use library::{Entry, or_untitled};
pub use open::Standing;
pub use outline_texts::Typed;
pub use reminder::Reminder;
pub use storage::{Storage, WriteError};
pub use trouble::{Room, SetAside};

use crate::knowledge::{Edit, EditError, Knowledge};
use crate::packs::{Editions, Missing};
use open::Open;
use outline_texts::Writing;
use record_store::RecordStore;

/// Why a tree could not be read or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// It was deleted, perhaps in another tab.
    #[error("That tree is no longer here.")]
    Gone,
    /// A later release wrote to it.
    #[error("A newer version of Twigged saved that tree.")]
    Newer,
    /// Nothing was done, since what would be lost cannot be kept in Recently deleted.
    #[error("Nothing can be kept in Recently deleted, because {0}.")]
    CannotKeep(WriteError),
    /// What Recently deleted held cannot be read.
    #[error("That is damaged, and cannot be brought back.")]
    Damaged,
    /// What was to replace the tree was worked out from an earlier state of it.
    #[error("The tree was changed in another tab meanwhile, so nothing was done. Try again.")]
    Changed,
    /// Two trees would be listed alike.
    #[error("Another of your trees is already called “{0}”.")]
    NameTaken(String),
    /// The built-in tree that it grew from has not arrived.
    #[error(transparent)]
    Missing(#[from] Missing),
    /// The change was not valid.
    #[error(transparent)]
    Edit(#[from] EditError),
}

/// One tab's view of all the trees, one of which is open.
pub struct TreeStore {
    record_store: RecordStore,
    open: Open,
    writing: Option<Writing>,
    openings: u32,
    revision: u32,
}

impl TreeStore {
    /// Checks what is stored, and opens the `wanted` tree, or else the first built-in one.
    /// `tab` is storage that is this tab's alone and outlasts a reload. Each tab needs its own random `seed`.
    pub fn new(
        storage: Box<dyn Storage>,
        tab: Box<dyn Storage>,
        editions: Editions,
        seed: u64,
        wanted: Option<TreeId>,
    ) -> Self {
        let mut record_store = RecordStore::new(storage, tab, editions, seed);
        record_store.take_in_version_1_text();
        record_store.retry();
        for tree in record_store.trees() {
            record_store.inspect(tree);
            record_store.settle(tree);
        }
        let open = wanted.and_then(|tree| Open::load_or_await(&mut record_store, tree).ok());
        let open = open.unwrap_or_else(|| Open::fallback(&mut record_store));
        Self { open, record_store, writing: None, openings: 0, revision: 0 }
    }

    /// The built-in trees at hand. After one is added, [`TreeStore::sync`] opens a tree that awaited it.
    pub fn editions(&self) -> &Editions {
        &self.record_store.editions
    }

    /// Goes up whenever a tree is opened or read again, after which earlier ids mean nothing.
    pub fn openings(&self) -> u32 {
        self.openings
    }

    /// Goes up whenever the open knowledge changes in any way.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether this tab has stored any of the player's work.
    pub fn has_stored(&self) -> bool {
        self.record_store.has_stored
    }

    /// The titles of the copies made since the last call, when two tabs changed one tree at once.
    pub fn take_copies(&mut self) -> Vec<String> {
        std::mem::take(&mut self.record_store.copies)
    }
}

/// The knowledge with a remark after its title.
fn copy_titled(knowledge: Knowledge, remark: &str) -> Knowledge {
    let title = format!("{} ({remark})", knowledge.title());
    titled(knowledge, &title)
}

/// A title that is blank or too long leaves the knowledge with the one it had.
pub(crate) fn titled(mut knowledge: Knowledge, title: &str) -> Knowledge {
    _ = knowledge.apply(Edit::Retitle(title.to_owned()));
    knowledge
}
