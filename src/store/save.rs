//! Saving the open tree, and following what other tabs do to it.

use super::key::{Key, Role};
use super::open::{Open, Standing};
use super::record::Header;
use super::record_store::TreeRecords;
use super::recover::Basis;
use super::{StoreError, TreeId, TreeStore, copy_titled};

/// Lessons are folded into a save once there are this many, so that few are replayed at start.
const FOLD_AFTER: usize = 20;

impl TreeStore {
    pub(super) fn catch_up(&mut self) -> Result<(), StoreError> {
        let tree = self.open.tree;
        if self.open.edited {
            self.save(tree);
        }
        if self.open.tree != tree {
            // The edits went into a copy, which is now the open tree.
            return Ok(());
        }
        match (self.record_store.has(tree), self.open.standing) {
            (true, Standing::Stored) => {}
            (_, Standing::Awaited) if self.editions().get(tree.base()).is_err() => return Ok(()),
            (true, _) => return self.read_again(),
            (false, Standing::Awaited) => return self.open_deleted(tree),
            // A tree of which only lessons are left never had a save.
            (false, Standing::Stored) if self.open.basis.save.is_none() => {}
            (false, Standing::Stored) => {
                self.open.standing = Standing::DeletedElsewhere;
                return Ok(());
            }
            (false, _) => return Ok(()),
        }
        self.record_store.settle(tree);
        let records = self.record_store.records(tree);
        let head = self.record_store.head(&records);
        let fold = head
            .filter(|&head| Some(head) != self.open.basis.save)
            .and_then(|head| self.only_folded(head, &records));
        let Open { engine, history, basis, .. } = &mut self.open;
        if (head != basis.save && fold.is_none()) || !basis.replayed.iter().all(|&id| records.has_lesson(id))
        {
            return self.read_again();
        }
        self.record_store.replay(&records, basis, &mut |edit| {
            engine.apply_by(edit, |knowledge, edit| history.adopt(knowledge, edit))?;
            self.revision += 1;
            Ok(())
        })?;
        if let Some(folded) = fold {
            basis.replayed.retain(|id| !folded.contains(id));
            (basis.save, basis.folded) = (head, folded);
        }
        Ok(())
    }

    fn read_again(&mut self) -> Result<(), StoreError> {
        let open = Open::load(&mut self.record_store, self.open.tree)?;
        self.switch_to(open);
        Ok(())
    }

    /// The lessons in another tab's save, if replaying them is all it takes to be level with it.
    fn only_folded(&self, head: Key, records: &TreeRecords) -> Option<Vec<u32>> {
        let basis = &self.open.basis;
        let follows = head.role == Role::Save { parent: basis.save.map_or(0, |save| save.id) };
        let folded = self.record_store.header(head).filter(|header| follows && !header.edited)?.folded;
        folded.iter().all(|&id| basis.has_seen(id) || records.has_lesson(id)).then_some(folded)
    }

    /// Saves lessons that have records of their own, so it is skipped while storage refuses.
    pub(super) fn fold(&mut self, tree: TreeId) {
        if self.open.basis.replayed.len() < FOLD_AFTER || self.record_store.storage.refusal().is_some() {
            return;
        }
        let (key, header, record) = self.next_save(tree, self.open.basis.save, false);
        if self.record_store.storage.durable.set(&key.to_string(), &record).is_ok() {
            self.saved(key, header);
        }
    }

    fn save(&mut self, tree: TreeId) {
        let records = self.record_store.records(tree);
        if self.record_store.is_newer(&records) {
            let copy = copy_titled(self.open.engine.knowledge().clone(), "from an older version");
            self.record_store.copies.push(copy.title().to_owned());
            let id = self.record_store.new_tree_id(tree.base());
            self.record_store.copy_left_out(tree, id);
            self.switch_to(Open::new(id, Standing::Visiting, copy));
            self.store_open();
            return;
        }
        let base = self.open.basis.save;
        let (mut key, header, record) = self.next_save(tree, base, true);
        if self.record_store.head(&records).is_some_and(|head| Some(head) != base) {
            // Another tab saved first, and must win.
            key.order = 0;
        }
        // A save that is still waiting is replaced, not followed.
        if let Some(waiting) = base.filter(|&base| self.record_store.is_waiting(base)) {
            key = Key { role: waiting.role, order: waiting.order.min(key.order), ..key };
            self.record_store.remove(waiting);
        }
        self.record_store.put(key, record);
        self.saved(key, header);
    }

    fn next_save(&mut self, tree: TreeId, base: Option<Key>, edited: bool) -> (Key, Header, String) {
        let (order, parent) = base.map_or((0, 0), |base| (base.order, base.id));
        let key = self.record_store.new_key(tree, order.saturating_add(1), Role::Save { parent });
        let Open { engine, basis, .. } = &self.open;
        let folded = self
            .record_store
            .records(tree)
            .lessons()
            .map(|key| key.id)
            .filter(|&id| basis.has_seen(id))
            .collect();
        let header = Header { edited, folded, ..Header::of(engine.knowledge()) };
        let record = header.record(&self.record_store.compact(tree, engine.knowledge()));
        (key, header, record)
    }

    fn saved(&mut self, key: Key, header: Header) {
        self.open.basis = Basis { save: Some(key), folded: header.folded, replayed: Vec::new() };
        self.open.edited = false;
        self.record_store.settle(key.tree);
        self.record_store.prune(key.tree, 2);
    }
}
