//! A finished game: the secret, a result to share, and a look back at the questions.

use leptos::prelude::*;

use super::correcting::correcting;
use super::state::State;
use super::told::told_row;
use crate::knowledge::wording::grouped;
use crate::play::asker::{Ending, Occasion, Replay, Reply, Told, View};
use crate::web::browser::{paint, share};
use crate::web::components::{
    Icon, address_of_screen, confetti, phrase, read_aloud, sprig_saying, toast, twig_of_marks,
};
use crate::web::route::{self, Route};

pub fn ending(state: State, ending: Ending) -> AnyView {
    let view = state.view.get_untracked();
    let (title, next) = state.setting.with_value(|setting| (setting.title.clone(), setting.next.clone()));
    let ((before, after), spoken) = (ending.around_name(), ending.words());
    let marks = view.marks.clone();
    view! {
        <div class="screen asker-ending">
            <div class="asker-top"><p class="muted"><bdi>{title}</bdi></p>{read_aloud(spoken.into())}</div>
            <div class="asker-finale">{ending.is_solved.then(confetti)}{sprig_saying(view.remark.into())}</div>
            <div class="game-emoji" aria-hidden="true">{ending.emoji}</div>
            <h1>{phrase(before, &ending.secret, after)}</h1>
            <p>{ending.summary}</p>
            {twig_of_marks(move || marks.clone())}
            {next()}
            <div class="row">
                {share_result(state, ending.message)}
                <a class="button" href=Route::NewChallenge.href()>"Challenge a friend"</a>
            </div>
            {(!view.told.is_empty()).then(|| look_back(state, &view))}
            {replay(state)}
        </div>
    }
    .into_any()
}

fn share_result(state: State, message: String) -> AnyView {
    let route = match state.round.with_untracked(|round| round.saved().occasion.clone()) {
        Occasion::Tree(..) => Route::Home,
        Occasion::Daily(day, _) => Route::PastDaily(day.to_string()),
        Occasion::Challenge(_) => untrack(route::current),
    };
    let message = StoredValue::new([message, address_of_screen(route)].join("\n"));
    let is_shown = RwSignal::new(false);
    let copy = move || {
        share::copy(message.get_value(), move |is_copied| {
            toast(if is_copied {
                "Copied. It gives nothing away."
            } else {
                "The browser would not copy it, so copy it by hand."
            });
            is_shown.try_set(!is_copied);
        });
    };
    let send = move |_| {
        if share::has_sheet() { share::open_sheet(&[("text", &message.get_value())], copy) } else { copy() }
    };
    view! {
        <button on:click=send>{Icon::SHARE.view()}"Share result"</button>
        <textarea readonly rows="4" aria-label="Your result" hidden=move || !is_shown.get() prop:value=message.get_value() />
    }
    .into_any()
}

/// Each question, with how many things it left.
fn look_back(state: State, view: &View) -> AnyView {
    let tree = state.setting.with_value(|setting| setting.tree);
    let bits = |count: usize| (count as f32 + 1.0).log2();
    let row = |(told, counts): (&Told, &[usize])| {
        let wrong = tree.and_then(|tree| correcting(state, tree, told));
        let width = |count| format!("{}%", (100.0 * bits(count) / bits(view.counts[0])) as u32);
        let left = match counts[0] - counts[1].min(counts[0]) {
            0 => "ruled out nothing".to_owned(),
            gone => format!("{} out, {} left", grouped(gone), grouped(counts[1])),
        };
        let narrowing = view! {
            <span class="narrowing">
                <span class="bar"><span style:width=width(counts[1]) /></span>
                <span class="muted small">{left}</span>
                {wrong}
            </span>
        };
        told_row(told, (told.reply != Reply::Right).then(|| narrowing.into_any()))
    };
    let rows = view.told.iter().zip(view.counts.windows(2)).map(row).collect_view();
    view! {
        <section class="card">
            <h2>"Your questions"</h2>
            <p class="muted small">{format!("It could have been any of {} things.", grouped(view.counts[0]))}</p>
            <ol class="told plain-list">{rows}</ol>
        </section>
    }
    .into_any()
}

/// Twigged's own try, which takes a moment.
fn replay(state: State) -> AnyView {
    let replay = RwSignal::new(None::<Replay>);
    paint::after(move || _ = replay.try_set(state.round.try_with_untracked(|round| round.replay())));
    let body = move || match replay.get() {
        None => view! { <p class="muted">"Let me try it myself…"</p> }.into_any(),
        Some(Replay { told, verdict }) => {
            let rows = Vec::from_iter(told.iter().map(|told| told_row(told, None)));
            view! { <p>{verdict}</p><details><summary>"My questions"</summary><ol class="told plain-list">{rows}</ol></details> }.into_any()
        }
    };
    view! { <section class="card"><h2>"How I would have done"</h2>{body}</section> }.into_any()
}
