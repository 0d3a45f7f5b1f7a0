//! Working out a merge a file at a time, so that the page can show progress and answer taps.

use std::sync::Arc;

use leptos::prelude::*;

use super::preview::Preview;
use super::source::Source;
use crate::formats::compact;
use crate::knowledge::wording::grouped;
use crate::knowledge::{MergeError, Merger};
use crate::merging::{Extras, Selection};
use crate::store::TreeStore;
use crate::web::browser::paint;
use crate::web::components::sentence;
use crate::web::page_store::use_page_store;

/// How long to go on working before the page gets a turn, in milliseconds.
const STINT: f64 = 50.0;

/// How far the comparison has got.
pub enum Stage {
    /// With the number of sources that are done.
    Working(usize),
    Done(Box<Preview>),
}

impl Stage {
    pub fn status(&self, sources: usize) -> String {
        match *self {
            _ if sources == 0 => String::new(),
            Self::Working(done) if sources > 1 && done < sources => {
                format!("Comparing {} of {}…", grouped(done + 1), grouped(sources))
            }
            Self::Working(_) => "Comparing…".to_owned(),
            Self::Done(ref preview) => preview.headline(),
        }
    }
}

struct Comparison {
    /// Disposed of when the sources or the open tree change, which ends the work.
    is_wanted: StoredValue<()>,
    stage: RwSignal<Stage>,
    sources: Vec<Arc<Source>>,
    revision: u32,
    merger: Result<Merger, MergeError>,
    selection: Selection,
    listed: Vec<(Arc<Source>, Result<Extras, String>)>,
}

/// Compares the sources with the open tree, until the effect that calls this runs again.
pub fn start(sources: Vec<Arc<Source>>, unwanted: Vec<String>, stage: RwSignal<Stage>) {
    let is_wanted = StoredValue::new(());
    stage.set(Stage::Working(0));
    if sources.is_empty() {
        return;
    }
    paint::after(move || {
        let (revision, ours) = use_page_store()
            .with_store_untracked(|store| (store.revision(), store.engine().knowledge().clone()));
        let (selection, merger) = (Selection::new(&ours, unwanted), Merger::new(ours));
        Comparison { is_wanted, stage, sources, revision, merger, selection, listed: Vec::new() }.work();
    });
}

impl Comparison {
    fn work(mut self) {
        let until = js_sys::Date::now() + STINT;
        while !self.is_wanted.is_disposed() {
            let Some(source) = self.sources.get(self.listed.len()) else { return self.finish() };
            let (was_read, tree) = (source.is_read(), source.read().map(|read| &read.tree));
            if was_read {
                let added = tree.and_then(|tree| match &mut self.merger {
                    Ok(merger) => self
                        .selection
                        .add(merger, tree, &use_page_store().editions())
                        .map_err(|refusal| sentence(&refusal)),
                    Err(_) => Ok(Extras::default()),
                });
                self.listed.push((source.clone(), added));
            }
            if js_sys::Date::now() > until {
                self.stage.set(Stage::Working(self.listed.len()));
                return paint::after(move || self.work());
            }
        }
    }

    fn finish(self) {
        let merged = self.merger.and_then(Merger::finish);
        let is_same = |store: &TreeStore, merged| compact::same(merged, store.engine().knowledge());
        let changes_anything = merged.as_ref().is_ok_and(|merged| {
            !merged.gains.is_empty()
                && !use_page_store().with_store_untracked(|store| is_same(store, &merged.knowledge))
        });
        let preview = Preview { revision: self.revision, sources: self.listed, merged, changes_anything };
        self.stage.set(Stage::Done(Box::new(preview)));
    }
}
