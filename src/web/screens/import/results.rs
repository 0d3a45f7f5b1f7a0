//! The files that were read, and adding, restoring or merging what they hold.

use leptos::html::Ul;
use leptos::prelude::*;

use super::candidate::Candidate;
use super::{PASTED, Progress, kept, preview, restore};
use crate::formats::Contents;
use crate::knowledge::Kind;
use crate::knowledge::wording::counted;
use crate::web::components::{Icon, open_tree, toast};
use crate::web::page_store::use_page_store;
use crate::web::route::{self, Route};
use crate::web::screens::merge::Offered;
use crate::web::typed;

/// What the player chose.
#[derive(Clone)]
pub struct Chosen {
    pub candidates: Vec<Candidate>,
    pub is_pasted: bool,
}

pub fn results(chosen: Chosen, progress: Progress) -> AnyView {
    let cards: Vec<_> = chosen.candidates.iter().map(|it| preview::card(it, progress)).collect();
    let offered = expect_context::<Offered>();
    let chosen = StoredValue::new(chosen);
    let unless_busy = move |words, work: Box<dyn FnOnce(&Chosen)>| {
        if progress.0.get_untracked().is_empty() {
            let chosen = chosen.get_value();
            progress.run(words, move || work(&chosen));
        }
    };
    let actions = move || {
        let Count { new, twins, backups, guessing } = Count::of(&chosen.read_value());
        let label = match (new, twins, backups) {
            (0, 0, 0) => return None,
            (0, _, 0) => "Open it".to_owned(),
            (1, _, 0) => "Add this tree".to_owned(),
            (_, _, 0) => format!("Add {}", counted(new, "tree")),
            (0, ..) => "Restore the backup".to_owned(),
            _ => "Add and restore".to_owned(),
        };
        let merge = (guessing > 0).then(|| {
            view! {
                <button on:click=move |_| unless_busy("Comparing…", Box::new(move |chosen| merge(chosen, offered)))>
                    {Icon::MERGE.view()}"Merge with mine instead"
                </button>
            }
        });
        Some(
            view! { <button class="primary large in-sight" on:click=move |_| unless_busy("Adding…", Box::new(add))>{label}</button>{merge} },
        )
    };
    // Brings the preview into view on a phone, and to a screen reader's attention.
    let list = NodeRef::<Ul>::new();
    list.on_load(|list| {
        _ = list.focus();
        list.scroll_into_view();
    });
    view! {
        <ul class="import-files plain-list stack" node_ref=list tabindex="-1" aria-label="What was read">{cards}</ul>
        {actions}
    }
    .into_any()
}

/// What the chosen files hold.
#[derive(Default)]
struct Count {
    new: usize,
    twins: usize,
    backups: usize,
    /// Trees that could be merged.
    guessing: usize,
}

impl Count {
    fn of(chosen: &Chosen) -> Self {
        let mut count = Self::default();
        for read in chosen.candidates.iter().map(|candidate| candidate.read.read()) {
            match &read.contents {
                Ok(Contents::Tree(reading)) => {
                    *(if read.twin.is_some() { &mut count.twins } else { &mut count.new }) += 1;
                    count.guessing += usize::from(reading.knowledge.kind() == Kind::Guessing);
                }
                Ok(Contents::Backup(backup)) => count.backups += usize::from(!backup.is_empty()),
                Err(_) => {}
            }
        }
        count
    }
}

fn add(chosen: &Chosen) {
    let backups: Vec<_> = chosen.candidates.iter().filter_map(Candidate::backup).collect();
    let (page_store, has_backup) = (use_page_store(), !backups.is_empty());
    let (mut trees, restored) = restore::restore(&backups);
    let before = page_store.entries().len();
    for candidate in &chosen.candidates {
        let twin = candidate.read.read_untracked().twin.as_ref().map(|twin| twin.id);
        trees.extend(
            twin.or_else(|| candidate.tree().map(|tree| page_store.change(|store| store.adopt(&tree)))),
        );
    }
    let refusal =
        page_store.with_store_untracked(|store| trees.iter().find_map(|&tree| store.refusal_of(tree)));
    match (refusal, page_store.entries().len().saturating_sub(before)) {
        (Some(refusal), _) => toast(format!("It is here for now, but not saved: {refusal}. Keep the file.")),
        _ if has_backup => toast(restored),
        (_, 0) => {}
        (_, added) => toast(format!("Added {}.", counted(added, "tree"))),
    }
    if refusal.is_none() {
        kept::discard();
        if chosen.is_pasted {
            typed::discard(PASTED);
        }
    }
    match trees[..] {
        [only] if !has_backup => {
            if open_tree(only) {
                route::go(Route::Home);
            }
        }
        _ => route::go(Route::Trees),
    }
}

fn merge(Chosen { candidates, .. }: &Chosen, offered: Offered) {
    let trees = candidates.iter().filter_map(Candidate::tree).filter(|tree| tree.kind() == Kind::Guessing);
    kept::discard();
    offered.offer(trees.collect());
    route::go(Route::Merge);
}
