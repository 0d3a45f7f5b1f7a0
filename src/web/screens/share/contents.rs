//! The taught things that a link carries, any of which the sender can leave out.

use leptos::prelude::*;

use crate::knowledge::spelling::search_key;
use crate::knowledge::wording::{as_question, counted, grouped};
use crate::knowledge::{Knowledge, LeftOut, TaughtThing};
use crate::store::{TreeStore, left_out_key};
use crate::web::components::toast;
use crate::web::page_store::use_page_store;

/// A longer list gets a search field.
const FEW: usize = 12;

/// The most rows drawn at once.
const MOST_ROWS: usize = 200;

fn storage_key() -> String {
    left_out_key(use_page_store().with_store_untracked(TreeStore::id))
}

fn load() -> LeftOut {
    use_page_store().opened();
    use_page_store().with_store_untracked(TreeStore::left_out)
}

fn save(choice: &LeftOut) {
    if !use_page_store().with_store_untracked(|store| store.set_left_out(choice)) {
        toast("This choice could not be saved, so check the list next time you share.");
    }
}

/// What is left out of the open tree's links, kept in step with other tabs.
pub fn choice() -> RwSignal<LeftOut> {
    let choice = RwSignal::new(untrack(load));
    let reload = move || {
        let stored = load();
        if *choice.read_untracked() != stored {
            choice.set(stored);
        }
    };
    Effect::new(reload);
    let listener = window_event_listener(leptos::ev::storage, move |event| {
        if event.key() == Some(storage_key()) {
            untrack(reload);
        }
    });
    on_cleanup(move || listener.remove());
    choice
}

/// The list, with a tick for each thing that travels.
pub fn contents(choice: RwSignal<LeftOut>) -> AnyView {
    let page_store = use_page_store();
    let taught = Memo::new(move |_| {
        page_store.with(|engine| {
            page_store.with_store_untracked(|store| engine.knowledge().taught_things(store.built_in()))
        })
    });
    let travelling = Memo::new(move |_| {
        let (taught, choice) = (taught.read(), choice.read());
        page_store
            .with(|engine| taught.iter().filter(|thing| !choice.holds(engine.knowledge(), thing)).count())
    });
    let count = Memo::new(move |_| taught.read().len());
    let summary = move || match (travelling.get(), count.get()) {
        (some, all) if some == all => {
            format!("It carries {} that you added or taught", counted(all, "thing"))
        }
        (some, all) => {
            format!("It carries {} of {} that you added or taught", grouped(some), counted(all, "thing"))
        }
    };
    let search = RwSignal::new(String::new());
    let rows = move || {
        let (taught, wanted) = (taught.read(), search_key(&search.read()));
        page_store.with(|engine| {
            let knowledge = engine.knowledge();
            let mut found =
                taught.iter().filter(|thing| search_key(knowledge.thing_text(thing.id)).contains(&wanted));
            let rows: Vec<_> =
                found.by_ref().take(MOST_ROWS).map(|thing| row(knowledge, thing, choice)).collect();
            let remark = match found.count() {
                0 if rows.is_empty() => Some("Nothing here has that name.".to_owned()),
                0 => None,
                more => Some(format!("And {} more. Type a name to find it.", grouped(more))),
            };
            (rows, remark.map(|remark| view! { <li class="muted small">{remark}</li> }))
        })
    };
    let tick_all = move |_| set(choice, &taught.get_untracked(), travelling.get_untracked() == 0);
    let list = move || {
        view! {
            <div class="carried stack" role="group" aria-labelledby="carried">
                <h3 id="carried">{summary}</h3>
                <p class="muted small">"Untick a thing to leave it out, with its games and the question taught with it."</p>
                <input type="search" aria-label="Find a thing" placeholder="Find a thing" dir="auto" hidden=move || { count.get() <= FEW } bind:value=search />
                <ul class="plain-list">{rows}</ul>
                <button class="quiet" hidden=move || { count.get() < 3 } on:click=tick_all>
                    {move || if travelling.get() == 0 { "Tick all" } else { "Untick all" }}
                </button>
            </div>
        }
    };
    let has_any = Memo::new(move |_| count.get() > 0);
    (move || has_any.get().then(list)).into_any()
}

fn row(knowledge: &Knowledge, thing: &TaughtThing, choice: RwSignal<LeftOut>) -> AnyView {
    let described = knowledge.thing(thing.id);
    let details =
        thing.questions.iter().map(|&question| as_question(knowledge.question_text(question)).to_string());
    let details = details
        .chain(
            described
                .filter(|it| !it.aliases.is_empty())
                .map(|it| format!("Also called {}", it.aliases.join(", "))),
        )
        .chain(described.filter(|it| !it.note.is_empty()).map(|it| it.note.clone()))
        .chain((!thing.games.is_empty()).then(|| counted(thing.games.len(), "game")))
        .map(|detail| view! { <span class="muted small"><bdi>{detail}</bdi></span> })
        .collect_view();
    let (name, shown, changed) = (knowledge.thing_text(thing.id).to_owned(), thing.clone(), [thing.clone()]);
    let travels =
        move || use_page_store().with_untracked(|engine| !choice.read().holds(engine.knowledge(), &shown));
    view! {
        <li>
            <label>
                <input type="checkbox" prop:checked=travels on:change=move |event| set(choice, &changed, event_target_checked(&event)) />
                <span><b><bdi>{name}</bdi></b>{details}</span>
            </label>
        </li>
    }
    .into_any()
}

fn set(choice: RwSignal<LeftOut>, things: &[TaughtThing], travel: bool) {
    let mut changed = choice.get_untracked();
    let change = if travel { LeftOut::remove } else { LeftOut::add };
    use_page_store().with_untracked(|engine| {
        things.iter().for_each(|thing| change(&mut changed, engine.knowledge(), thing))
    });
    save(&changed);
    choice.set(changed);
}
