//! A list of things or questions with stable ids, found by any of their spellings.

use std::collections::HashMap;
use std::iter::once;
use std::sync::{Arc, OnceLock};

/// Something with a main spelling and perhaps others.
pub(in crate::knowledge) trait Spelled {
    fn text(&self) -> &str;
    fn aliases(&self) -> &[String];
    /// What two spellings share when they mean the same.
    fn key(text: &str) -> String;

    fn spellings(&self) -> impl Iterator<Item = &str> {
        once(self.text()).chain(self.aliases().iter().map(String::as_str))
    }
}

#[derive(Clone, Debug)]
pub(in crate::knowledge) struct Registry<T> {
    entries: Vec<Option<T>>,
    /// `None` where equal spellings stay apart.
    by_key: Option<OnceLock<Arc<Index>>>,
}

/// It is made by the first look-up, and copies share it until a spelling changes. Playing needs none.
type Index = HashMap<String, Bearers>;

fn enter<T: Spelled>(index: &mut Index, id: u32, entry: &T) {
    for text in entry.spellings() {
        index.entry(T::key(text)).or_insert(Bearers::One(id)).add(id);
    }
}

/// The entries that go by one key, in order of id. Nearly always there is one, which needs no allocation.
#[derive(Clone, Debug)]
enum Bearers {
    One(u32),
    Several(Vec<u32>),
}

impl Bearers {
    fn ids(&self) -> &[u32] {
        match self {
            Self::One(id) => std::slice::from_ref(id),
            Self::Several(ids) => ids,
        }
    }

    fn add(&mut self, id: u32) {
        if let Err(at) = self.ids().binary_search(&id) {
            let mut ids = self.ids().to_vec();
            ids.insert(at, id);
            *self = Self::Several(ids);
        }
    }
}

impl<T: Spelled> Registry<T> {
    pub fn new(one_per_spelling: bool) -> Self {
        Self { entries: Vec::new(), by_key: one_per_spelling.then(OnceLock::new) }
    }

    /// A registry of entries whose main spellings are known to differ.
    pub fn of(entries: Vec<Option<T>>) -> Self {
        Self { entries, ..Self::new(true) }
    }

    fn index(&self) -> Option<&Index> {
        Some(self.by_key.as_ref()?.get_or_init(|| {
            let mut index = Index::with_capacity(self.iter().map(|(_, it)| 1 + it.aliases().len()).sum());
            self.iter().for_each(|(id, entry)| enter(&mut index, id, entry));
            Arc::new(index)
        }))
    }

    pub fn get(&self, id: u32) -> Option<&T> {
        self.entries.get(id as usize)?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        (0..).zip(&self.entries).filter_map(|(id, entry)| Some((id, entry.as_ref()?)))
    }

    pub fn id_limit(&self) -> usize {
        self.entries.len()
    }

    /// The entry that a spelling means. A main spelling outranks another entry's alias.
    pub fn find(&self, text: &str) -> Option<u32> {
        let ids = self.bearers(text);
        if let [only] = ids {
            return Some(*only);
        }
        let exact = ids.iter().find(|&&id| self.get(id).is_some_and(|entry| entry.text() == text));
        exact.copied().or_else(|| self.find_main(text)).or(ids.first().copied())
    }

    /// The entry whose main spelling this is.
    pub fn find_main(&self, text: &str) -> Option<u32> {
        let is_main = |entry: &T| entry.aliases().is_empty() || T::key(entry.text()) == T::key(text);
        self.bearers(text).iter().copied().find(|&id| self.get(id).is_some_and(is_main))
    }

    /// The entries that go by a spelling, as their main one or another.
    pub fn bearers(&self, text: &str) -> &[u32] {
        self.index().and_then(|index| index.get(&T::key(text))).map_or(&[], Bearers::ids)
    }

    /// Hands out an id that nothing has had before.
    pub fn reserve(&mut self) -> u32 {
        self.entries.push(None);
        self.entries.len() as u32 - 1
    }

    /// Sets or removes the entry for a reserved id, and returns what was there.
    pub fn replace(&mut self, id: u32, entry: Option<T>) -> Option<T> {
        let slot = self.entries.get_mut(id as usize)?;
        let same_spellings =
            matches!((&*slot, &entry), (Some(old), Some(new)) if old.spellings().eq(new.spellings()));
        if let Some(by_key) = self.by_key.as_mut().and_then(OnceLock::get_mut).filter(|_| !same_spellings) {
            let by_key = Arc::make_mut(by_key);
            for key in slot.iter().flat_map(T::spellings).map(T::key) {
                if let Some(bearers) = by_key.remove(&key) {
                    let ids: Vec<_> = bearers.ids().iter().copied().filter(|&other| other != id).collect();
                    by_key.extend((!ids.is_empty()).then_some((key, Bearers::Several(ids))));
                }
            }
            entry.iter().for_each(|entry| enter(by_key, id, entry));
        }
        std::mem::replace(slot, entry)
    }

    /// Changes an entry in place. The change must leave its spellings alone.
    pub fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        self.entries.get_mut(id as usize)?.as_mut()
    }

    /// Main spellings that lead to another entry than their own.
    pub fn clashes(&self) -> impl Iterator<Item = &str> {
        let misleads =
            |&(id, entry): &(u32, &T)| self.by_key.is_some() && self.find(entry.text()) != Some(id);
        self.iter().filter(misleads).map(|(_, entry)| entry.text())
    }

    /// Whether a new entry with this main spelling would repeat one that is here.
    ///
    /// Version 1 told apart spellings that differ only in their Unicode, and its files name each exactly.
    pub fn would_repeat(&self, text: &str) -> bool {
        let repeats = |known: &str| {
            known == text || (known.is_ascii() && text.is_ascii() && T::key(known) == T::key(text))
        };
        self.bearers(text).iter().filter_map(|&id| self.get(id)).any(|entry| repeats(entry.text()))
    }
}
