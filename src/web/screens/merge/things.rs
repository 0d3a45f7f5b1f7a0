//! The new things that each tree brings, any of which can be left out.

use leptos::html::Input;
use leptos::prelude::*;

use crate::knowledge::wording::grouped;
use crate::knowledge::{Gain, Knowledge};
use crate::merging::Extras;
use crate::web::typed;

/// How many things are spelled out for each tree.
const SHOWN: usize = 100;

/// The things to leave out.
#[derive(Clone, Copy)]
pub struct Unwanted {
    /// A name to a line.
    names: RwSignal<String>,
    /// The source and name of the tick that gets the focus back, once the preview is drawn again.
    just_changed: StoredValue<(usize, String)>,
}

impl Unwanted {
    pub fn kept_as(item: &str) -> Self {
        Self { names: typed::typed(item), just_changed: StoredValue::new((0, String::new())) }
    }

    pub fn names(self) -> Vec<String> {
        self.names.read().lines().map(str::to_owned).collect()
    }

    /// A tick for each new thing of one source. Their order does not depend on which are ticked.
    pub fn ticks(self, source: usize, merged: &Knowledge, gain: &Gain, extras: &Extras) -> AnyView {
        let mut names: Vec<_> = gain.things.iter().map(|&id| merged.thing_text(id)).collect();
        names.extend(extras.repeated.iter().chain(&extras.left_out).map(String::as_str));
        names.sort_unstable();
        names.dedup();
        let ticks = names.iter().take(SHOWN).map(|&name| {
            let is_among = |names: &[String]| names.iter().any(|it| it == name);
            self.tick(source, name.to_owned(), !is_among(&extras.left_out), is_among(&extras.repeated))
        });
        let more = (names.len() > SHOWN)
            .then(|| view! { <li class="muted">{format!("and {} more", grouped(names.len() - SHOWN))}</li> });
        (!names.is_empty())
            .then(|| view! { <ul class="plain-list row new-things" aria-label="New things">{ticks.collect_view()}{more}</ul> })
            .into_any()
    }

    fn tick(self, source: usize, name: String, is_wanted: bool, is_repeated: bool) -> AnyView {
        let input = NodeRef::<Input>::new();
        if self.just_changed.with_value(|(at, changed)| *at == source && *changed == name) {
            self.just_changed.write_value().1.clear();
            input.on_load(|input| _ = input.focus());
        }
        let shown = name.clone();
        let change = move |_| {
            self.just_changed.set_value((source, name.clone()));
            let mut names = untrack(|| self.names());
            names.retain(|other| *other != name);
            names.extend(is_wanted.then(|| name.clone()));
            self.names.set(names.join("\n"));
        };
        view! {
            <li>
                <label class="chip" class:yes=is_wanted>
                    <input type="checkbox" node_ref=input checked=is_wanted on:change=change />
                    <span><bdi>{shown}</bdi>{is_repeated.then_some(" (also above)")}</span>
                </label>
            </li>
        }
        .into_any()
    }
}
