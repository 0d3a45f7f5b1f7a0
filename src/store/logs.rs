//! Named lists of lines that only grow: the scores, and the moves of a game.
//!
//! Adding to a log writes all of it under a new key, and then removes the keys that were read. Two
//! tabs that add at once leave two keys, and a log is every line of all its keys.

use std::collections::HashSet;

use super::TreeStore;
use super::key::LOG;

impl TreeStore {
    /// A log's lines, each once, oldest first.
    pub fn log(&self, name: &str) -> Vec<String> {
        self.lines_under(&self.keys_of_log(name))
    }

    /// The name of every log, in order.
    pub fn log_names(&self) -> Vec<String> {
        let keys = self.record_store.storage.keys();
        let mut names: Vec<_> = keys.iter().filter_map(|key| name_of(key)).map(str::to_owned).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Adds the lines that a log lacks, and says whether there were any.
    pub fn add_to_log(&mut self, name: &str, added: &[String]) -> bool {
        let earlier = self.keys_of_log(name);
        let mut lines = self.lines_under(&earlier);
        let known = lines.len();
        extend_once(&mut lines, added.iter().map(String::as_str));
        if lines.len() == known {
            return false;
        }
        let key = format!("{LOG}{name}:{}", self.record_store.random.u32(..));
        let storage = &mut self.record_store.storage;
        storage.put(key.clone(), lines.join("\n"));
        for old in earlier {
            if storage.is_waiting(&old) || !storage.is_waiting(&key) {
                storage.remove(&old);
            }
        }
        true
    }

    /// Removes a whole log.
    pub fn remove_log(&mut self, name: &str) {
        self.keys_of_log(name).iter().for_each(|key| self.record_store.storage.remove(key));
    }

    fn keys_of_log(&self, name: &str) -> Vec<String> {
        let mut keys = self.record_store.storage.keys();
        keys.retain(|key| name_of(key) == Some(name));
        // Every tab must see the lines in the same order.
        keys.sort_unstable();
        keys
    }

    fn lines_under(&self, keys: &[String]) -> Vec<String> {
        let mut lines = Vec::new();
        for text in keys.iter().filter_map(|key| self.record_store.storage.get(key)) {
            extend_once(&mut lines, text.lines());
        }
        lines
    }
}

fn name_of(key: &str) -> Option<&str> {
    Some(key.strip_prefix(LOG)?.rsplit_once(':')?.0)
}

fn extend_once<'a>(lines: &mut Vec<String>, more: impl Iterator<Item = &'a str>) {
    let mut seen: HashSet<String> = lines.iter().cloned().collect();
    lines.extend(more.map(str::to_owned).filter(|line| seen.insert(line.clone())));
}
