//! Bringing things back from Recently deleted, without losing what was done since.

use std::collections::HashSet;

use super::deleted::{Content, Whereabouts, fingerprint};
use super::open::{Open, Standing};
use super::{Deleted, Keep, Reason, StoreError, TreeId, TreeStore, record, titled};
use crate::formats::compact::{self, CompactError};
use crate::knowledge::{Edit, Kind, Knowledge};

impl TreeStore {
    /// Brings something back, and says which tree it is in. Games played since are kept. If a tree
    /// goes back to an earlier state, its present state is kept as `keep` says, unless `deleted` came
    /// straight from [`TreeStore::replace`] and nothing has changed since.
    pub fn bring_back(&mut self, deleted: &Deleted, keep: Keep) -> Result<TreeId, StoreError> {
        self.flush();
        let (record, content) = self.content_of(deleted)?;
        let (tree, is_here) = (deleted.tree, self.record_store.has(deleted.tree));
        let knowledge = match deleted.reason {
            Reason::Text if is_here => self.read(tree)?,
            Reason::Text => Knowledge::empty(Kind::Guide, &deleted.title),
            _ => compact::read(&content.tree, self.editions()).map_err(unreadable)?.knowledge,
        };
        let home = match deleted.reason {
            Reason::Delete if !is_here => {
                self.label(tree, knowledge.title(), "brought back");
                self.record_store.create(tree, &knowledge);
                tree
            }
            Reason::Delete if matches!(self.join(tree, &knowledge), Ok(Some(_))) => tree,
            Reason::Text if is_here => tree,
            Reason::Merge | Reason::Rebuild | Reason::GoingBack | Reason::Overwrite if is_here => {
                self.go_back(deleted, knowledge.clone(), &content, keep)?;
                tree
            }
            _ => self.create_as(&knowledge, tree.base(), "brought back"),
        };
        self.add_unfinished(home, &knowledge, &content.unfinished);
        self.inherit_left_out(home, self.record_store.left_out(tree).or(content.left_out));
        self.discard_deleted(deleted);
        if let (Some(_), Whereabouts::Stored(key)) = (self.refusal_of(home), &deleted.place) {
            // Even its room was not enough, so this is still the only lasting copy.
            _ = self.record_store.storage.durable.set(key, &record);
        }
        self.sync();
        Ok(home)
    }

    /// Opens a tree that was deleted, without storing it, for a tab that was reloaded with it open.
    pub fn visit_deleted(&mut self, tree: TreeId) -> Result<(), StoreError> {
        self.flush();
        self.open_deleted(tree)
    }

    pub(super) fn open_deleted(&mut self, tree: TreeId) -> Result<(), StoreError> {
        let is_it = |deleted: &Deleted| deleted.tree == tree && deleted.reason == Reason::Delete;
        let deleted = self.recently_deleted().into_iter().find(is_it).ok_or(StoreError::Gone)?;
        self.switch_to(match compact::read(&self.content_of(&deleted)?.1.tree, self.editions()) {
            Err(CompactError::Missing(_)) => Open::awaited(tree),
            read => Open::new(tree, Standing::DeletedElsewhere, read.map_err(unreadable)?.knowledge),
        });
        Ok(())
    }

    fn content_of(&self, deleted: &Deleted) -> Result<(String, Content), StoreError> {
        let record = match &deleted.place {
            Whereabouts::Stored(key) => self.record_store.storage.get(key).ok_or(StoreError::Gone)?,
            Whereabouts::InMemory(record) => record.clone(),
        };
        let json = record::split(&record).map_err(unreadable)?.1;
        let content = serde_json::from_str(json).map_err(|_| StoreError::Damaged)?;
        Ok((record, content))
    }

    fn go_back(
        &mut self,
        deleted: &Deleted,
        old: Knowledge,
        content: &Content,
        keep: Keep,
    ) -> Result<(), StoreError> {
        let tree = deleted.tree;
        let present = self.read(tree)?;
        let gained: HashSet<_> = content.gained.iter().collect();
        let mut old = titled(old, present.title());
        for game in present.games().iter().filter(|game| !gained.contains(&game.id.0)) {
            // A game that is known changes nothing.
            _ = old.apply(Edit::Learn(present.lesson_of(game)));
        }
        let now = fingerprint(&self.record_store, tree, &present);
        if Some(now) != deleted.successor && now != fingerprint(&self.record_store, tree, &old) {
            let content = Content::replaced(&self.record_store, tree, &present, &old);
            self.keep_deleted(tree, &present, Reason::GoingBack, &content, keep)?;
        }
        self.edit(tree, Edit::Replace(Box::new(old)))
    }
}

fn unreadable(error: CompactError) -> StoreError {
    match error {
        CompactError::Newer => StoreError::Newer,
        CompactError::Missing(missing) => missing.into(),
        _ => StoreError::Damaged,
    }
}
