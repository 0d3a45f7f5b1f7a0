//! Small things to remember besides the trees: which is open, settings, and the backup reminder.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{PageStore, TreeId};
use crate::store::settings::{self, OPEN, REMINDER};
use crate::store::{Reminder, Storage};
use crate::web::browser::storage::BrowserStorage;

impl PageStore {
    /// The stored tree that was open most recently.
    pub fn last_open(self) -> Option<TreeId> {
        TreeId::parse(&recall::<String>(OPEN)?)
    }

    /// A choice that holds for every tree.
    pub fn setting(self, name: &str) -> Option<String> {
        recall(&settings::key(name))
    }

    /// Remembers a choice.
    pub fn set_setting(self, name: &str, value: &str) {
        write(&settings::key(name), &value);
    }

    /// How much work no backup holds.
    pub fn reminder(self) -> Reminder {
        recall(REMINDER).unwrap_or_default()
    }

    /// Records something about backups.
    pub fn change_reminder(self, change: fn(Reminder) -> Reminder) {
        self.change(|_| self.save_reminder(change));
    }

    pub(super) fn save_reminder(self, change: fn(Reminder) -> Reminder) {
        write(REMINDER, &change(self.reminder()));
    }
}

/// Keeps the open tree for this tab, and for the next tab to open.
pub(super) fn remember_open(tree: TreeId) {
    for area in [BrowserStorage::Tab, BrowserStorage::Site] {
        if !area.save(OPEN, &tree.to_string()) {
            area.remove(OPEN);
        }
    }
}

/// Makes a reload come back to this tree, whatever other tabs open meanwhile.
pub(super) fn keep_open_in_this_tab(tree: TreeId) {
    BrowserStorage::Tab.save(OPEN, &tree.to_string());
}

/// Keeps a value for every tab, or for this one alone if storage is full.
fn write(key: &str, value: &impl Serialize) {
    if BrowserStorage::Site.save(key, value) || !BrowserStorage::Tab.save(key, value) {
        BrowserStorage::Tab.remove(key);
    }
}

/// This tab's value, or else the one that all tabs share.
fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
    let read =
        |area: BrowserStorage| area.load(key).or_else(|| settings::from_version_1(key, &area.get(key)?));
    read(BrowserStorage::Tab).or_else(|| read(BrowserStorage::Site))
}
