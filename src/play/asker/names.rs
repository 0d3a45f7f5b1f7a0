//! Finding things by any of their names while somebody types. Only popularity orders them, so the
//! order says nothing of the secret.

use crate::knowledge::spelling::{likeness_key, nearest, search_key};
use crate::knowledge::{Article, Knowledge, Name, ThingId};

/// The most that a plural or a space changes the end of a name.
const SLACK: usize = 3;

/// One name of one thing.
#[derive(Debug)]
pub(super) struct Entry {
    key: String,
    /// The key of the name without the words that say which, if it has any.
    short_key: Option<String>,
    pub thing: ThingId,
    /// Which of its other names this is, unless it is the main one.
    alias: Option<usize>,
}

impl Entry {
    /// The name with its article.
    pub fn phrase(&self, knowledge: &Knowledge) -> String {
        let Some(thing) = knowledge.thing(self.thing) else { return String::new() };
        match self.alias.map(|at| Name::new(&thing.aliases[at])) {
            Some(alias) if thing.name.article() == Article::None => alias.text().to_owned(),
            Some(alias) => alias.phrase(),
            None => thing.name.phrase(),
        }
    }
}

/// Main names, and then other names.
#[derive(Debug)]
pub(super) struct Names(Vec<Entry>);

impl Names {
    pub fn new(knowledge: &Knowledge, by_popularity: &[ThingId]) -> Self {
        let (mut main, mut others) = (Vec::new(), Vec::new());
        for (id, thing) in by_popularity.iter().filter_map(|&id| Some((id, knowledge.thing(id)?))) {
            let entry = |name: &str, alias| {
                let short = name.split_once(" from ").or_else(|| name.split_once(", "));
                Entry { key: search_key(name), short_key: short.map(|it| search_key(it.0)), thing: id, alias }
            };
            main.push(entry(thing.name.text(), None));
            others.extend(thing.aliases.iter().enumerate().map(|(at, alias)| entry(alias, Some(at))));
        }
        main.append(&mut others);
        Self(main)
    }

    /// The names that are this one, or failing that differ only in number or spacing.
    pub fn alike(&self, typed: &str) -> Vec<&Entry> {
        let key = search_key(typed);
        let same: Vec<_> = self.0.iter().filter(|entry| entry.key == key).collect();
        if !same.is_empty() || key.len() <= 2 {
            return same;
        }
        let (likeness, start) = (likeness_key(typed), &key.as_bytes()[..if key.len() > 5 { 3 } else { 2 }]);
        let is_near = |entry: &&Entry| {
            entry.key.len().abs_diff(key.len()) <= SLACK && entry.key.as_bytes().starts_with(start)
        };
        self.0.iter().filter(is_near).filter(|entry| likeness_key(&entry.key) == likeness).collect()
    }

    /// The names that are this one with words that say which: "Link from Zelda" for "Link".
    pub fn shortened_to(&self, typed: &str) -> impl Iterator<Item = &Entry> {
        let key = Some(search_key(typed));
        self.0.iter().filter(move |entry| entry.short_key == key)
    }

    /// The things that go by a name.
    pub fn bearers(&self, name: &str) -> Vec<ThingId> {
        self.alike(name).into_iter().map(|entry| entry.thing).collect()
    }

    /// Up to `count` names that the typing starts or ends, or else the one that it misspells.
    pub fn near(&self, typed: &str, count: usize) -> Vec<&Entry> {
        let key = search_key(typed);
        let mut found: Vec<&Entry> = Vec::new();
        if key.len() < 2 {
            return found;
        }
        let ends = |entry: &&Entry| entry.key.strip_suffix(&key).is_some_and(|start| start.ends_with(' '));
        for entry in
            self.0.iter().filter(|entry| entry.key.starts_with(&key)).chain(self.0.iter().filter(ends))
        {
            if found.len() == count {
                break;
            } else if found.iter().all(|earlier| earlier.thing != entry.thing) {
                found.push(entry);
            }
        }
        if found.is_empty() {
            let same_start = self.0.iter().filter(|entry| entry.key.bytes().next() == key.bytes().next());
            found.extend(nearest(&key, same_start.map(|entry| (entry, entry.key.as_str())), str::to_owned));
        }
        found
    }
}
