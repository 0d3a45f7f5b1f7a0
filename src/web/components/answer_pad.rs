//! The answer buttons and their keys. They stay in thumb reach, and never move between questions.

use leptos::prelude::*;

use super::Icon;
use crate::knowledge::{Answer, Labels};
use crate::play::Event;
use crate::tree::Branch;
use crate::web::browser::input::on_shortcut;
use crate::web::playing::use_playing;

/// Each answer with its letter and its number key.
const KEYS: [(Answer, [&str; 2]); 5] = [
    (Answer::Yes, ["y", "1"]),
    (Answer::Probably, ["p", "2"]),
    (Answer::Unsure, ["d", "3"]),
    (Answer::ProbablyNot, ["u", "4"]),
    (Answer::No, ["n", "5"]),
];

const CLOSE_KEY: &str = "c";

/// Yes and No. Above them are the three soft answers while `is_question` holds, and Close for a guess
/// of the guesser's.
pub fn answer_pad(is_question: Signal<bool>) -> AnyView {
    let playing = use_playing();
    let can_be_close = Memo::new(move |_| {
        !is_question.get() && playing.with(|engine, game| !engine.walks(game)) == Some(true)
    });
    on_shortcut(move |key| {
        let answer = KEYS.iter().find(|(_, keys)| keys.contains(&key)).map(|&(answer, _)| answer);
        let offered = answer
            .filter(|answer| matches!(answer, Answer::Yes | Answer::No) || is_question.get_untracked())
            .or((key == CLOSE_KEY && can_be_close.get_untracked()).then_some(Answer::CLOSE));
        offered.map(|answer| playing.send(Event::Answer(answer))).is_some()
    });
    let labelled = move |answer: Answer, label: AnyView, key: &str, class: &'static str| {
        let key = key.to_ascii_uppercase();
        let meaning = (key == CLOSE_KEY.to_ascii_uppercase()).then_some("Wrong, but nearly right");
        view! {
            <button class=class title=meaning aria-keyshortcuts=key.clone() on:click=move |_| playing.send(Event::Answer(answer))>
                {label}
                <kbd aria-hidden="true" data-key=key.clone() />
            </button>
        }
        .into_any()
    };
    let button = move |answer: Answer, class| {
        labelled(answer, answer.label().into_any(), KEYS[answer as usize].1[0], class)
    };
    let soft = move || match (is_question.get(), can_be_close.get()) {
        (true, _) => {
            [Answer::Probably, Answer::Unsure, Answer::ProbablyNot].map(|answer| button(answer, "")).into()
        }
        (_, true) => {
            // Alone, the word would be taken for closing something.
            let label = view! { <span>"Close, but not quite"</span> };
            vec![labelled(Answer::CLOSE, label.into_any(), CLOSE_KEY, "near")]
        }
        _ => Vec::new(),
    };
    view! {
        <div class="pad">
            <div class="pad-soft">{soft}</div>
            <div class="pad-firm">{button(Answer::Yes, "large primary")}{button(Answer::No, "large primary no")}</div>
        </div>
    }
    .into_any()
}

/// A guide's two answers under their own labels, on 1 and 2. Plain Yes and No keep their usual keys too.
pub fn guide_pad(labels: Signal<Labels>) -> AnyView {
    let playing = use_playing();
    let sides = [(Branch::Yes, Answer::Yes, "1"), (Branch::No, Answer::No, "2")];
    on_shortcut(move |key| {
        let is_plain = labels.read_untracked().is_plain();
        let side = sides
            .iter()
            .find(|&&(_, answer, digit)| key == digit || is_plain && KEYS[answer as usize].1.contains(&key));
        side.map(|&(_, answer, _)| playing.send(Event::Answer(answer))).is_some()
    });
    let buttons = sides.map(|(branch, answer, digit)| {
        let key = move || if labels.read().is_plain() { KEYS[answer as usize].1[0] } else { digit }.to_ascii_uppercase();
        view! {
            <button class="large primary" class:no=branch == Branch::No aria-keyshortcuts=key on:click=move |_| playing.send(Event::Answer(answer))>
                <span dir="auto">{move || labels.read().of(branch).to_owned()}</span>
                <kbd aria-hidden="true" data-key=key />
            </button>
        }
    });
    let class = move || match labels.read() {
        labels if labels.is_plain() => "pad-firm",
        labels if !labels.are_long() => "pad-firm labelled",
        _ => "pad-firm labelled leads",
    };
    view! { <div class="pad"><div class=class>{Vec::from(buttons)}</div></div> }.into_any()
}

/// Takes back the last answer, also on Backspace or B.
pub fn back_button() -> AnyView {
    let playing = use_playing();
    on_shortcut(move |key| matches!(key, "backspace" | "b").then(|| playing.send(Event::Back)).is_some());
    let is_at_start = move || playing.with(|_, game| !game.can_go_back()).unwrap_or(true).to_string();
    view! {
        <button class="quiet" aria-keyshortcuts="Backspace" aria-disabled=is_at_start on:click=move |_| playing.send(Event::Back)>
            {Icon::BACK.view()}"Back"
        </button>
    }
    .into_any()
}
