//! After a miss: what the thing was, where the answers parted, and a question that tells it apart.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::recap::recap;
use crate::knowledge::{Distinction, Name, ThingId};
use crate::play::{Reveal, Suggester, TeachError};
use crate::tree::Branch;
use crate::web::components::{
    Icon, NameInput, TextField, back_button, fork_preview, phrase, segments, sentence, thing_phrase,
};
use crate::web::playing::{Playing, use_playing};
use crate::web::shelf::use_shelf;

#[derive(Clone, PartialEq)]
enum Step {
    Naming,
    /// What was typed is close to this known name.
    Checking(String),
    Known(ThingId),
    Distinguishing(Name, Name),
}

/// What the player has entered so far, kept across steps.
#[derive(Clone, Copy)]
struct Form {
    playing: Playing,
    step: RwSignal<Step>,
    thing: NameInput,
    question: RwSignal<String>,
    answer: RwSignal<Option<Branch>>,
    error: RwSignal<String>,
}

pub fn teach() -> AnyView {
    let form = Form {
        playing: use_playing(),
        step: RwSignal::new(Step::Naming),
        thing: NameInput::default(),
        question: RwSignal::default(),
        answer: RwSignal::new(None),
        error: RwSignal::default(),
    };
    let things =
        StoredValue::new(use_shelf().with_untracked(|engine| Suggester::of_things(engine.knowledge())));
    let show = move |step| match step {
        Step::Naming => naming(form, things),
        Step::Checking(known) => checking(form, known),
        Step::Known(thing) => known(form, thing),
        Step::Distinguishing(thing, rival) => distinguishing(form, thing, rival),
    };
    (move || {
        let step = form.step.get();
        untrack(|| show(step))
    })
    .into_any()
}

impl Form {
    fn reveal(self) -> Option<Reveal> {
        let revealed = self
            .playing
            .with_untracked(|engine, game| engine.reveal(game, &self.thing.text.get_untracked()))?;
        revealed.map_err(|error| self.thing.error.set(sentence(&error))).ok()
    }

    fn name_of(self, thing: ThingId) -> Option<Name> {
        self.playing
            .with_untracked(|engine, _| engine.knowledge().thing(thing).map(|thing| thing.name.clone()))?
    }

    /// Asks for a question if one is needed, and otherwise learns the game as it is.
    fn finish_naming(self) {
        let Some(Reveal { known, rival }) = self.reveal() else { return };
        let thing =
            known.and_then(|thing| self.name_of(thing)).unwrap_or_else(|| untrack(|| self.thing.name()));
        match rival.and_then(|rival| self.name_of(rival)) {
            Some(rival) => self.step.set(Step::Distinguishing(thing, rival)),
            None => self.save(thing, None),
        }
    }

    fn save(self, thing: Name, distinction: Option<Distinction>) {
        if let Err(error) = self.playing.teach(thing, distinction) {
            self.error.set(sentence(&error));
        }
    }

    fn rename_button(self) -> AnyView {
        view! { <button type="button" class="quiet" on:click=move |_| self.step.set(Step::Naming)>{Icon::BACK.view()}"Back"</button> }.into_any()
    }
}

fn naming(form: Form, things: StoredValue<Suggester>) -> AnyView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(reveal) = form.reveal() else { return };
        let near_miss = things.read_value().near_miss(&form.thing.text.get_untracked()).map(str::to_owned);
        match (reveal.known, near_miss) {
            (Some(thing), _) => form.step.set(Step::Known(thing)),
            (None, Some(known)) => form.step.set(Step::Checking(known)),
            (None, None) => form.finish_naming(),
        }
    };
    view! {
        <div class="screen teach">
            <h1 id="result">"You stumped me!"</h1>
            <form class="stack" on:submit=submit>
                {form.thing.view("thing", "What were you thinking of?", Some(things))}
                <button class="large primary">"Next"</button>
            </form>
            <div class="game-tools">
                {back_button()}
                <button class="quiet" on:click=move |_| form.playing.start()>"Skip and play again"</button>
            </div>
        </div>
    }
    .into_any()
}

fn checking(form: Form, known: String) -> AnyView {
    let meant = known.clone();
    let accept = move |_| {
        form.thing.text.set(meant.clone());
        form.step.set(form.reveal().and_then(|reveal| reveal.known).map_or(Step::Naming, Step::Known));
    };
    view! {
        <div class="screen teach">
            <h1>"Did you mean "<bdi>{known.clone()}</bdi>"?"</h1>
            <button class="large primary" on:click=accept><span>"Yes, "<bdi>{known}</bdi></span></button>
            <button class="large" on:click=move |_| form.finish_naming()>
                <span>"No, "<bdi>{form.thing.text.get_untracked()}</bdi>" is new"</span>
            </button>
            <div class="game-tools">{form.rename_button()}</div>
        </div>
    }
    .into_any()
}

fn known(form: Form, thing: ThingId) -> AnyView {
    let title =
        use_shelf().with_untracked(|engine| thing_phrase("Oh, I know ", engine.knowledge(), thing, "!"));
    view! {
        <div class="screen teach">
            <h1>{title}</h1>
            <p class="muted">"Your answers will help me find it next time."</p>
            {recap(thing)}
            <div class="pad">
                <button class="large primary" on:click=move |_| form.finish_naming()>"Next"</button>
                <div class="game-tools">{form.rename_button()}</div>
            </div>
        </div>
    }
    .into_any()
}

fn distinguishing(form: Form, thing: Name, rival: Name) -> AnyView {
    let questions =
        StoredValue::new(use_shelf().with_untracked(|engine| Suggester::of_questions(engine.knowledge())));
    let names = StoredValue::new((thing.clone(), rival.clone()));
    let answer_error = RwSignal::new("");
    let conflicting_turn = RwSignal::new(None);

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (thing, rival) = names.get_value();
        let question = form.question.get_untracked();
        let Some(answer) = form.answer.get_untracked() else { return answer_error.set("Choose Yes or No.") };
        match form.playing.with_untracked(|engine, game| engine.check_distinction(game, &question, answer)) {
            Some(Err(error)) => {
                conflicting_turn.set(if let TeachError::AnsweredOtherwise { turn, .. } = error {
                    Some(turn)
                } else {
                    None
                });
                form.error.set(sentence(&error));
            }
            _ => form.save(thing, Some(Distinction { question, answer, rival: rival.text().to_owned() })),
        }
    };
    let go_back = move || {
        let turn = conflicting_turn.get().filter(|_| !form.error.read().is_empty())?;
        Some(
            view! { <button type="button" on:click=move |_| form.playing.rewind(turn)>"Go back and change that answer"</button> },
        )
    };
    let choose = Callback::new(move |index: usize| {
        form.answer.set(Some(Branch::BOTH[index]));
        form.error.set(String::new());
        answer_error.set("");
    });
    let preview = move || {
        let (thing, rival) = names.get_value();
        let sides = if form.answer.get()? == Branch::Yes { [thing, rival] } else { [rival, thing] };
        Some(fork_preview(&form.question.read(), sides))
    };
    let options = Branch::BOTH.map(|branch| branch.label().to_owned()).into();

    view! {
        <div class="screen teach">
            <h1>{phrase("How can I tell ", &thing, "")}{phrase(" from ", &rival, "?")}</h1>
            <form class="stack" on:submit=submit>
                <TextField
                    id="question"
                    label="A yes or no question"
                    placeholder="Does it…?"
                    value=form.question
                    error=form.error
                    suggester=Some(questions)
                    focus=true
                />
                {go_back}
                <p class="legend">{phrase("What is the answer for ", &thing, "?")}</p>
                {segments("The answer for your thing", options, Signal::derive(move || form.answer.get().map(|branch| branch as usize)), choose)}
                <p class="error" role="alert">{answer_error}</p>
                {preview}
                <button class="large primary">"Save the lesson"</button>
            </form>
            <div class="game-tools">
                {form.rename_button()}
                <button class="quiet" on:click=move |_| form.save(names.get_value().0, None)>"I can't think of one"</button>
            </div>
        </div>
    }
    .into_any()
}
