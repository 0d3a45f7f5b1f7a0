//! The open tree as a signal, and the one way to change, save and switch trees.

mod downloads;
mod memory;
mod upkeep;
mod visits;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use leptos::prelude::*;

use super::browser::storage::BrowserStorage;
use super::subscription::end_with_reader;
use crate::knowledge::{Edit, EditError, Knowledge};
use crate::packs::{Editions, Pack};
use crate::play::Engine;
use crate::store::{Deleted, Keep, Standing, StoreError, TreeStore};
pub use crate::store::{Entry, TreeId};
pub use downloads::Download;
pub use visits::LinkRefusal;

/// The page's [`TreeStore`], with signals for what can change about it.
struct State {
    store: RefCell<TreeStore>,
    /// The open knowledge changed.
    revised: ArcTrigger,
    /// Another tree was opened, or the open one was read again.
    reopened: ArcTrigger,
    /// Another tree was opened, or the open one came to be stored or ceased to be.
    moved: ArcTrigger,
    /// The latest link that was opened, and its payload.
    link: RefCell<Option<(TreeId, String)>>,
    /// The link's tree that came to be stored while it was open, until the player has been told.
    newly_stored: Cell<Option<TreeId>>,
    downloads: RefCell<HashMap<Pack, Download>>,
    /// One of those got further.
    downloaded: ArcTrigger,
    /// Ends the wait at start-up.
    end_wait: Cell<Option<js_sys::Function>>,
    /// Anything stored may have changed.
    stored: ArcTrigger,
    /// A memo, so that lists are drawn again, and lose focus, only when they differ.
    entries: ArcMemo<Vec<Entry>>,
    /// The timer of the next save.
    flush: Cell<Option<TimeoutHandle>>,
    asked_to_persist: Cell<bool>,
}

thread_local! {
    static STATE: State = State {
        store: RefCell::new(TreeStore::new(Box::new(BrowserStorage::Site), Box::new(BrowserStorage::Tab), Editions::none(), js_sys::Math::random().to_bits(), use_page_store().last_open())),
        revised: ArcTrigger::new(),
        reopened: ArcTrigger::new(),
        moved: ArcTrigger::new(),
        link: RefCell::new(None),
        newly_stored: Cell::new(None),
        downloads: RefCell::default(),
        end_wait: Cell::new(None),
        downloaded: ArcTrigger::new(),
        stored: ArcTrigger::new(),
        entries: ArcMemo::new(|_| use_page_store().with_store(TreeStore::entries)),
        flush: Cell::new(None),
        asked_to_persist: Cell::new(false),
    };
}

fn follow(trigger: &ArcTrigger) {
    trigger.track();
    end_with_reader(trigger);
}

/// A handle on all the trees. Do not change anything from inside [`PageStore::with`].
#[derive(Clone, Copy, Debug)]
pub struct PageStore(());

/// The page's one handle on the stored trees.
pub fn use_page_store() -> PageStore {
    PageStore(())
}

impl PageStore {
    /// Starts following other tabs and saving before the page goes away, and fetches what the open tree needs.
    pub async fn start() {
        let page_store = use_page_store();
        upkeep::watch(page_store);
        page_store.return_after_reload();
        if let Some(pack) = page_store.with_store_untracked(TreeStore::awaited) {
            page_store.download_for_a_moment(pack).await;
        }
    }

    /// Looks at the open tree. Reactive.
    pub fn with<T>(self, look: impl FnOnce(&Engine) -> T) -> T {
        STATE.with(|state| follow(&state.revised));
        self.with_untracked(look)
    }

    /// Looks at the open tree.
    pub fn with_untracked<T>(self, look: impl FnOnce(&Engine) -> T) -> T {
        self.with_store_untracked(|store| look(store.engine()))
    }

    /// Looks at all that is stored. Reactive.
    pub fn with_store<T>(self, look: impl FnOnce(&TreeStore) -> T) -> T {
        STATE.with(|state| follow(&state.stored));
        self.with_store_untracked(look)
    }

    /// Looks at all that is stored.
    pub fn with_store_untracked<T>(self, look: impl FnOnce(&TreeStore) -> T) -> T {
        STATE.with(|state| look(&state.store.borrow()))
    }

    /// The other wordings of the open tree's built-in questions.
    pub fn wordings(self) -> String {
        self.with_store_untracked(|store| store.edition().wordings.clone())
    }

    /// Which tree is open, or `None` while visiting. Reactive.
    pub fn current(self) -> Option<TreeId> {
        STATE.with(|state| follow(&state.moved));
        self.with_store_untracked(TreeStore::current)
    }

    /// Names the open tree in the keys of what is kept about it, such as its game and typed words.
    /// A reload does not change it, and nor does storing a tree that was being visited. Reactive.
    pub fn key(self) -> String {
        self.opened();
        self.with_store_untracked(TreeStore::id).to_string()
    }

    /// Goes up when a tree is opened or read again, after which earlier ids mean nothing. Reactive.
    pub fn opened(self) -> u32 {
        STATE.with(|state| follow(&state.reopened));
        self.with_store_untracked(TreeStore::openings)
    }

    /// Every tree, built-in ones first. Reactive.
    pub fn entries(self) -> Vec<Entry> {
        STATE.with(|state| state.entries.clone()).get()
    }

    /// Changes the open tree, saves it, and so tells other tabs.
    pub fn apply(self, edit: Edit) -> Result<(), EditError> {
        self.change(|store| store.apply(edit))?;
        upkeep::after_edit(self);
        Ok(())
    }

    /// Takes back the latest change made in this tab.
    pub fn undo(self) {
        self.change(TreeStore::undo);
        upkeep::after_edit(self);
    }

    /// Makes again what was last taken back.
    pub fn redo(self) {
        self.change(TreeStore::redo);
        upkeep::after_edit(self);
    }

    /// Opens a stored tree.
    pub fn open(self, tree: &TreeId) -> Result<(), StoreError> {
        self.change(|store| store.open(*tree))
    }

    /// Stores a new tree and opens it.
    pub fn add(self, knowledge: Knowledge) -> TreeId {
        self.change(|store| store.add(knowledge))
    }

    /// A tree as it now is.
    pub fn read(self, tree: &TreeId) -> Result<Knowledge, StoreError> {
        STATE.with(|state| state.store.borrow_mut().read(*tree))
    }

    /// Gives a tree another title.
    pub fn rename(self, tree: &TreeId, title: &str) -> Result<(), StoreError> {
        self.change(|store| store.rename(*tree, title))
    }

    /// Stores a copy of a tree, without opening it.
    pub fn duplicate(self, tree: &TreeId) -> Result<TreeId, StoreError> {
        self.change(|store| store.duplicate(*tree))
    }

    /// Deletes a tree, or resets a built-in one.
    pub fn delete(self, tree: &TreeId, keep: Keep) -> Result<Option<Deleted>, StoreError> {
        self.change(|store| store.delete(*tree, keep))
    }

    /// Does anything with the store, then updates the signals.
    pub fn change<T>(self, change: impl FnOnce(&mut TreeStore) -> T) -> T {
        let before = self.position();
        let visited =
            self.with_store_untracked(|store| (store.standing() == Standing::Visiting).then(|| store.id()));
        let result = STATE.with(|state| change(&mut state.store.borrow_mut()));
        let current = self.with_store_untracked(TreeStore::current);
        STATE.with(|state| {
            state.newly_stored.set(visited.or(state.newly_stored.get()).filter(|&tree| Some(tree) == current))
        });
        self.announce(before);
        result
    }

    /// The revision, the count of openings and the stored tree that is open.
    fn position(self) -> (u32, u32, Option<TreeId>) {
        self.with_store_untracked(|store| (store.revision(), store.openings(), store.current()))
    }

    fn announce(self, before: (u32, u32, Option<TreeId>)) {
        let (revision, openings, current) = self.position();
        if let Some(tree) = current.filter(|_| current != before.2) {
            // The tree that would open anyway has only arrived, and nobody chose it.
            match tree == self.last_open().unwrap_or(TreeId::Pack(Pack::FIRST)) {
                true => memory::keep_open_in_this_tab(tree),
                false => memory::remember_open(tree),
            }
        }
        STATE.with(|state| {
            if openings != before.1 {
                state.reopened.notify();
            }
            if (openings, current) != (before.1, before.2) {
                state.moved.notify();
                self.note_open_tree();
            }
            if revision != before.0 {
                state.revised.notify();
            }
            state.stored.notify();
        });
        if let Some(pack) = self.with_store_untracked(TreeStore::awaited).filter(|_| openings != before.1) {
            self.start_download(pack);
        }
        upkeep::after_change(self);
    }
}
