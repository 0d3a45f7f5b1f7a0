//! Trying a rebuild, comparing depths, and applying it.

use leptos::prelude::*;

use super::editor::{Editor, action, group, live, text, title};
use crate::knowledge::wording::grouped;
use crate::knowledge::{Depths, Edit, Knowledge, RebuildError, Rebuilt};
use crate::web::browser::paint;
use crate::web::components::{Icon, sentence};

enum Attempt {
    NotYet,
    Working,
    Done(Box<Result<Rebuilt, RebuildError>>),
}

/// The section. Make it again when the knowledge changes, so that a stale result is never applied.
pub fn rebuild(editor: Editor) -> AnyView {
    let attempt = RwSignal::new(Attempt::NotYet);
    let start = move || {
        attempt.set(Attempt::Working);
        paint::after(move || _ = attempt.try_set(Attempt::Done(Box::new(editor.peek(Knowledge::rebuild)))));
    };
    let apply = move || {
        if let Attempt::Done(result) = std::mem::replace(&mut *attempt.write(), Attempt::NotYet)
            && let Ok(rebuilt) = *result
        {
            editor
                .apply(Edit::Replace(Box::new(rebuilt.knowledge)), "Rebuilt. Undo brings the old tree back.");
            editor.view.start_over();
        }
    };
    let outcome = move || match &*attempt.read() {
        Attempt::NotYet => ().into_any(),
        Attempt::Working => text("muted", "Regrowing…"),
        Attempt::Done(result) => match &**result {
            Ok(rebuilt) => comparison(rebuilt.before, rebuilt.after),
            Err(refusal) => text("notice", sentence(refusal)),
        },
    };
    let button = move || match &*attempt.read() {
        Attempt::Done(result) if result.is_ok() => {
            action(Some(Icon::CHECK), "Use the rebuilt tree", "primary", apply)
        }
        _ => action(Some(Icon::TREE), "Try a rebuild", "", start),
    };
    let purpose = "Regrows the tree with the most telling questions first. No thing or fact is lost.";
    let outcome = view! { <div role="status">{live(outcome)}</div> }.into_any();
    group("stack", vec![title("Rebuild"), text("muted small", purpose), outcome, live(button)])
}

fn comparison(before: Depths, after: Depths) -> AnyView {
    let row = |label: &'static str, [before, after]: [String; 2]| {
        view! { <tr><th scope="row">{label}</th><td>{before}</td><td>{after}</td></tr> }
    };
    view! {
        <table class="comparison">
            <tr><th scope="col">"Depth"</th><th scope="col">"Now"</th><th scope="col">"Rebuilt"</th></tr>
            {row("Average, by popularity", [before, after].map(|depths| depths.mean.to_string()))}
            {row("Deepest", [before, after].map(|depths| grouped(depths.deepest)))}
        </table>
    }
    .into_any()
}
