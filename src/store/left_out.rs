//! Each tree's list of things to leave out of links. It holds private names, so it follows the tree
//! into copies, merges and backups, and goes when the tree has gone for good.

use super::record_store::RecordStore;
use super::{Standing, TreeId, TreeStore};
use crate::knowledge::{Knowledge, LeftOut, TaughtThing};

/// Where a tree's [`LeftOut`] is kept: in the tab's own storage if the tree is only being visited,
/// or the shared one had no room.
pub fn left_out_key(tree: TreeId) -> String {
    format!("twigged:left-out:{tree}")
}

impl RecordStore {
    pub fn left_out(&self, tree: TreeId) -> Option<String> {
        let key = left_out_key(tree);
        self.storage.tab.get(&key).or_else(|| self.storage.durable.get(&key))
    }

    /// Says whether the list will outlast the tab.
    fn set_left_out(&self, tree: TreeId, list: &str) -> bool {
        let key = left_out_key(tree);
        let is_lasting = self.storage.durable.set(&key, list).is_ok();
        match is_lasting {
            true => self.storage.tab.remove(&key),
            false => _ = self.storage.tab.set(&key, list),
        }
        is_lasting
    }

    /// Gives a new copy of a tree that tree's list.
    pub fn copy_left_out(&self, tree: TreeId, copy: TreeId) {
        if let Some(list) = self.left_out(tree) {
            self.set_left_out(copy, &list);
        }
    }
}

impl TreeStore {
    /// What the open tree's links leave out.
    pub fn left_out(&self) -> LeftOut {
        self.read_left_out(self.id()).unwrap_or_default()
    }

    /// Changes that, and says whether the list will last as long as the tree does.
    pub fn set_left_out(&self, list: &LeftOut) -> bool {
        self.write_left_out(self.id(), list)
    }

    /// Gives a tree a list, unless it has one.
    pub(super) fn inherit_left_out(&self, tree: TreeId, list: Option<String>) {
        if let Some(list) = list.filter(|_| self.record_store.left_out(tree).is_none()) {
            self.record_store.set_left_out(tree, &list);
        }
    }

    /// Lets the list made during a visit outlast the tab, now that the link's tree is stored.
    pub(super) fn store_left_out(&self, tree: TreeId) {
        if let (TreeId::Link(..), Some(list)) = (tree, self.record_store.storage.tab.get(&left_out_key(tree)))
        {
            self.record_store.set_left_out(tree, &list);
        }
    }

    /// The names of the things in `knowledge` that a tree's links leave out.
    pub(super) fn unticked(&self, tree: TreeId, knowledge: &Knowledge) -> Vec<String> {
        let Some(list) = self.read_left_out(tree) else { return Vec::new() };
        let unticked = self.taught(tree, knowledge).into_iter().filter(|thing| list.holds(knowledge, thing));
        unticked.map(|thing| knowledge.thing_text(thing.id).to_owned()).collect()
    }

    /// Adds things in `knowledge` to a tree's list, and says whether any was not on it.
    pub(super) fn untick(&self, tree: TreeId, knowledge: &Knowledge, names: &[String]) -> bool {
        if names.is_empty() {
            return false;
        }
        let (mut list, mut is_changed) = (self.read_left_out(tree).unwrap_or_default(), false);
        let mut is_named = vec![false; knowledge.thing_limit()];
        names.iter().filter_map(|name| knowledge.find_thing(name)).for_each(|id| is_named[id.index()] = true);
        for thing in self.taught(tree, knowledge).iter().filter(|thing| is_named[thing.id.index()]) {
            is_changed |= !list.holds(knowledge, thing);
            list.add(knowledge, thing);
        }
        self.write_left_out(tree, &list);
        is_changed
    }

    /// Unticks the things that a merge brings to the open tree, if they are unticked in another tree.
    pub(super) fn untick_newcomers(&self, old: &Knowledge, new: &Knowledge) {
        let tree = self.id();
        let mut newcomers = self.taught(tree, new);
        newcomers.retain(|thing| old.thing_named(new.thing_text(thing.id)).is_none());
        for list in self.record_store.trees().into_iter().filter_map(|other| self.read_left_out(other)) {
            let unticked = newcomers.iter().filter(|thing| list.holds(new, thing));
            self.untick(
                tree,
                new,
                &Vec::from_iter(unticked.map(|thing| new.thing_text(thing.id).to_owned())),
            );
        }
    }

    fn read_left_out(&self, tree: TreeId) -> Option<LeftOut> {
        serde_json::from_str(&self.record_store.left_out(tree)?).ok()
    }

    fn write_left_out(&self, tree: TreeId, list: &LeftOut) -> bool {
        serde_json::to_string(list).is_ok_and(|list| match self.standing() {
            Standing::Visiting if tree == self.id() => {
                self.record_store.storage.tab.set(&left_out_key(tree), &list).is_ok()
            }
            _ => self.record_store.set_left_out(tree, &list),
        })
    }

    fn taught(&self, tree: TreeId, knowledge: &Knowledge) -> Vec<TaughtThing> {
        let edition = self.editions().get_or_empty(tree.base());
        knowledge.taught_things(edition.pack.map(|_| &edition.knowledge))
    }
}
