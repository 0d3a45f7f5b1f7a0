//! Making backups, and taking in trees from files and backups without replacing or repeating anything.

use super::{Entry, Standing, StoreError, TreeId, TreeStore, titled};
use crate::formats::backup::{Backup, Tree};
use crate::formats::compact::{same, same_beside};
use crate::knowledge::{Edit, Kind, Knowledge};
use crate::merging;
use crate::packs::Edition;

/// What restoring a backup did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// The trees that were added, or that gained something.
    pub changed: Vec<TreeId>,
    /// The trees that were here already.
    pub unchanged: Vec<TreeId>,
    /// Whether any score or game was new.
    pub has_new_scores: bool,
}

impl TreeStore {
    /// Every tree that holds something of the player's, unsaved work and unfinished outlines included,
    /// and the scores.
    pub fn backup(&mut self) -> Backup {
        self.flush();
        let mut backup = Backup::default();
        for tree in self.record_store.trees() {
            match self.read(tree) {
                Ok(knowledge) => backup.trees.push(Tree {
                    base: tree.base(),
                    is_built_in: tree.pack().is_some(),
                    unfinished: self.unfinished(tree, &knowledge),
                    unticked: self.unticked(tree, &knowledge),
                    knowledge,
                }),
                Err(error) => backup.left_out.push((self.entry(tree).title, error.to_string())),
            }
        }
        backup.logs = self.log_names().into_iter().map(|name| (name.clone(), self.log(&name))).collect();
        backup
    }

    /// Stores each tree of a backup that is not here. Additions to a built-in tree join those made
    /// here, unless both sides have edited it: then they become a tree of their own.
    pub fn restore(&mut self, backup: &Backup) -> Restored {
        self.flush();
        let mut restored = Restored::default();
        for Tree { base, is_built_in, knowledge, unfinished, unticked } in &backup.trees {
            let built_in = base.filter(|_| *is_built_in).map(TreeId::Pack);
            let joined = built_in.and_then(|tree| Some((tree, self.join(tree, knowledge).ok()??)));
            // One tree here stands for only one in the backup, so two equal trees come back as two.
            let is_free = |tree: TreeId| {
                tree.pack().is_none()
                    && !restored.changed.contains(&tree)
                    && !restored.unchanged.contains(&tree)
            };
            let (tree, is_changed) = joined
                .or_else(|| Some((self.exact_twin_of(knowledge, &is_free)?, false)))
                .unwrap_or_else(|| (self.create_as(knowledge, *base, "restored"), true));
            let has_unticked = self.untick(tree, knowledge, unticked);
            match self.add_unfinished(tree, knowledge, unfinished) || has_unticked || is_changed {
                true => restored.changed.push(tree),
                false => restored.unchanged.push(tree),
            }
        }
        for (name, lines) in &backup.logs {
            restored.has_new_scores |= self.add_to_log(name, lines);
        }
        restored
    }

    /// Stores the open tree as one of the player's own. If it is a link to a tree that they have
    /// already, that one is opened instead.
    pub fn keep(&mut self) -> Result<(), StoreError> {
        self.sync();
        if self.standing() == Standing::Visiting
            && let Some(twin) = self.exact_twin_of(&self.engine().knowledge().clone(), &|_| true)
        {
            let visited = self.engine().knowledge();
            self.untick(twin, visited, &self.unticked(self.id(), visited));
            return self.open(twin);
        }
        self.store_open();
        Ok(())
    }

    /// Stores a tree, unless the very same one is here.
    pub fn adopt(&mut self, knowledge: &Knowledge) -> TreeId {
        self.flush();
        self.exact_twin_of(knowledge, &|_| true).unwrap_or_else(|| self.create(knowledge))
    }

    /// The stored tree that is the same in all but its title and the dates of its games.
    pub fn twin_of(&mut self, knowledge: &Knowledge) -> Option<Entry> {
        self.find_twin(knowledge, &|_| true, &|stored| {
            same_undated(titled(knowledge.clone(), stored.title()), stored)
        })
    }

    /// The stored tree that these most plausibly belong to, or the `usual` one if nothing points to any.
    pub fn merge_target(&mut self, incoming: &[Knowledge], usual: Option<TreeId>) -> Option<TreeId> {
        let (mut entries, editions) = (self.entries(), self.editions().clone());
        entries.retain(|entry| entry.kind == Kind::Guessing);
        entries.sort_by_key(|entry| Some(entry.id) != usual);
        let mine = entries.iter().filter_map(|entry| Some((entry.id, self.read(entry.id).ok()?)));
        merging::target(&Vec::from_iter(incoming), mine, &editions)
    }

    fn exact_twin_of(&mut self, knowledge: &Knowledge, is_free: &dyn Fn(TreeId) -> bool) -> Option<TreeId> {
        let may_be = |entry: &Entry| is_free(entry.id) && entry.title.starts_with(knowledge.title());
        self.find_twin(knowledge, &may_be, &|stored| same_undated(knowledge.clone(), stored))
            .map(|entry| entry.id)
    }

    fn find_twin(
        &mut self,
        knowledge: &Knowledge,
        may_be: &dyn Fn(&Entry) -> bool,
        is: &dyn Fn(Knowledge) -> bool,
    ) -> Option<Entry> {
        // Version 1 counted a guide's outcomes by place.
        let sizes = [knowledge.distinct_things(), knowledge.things().count()];
        let mut alike =
            self.entries().into_iter().filter(|entry| sizes.contains(&entry.things) && may_be(entry));
        alike.find(|entry| self.read(entry.id).is_ok_and(is))
    }

    /// Makes a tree hold all that it and another state of it hold, and says whether that changed
    /// it. Gives `None` if both have edits besides games, which cannot be joined.
    pub(super) fn join(&mut self, tree: TreeId, theirs: &Knowledge) -> Result<Option<bool>, StoreError> {
        let ours = self.read(tree)?;
        let editions = self.editions().clone();
        let edition = editions.get(tree.base())?;
        let same = |one: &Knowledge, other: &Knowledge| same_beside(edition, one, other);
        let is_unedited = |knowledge| edition.pack.is_some() && is_unedited(knowledge, edition);
        let mut joined = with_games_of(theirs, &ours);
        if !(same(&joined, &ours) || is_unedited(&ours)) {
            if !is_unedited(theirs) {
                return Ok(None);
            }
            joined = with_games_of(&ours, theirs);
        }
        let is_changed = !same(&joined, &ours);
        if is_changed {
            self.edit(tree, Edit::Replace(Box::new(joined)))?;
        }
        Ok(Some(is_changed))
    }
}

/// Links carry no dates, so those tell no trees apart.
fn same_undated(one: Knowledge, other: Knowledge) -> bool {
    same(&one.undated(), &other.undated())
}

/// Whether games alone account for how the knowledge differs from a built-in tree.
fn is_unedited(knowledge: &Knowledge, edition: &Edition) -> bool {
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
