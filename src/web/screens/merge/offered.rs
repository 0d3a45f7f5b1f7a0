//! The trees and files on the Merge screen, which may come from another screen and stay until they are merged.

use std::sync::Arc;

use leptos::prelude::*;

use super::source::{Kept, Source};
use crate::knowledge::Knowledge;
use crate::store::Storage;
use crate::web::browser::storage::BrowserStorage;
use crate::web::components::open_tree;
use crate::web::page_store::use_page_store;

/// The key of the tab's copy, which only a reload needs.
const COPY: &str = "twigged:offered";

/// The characters that the copy may take. The rest of the tab's storage is for work that is not saved.
const ROOM: usize = 2_000_000;

/// The trees on offer. It is a context of the whole page.
#[derive(Clone, Copy)]
pub struct Offered(StoredValue<Option<Vec<Arc<Source>>>>);

impl Offered {
    pub fn provide() {
        provide_context(Self(StoredValue::new(None)));
    }

    /// Offers trees, and opens the one that they belong to.
    pub fn offer(self, trees: Vec<Knowledge>) {
        let page_store = use_page_store();
        let usual = page_store.last_open();
        if let Some(target) = page_store.change(|store| store.merge_target(&trees, usual)) {
            open_tree(target);
        }
        self.keep(trees.into_iter().map(Source::of).map(Arc::new).collect());
    }

    /// Keeps the sources, and for a reload as many of them as fit.
    pub(super) fn keep(self, sources: Vec<Arc<Source>>) {
        let save = |mut room| {
            let kept: Vec<_> = sources.iter().map(|source| source.kept(&mut room)).collect();
            BrowserStorage::Tab.save(COPY, &kept)
        };
        if sources.is_empty() || ![ROOM, ROOM / 10, 0].into_iter().any(save) {
            BrowserStorage::Tab.remove(COPY);
        }
        self.0.set_value(Some(sources));
    }

    pub(super) fn sources(self) -> Vec<Arc<Source>> {
        self.0.get_value().unwrap_or_else(|| {
            let kept: Vec<Kept> = BrowserStorage::Tab.load(COPY).unwrap_or_default();
            kept.into_iter().filter_map(Source::resume).map(Arc::new).collect()
        })
    }
}
