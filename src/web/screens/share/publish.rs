//! Publishing the open tree as one web page, with a title and a colour.

use leptos::prelude::*;

use crate::formats::Format;
use crate::formats::html::{self, Accent, Look};
use crate::knowledge::Kind;
use crate::web::browser::share;
use crate::web::components::{Icon, TextField, download, file_name};
use crate::web::page_store::use_page_store;

const ACCENT_SETTING: &str = "page-accent";

/// Holds the latest title after the key of its tree, since it would suit no other.
const TITLE_SETTING: &str = "page-title";

const SWATCHES: [(&str, Accent); 6] = [
    ("Green", Accent::GREEN),
    ("Blue", Accent([0x1d, 0x5f, 0xc4])),
    ("Purple", Accent([0x6d, 0x3f, 0xb8])),
    ("Red", Accent([0xb4, 0x23, 0x3c])),
    ("Orange", Accent([0xb4, 0x50, 0x09])),
    ("Slate", Accent([0x3f, 0x4d, 0x63])),
];

pub fn publish(kind: Kind) -> AnyView {
    let page_store = use_page_store();
    let owner = page_store.key() + "\n";
    let own_title = move || page_store.with_untracked(|engine| engine.knowledge().title().to_owned());
    let remembered =
        page_store.setting(TITLE_SETTING).and_then(|it| Some(it.strip_prefix(&owner)?.to_owned()));
    let title = RwSignal::new(remembered.filter(|title| !title.is_empty()).unwrap_or_else(own_title));
    // The tree's own title is not remembered, so that the page follows a new name.
    let remember_title = move |_| {
        let typed = Some(title.get_untracked()).filter(|typed| *typed != own_title());
        page_store.set_setting(TITLE_SETTING, &(owner.clone() + &typed.unwrap_or_default()));
    };
    let accent = page_store.setting(ACCENT_SETTING).and_then(|hex| Accent::from_hex(&hex));
    let accent = RwSignal::new(accent.unwrap_or_default());

    let page = move || {
        let title = Some(title.get_untracked()).filter(|it| !it.trim().is_empty()).unwrap_or_else(own_title);
        let look = Look { title: &title, accent: accent.get_untracked() };
        let text = page_store.with_untracked(|engine| html::write(engine.knowledge(), look));
        (file_name(title.trim(), Format::Html), text)
    };
    let save = move || {
        let (name, text) = page();
        download(&name, Format::Html, &text);
    };
    let send = move |_| {
        let (name, text) = page();
        share::send_file(&name, Format::Html.mime(), &text, move || {
            _ = title.try_get_untracked().map(|_| save())
        });
    };
    let about = match kind {
        Kind::Guide => {
            "One small file that works from disk, by email or on any website, with no Twigged behind it."
        }
        Kind::Guessing => {
            "A Classic game in one file, for any website. It holds every thing, and does not learn."
        }
    };
    view! {
        <section class="card stack">
            <h2>"Publish as a web page"</h2>
            <p class="muted small">{about}</p>
            <div on:input=remember_title><TextField id="page-title" label="Title of the page" value=title /></div>
            {colours(accent)}
            <div class="row">
                <button class="primary" on:click=move |_| save()>{Icon::DOWNLOAD.view()}"Download the page"</button>
                <button hidden=!share::has_sheet() on:click=send>{Icon::SHARE.view()}"Send the page"</button>
            </div>
        </section>
    }
    .into_any()
}

fn colours(accent: RwSignal<Accent>) -> AnyView {
    let choose = move |chosen: Accent| {
        accent.set(chosen);
        use_page_store().set_setting(ACCENT_SETTING, &chosen.hex());
    };
    let swatches = SWATCHES.map(|(name, colour)| {
        view! {
            <input
                type="radio"
                name="accent"
                aria-label=name
                style:color=colour.hex()
                prop:checked=move || accent.get() == colour
                on:change=move |_| choose(colour)
            />
        }
    });
    let pick = move |event| _ = Accent::from_hex(&event_target_value(&event)).map(choose);
    view! {
        <fieldset class="swatches">
            <legend>"Colour"</legend>
            {Vec::from(swatches)}
            <label><input type="color" prop:value=move || accent.get().hex() on:input=pick />"Any colour"</label>
        </fieldset>
    }
    .into_any()
}
