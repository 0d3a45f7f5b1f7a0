//! What a merge would add and lose, and where the trees disagree.

use std::sync::Arc;

use leptos::html::Input;
use leptos::prelude::*;

use super::source::Source;
use super::things::Unwanted;
use crate::formats::messages;
use crate::knowledge::wording::{as_question, counted, grouped};
use crate::knowledge::{Disagreement, Gain, Knowledge, MergeError, Merged};
use crate::merging::Extras;
use crate::store::DAYS_KEPT;
use crate::web::components::{Icon, answer_chip, doubts, sentence, swap_switch};

/// How many disagreements are spelled out for each tree.
const SHOWN: usize = 30;

/// A merge that has been worked out, and not yet applied.
pub struct Preview {
    /// The revision of the open tree that it started from.
    pub revision: u32,
    /// Each source, and what else it brought or why it was refused.
    pub sources: Vec<(Arc<Source>, Result<Extras, String>)>,
    pub merged: Result<Merged, MergeError>,
    pub changes_anything: bool,
}

impl Preview {
    /// The result, unless the open tree has changed since.
    pub fn knowledge(&self, revision: u32) -> Option<Knowledge> {
        Some(self.merged.as_ref().ok().filter(|_| revision == self.revision)?.knowledge.clone())
    }

    pub fn headline(&self) -> String {
        let gains = match &self.merged {
            Ok(merged) => &merged.gains,
            Err(error) => return sentence(error),
        };
        let total = |noun, count: fn(&Gain) -> usize| match gains.iter().map(count).sum() {
            0 => format!("no {noun}s"),
            total => counted(total, noun),
        };
        if gains.is_empty() {
            "There is nothing here to merge.".to_owned()
        } else if self.changes_anything {
            let things = total("new thing", |gain| gain.things.len());
            sentence(&format_args!("{things}, {}", total("disagreement", |gain| gain.disagreements.len())))
        } else {
            let is_short = |added: &Result<Extras, _>| added.as_ref().is_ok_and(|it| !it.left_out.is_empty());
            let has_left_out = self.sources.iter().any(|(_, added)| is_short(added));
            if has_left_out {
                "Your tree knows all the rest already."
            } else {
                "Your tree knows all of this already."
            }
            .to_owned()
        }
    }

    /// `just_swapped` is the source whose switch gets the focus back.
    pub fn view(
        &self,
        apply: Callback<()>,
        remove: Callback<usize>,
        swap: Callback<usize>,
        just_swapped: Option<usize>,
        unwanted: Unwanted,
    ) -> AnyView {
        let merged = self.merged.as_ref().ok();
        let mut gains =
            merged.iter().flat_map(|merged| merged.gains.iter().map(|gain| (&merged.knowledge, gain)));
        let cards = self.sources.iter().enumerate().map(|(at, (source, added))| {
            let name = &source.name;
            let earlier = self.sources[..at].iter().find(|(other, _)| added.is_ok() && other.is_same_as(source));
            let same = earlier.map(|(other, _)| view! { <p class="small">{messages::same_as(&other.name)}</p> });
            let body = match added {
                Err(problem) => view! { <p class="notice problem">{problem.clone()}</p> }.into_any(),
                Ok(extras) => gains.next().map(|(knowledge, gain)| {
                    gain_view(knowledge, gain, extras, unwanted.ticks(at, knowledge, gain, extras))
                }).into_any(),
            };
            view! {
                <li class="card stack">
                    <div class="merge-source">
                        <h2 dir="auto">{name.clone()}</h2>
                        <button class="quiet" aria-label=format!("Leave out {name}") on:click=move |_| remove.run(at)>{Icon::CLOSE.view()}</button>
                    </div>
                    {same}
                    {body}
                    {assumed(source, just_swapped == Some(at), move || swap.run(at))}
                </li>
            }
        });
        let cards: Vec<_> = cards.collect();
        let action = self.changes_anything.then(|| {
            view! { <button class="primary large" on:click=move |_| apply.run(())>{Icon::MERGE.view()}"Merge"</button>
            <p class="muted small">"The tree as it is now stays in My trees, under Recently deleted, for "{grouped(DAYS_KEPT as usize)}" days."</p> }
        });
        let losses = merged.filter(|_| self.changes_anything).map(Merged::losses).unwrap_or_default();
        let losses = losses.into_iter().map(|loss| view! { <p class="notice">{loss}</p> }).collect_view();
        let has_things = merged.is_some_and(|merged| merged.gains.iter().any(|gain| !gain.things.is_empty()));
        let hint = has_things.then(|| {
            view! { <p class="muted small">"Untick a thing to leave it out, with its games and the question taught with it."</p> }
        });
        view! { {losses}{action}{hint}<ul class="plain-list stack">{cards}</ul> }.into_any()
    }
}

/// What had to be assumed about a file, and the way to say otherwise.
fn assumed(source: &Source, has_focus: bool, swap: impl Fn() + 'static) -> AnyView {
    let read = source.read().ok();
    let switch = (source.is_swapped || read.is_some_and(|read| read.can_swap)).then(|| {
        let input = NodeRef::<Input>::new();
        if has_focus {
            input.on_load(|input| _ = input.focus());
        }
        swap_switch(source.is_swapped, "If this file has them the wrong way round.", input, move |_| swap())
    });
    (read.and_then(|read| doubts(&read.doubts)), switch).into_any()
}

fn gain_view(knowledge: &Knowledge, gain: &Gain, extras: &Extras, things: AnyView) -> AnyView {
    let more = |count: usize| {
        (count > SHOWN)
            .then(|| view! { <li class="muted">{format!("and {} more", grouped(count - SHOWN))}</li> })
    };
    let rows = gain.disagreements.iter().take(SHOWN).map(|&Disagreement { thing, question, theirs }| {
        view! {
            <li>
                <p><b><bdi>{knowledge.thing_text(thing).to_owned()}</bdi></b>": "<bdi>{as_question(knowledge.question_text(question))}</bdi></p>
                <p class="small">"So far "{answer_chip((!theirs).into())}" This tree "{answer_chip(theirs.into())}</p>
            </li>
        }
    });
    let count = gain.disagreements.len();
    let disagreements = (count > 0).then(|| {
        view! {
            <details>
                <summary>{counted(count, "disagreement")}</summary>
                <p class="muted small">"Both answers are kept."</p>
                <ul class="plain-list stack disagreements">{rows.collect_view()}{more(count)}</ul>
            </details>
        }
    });
    let to_vet = extras.remark.clone().map(|remark| view! { <p class="small">{remark}</p> });
    let remarks = gain.remarks(knowledge).into_iter().map(|remark| view! { <p class="small">{remark}</p> });
    view! { <p class="muted">{sentence(&gain.summary())}</p>{to_vet}{things}{remarks.collect_view()}{disagreements} }
        .into_any()
}
