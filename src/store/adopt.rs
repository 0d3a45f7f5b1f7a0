//! Taking in trees from links and backups, without replacing or repeating anything.

use super::{Store, StoreError, TreeId, copy_titled};
use crate::formats::compact::{Edition, same, same_beside};
use crate::knowledge::{Edit, Knowledge};
use crate::packs::Pack;

impl Store {
    /// Stores the tree being visited as one of the player's own, and opens that.
    pub fn keep(&mut self) -> Result<(), StoreError> {
        let tree =
            self.adopt(None, apart_from_pack(self.engine().knowledge().clone(), self.pack(), "shared"));
        self.open(tree)
    }

    /// Stores a tree, unless the very same one is here. Additions to a built-in tree join those
    /// made here, unless both sides have edited it: then they become a tree of their own.
    pub fn adopt(&mut self, pack: Option<Pack>, knowledge: Knowledge) -> TreeId {
        self.flush();
        if let Some(pack) = pack
            && self.join_additions(pack, &knowledge) == Ok(true)
        {
            return TreeId::Pack(pack);
        }
        let knowledge = apart_from_pack(knowledge, pack, "restored");
        self.twin_of(&knowledge).unwrap_or_else(|| self.create(&knowledge))
    }

    /// What to merge in place of `theirs`, if it is the open built-in tree plus games. Merged as it
    /// is, it would bring back every built-in thing and fact that was removed or corrected here.
    pub fn without_built_in_part(&self, theirs: &Knowledge) -> Option<Knowledge> {
        let (pack, ours) = (self.pack()?, self.engine().knowledge());
        (theirs.title() == pack.title() && is_unedited(theirs, pack)).then(|| with_games_of(ours, theirs))
    }

    fn join_additions(&mut self, pack: Pack, theirs: &Knowledge) -> Result<bool, StoreError> {
        let ours = self.read(TreeId::Pack(pack))?;
        let same = |one: &Knowledge, other: &Knowledge| same_beside(Edition::current(Some(pack)), one, other);
        let mut joined = with_games_of(theirs, &ours);
        if !(same(&joined, &ours) || is_unedited(&ours, pack)) {
            if !is_unedited(theirs, pack) {
                return Ok(false);
            }
            joined = with_games_of(&ours, theirs);
        }
        if !same(&joined, &ours) {
            self.edit(TreeId::Pack(pack), Edit::Replace(Box::new(joined)))?;
        }
        Ok(true)
    }

    fn twin_of(&mut self, knowledge: &Knowledge) -> Option<TreeId> {
        let things = knowledge.things().count();
        let mut alike = self.entries();
        alike.retain(|entry| {
            entry.pack.is_none() && entry.title == knowledge.title() && entry.things == things
        });
        alike.iter().map(|entry| entry.id).find(|&tree| self.read(tree).is_ok_and(|it| same(&it, knowledge)))
    }
}

/// The knowledge under a title that is not the built-in tree's.
fn apart_from_pack(knowledge: Knowledge, pack: Option<Pack>, remark: &str) -> Knowledge {
    if pack.map(Pack::title) == Some(knowledge.title()) { copy_titled(knowledge, remark) } else { knowledge }
}

/// Whether games alone account for how the knowledge differs from a built-in tree.
fn is_unedited(knowledge: &Knowledge, pack: Pack) -> bool {
    let edition = Edition::current(Some(pack));
    same_beside(edition, &with_games_of(&edition.knowledge, knowledge), knowledge)
}

fn with_games_of(knowledge: &Knowledge, other: &Knowledge) -> Knowledge {
    let mut taught = knowledge.clone();
    for game in other.games() {
        // Only a guide refuses a game that another tree has accepted.
        _ = taught.apply(Edit::Learn(other.lesson_of(game)));
    }
    taught
}
