//! Small things to remember besides the trees: which is open, its game and typed outline, and settings.

use super::{Shelf, TreeId};
use crate::store::{Storage, Store};
use crate::web::browser::storage::Area;

const OPEN: &str = "twigged:open";

impl Shelf {
    /// The stored tree that was open most recently.
    pub fn last_open(self) -> Option<TreeId> {
        TreeId::parse(&recall(OPEN)?)
    }

    /// The open tree's game in progress, as it was last saved.
    pub fn saved_game(self) -> Option<String> {
        recall(&game_key(self.with_store_untracked(Store::current)?))
    }

    /// Keeps the open tree's game in progress for a reload. Nothing is kept while visiting.
    pub fn save_game(self, game: Option<String>) {
        match (self.with_store_untracked(Store::current), game) {
            (Some(tree), Some(game)) => remember(&game_key(tree), &game),
            (Some(tree), None) => forget_game(tree),
            (None, _) => {}
        }
    }

    /// The open guide's outline, as it was last typed.
    pub fn saved_manuscript(self) -> Option<String> {
        recall(&manuscript_key(self.with_store_untracked(Store::current)?))
    }

    /// Keeps what was typed for the open guide, errors and all.
    pub fn save_manuscript(self, manuscript: &str) {
        if let Some(tree) = self.with_store_untracked(Store::current) {
            remember(&manuscript_key(tree), manuscript);
        }
    }

    /// A choice that holds for every tree.
    pub fn setting(self, name: &str) -> Option<String> {
        Area::Site.get(&setting_key(name))
    }

    /// Remembers a choice, if storage allows.
    pub fn set_setting(self, name: &str, value: &str) {
        _ = Area::Site.set(&setting_key(name), value);
    }
}

pub(super) fn remember_open(tree: TreeId) {
    remember(OPEN, &tree.to_string());
}

/// Makes a reload come back to this tree, whatever other tabs open meanwhile.
pub(super) fn keep_open_in_this_tab(tree: TreeId) {
    _ = Area::Tab.set(OPEN, &tree.to_string());
}

pub(super) fn forget_game(tree: TreeId) {
    Area::Site.remove(&game_key(tree));
    // Blank, so that this tab does not take up another's game.
    _ = Area::Tab.set(&game_key(tree), "");
}

/// This tab keeps its own copy, in case the deletion is undone.
pub(super) fn forget_manuscript(tree: TreeId) {
    Area::Site.remove(&manuscript_key(tree));
}

fn manuscript_key(tree: TreeId) -> String {
    format!("twigged:manuscript:{tree}")
}

fn game_key(tree: TreeId) -> String {
    format!("twigged:game:{tree}")
}

fn setting_key(name: &str) -> String {
    format!("twigged:setting:{name}")
}

/// Keeps a value for this tab, and for the next tab to open.
fn remember(key: &str, value: &str) {
    for area in [Area::Tab, Area::Site] {
        if area.set(key, value).is_err() {
            area.remove(key);
        }
    }
}

fn recall(key: &str) -> Option<String> {
    Area::Tab.get(key).or_else(|| Area::Site.get(key)).filter(|value| !value.is_empty())
}
