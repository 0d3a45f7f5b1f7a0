//! Tabs, full storage and damage, over storage in memory.

mod awaiting;
mod backups;
mod deleted;
mod left_out;
mod library;
mod mishaps;
mod outline_texts;
mod rounds;
mod tabs;
mod visits;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::knowledge::{Distinction, Draft, GameId, Kind, Lesson, Name};
use crate::packs::Pack;
use crate::tree::Branch;

const ANIMALS: TreeId = TreeId::Pack(Pack::FIRST);

const NOW: u64 = 1_800_000_000_000;
const KEEP: Keep = Keep::From(NOW);

#[derive(Clone, Default)]
struct Disk {
    items: BTreeMap<String, String>,
    quota: Option<usize>,
    blocked: bool,
}

/// Storage that several stores share, as tabs do.
#[derive(Clone, Default)]
struct Memory(Rc<RefCell<Disk>>);

impl Memory {
    fn used(&self) -> usize {
        self.0.borrow().items.iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }

    fn limit(&self, quota: Option<usize>) {
        self.0.borrow_mut().quota = quota;
    }

    fn tab(&self, tree: Option<TreeId>) -> TreeStore {
        self.reloaded(&Self::default(), tree)
    }

    /// A tab with this storage of its own.
    fn reloaded(&self, tab: &Self, tree: Option<TreeId>) -> TreeStore {
        thread_local!(static SEEDS: RefCell<fastrand::Rng> = const { RefCell::new(fastrand::Rng::with_seed(1)) });
        let seed = SEEDS.with_borrow_mut(|seeds| seeds.u64(..));
        TreeStore::new(Box::new(self.clone()), Box::new(tab.clone()), Editions::embedded(), seed, tree)
    }

    /// The key of the latest save.
    fn head(&self, tree: TreeId) -> String {
        let record_store =
            RecordStore::new(Box::new(self.clone()), Box::new(Memory::default()), Editions::embedded(), 0);
        record_store.head(&record_store.records(tree)).unwrap().to_string()
    }
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().items.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().items.get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), WriteError> {
        let needed = self.used() + key.len() + value.len();
        let mut disk = self.0.borrow_mut();
        if disk.blocked {
            return Err(WriteError::Blocked);
        }
        if disk.quota.is_some_and(|quota| needed > quota) {
            return Err(WriteError::Full);
        }
        disk.items.insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().items.remove(key);
    }
}

fn just_a_cat(title: &str) -> Knowledge {
    let mut draft = Draft::new(Kind::Guessing, title);
    draft.thing("cat").unwrap();
    draft.finish().unwrap()
}

/// Storage with one tree, Pets, and a tab that has it open.
fn pets() -> (Memory, TreeId, TreeStore) {
    let memory = Memory::default();
    let tree = TreeId::own(1, 1, None);
    RecordStore::new(Box::new(memory.clone()), Box::new(Memory::default()), Editions::embedded(), 0)
        .create(tree, &just_a_cat("Pets"));
    let tab = memory.tab(Some(tree));
    (memory, tree, tab)
}

fn lesson(number: u64) -> Edit {
    Edit::Learn(Lesson {
        id: GameId(number),
        day: 0,
        guessed: false,
        turns: 1,
        thing: Name::new(&format!("pet {number}")),
        is_distinct: false,
        answers: Vec::new(),
        distinction: Some(Distinction {
            question: format!("Trick {number}?"),
            answer: Branch::Yes,
            rival: "cat".into(),
        }),
    })
}

fn teach(store: &mut TreeStore, numbers: std::ops::Range<u64>) {
    for number in numbers {
        store.apply(lesson(number)).unwrap();
        store.flush();
    }
}

fn retitle(store: &mut TreeStore, title: &str) {
    store.apply(Edit::Retitle(title.to_owned())).unwrap();
    store.flush();
}

fn games(store: &TreeStore) -> usize {
    store.engine().knowledge().games().len()
}

/// The titles of the player's own trees.
fn titles(store: &TreeStore) -> Vec<String> {
    store.entries().into_iter().filter(|entry| entry.pack.is_none()).map(|entry| entry.title).collect()
}
