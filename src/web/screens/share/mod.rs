//! Share: the open tree as a link, a QR code, a web page or a file.

mod contents;
mod publish;

use leptos::prelude::*;

use crate::formats::Format;
use crate::formats::link;
use crate::guide::markup::escaped;
use crate::knowledge::wording::grouped;
use crate::knowledge::{Kind, LeftOut};
use crate::packs::Pack;
use crate::store::TreeStore;
use crate::store::or_untitled;
use crate::web::browser::paint;
use crate::web::components::{
    Icon, address_of_screen, copy_field, download_open_tree, exports, limited_reach, open_tree_title,
    problems_notice, qr_code, send_link, unfinished_notice,
};
use crate::web::page_store::use_page_store;
use crate::web::route::Route;

/// The Share screen.
pub fn share() -> AnyView {
    let page_store = use_page_store();
    let left_out = contents::choice();
    // The link shown is always that of the latest choice, or none. `Some(None)` is an empty tree.
    let address = RwSignal::new(None::<Option<String>>);
    Effect::new(move || {
        page_store.with(|_| left_out.track());
        address.set(None);
        paint::after(move || {
            if let (Some(None), Some(left_out)) = (address.try_get_untracked(), left_out.try_get_untracked())
            {
                address.set(Some(page_store.with_store_untracked(|store| address_of(store, &left_out))));
            }
        });
    });
    let card = move || match address.get() {
        Some(Some(address)) => untrack(|| link_card(address)),
        Some(None) => {
            view! { <p class="notice" role="status">"There is nothing to put in a link."</p> }.into_any()
        }
        None => view! { <p class="muted link-pending" role="status">"Making the link…"</p> }.into_any(),
    };
    let is_guide = move || page_store.with(|engine| engine.knowledge().kind() == Kind::Guide);
    // A page is how a guide is handed out, so it comes first. A game is mostly sent as a link.
    let open = Memo::new(move |_| (page_store.key(), is_guide()));
    let publishing =
        move |kind| (open.get().1 == (kind == Kind::Guide)).then(|| untrack(|| publish::publish(kind)));
    let about = move || {
        let holds = match page_store.with_store(TreeStore::pack).map(Pack::title) {
            Some(pack) => {
                format!("The link holds what you added to {pack}, and your friend's Twigged has the rest.")
            }
            None if is_guide() => "The whole guide is inside the link, with its notes.".to_owned(),
            None => "The tree is inside the link.".to_owned(),
        };
        let travels = " Games, notes, other names and taught questions travel in it. Dates do not.";
        format!(
            "{holds}{} No server sees it, and later changes need a new link.",
            if is_guide() { "" } else { travels }
        )
    };
    view! {
        <div class="screen share">
            <h1>"Share "<bdi>{open_tree_title}</bdi></h1>
            {unfinished_notice()}
            {problems_notice()}
            {move || publishing(Kind::Guide)}
            <section class="card stack">
                <h2>"As a link"</h2>
                <p class="muted small">{about}</p>
                {contents::contents(left_out)}
                {card}
            </section>
            {move || publishing(Kind::Guessing)}
            <section class="card stack">
                <h2>"As a file"</h2>
                <p class="muted small" hidden=is_guide>
                    "A file holds every thing, even those left out of the link. JSON also holds the date of each game."
                </p>
                {exports()}
            </section>
        </div>
    }
    .into_any()
}

/// What the receiver will see the tree called.
fn title() -> String {
    use_page_store().with(|engine| or_untitled(engine.knowledge().title()).to_owned())
}

fn address_of(store: &TreeStore, left_out: &LeftOut) -> Option<String> {
    let shared = left_out.applied_to(store.engine().knowledge(), store.built_in());
    shared.tree().root()?;
    Some(address_of_screen(Route::Link(link::write(&shared, store.edition()))))
}

fn link_card(address: String) -> AnyView {
    let length = grouped(address.len());
    let warning = |words: String| {
        view! {
            <div class="notice stack">
                <p>{words}" The file holds everything, with nothing left out."</p>
                <button on:click=|_| download_open_tree(Format::Json)>{Icon::DOWNLOAD.view()}"Download the file"</button>
            </div>
        }
    };
    let warning = match address.len() {
        ..=link::FITS_ANY_CHAT => None,
        size if size <= link::FITS_MOST_CHATS => Some(warning(format!(
            "At {length} characters, this link is too long for some chat apps. A file always arrives whole."
        ))),
        size if size <= link::FITS_A_BROWSER => Some(warning(format!(
            "At {length} characters, this link is too long for chat apps. Send the file instead."
        ))),
        _ => return warning("This tree is too big for a link. Send the file instead.".to_owned()).into_any(),
    };
    let kind = use_page_store().with_untracked(|engine| engine.knowledge().kind());
    let reach = limited_reach(&address).map(|words| {
        view! { <p class="notice small">{words}" Anyone else can paste it into Import in their own Twigged."</p> }
    });
    let embed = (kind == Kind::Guide).then(|| {
        let code = format!(
            r#"<iframe src="{address}" title="{}" allow="clipboard-write" width="100%" height="600" style="border:0"></iframe>"#,
            escaped(&untrack(title))
        );
        view! {
            <details>
                <summary>"Put this guide in your own page"</summary>
                <div class="row">{copy_field("Embed code", "Copy code", code, NodeRef::new())}</div>
            </details>
        }
    });
    let code = qr_code(&address);
    view! {
        {warning}
        {send_link(untrack(title), address)}
        {reach}
        {code}
        {embed}
    }
    .into_any()
}
