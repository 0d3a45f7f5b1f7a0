//! One question, leaf or unfinished branch, as the drawing and the outline both show it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::TreeView;
use crate::knowledge::Knowledge;
use crate::knowledge::wording::grouped;
use crate::tree::{Branch, Place};
use crate::view::{Label, Shape, Sort};
use crate::web::browser::input::offer_key;

/// Where and how large to draw an item.
pub struct Placement {
    pub transform: String,
    pub indent: f64,
    pub step: f64,
}

/// The element for the spot at a position in the layout.
pub fn item(
    known: &Knowledge,
    shape: &Shape,
    at: usize,
    marked: Option<usize>,
    placement: Placement,
) -> AnyView {
    let spot = shape.spot(at);
    let Label { sort, text } = Label::at(known, spot.place);
    let side = match spot.place {
        Place::Root => None,
        Place::Under(_, branch) => Some(branch),
    };
    let class = [
        match sort {
            Sort::Question => "spot is-question",
            Sort::Leaf => "spot is-leaf",
            Sort::Unfinished => "spot is-unfinished",
        },
        side.map_or("", |branch| if branch == Branch::Yes { " on-yes" } else { " on-no" }),
        if shape.is_on_path(at) { " on-path" } else { "" },
    ];
    let answer = known.label_at(spot.place).to_owned();
    let is_labelled = side.is_some_and(|branch| answer != branch.label());
    let name = if side.is_some() { format!("{answer}: {text}") } else { text.clone() };
    let hidden_things = if spot.folded { grouped(shape.things_below(spot.id)) } else { String::new() };
    view! {
        <div
            role="treeitem"
            id=item_id(at)
            class=class.concat()
            title=if is_labelled { name.clone() } else { text.clone() }
            aria-label=name
            aria-posinset=if side == Some(Branch::No) { "2" } else { "1" }
            aria-setsize=if side.is_some() { "2" } else { "1" }
            aria-selected=if Some(at) == marked { "true" } else { "false" }
            aria-expanded=(sort == Sort::Question).then_some(if spot.folded { "false" } else { "true" })
            style:transform=placement.transform
            style=("--indent", format!("{}px", placement.indent as i32))
            style=("--step", format!("{}px", placement.step as i32))
        >
            <span class=if is_labelled { "spot-side is-label" } else { "spot-side" } dir="auto">{answer}</span>
            <span class="spot-text" dir="auto">{text.clone()}</span>
            <span class="spot-fold"><span>{hidden_things}</span></span>
        </div>
    }
    .attr("aria-level", (spot.depth + 1).to_string())
    .into_any()
}

pub fn item_id(at: usize) -> String {
    format!("spot-{at}")
}

/// What a press landed on.
#[derive(Clone, Copy)]
pub struct Press {
    at: usize,
    is_on_fold: bool,
}

impl Press {
    /// The item under an event, if any.
    pub fn of(event: &Event) -> Option<Self> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let within = |selector| target.closest(selector).ok().flatten();
        let at = within(".spot")?.id().strip_prefix("spot-")?.parse().ok()?;
        Some(Self { at, is_on_fold: within(".spot-fold").is_some() })
    }

    /// Selects the item, and folds or unfolds it if that is where it was pressed.
    pub fn act(self, view: TreeView) {
        view.select_at(self.at);
        if self.is_on_fold {
            view.fold(None);
        }
    }
}

/// Offers a key to `use_key` in lower case, unless it belongs to the browser.
pub fn on_plain_key(event: &KeyboardEvent, use_key: &dyn Fn(&str) -> bool) {
    if !(event.ctrl_key() || event.meta_key() || event.alt_key()) {
        offer_key(event, use_key);
    }
}
