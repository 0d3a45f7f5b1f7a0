//! Teaching a question that tells the player's thing from the wrong guess.

use leptos::prelude::*;

use super::field::{Field, step_back};
use crate::knowledge::Name;
use crate::play::{Event, Objection, Refusal, Suggester, View};
use crate::tree::Branch;
use crate::web::components::{TextField, fork_preview, phrase, segments, sentence};
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;

pub fn distinguishing(thing: Name, rival: Name, typed: String) -> AnyView {
    let (playing, field) = (use_playing(), Field::new(typed));
    let questions = Callback::new(move |()| {
        let wordings = use_page_store().wordings();
        playing
            .with_session(|engine, session| session.question_suggester(engine, &wordings))
            .unwrap_or(Suggester::Things(Vec::new()))
    });
    let state = Memo::new(move |_| match playing.view() {
        Some(View::Distinguishing { answer, objection, .. }) => {
            (answer, objection.filter(|objection| !matches!(objection, Objection::Text(_))))
        }
        _ => (None, None),
    });

    let answer_error = RwSignal::new(String::new());
    let submit = move |event| match field.try_submit(&event) {
        // An objection is on the screen already.
        Ok(()) | Err(Refusal::Objection(_)) => {}
        Err(refusal @ Refusal::NoAnswer) => answer_error.set(sentence(&refusal)),
        Err(refusal) => field.error.set(sentence(&refusal)),
    };
    let choose = Callback::new(move |index: usize| {
        playing.send(Event::ChooseAnswer(Branch::BOTH[index]));
        answer_error.set(String::new());
    });
    let chosen = Signal::derive(move || state.read().0.map(|branch| branch as usize));
    let options = Branch::BOTH.map(|branch| branch.label().to_owned()).into();

    let names = StoredValue::new([thing.clone(), rival.clone()]);
    let objection =
        move || state.get().1.map(|objection| objection_notice(&objection, &names.read_value()[1]));
    let preview = move || {
        let (Some(answer), None) = state.get() else { return None };
        let [thing, rival] = names.get_value();
        Some(fork_preview(
            &field.text.read(),
            if answer == Branch::Yes { [thing, rival] } else { [rival, thing] },
        ))
    };

    view! {
        <div class="screen teach">
            <h1>{phrase("How can I tell ", &thing, "")}{phrase(" from ", &rival, "?")}</h1>
            <form class="stack" on:submit=submit>
                <TextField
                    id="question"
                    label="A yes or no question"
                    placeholder="Does it…?"
                    value=field.text
                    error=field.error
                    suggester=Some(questions)
                    focus=true
                />
                <p class="legend">{phrase("What is the answer for ", &thing, "?")}</p>
                {segments("The answer for your thing", options, chosen, choose)}
                <p class="error" role="alert">{answer_error}</p>
                {objection}
                {preview}
                <button class="large primary">"Save the lesson"</button>
            </form>
            <div class="game-tools">
                {step_back()}
                <button class="quiet" on:click=move |_| playing.send(Event::SkipQuestion)>"I can't think of one"</button>
            </div>
        </div>
    }
    .into_any()
}

fn objection_notice(objection: &Objection, rival: &Name) -> AnyView {
    let playing = use_playing();
    let way_out = match *objection {
        Objection::AnsweredOtherwise { turn, .. } => {
            Some(("Go back and change that answer".into_any(), Event::JumpTo(turn)))
        }
        Objection::RivalAgrees { answer, .. } => {
            let start = if answer == Branch::Yes { "But it is No for " } else { "But it is Yes for " };
            Some((phrase(start, rival, ""), Event::CorrectRival))
        }
        Objection::Text(_) | Objection::Open | Objection::SameForBoth => None,
    };
    let button = way_out.map(|(label, event)| {
        view! { <button type="button" on:click=move |_| playing.send(event.clone())><span>{label}</span></button> }
    });
    view! { <div class="notice problem stack"><p role="alert">{sentence(objection)}" Try another question."</p>{button}</div> }.into_any()
}
