//! Recently deleted: the section of My trees, and bringing something back.

use leptos::prelude::*;

use super::{Icon, Question, confirm, keeping, toast};
use crate::knowledge::wording::counted;
use crate::store::{DAYS_KEPT, Deleted, Reason, TreeId, TreeStore};
use crate::web::browser::clock;
use crate::web::page_store::use_page_store;

/// The section, if there is anything in it.
pub fn recently_deleted() -> AnyView {
    let page_store = use_page_store();
    // An installed app can stay open for weeks.
    page_store.change(|store| store.expire(clock::now()));
    let all = Memo::new(move |_| page_store.with_store(TreeStore::recently_deleted));
    let empty = move |_| discard("Empty Recently deleted?".to_owned(), all.get_untracked());
    let section = move || {
        let all = all.get();
        (!all.is_empty()).then(|| {
            view! {
                <section class="card stack recently-deleted" aria-label="Recently deleted">
                    <h2>"Recently deleted"</h2>
                    <p class="muted">{format!("Each can be brought back for {DAYS_KEPT} days.")}</p>
                    <ul class="plain-list">{all.iter().map(|deleted| row(deleted, &all)).collect_view()}</ul>
                    {(all.len() > 1).then(|| view! { <button class="danger" on:click=empty>"Empty Recently deleted"</button> })}
                </section>
            }
        })
    };
    section.into_any()
}

fn row(deleted: &Deleted, all: &[Deleted]) -> AnyView {
    let (what, name) = match (deleted.reason, deleted.tree.pack()) {
        (Reason::Delete, None) => ("Deleted", ""),
        (Reason::Delete, Some(_)) => ("Reset", ", before the reset"),
        (Reason::Merge, _) => ("Merged", ", before the merge"),
        (Reason::Rebuild, _) => ("Rebuilt", ", before the rebuild"),
        (Reason::GoingBack, _) => ("Went back", ", before going back"),
        (Reason::Overwrite, _) => ("Replaced", ", before your text replaced it"),
        (Reason::Text, _) => ("Dropped", ", outline text"),
    };
    let mut name = format!("{}{name}", deleted.title);
    let size = counted(deleted.things, deleted.kind.noun());
    let mut size = (deleted.reason != Reason::Text).then_some(size);
    if all.iter().filter(|other| other.title == deleted.title && other.reason == deleted.reason).count() > 1 {
        let size = size.take().map(|size| size + ", ").unwrap_or_default();
        name = format!("{name} ({size}{})", clock::time_of_day(deleted.time));
    }
    let size = size.map(|size| size + ". ").unwrap_or_default();
    let days = counted(deleted.days_left(clock::now()) as usize, "day");
    let about = format!("{size}{what} {}. {days} left.", clock::spelled(deleted.time));
    let (deleted, question) = (StoredValue::new(deleted.clone()), format!("Delete “{name}” for good?"));
    let labels = [format!("Bring back {name}"), format!("Delete {name} for good")];
    let [back_label, discard_label] = labels;
    view! {
        <li>
            <span><b><bdi>{name}</bdi></b><span class="muted small">{about}</span></span>
            <button aria-label=back_label on:click=move |_| bring_back(deleted.get_value(), |_| ())>"Bring back"</button>
            <button class="quiet" aria-label=discard_label title="Delete for good" on:click=move |_| discard(question.clone(), vec![deleted.get_value()])>
                {Icon::TRASH.view()}
            </button>
        </li>
    }
    .into_any()
}

fn discard(title: String, all: Vec<Deleted>) {
    let question = Question {
        title,
        words: "This cannot be undone.".to_owned(),
        yes: "Delete for good",
        offers_backup: true,
    };
    confirm(question, move || {
        use_page_store().change(|store| all.iter().for_each(|it| store.discard_deleted(it)))
    });
}

/// Brings something back, says so, and calls `done` with the tree that it is in.
pub fn bring_back(deleted: Deleted, done: impl FnOnce(TreeId) + 'static) {
    let (page_store, reason) = (use_page_store(), deleted.reason);
    let change = move |keep| page_store.change(|store| store.bring_back(&deleted, keep));
    keeping("Go back, and lose your later edits?".to_owned(), "Go back anyway", change, move |tree| {
        let (title, refusal) =
            page_store.with_store_untracked(|store| (store.entry(tree).title, store.refusal_of(tree)));
        let report = match reason {
            Reason::Delete => format!("“{title}” is back"),
            Reason::Text => format!("The text is back in the outline of “{title}”"),
            Reason::Overwrite => format!("“{title}” is back as it was"),
            _ => format!("“{title}” is back as it was, with any games played since"),
        };
        toast(
            refusal.map_or(format!("{report}."), |refusal| format!("{report}, but is not saved: {refusal}.")),
        );
        done(tree);
    });
}
