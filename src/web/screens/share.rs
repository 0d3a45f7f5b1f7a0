//! Share: the open tree as a link, a QR code or a file.

use leptos::prelude::*;

use crate::formats::{Format, link};
use crate::knowledge::Kind;
use crate::knowledge::wording::grouped;
use crate::packs::Pack;
use crate::store::Store;
use crate::web::browser::{paint, share};
use crate::web::components::{Icon, download_open_tree, exports, qr_code, toast, tree_title};
use crate::web::route::Route;
use crate::web::shelf::use_shelf;

/// The Share screen.
pub fn share() -> AnyView {
    let shelf = use_shelf();
    let address = RwSignal::new(None::<String>);
    Effect::new(move || {
        shelf.with(|_| ());
        paint::after(move || _ = address.try_set(Some(shelf.with_store_untracked(address_of))));
    });
    let card = move || match address.get() {
        Some(address) => untrack(|| link_card(address)),
        None => view! { <p class="muted" role="status">"Making the link…"</p> }.into_any(),
    };
    view! {
        <div class="screen share">
            <h1>"Share "<bdi>{title}</bdi></h1>
            <section class="card stack"><h2>"As a link"</h2>{card}</section>
            <section class="card stack"><h2>"As a file"</h2>{exports()}</section>
        </div>
    }
    .into_any()
}

fn title() -> String {
    use_shelf().with(|engine| tree_title(engine.knowledge().title()))
}

fn address_of(store: &Store) -> String {
    let here = window().location().href().unwrap_or_default();
    let page = here.split(['#', '?']).next().unwrap_or_default();
    [page, &Route::Link(link::write(store.engine().knowledge(), store.pack())).href()].concat()
}

fn link_card(address: String) -> AnyView {
    let length = grouped(address.len());
    let warning = |words: String| {
        view! {
            <div class="notice stack">
                <p>{words}</p>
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
    let (pack, kind) =
        use_shelf().with_store_untracked(|store| (store.pack(), store.engine().knowledge().kind()));
    let about = match pack.map(Pack::title) {
        Some(pack) => format!(
            "The link holds what you added to {pack}, and your friend's Twigged has the rest. No server sees it."
        ),
        None => "The whole tree is inside the link, so no server sees it. Later changes need a new link."
            .to_owned(),
    };
    let embed = (kind == Kind::Guide).then(|| {
        let code = format!(r#"<iframe src="{address}" title="Guide" width="400" height="600"></iframe>"#);
        view! {
            <details>
                <summary>"Put this guide in your own page"</summary>
                <div class="row">{copy_field("Embed code", "Copy code", code)}</div>
            </details>
        }
    });
    let sheet = share::has_sheet().then(|| {
        let address = address.clone();
        let open = move |_| share::open_sheet(&untrack(title), &address);
        view! { <button class="primary" on:click=open>{Icon::SHARE.view()}"Send link"</button> }
    });
    let code = qr_code(&address);
    view! {
        <p class="muted">{about}</p>
        {warning}
        <div class="row">{copy_field("Link", "Copy link", address)}{sheet}</div>
        {code}
        {embed}
    }
    .into_any()
}

fn copy_field(label: &'static str, action: &'static str, text: String) -> AnyView {
    let field = NodeRef::<leptos::html::Input>::new();
    let select = move || field.try_get_untracked().flatten().inspect(|field| field.select());
    let shown = text.clone();
    let copy = move |_| {
        share::copy(text.clone(), move |copied| {
            if !copied {
                select();
            }
            toast(if copied {
                "Copied."
            } else {
                "The browser would not copy it. It is selected, so copy it by hand."
            });
        });
    };
    view! {
        <input type="text" readonly aria-label=label node_ref=field prop:value=shown on:focus=move |_| _ = select() />
        <button class:primary=!share::has_sheet() on:click=copy>{Icon::COPY.view()}{action}</button>
    }
    .into_any()
}
