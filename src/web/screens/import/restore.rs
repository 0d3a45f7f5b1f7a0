//! A backup on the Import screen: what it holds, and what restoring it did.

use leptos::prelude::*;

use crate::formats::backup::Backup;
use crate::knowledge::wording::counted;
use crate::store::or_untitled;
use crate::web::components::{Icon, names_of, sentence};
use crate::web::page_store::{TreeId, use_page_store};

/// What a backup holds.
pub fn summary(backup: &Backup) -> AnyView {
    let trees = backup.trees.iter().map(|tree| {
        let noun = tree.knowledge.kind().noun();
        let about = match (tree.is_built_in, counted(tree.knowledge.distinct_things(), noun)) {
            (true, _) => ": what you taught it".to_owned(),
            (false, size) if tree.unfinished.is_empty() => format!(": {size}"),
            (false, size) => format!(": {size}, and unfinished text"),
        };
        view! { <li><bdi>{or_untitled(tree.knowledge.title()).to_owned()}</bdi><span class="muted">{about}</span></li> }
    });
    let left_out = backup.left_out.iter().map(|(title, cause)| {
        let words = format!(" “{title}” cannot be read, and will be left out. {}", sentence(cause));
        view! { <p class="notice problem" role="alert">{Icon::ALERT.view()}{words}</p> }
    });
    let about = match backup.trees.len() {
        _ if backup.is_empty() => "This backup holds nothing to restore.".to_owned(),
        0 => "A backup of your scores. Restoring it adds them to those that you have here.".to_owned(),
        count => format!(
            "A backup of {}. Restoring it replaces nothing, and skips trees that you still have.",
            counted(count, "tree")
        ),
    };
    view! {
        <p class="muted">{about}</p>
        <ul>{trees.collect_view()}{(!backup.logs.is_empty()).then(|| view! { <li>"Your scores and puzzles"</li> })}</ul>
        {left_out.collect_view()}
    }
    .into_any()
}

/// Restores the backups. Returns the trees that gained something, and what to say if all is saved.
pub fn restore(backups: &[Backup]) -> (Vec<TreeId>, String) {
    let (mut changed, mut has_new_scores) = (Vec::new(), false);
    for backup in backups {
        let restored = use_page_store().change(|store| store.restore(backup));
        changed.extend(restored.changed);
        has_new_scores |= restored.has_new_scores;
    }
    let left_out: Vec<_> = backups.iter().flat_map(|backup| backup.left_out.clone()).collect();
    let but =
        if left_out.is_empty() { String::new() } else { format!(", except for {}", names_of(&left_out)) };
    let start = if changed.is_empty() && !has_new_scores {
        "You already have everything in the backup"
    } else {
        "The backup is restored"
    };
    (changed, format!("{start}{but}."))
}
