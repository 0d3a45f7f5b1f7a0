//! The list of trees: making, renaming and copying them, under names that tell them apart.

use super::key::{Key, LABEL};
use super::recover::RECOVERED;
use super::{StoreError, TreeId, TreeStore, titled};
use crate::knowledge::{Edit, Kind, Knowledge, wording};
use crate::packs::Pack;

/// One line in the list of trees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Which tree.
    pub id: TreeId,
    /// Its title, with a remark if another tree has that title too.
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

impl TreeStore {
    /// Every tree, built-in ones first, and no two with one name. No tree is unpacked for this.
    pub fn entries(&self) -> Vec<Entry> {
        let own = self.record_store.trees().into_iter().filter(|tree| tree.pack().is_none());
        let mut entries: Vec<_> =
            Pack::all().map(TreeId::Pack).chain(own).map(|tree| self.describe(tree)).collect();
        // A title typed in the editor or in another tab may be any other tree's.
        for at in 0..entries.len() {
            if entries[..at].iter().any(|earlier| earlier.title == entries[at].title) {
                entries[at].title = free_name(&entries[at].title, "", &entries);
            }
        }
        entries
    }

    /// One tree's line in the list.
    pub fn entry(&self, id: TreeId) -> Entry {
        self.entries().into_iter().find(|entry| entry.id == id).unwrap_or_else(|| self.describe(id))
    }

    fn describe(&self, id: TreeId) -> Entry {
        let (records, pack) = (self.record_store.records(id), id.pack());
        let saved = self.record_store.head(&records).and_then(|head| self.record_store.header(head));
        let is_folded = |lesson: &Key| saved.as_ref().is_some_and(|saved| saved.folded.contains(&lesson.id));
        let latest =
            records.lessons().rfind(|key| !is_folded(key)).and_then(|key| self.record_store.header(key));
        let newer = self.record_store.is_newer(&records);

        let untitled = if newer { "A tree from a newer version" } else { RECOVERED };
        let open = (self.id() == id && self.awaited().is_none()).then(|| self.engine().knowledge());
        let title = open.map(Knowledge::title).or(saved.as_ref().map(|saved| saved.title.as_str()));
        let title = or_untitled(title.unwrap_or(pack.map_or(untitled, Pack::title)));
        let is_of_title = |label: &String| label.rsplit_once(" (").is_some_and(|(start, _)| start == title);
        let label = self.record_store.storage.get(&format!("{LABEL}{id}")).filter(is_of_title);
        let things = open.map(Knowledge::distinct_things);
        Entry {
            id,
            title: label.unwrap_or_else(|| title.to_owned()),
            kind: saved.as_ref().map_or(Kind::Guessing, |saved| saved.kind),
            things: things
                .or(latest.or(saved).map(|header| header.things))
                .unwrap_or_else(|| pack.map_or(0, Pack::thing_count)),
            pack,
            has_additions: !records.0.is_empty(),
            newer,
        }
    }

    /// The built-in trees that anything stored, or recently deleted, grew from.
    pub fn packs_in_use(&self) -> Vec<Pack> {
        let deleted = self.recently_deleted().into_iter().map(|deleted| deleted.tree);
        let trees: Vec<_> = self.record_store.trees().into_iter().chain(deleted).collect();
        Pack::all().filter(|&pack| trees.iter().any(|tree| tree.base() == Some(pack))).collect()
    }

    /// A tree as it now is.
    pub fn read(&mut self, tree: TreeId) -> Result<Knowledge, StoreError> {
        match self.current() == Some(tree) {
            true => Ok(self.engine().knowledge().clone()),
            false => Ok(self.record_store.load(tree)?.0),
        }
    }

    /// Stores a new tree without opening it.
    pub fn create(&mut self, knowledge: &Knowledge) -> TreeId {
        self.create_as(knowledge, None, "")
    }

    /// Like [`TreeStore::create`], as a difference from `base`, and with a remark if the title is taken.
    pub(super) fn create_as(&mut self, knowledge: &Knowledge, base: Option<Pack>, remark: &str) -> TreeId {
        let tree = self.record_store.new_tree_id(base);
        self.label(tree, knowledge.title(), remark);
        self.record_store.create(tree, knowledge);
        tree
    }

    /// Settles what a tree about to be stored is listed as. Its title stays, since changing that
    /// would make it differ from the link or backup that it came from.
    pub(super) fn label(&mut self, tree: TreeId, title: &str, remark: &str) {
        let (title, others, key) = (or_untitled(title), self.entries_besides(tree), format!("{LABEL}{tree}"));
        match others.iter().any(|other| other.title == title) {
            true => self.record_store.storage.put(key, free_name(title, remark, &others)),
            false => self.record_store.storage.remove(&key),
        }
    }

    fn entries_besides(&self, tree: TreeId) -> Vec<Entry> {
        self.entries().into_iter().filter(|entry| entry.id != tree).collect()
    }

    /// Gives a tree a title that no other has.
    pub fn rename(&mut self, tree: TreeId, title: &str) -> Result<(), StoreError> {
        self.flush();
        let title = wording::tidy(title);
        if self.entries_besides(tree).iter().any(|other| other.title == title) {
            return Err(StoreError::NameTaken(title));
        }
        self.edit(tree, Edit::Retitle(title))?;
        self.record_store.storage.remove(&format!("{LABEL}{tree}"));
        Ok(())
    }

    /// Stores a copy of a tree and of its unfinished outline, without opening it.
    pub fn duplicate(&mut self, tree: TreeId) -> Result<TreeId, StoreError> {
        let original = self.read(tree)?;
        let unfinished = self.unfinished(tree, &original);
        let title = free_name(or_untitled(original.title()), "copy", &self.entries());
        let knowledge = titled(original, &title);
        let copy = self.create_as(&knowledge, tree.base(), "copy");
        self.add_unfinished(copy, &knowledge, &unfinished);
        self.record_store.copy_left_out(tree, copy);
        Ok(copy)
    }
}

/// A tree's title, or a stand-in if it has none.
pub fn or_untitled(title: &str) -> &str {
    if title.is_empty() { "Untitled" } else { title }
}

/// The first of "Title (remark)", "Title (remark 2)" and so on that is not `taken`.
fn free_name(title: &str, remark: &str, taken: &[Entry]) -> String {
    let name = |number| match (number, remark) {
        (_, "") => format!("{title} ({})", number + 1),
        (1, _) => format!("{title} ({remark})"),
        _ => format!("{title} ({remark} {number})"),
    };
    (1..=taken.len() + 1)
        .map(name)
        .find(|name| taken.iter().all(|entry| entry.title != *name))
        .unwrap_or_default()
}
