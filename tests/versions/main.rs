//! What each format version stored, exported and linked, which every later release must open whole.

#![cfg(feature = "game")]

mod version_1;
mod version_2;

use std::cell::RefCell;
use std::collections::BTreeMap;

use twigged::Branch;
use twigged::internals::formats::backup::Backup;
use twigged::internals::formats::{self, Choices, Contents, link};
use twigged::internals::packs::{Editions, Pack};
use twigged::internals::store::{Storage, TreeStore, WriteError};
use twigged::knowledge::Knowledge;

struct Items(RefCell<BTreeMap<String, String>>);

impl Storage for Items {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), WriteError> {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

fn lean(known: &Knowledge, thing: &str, question: &str) -> Option<Branch> {
    known.facts_of(known.find_thing(thing)?).get(known.find_question(question)?).lean()
}

/// A new tab on a site whose storage holds the items of this JSON object.
fn open_storage(items: &str) -> TreeStore {
    let (site, tab) = (Items(serde_json::from_str(items).unwrap()), Items(Default::default()));
    TreeStore::new(Box::new(site), Box::new(tab), Editions::embedded(), 1, None)
}

fn open_backup(file: &[u8]) -> Backup {
    match formats::import(file, Choices::default(), &Editions::embedded()).unwrap() {
        Contents::Backup(backup) => backup,
        Contents::Tree(_) => panic!("not a backup"),
    }
}

fn open_links(lines: &str) -> Vec<(Option<Pack>, Knowledge)> {
    let opened =
        lines.lines().map(|line| link::read(link::find(line).unwrap(), &Editions::embedded()).unwrap());
    opened.map(|shared| (shared.pack, shared.knowledge)).collect()
}

fn trees(backup: &Backup) -> Vec<(Option<Pack>, Knowledge)> {
    assert_eq!(backup.left_out, []);
    backup.trees.iter().map(|tree| (tree.base, tree.knowledge.clone())).collect()
}

/// In every version, Animals had a lesson, then lost the hamster in the editor, then had another lesson.
fn check_first_lesson(animals: &Knowledge) {
    assert_eq!(lean(animals, "snark", "Is it hunted with thimbles?"), Some(Branch::Yes));
    assert!(animals.games()[0].answers.len() >= 10, "most built-in questions should still be known");
    assert!(animals.find_thing("dog").is_some());
}

fn check_animals(animals: &Knowledge) {
    check_first_lesson(animals);
    assert_eq!(lean(animals, "jubjub bird", "Does it live in perpetual passion?"), Some(Branch::Yes));
    assert_eq!((animals.games().len(), animals.find_thing("hamster")), (2, None));
}

fn check_orchard(orchard: &Knowledge, exported: &Knowledge) {
    assert_eq!((orchard.title(), orchard.things().count(), orchard.games().len()), ("Orchard 🍎", 4, 2));
    assert_eq!(lean(orchard, "תאנה", "Is it purple?"), Some(Branch::Yes));
    assert!(formats::compact::same(orchard, exported));
}
