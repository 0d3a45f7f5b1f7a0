//! A table read as examples: choosing what its guide decides and how large it grows, and seeing the result.

use leptos::prelude::*;

use super::Progress;
use super::candidate::Candidate;
use crate::formats::csv::Learned;
use crate::formats::{Choices, Glimpse};
use crate::knowledge::Knowledge;
use crate::knowledge::wording::{counted, grouped};
use crate::learn::Accuracy;
use crate::web::components::{Icon, answer_chip};

/// The first of each means no limit.
const DEPTHS: [usize; 12] = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20];
const LEAST_EXAMPLES: [usize; 8] = [1, 2, 3, 5, 10, 20, 50, 100];

/// The choices, for a table with these columns.
pub fn controls(candidate: StoredValue<Candidate>, columns: Vec<String>, progress: Progress) -> AnyView {
    let choices = move || candidate.read_value().choices.get();
    let target =
        move || choices().target.or_else(|| candidate.read_value().with_learned(|_, learned| learned.target));
    let position = |limits: &[usize], limit| limits.iter().position(|&it| it == limit).or(Some(0));
    let labels = |limits: &[usize]| {
        let numbers = limits[1..].iter().map(|&limit| grouped(limit));
        ["No limit".to_owned()].into_iter().chain(numbers).collect()
    };
    let menu = |label, options: Vec<String>, chosen: Signal<Option<usize>>, set: fn(&mut Choices, usize)| {
        let label: &'static str = label;
        let options = options.into_iter().enumerate().map(|(at, text)| {
            view! { <option value=at.to_string() prop:selected=move || chosen.get() == Some(at)>{text}</option> }
        });
        let choose = move |event| {
            if let Ok(at) = event_target_value(&event).parse() {
                candidate.get_value().choose(progress, &|choices| set(choices, at));
            }
        };
        view! { <label>{label}<select on:change=choose>{options.collect_view()}</select></label> }.into_any()
    };
    let depth = Signal::derive(move || position(&DEPTHS, choices().limits.depth.unwrap_or(0)));
    let least = Signal::derive(move || position(&LEAST_EXAMPLES, choices().limits.least_examples));
    let menus = [
        menu("Column to decide", columns, Signal::derive(target), |choices, at| choices.target = Some(at)),
        menu("Most questions in a row", labels(&DEPTHS), depth, |choices, at| {
            choices.limits.depth = (at > 0).then_some(DEPTHS[at]);
        }),
        menu("Fewest examples per outcome", labels(&LEAST_EXAMPLES), least, |choices, at| {
            choices.limits.least_examples = LEAST_EXAMPLES[at];
        }),
    ];
    view! { <div class="learning-choices">{Vec::from(menus)}</div> }.into_any()
}

/// How often the guide is right.
pub fn accuracy(learned: &Learned) -> AnyView {
    let figure = |accuracy: Accuracy, rows: &'static str| {
        let percent = accuracy.percent().to_string();
        let count = format!(" {} of {} ", grouped(accuracy.right), counted(accuracy.total, "row"));
        view! { <p><strong>{percent}"% right"</strong>{count}{rows}</p> }
    };
    view! {
        <div class="accuracy">
            {figure(learned.examples.accuracy(&learned.tree), "that it learned from")}
            {figure(learned.examples.held_out_accuracy(learned.limits), "when hidden from it, a fifth at a time")}
        </div>
    }
    .into_any()
}

/// The top of the guide, as flat rows.
pub fn tree(guide: &Knowledge) -> AnyView {
    lines("The guide", Glimpse::of(guide), None)
}

/// Part of a tree, in which one line may stand out as `new`.
pub fn lines(label: &'static str, lines: Vec<Glimpse>, new: Option<usize>) -> AnyView {
    let lines = lines.into_iter().enumerate().map(|(at, Glimpse { depth, branch, words, is_end, goes_on })| {
        view! {
            <li class:end=is_end class:new=new == Some(at) style:--depth=depth.to_string()>
                {branch.map(|branch| answer_chip(branch.into()))}" "
                <span>{is_end.then(|| Icon::LEAF.view())}<bdi>{words}</bdi>{goes_on.then_some(" …")}</span>
            </li>
        }
    });
    view! { <ol class="learned-tree plain-list" aria-label=label>{lines.collect_view()}</ol> }.into_any()
}
