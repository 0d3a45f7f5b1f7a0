//! The list of trees: making, renaming, copying and deleting them, and what was set aside.

use super::key::{ASIDE, Key};
use super::recover::RECOVERED;
use super::{Store, StoreError, TreeId, copy_titled};
use crate::knowledge::{Edit, Kind, Knowledge};
use crate::packs::Pack;

/// One line in the list of trees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Which tree.
    pub id: TreeId,
    /// Its name.
    pub title: String,
    /// What it is for.
    pub kind: Kind,
    /// How many things or outcomes it has.
    pub things: usize,
    /// The built-in tree that it is.
    pub pack: Option<Pack>,
    /// Whether anything of the player's is stored in it.
    pub has_additions: bool,
    /// Whether a newer release saved it, so that it cannot be opened here.
    pub newer: bool,
}

/// What [`Store::restore`] needs to bring a deleted tree back.
#[derive(Clone, Debug)]
pub struct Deleted {
    tree: TreeId,
    was_open: bool,
    records: Vec<(Key, String)>,
}

/// A damaged record, kept until the player discards it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    key: String,
    /// The title of the tree that it belonged to, if that tree still opens.
    pub title: Option<String>,
}

impl SetAside {
    /// Tells this record from others.
    pub fn id(&self) -> u32 {
        Key::parse(&self.key[ASIDE.len()..]).map_or(0, |key| key.id)
    }
}

impl Store {
    /// Every tree, built-in ones first. No tree is unpacked for this.
    pub fn entries(&self) -> Vec<Entry> {
        let own = self.vault.trees().into_iter().filter(|tree| tree.pack().is_none());
        Pack::ALL.into_iter().map(TreeId::Pack).chain(own).map(|tree| self.entry(tree)).collect()
    }

    /// One tree's line in the list.
    pub fn entry(&self, id: TreeId) -> Entry {
        let (records, pack) = (self.vault.records(id), id.pack());
        let saved = self.vault.head(&records).and_then(|head| self.vault.header(head));
        let is_folded = |lesson: &Key| saved.as_ref().is_some_and(|saved| saved.folded.contains(&lesson.id));
        let latest = records.lessons().rfind(|key| !is_folded(key)).and_then(|key| self.vault.header(key));
        let newer = self.vault.is_newer(&records);

        let untitled = if newer { "A tree from a newer version" } else { RECOVERED };
        let open = (self.current() == Some(id)).then(|| self.engine().knowledge());
        let title = open.map(Knowledge::title).or(saved.as_ref().map(|saved| saved.title.as_str()));
        let things = open.map(|open| open.things().count());
        Entry {
            id,
            title: title.unwrap_or(pack.map_or(untitled, Pack::title)).to_owned(),
            kind: saved.as_ref().map_or(Kind::Guessing, |saved| saved.kind),
            things: things
                .or(latest.or(saved).map(|header| header.things))
                .unwrap_or_else(|| pack.map_or(0, Pack::thing_count)),
            pack,
            has_additions: !records.0.is_empty(),
            newer,
        }
    }

    /// A tree as it now is.
    pub fn read(&mut self, tree: TreeId) -> Result<Knowledge, StoreError> {
        match self.current() == Some(tree) {
            true => Ok(self.engine().knowledge().clone()),
            false => Ok(self.vault.load(tree)?.0),
        }
    }

    /// Stores a new tree without opening it.
    pub fn create(&mut self, knowledge: &Knowledge) -> TreeId {
        let tree = self.vault.new_tree_id();
        self.vault.create(tree, knowledge);
        tree
    }

    /// Gives a tree another title.
    pub fn rename(&mut self, tree: TreeId, title: &str) -> Result<(), StoreError> {
        self.flush();
        self.edit(tree, Edit::Retitle(title.to_owned()))
    }

    /// Stores a copy of a tree, without opening it.
    pub fn duplicate(&mut self, tree: TreeId) -> Result<TreeId, StoreError> {
        let copy = copy_titled(self.read(tree)?, "copy");
        Ok(self.create(&copy))
    }

    /// Deletes a tree, or takes all additions off a built-in one.
    pub fn delete(&mut self, tree: TreeId) -> Deleted {
        self.flush();
        let records = self.vault.records(tree);
        let mut deleted = Deleted { tree, was_open: self.current() == Some(tree), records: Vec::new() };
        // Lessons first, so that no other tab sees them without their tree.
        for key in records.lessons().chain(records.0.iter().copied().filter(|key| key.is_save())) {
            deleted.records.extend(self.vault.get(key).map(|text| (key, text)));
            self.vault.remove(key);
        }
        self.sync();
        self.vault.retry();
        deleted
    }

    /// Brings a deleted tree back, with anything taught since.
    pub fn restore(&mut self, deleted: Deleted) {
        self.flush();
        for (key, text) in deleted.records.into_iter().rev() {
            self.vault.storage.put(key.to_string(), text);
        }
        self.vault.retry();
        self.sync();
        if deleted.was_open {
            // It opened before, and if it does not now, the list of trees says why.
            _ = self.open(deleted.tree);
        }
    }

    /// The damaged records.
    pub fn set_aside(&self) -> Vec<SetAside> {
        let aside = self.vault.storage.keys().into_iter().filter(|key| key.starts_with(ASIDE));
        let described = aside.map(|key| {
            let tree = Key::parse(&key[ASIDE.len()..]).map(|key| self.entry(key.tree));
            let title = tree.filter(|tree| tree.has_additions || tree.pack.is_some()).map(|tree| tree.title);
            SetAside { key, title }
        });
        described.collect()
    }

    /// A damaged record, exactly as it was found.
    pub fn text_of(&self, aside: &SetAside) -> String {
        self.vault.storage.get(&aside.key).unwrap_or_default()
    }

    /// Removes a damaged record for good.
    pub fn discard(&mut self, aside: &SetAside) {
        // It is still in its old place too if there was no room to move it.
        self.vault.storage.remove(&aside.key[ASIDE.len()..]);
        self.vault.storage.remove(&aside.key);
        self.vault.retry();
    }
}
