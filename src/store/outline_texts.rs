//! The outline text typed for each guide.
//!
//! Each stretch of typing has a key of its own, so no tab writes over another's text. The text that
//! it began from is removed once the new one is safe, and only if nobody has typed more there.

use super::deleted::Content;
use super::key::{OUTLINE_TEXT, tree_of};
use super::record_store::RecordStore;
use super::{Deleted, Keep, Reason, StoreError, TreeId, TreeStore};
use crate::guide::outline_text::{OutlineText, Unfinished};
use crate::knowledge::Knowledge;

/// In the tab's own storage, starts the key that says which of a guide's texts this tab typed.
const TYPED_HERE: &str = "twigged:typed-here:";

/// Taking more bytes than this out of another tab's text in one change is replacing it.
const SMALL_CUT: usize = 8;

/// One stored text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    key: String,
    /// The text, and how it stands to its guide.
    pub outline_text: OutlineText,
}

/// This tab's stretch of typing.
pub(super) struct Writing {
    tree: TreeId,
    key: String,
    began_from: Option<Typed>,
}

impl RecordStore {
    fn texts(&self, tree: TreeId) -> Vec<Typed> {
        let mut keys = self.storage.keys();
        keys.retain(|key| key.starts_with(OUTLINE_TEXT) && tree_of(key) == Some(tree));
        keys.sort();
        let read =
            |key: String| Some(Typed { outline_text: OutlineText::resume(&self.storage.get(&key)?)?, key });
        keys.into_iter().filter_map(read).collect()
    }

    fn new_text_key(&mut self, tree: TreeId) -> String {
        format!("{OUTLINE_TEXT}{tree}:{}", self.random.u32(..))
    }

    fn typed_here(&self, tree: TreeId) -> Option<String> {
        self.storage.tab.get(&format!("{TYPED_HERE}{tree}"))
    }

    fn put_text(&mut self, tree: TreeId, key: String, outline_text: &OutlineText) {
        _ = self.storage.tab.set(&format!("{TYPED_HERE}{tree}"), &key);
        self.put_work(key, outline_text.save());
    }

    /// Version 1 kept a copy of the text in the tab, which may be the only one.
    pub(super) fn take_in_version_1_text(&mut self) {
        for key in self.storage.tab.keys().into_iter().filter(|key| key.starts_with(OUTLINE_TEXT)) {
            let saved =
                self.storage.tab.get(&key).filter(|saved| self.storage.get(&key).as_ref() != Some(saved));
            let outline_text =
                saved.and_then(|saved| OutlineText::resume(&saved)).filter(OutlineText::is_ahead);
            if let Some((tree, outline_text)) = tree_of(&key).filter(|&tree| self.has(tree)).zip(outline_text)
            {
                let own = self.new_text_key(tree);
                self.put_text(tree, own, &outline_text);
            }
            self.storage.tab.remove(&key);
        }
    }
}

impl TreeStore {
    /// Begins typing the open guide, from its unfinished text if it has any, and this tab's first.
    pub fn resume_outline_text(&mut self) -> Option<OutlineText> {
        let here = self.record_store.typed_here(self.id());
        let rank = |typed: &Typed| (typed.outline_text.is_ahead(), Some(&typed.key) == here.as_ref());
        let typed = self.texts(self.id()).into_iter().max_by_key(rank);
        self.begin_writing(typed.clone());
        typed.map(|typed| typed.outline_text)
    }

    /// Begins typing the open guide from this text, or from none. Any other text stays.
    pub fn begin_writing(&mut self, began_from: Option<Typed>) {
        let tree = self.id();
        self.writing = Some(Writing { tree, key: self.record_store.new_text_key(tree), began_from });
    }

    /// Keeps what is typed for the open guide, errors and all. `now` is in milliseconds since 1970.
    pub fn save_outline_text(&mut self, outline_text: &OutlineText, now: u64) {
        let tree = self.id();
        if self.writing.as_ref().is_none_or(|writing| writing.tree != tree) {
            self.begin_writing(None);
        }
        let Some(Writing { key, mut began_from, .. }) = self.writing.take() else { return };
        let first_change = began_from.clone().filter(|_| self.record_store.storage.get(&key).is_none());
        if first_change.as_ref().is_none_or(|old| old.outline_text.save() != outline_text.save()) {
            if let Some(old) = first_change
                && old.outline_text.is_ahead()
                && self.record_store.typed_here(tree).as_ref() != Some(&old.key)
                && bytes_cut(old.outline_text.text(), outline_text.text()) > SMALL_CUT
                && self.keep_text(&old.outline_text, Keep::From(now)).is_err()
            {
                began_from = None;
            }
            self.store_open();
            self.record_store.put_text(tree, key.clone(), outline_text);
        }
        // Comments alone do not change the guide, so this tab may never have shown another's.
        for other in self.record_store.texts(tree) {
            if other.key != key
                && Some(&other) != began_from.as_ref()
                && !other.outline_text.is_ahead()
                && other.outline_text.has_comments_besides(outline_text)
                && self.keep_text(&other.outline_text, Keep::From(now)).is_ok()
            {
                self.record_store.storage.remove(&other.key);
            }
        }
        self.writing = Some(Writing { tree, key, began_from });
        self.clear_superseded_text();
    }

    /// Once this tab's text is safe, removes what it began from and any text that the guide has.
    pub(super) fn clear_superseded_text(&mut self) {
        let Some(writing) = &mut self.writing else { return };
        if self.record_store.storage.is_waiting(&writing.key)
            || self.record_store.storage.get(&writing.key).is_none()
        {
            return;
        }
        let began_from = writing.began_from.take();
        for old in self.record_store.texts(writing.tree).into_iter().filter(|old| old.key != writing.key) {
            if !old.outline_text.is_ahead() || Some(&old) == began_from.as_ref() {
                self.record_store.storage.remove(&old.key);
            }
        }
    }

    /// A guide's texts, without one that this tab has typed on from.
    fn texts(&self, tree: TreeId) -> Vec<Typed> {
        let mut texts = self.record_store.texts(tree);
        if let Some(writing) =
            self.writing.as_ref().filter(|it| texts.iter().any(|typed| typed.key == it.key))
        {
            texts.retain(|typed| Some(typed) != writing.began_from.as_ref());
        }
        texts
    }

    /// The unfinished texts for the open guide besides the one being typed here.
    pub fn other_texts(&self) -> Vec<Typed> {
        let is_ours = |typed: &Typed| {
            self.writing
                .as_ref()
                .is_some_and(|it| typed.key == it.key || Some(typed) == it.began_from.as_ref())
        };
        self.texts(self.id())
            .into_iter()
            .filter(|typed| typed.outline_text.is_ahead() && !is_ours(typed))
            .collect()
    }

    /// Whether text was typed for the open guide that the guide does not have.
    pub fn has_unfinished_text(&self) -> bool {
        self.texts(self.id()).iter().any(|typed| typed.outline_text.is_ahead())
    }

    /// The open guide's outline: as it was typed, comments and all, if a stored text still says what
    /// the guide does. `None` if the guide is too deep for one.
    pub fn text_of_guide(&self) -> Option<OutlineText> {
        let guide = self.engine().knowledge();
        let typed = self.texts(self.id()).iter().find_map(|typed| typed.outline_text.as_text_of(guide));
        typed.or_else(|| OutlineText::of(guide).ok())
    }

    /// Moves one of the open guide's texts to Recently deleted.
    pub fn drop_text(&mut self, outline_text: &OutlineText, keep: Keep) -> Result<Deleted, StoreError> {
        let deleted = self.keep_text(outline_text, keep)?;
        let is_it = |typed: &Typed| typed.outline_text.text() == outline_text.text();
        let shown = self.texts(self.id());
        let is_ours = shown
            .iter()
            .any(|typed| is_it(typed) && self.writing.as_ref().is_some_and(|it| it.key == typed.key));
        for typed in self.record_store.texts(self.id()) {
            if is_it(&typed) || (is_ours && !shown.contains(&typed)) {
                self.record_store.storage.remove(&typed.key);
            }
        }
        Ok(deleted)
    }

    /// Puts a copy of a text in Recently deleted.
    pub fn keep_text(&mut self, outline_text: &OutlineText, keep: Keep) -> Result<Deleted, StoreError> {
        let guide = self.engine().knowledge().clone();
        // When it comes back, it must not replace the guide unasked.
        let unfinished = vec![Unfinished { text: outline_text.text().to_owned(), is_behind: true }];
        self.keep_deleted(
            self.id(),
            &guide,
            Reason::Text,
            &Content { unfinished, ..Content::default() },
            keep,
        )
    }

    /// The texts that a guide does not have yet.
    pub(super) fn unfinished(&self, tree: TreeId, guide: &Knowledge) -> Vec<Unfinished> {
        self.texts(tree).iter().filter_map(|typed| typed.outline_text.unfinished(guide)).collect()
    }

    /// Stores each text that a guide lacks, and says whether there was any.
    pub(super) fn add_unfinished(&mut self, tree: TreeId, guide: &Knowledge, texts: &[Unfinished]) -> bool {
        let mut has_added = false;
        for unfinished in texts {
            if self.record_store.texts(tree).iter().all(|typed| typed.outline_text.text() != unfinished.text)
            {
                let key = self.record_store.new_text_key(tree);
                self.record_store.put_text(tree, key, &OutlineText::continuing(unfinished, guide));
                has_added = true;
            }
        }
        has_added
    }

    pub(super) fn remove_outline_texts(&mut self, tree: TreeId) {
        self.record_store.texts(tree).iter().for_each(|typed| self.record_store.storage.remove(&typed.key));
    }
}

/// How much of `old` lies between the start and the end that it shares with `new`.
fn bytes_cut(old: &str, new: &str) -> usize {
    let start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    old.len().saturating_sub((start + end).min(new.len()))
}
