//! The screens that a first game does not need, and Markdown. A release keeps their code in a file
//! of its own, which `scripts/lib/split` cuts out and `site/loader.js` fetches.

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use crate::guide::markup;
use crate::web::browser::focus;
use crate::web::components::{not_downloaded, progress};
use crate::web::page_store::use_page_store;
use crate::web::route::Route;
use crate::web::subscription::end_with_reader;

/// The ways into that code.
#[derive(Clone, Copy)]
pub struct Later {
    show: fn(Route) -> AnyView,
    pub note: fn(&str) -> String,
    pub line: fn(&str) -> String,
}

fn ways_in() -> Later {
    Later { show: super::show_later, note: markup::note, line: markup::line }
}

#[derive(Clone, Copy)]
enum Code {
    Unasked,
    UnderWay,
    Failed,
    Here(Later),
}

thread_local! {
    static CODE: ArcRwSignal<Code> = ArcRwSignal::new(Code::Unasked);
}

/// Whatever can be reached only through this function is cut out.
#[cfg(split)]
#[wasm_split_helpers::wasm_split(screens, fallible)]
fn screens() -> Result<Later, SplitLoaderError> {
    Ok(ways_in())
}

#[cfg(not(split))]
async fn screens() -> Result<Later, SplitLoaderError> {
    Ok(ways_in())
}

/// Fetches the code ahead of need, once the open tree no longer needs the connection.
pub fn prefetch() {
    Effect::new(|| {
        if use_page_store().awaited().is_none() && matches!(code_now(), Code::Unasked) {
            download();
        }
    });
}

/// The screen for a route, or until its code is here, how far that has got.
pub fn show(route: Route) -> AnyView {
    if let Code::Here(later) = code_now() {
        return (later.show)(route);
    }
    download();
    (move || {
        let code = code();
        request_animation_frame(focus::move_to_screen);
        untrack(|| match code {
            Code::Here(later) => (later.show)(route.clone()),
            Code::Failed => failure(),
            Code::Unasked | Code::UnderWay => view! { <div class="screen">{progress()}</div> }.into_any(),
        })
    })
    .into_any()
}

fn failure() -> AnyView {
    let notice = not_downloaded("This screen", Box::new(download));
    view! { <div class="screen"><h1>"Not here yet"</h1>{notice}</div> }.into_any()
}

/// The code, once it is here. Reactive.
pub fn later() -> Option<Later> {
    if let Code::Here(later) = code() { Some(later) } else { None }
}

fn code() -> Code {
    CODE.with(|code| {
        end_with_reader(code);
        code.get()
    })
}

fn code_now() -> Code {
    CODE.with(|code| code.get_untracked())
}

fn download() {
    if matches!(code_now(), Code::Unasked | Code::Failed) {
        let set = |to| CODE.with(|code| code.set(to));
        set(Code::UnderWay);
        wasm_bindgen_futures::spawn_local(
            async move { set(screens().await.map_or(Code::Failed, Code::Here)) },
        );
    }
}
