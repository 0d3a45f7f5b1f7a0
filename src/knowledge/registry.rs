//! A list of things or questions with stable ids, found by any of their spellings.

use std::collections::HashMap;
use std::iter::once;

/// Something with a main spelling and perhaps others.
pub(super) trait Spelled {
    fn text(&self) -> &str;
    fn aliases(&self) -> &[String];
    /// What two spellings share when they mean the same.
    fn key(text: &str) -> String;

    fn spellings(&self) -> impl Iterator<Item = &str> {
        once(self.text()).chain(self.aliases().iter().map(String::as_str))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Registry<T> {
    entries: Vec<Option<T>>,
    /// `None` where equal spellings stay apart. A spelling belongs to the first entry to claim it.
    by_key: Option<HashMap<String, u32>>,
}

impl<T: Spelled> Registry<T> {
    pub fn new(one_per_spelling: bool) -> Self {
        Self { entries: Vec::new(), by_key: one_per_spelling.then(HashMap::new) }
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

    pub fn find(&self, text: &str) -> Option<u32> {
        self.by_key.as_ref()?.get(&T::key(text)).copied()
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
        if let Some(by_key) = self.by_key.as_mut().filter(|_| !same_spellings) {
            for key in slot.iter().flat_map(T::spellings).map(T::key) {
                if by_key.get(&key) == Some(&id) {
                    by_key.remove(&key);
                }
            }
            for key in entry.iter().flat_map(T::spellings).map(T::key) {
                by_key.entry(key).or_insert(id);
            }
        }
        std::mem::replace(slot, entry)
    }

    /// Changes an entry in place. The change must leave its spellings alone.
    pub fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        self.entries.get_mut(id as usize)?.as_mut()
    }

    /// Spellings that lead to another entry than the one that lists them.
    pub fn clashes(&self) -> impl Iterator<Item = &str> {
        let listed = self.iter().flat_map(|(id, entry)| entry.spellings().map(move |text| (id, text)));
        listed
            .filter(|&(id, text)| self.by_key.is_some() && self.find(text) != Some(id))
            .map(|(_, text)| text)
    }
}
