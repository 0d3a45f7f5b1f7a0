//! The part of a thing's card that lists what is known of it, and corrects it.

use leptos::prelude::*;

use super::editor::{Editor, action, group, live, text, title};
use crate::knowledge::wording::{as_question, grouped};
use crate::knowledge::{Answer, Edit, Facts, QuestionId, ThingId};
use crate::tree::Branch;
use crate::view::{Target, card};
use crate::web::components::TextField;

const FIRST_SHOWN: usize = 8;
const MORE_SHOWN: usize = 50;

/// Arrow keys apply each choice that they pass, so the one that clears the fact comes last.
const CHOICES: [Answer; 5] = [Answer::Yes, Answer::Probably, Answer::ProbablyNot, Answer::No, Answer::Unsure];

pub fn facts(editor: Editor, thing: ThingId) -> AnyView {
    let (typed, shown) = (RwSignal::new(String::new()), RwSignal::new(FIRST_SHOWN));
    let facts = Memo::new(move |_| editor.view.with(|known| known.facts_of(thing)));
    // The rows keep their order while answers are corrected, so that none jumps from under a finger.
    let listed = Memo::new(move |before: Option<&(String, Vec<QuestionId>)>| {
        let typed = typed.get();
        editor.view.with(|known| {
            let now = card::listed_facts(known, thing, &typed);
            let before = before.filter(|before| before.0 == typed).map_or(&[][..], |before| &before.1);
            (typed, card::in_earlier_order(known, before, now))
        })
    });
    let rows = move || {
        let (listed, count) = (&listed.read().1, shown.get());
        let mut rows: Vec<_> =
            listed.iter().take(count).map(|&question| row(editor, thing, question, facts)).collect();
        if listed.is_empty() {
            rows.push(text(
                "muted",
                if typed.read().is_empty() { "Nothing yet." } else { "No question matches." },
            ));
        } else if listed.len() > count {
            let label = format!("Show more ({} left)", grouped(listed.len() - count));
            rows.push(action(None, &label, "", move || shown.set(count + MORE_SHOWN)));
        }
        group("facts", rows)
    };
    let field = view! { <TextField id="fact-search" label="Find a fact, or a question to answer" placeholder="Find a fact, or add one" value=typed /> };
    group("stack known", vec![title("What I know about it"), field.into_any(), live(rows)])
}

fn row(editor: Editor, thing: ThingId, question: QuestionId, facts: Memo<Facts>) -> AnyView {
    let words = editor.view.with(|known| as_question(known.question_text(question)));
    let summary = card::summary(facts.read().get(question));
    let correct = move |event| {
        if let Some(answer) = CHOICES.into_iter().find(|answer| answer.label() == event_target_value(&event))
        {
            editor.apply(Edit::SetFact(thing, question, answer), "");
            editor.stay_with(Target::Thing(thing));
        }
    };
    let class = match summary.and_then(Answer::lean) {
        Some(Branch::Yes) => "is-yes",
        Some(Branch::No) => "is-no",
        None => "",
    };
    let option =
        |answer: Answer| view! { <option prop:selected=summary == Some(answer)>{answer.label()}</option> };
    view! {
        <label class="fact">
            <bdi>{words.clone()}</bdi>
            <select class=class aria-label=words on:change=correct>
                <option disabled hidden prop:selected=summary.is_none()>"It varies"</option>
                {CHOICES.map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
