//! Holding a screen back until the built-in trees that it needs have arrived.

use leptos::prelude::*;

use super::words::quoted_list;
use crate::packs::Pack;
use crate::web::page_store::{Download, use_page_store};
use crate::web::route::Route;

/// Context under [`with_packs`], which reports failures for all that is in it.
#[derive(Clone)]
struct FailuresReported;

/// A screen about the open tree, or while that is awaited, how far it has got.
pub fn with_open_tree(screen: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let page_store = use_page_store();
    let awaited = Memo::new(move |_| page_store.awaited());
    let reports = use_context::<FailuresReported>().is_none();
    let instead = move |pack| {
        let has_failed = Memo::new(move |_| has_failed(pack));
        let other = || view! { <a class="button quiet" href=Route::Home.href()>"Choose another tree"</a> };
        let body = move || {
            if has_failed.get() { (reports.then(|| failure(pack)), other()).into_any() } else { progress() }
        };
        view! { <div class="screen"><h1>{pack.title()}</h1>{body}</div> }.into_any()
    };
    (move || {
        let awaited = awaited.get();
        untrack(|| awaited.map_or_else(&screen, instead))
    })
    .into_any()
}

/// A screen that may need these built-in trees. It shows once each has arrived or failed to.
pub fn with_packs(packs: Vec<Pack>, screen: fn() -> AnyView) -> AnyView {
    let page_store = use_page_store();
    packs.iter().for_each(|&pack| page_store.start_download(pack));
    let packs = StoredValue::new(packs);
    let has_ended =
        move |pack| matches!(page_store.download_of(pack), Some(Download::Done | Download::Failed));
    // Trying again must not take the screen away.
    let is_ready = Memo::new(move |was: Option<&bool>| {
        was == Some(&true) || packs.get_value().into_iter().all(has_ended)
    });
    let failed =
        Memo::new(move |_| Vec::from_iter(packs.get_value().into_iter().filter(|&pack| has_failed(pack))));
    let is_trying_again = move || is_ready.get() && !packs.get_value().into_iter().all(has_ended);
    let notice = move || {
        let failed = failed.get();
        let notice = if failed.is_empty() { is_trying_again().then(progress)? } else { failures(failed) };
        Some(view! { <div class="screen download-failure">{notice}</div> })
    };
    let body = move || {
        if !is_ready.get() {
            return view! { <div class="screen">{progress()}</div> }.into_any();
        }
        provide_context(FailuresReported);
        untrack(screen)
    };
    (notice, body).into_any()
}

/// Says that something is on its way, unless it comes at once.
pub fn progress() -> AnyView {
    view! { <p class="muted downloading" role="status">"Downloading…"</p> }.into_any()
}

fn has_failed(pack: Pack) -> bool {
    use_page_store().download_of(pack) == Some(Download::Failed)
}

/// Says that a built-in tree did not arrive, and offers to try again.
pub fn failure(pack: Pack) -> AnyView {
    failures(vec![pack])
}

fn failures(packs: Vec<Pack>) -> AnyView {
    let titles = quoted_list(&Vec::from_iter(packs.iter().map(|pack| pack.title())));
    let try_again = move || packs.iter().for_each(|&pack| use_page_store().start_download(pack));
    not_downloaded(&titles, Box::new(try_again))
}

/// Says that something did not arrive, and offers to try again.
pub fn not_downloaded(what: &str, try_again: Box<dyn Fn()>) -> AnyView {
    view! {
        <div class="notice problem stack">
            <p role="alert">
                {format!("{what} could not be downloaded. Check your connection, or reload the page. Nothing of yours is lost.")}
            </p>
            <button on:click=move |_| try_again()>"Try again"</button>
        </div>
    }
    .into_any()
}
