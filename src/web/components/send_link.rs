//! Handing a link to somebody: copying it, or sending it from a phone.

use leptos::html::Input;
use leptos::prelude::*;

use super::{Icon, toast};
use crate::formats::link::{self, Reach};
use crate::web::browser::share;
use crate::web::route::Route;

/// The whole address of a screen.
pub fn address_of_screen(route: Route) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['#', '?']).next().unwrap_or_default(), &route.href()].concat()
}

/// Who alone can open an address, unless anyone can.
pub fn limited_reach(address: &str) -> Option<&'static str> {
    match link::reach(address) {
        Reach::ThisComputer => Some("Only this computer can open this link, since Twigged is running on it."),
        Reach::ThisNetwork => Some("Only devices on this network can open this link."),
        Reach::Anyone => None,
    }
}

/// A link with its buttons.
pub fn send_link(title: String, address: String) -> AnyView {
    let field = NodeRef::new();
    let sheet = share::has_sheet().then(|| {
        let address = address.clone();
        let open = move |_| {
            let text = address.clone();
            let copied = "This browser would not send the link, so it is copied. Paste it into a message.";
            share::open_sheet(&[("title", &title), ("url", &address)], move || copy(text, field, copied));
        };
        view! { <button class="primary" on:click=open>{Icon::SHARE.view()}"Send link"</button> }
    });
    view! { <div class="row">{copy_field("Link", "Copy link", address, field)}{sheet}</div> }.into_any()
}

/// Text that cannot be changed, and a button that copies it.
pub fn copy_field(label: &'static str, action: &'static str, text: String, field: NodeRef<Input>) -> AnyView {
    let shown = text.clone();
    view! {
        <input type="text" readonly aria-label=label node_ref=field prop:value=shown on:focus=move |_| select(field) />
        <button class:primary=!share::has_sheet() on:click=move |_| copy(text.clone(), field, "Copied.")>
            {Icon::COPY.view()}{action}
        </button>
    }
    .into_any()
}

fn copy(text: String, field: NodeRef<Input>, report: &'static str) {
    share::copy(text, move |is_copied| {
        if is_copied {
            toast(report);
        } else {
            select(field);
            toast("The browser would not copy it. It is selected, so copy it by hand.");
        }
    });
}

fn select(field: NodeRef<Input>) {
    if let Some(field) = field.try_get_untracked().flatten() {
        field.select();
    }
}
