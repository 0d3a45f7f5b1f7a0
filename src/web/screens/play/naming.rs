//! After a miss: what the thing was, and whether it is one that Twigged knows.

use leptos::prelude::*;

use super::field::{Field, step_back};
use super::recap::recap;
use super::stage::twigged;
use crate::knowledge::wording::is_blank;
use crate::knowledge::{Likeness, Name};
use crate::play::{Event, Namesake, Suggester, View};
use crate::web::components::{TextField, article_choice, phrase};
use crate::web::page_store::use_page_store;
use crate::web::playing::use_playing;

const WHAT_WAS_IT: &str = "What were you thinking of?";

pub fn naming(typed: String) -> AnyView {
    let (playing, field) = (use_playing(), Field::new(typed));
    let things = Callback::new(|()| use_page_store().with(|engine| Suggester::of_things(engine.knowledge())));
    let name = Signal::derive(move || match playing.view() {
        Some(View::Naming { name, .. }) => name,
        _ => Name::new(""),
    });
    let choose = Callback::new(move |article| playing.send(Event::ChooseArticle(article)));
    view! {
        <div class="screen teach">
            {twigged()}
            <h1 id="result">"You stumped me!"</h1>
            <form class="stack" on:submit=move |event| field.submit(&event)>
                <div>
                    <TextField id="thing" label=WHAT_WAS_IT value=field.text error=field.error suggester=Some(things) focus=true is_name=true />
                    {article_choice(WHAT_WAS_IT, field.text, name, choose)}
                </div>
                <button class="large primary">"Next"</button>
            </form>
            <div class="game-tools">
                {step_back()}
                <button class="quiet" on:click=move |_| playing.start()>"Skip and play again"</button>
            </div>
        </div>
    }
    .into_any()
}

pub fn choosing() -> AnyView {
    let playing = use_playing();
    // Another tab's lesson can change the list, and a choice goes by its place there.
    let choices = Memo::new(move |_| playing.view());
    let show = move || match choices.get()? {
        View::Choosing { name, namesakes, is_likely } => Some(choices_for(&name, &namesakes, is_likely)),
        _ => None,
    };
    view! { <div class="screen teach">{show}<div class="game-tools">{step_back()}</div></div> }.into_any()
}

fn choices_for(typed: &Name, namesakes: &[Namesake], is_likely: bool) -> AnyView {
    let playing = use_playing();
    let pick = move |choice| move |_| playing.send(Event::Pick(choice));
    let title = match namesakes {
        [only] if only.was_refused => phrase("You said no to ", &only.name, ". Is yours the same thing?"),
        [only] => phrase("Did you mean ", &only.name, "?"),
        _ => "Which one did you mean?".into_any(),
    };
    // A refusal is reason for doubt, and a doubtful choice gets no main button.
    let is_likely = is_likely && namesakes.len() == 1 && !namesakes[0].was_refused;
    let known = namesakes.iter().enumerate().map(|(at, namesake)| {
        let yes = (namesakes.len() == 1).then_some("Yes, ");
        view! {
            <button class="large" class:primary=is_likely on:click=pick(Some(at))>
                <span>{yes}<bdi>{namesake.name.bare().to_owned()}</bdi></span>
            </button>
        }
    });
    let other = match namesakes.iter().any(|namesake| namesake.likeness == Likeness::Name) {
        true => "No, mine is different".into_any(),
        false => view! { "No, "<bdi>{typed.bare().to_owned()}</bdi>" is new" }.into_any(),
    };
    view! {
        <h1>{title}</h1>
        {known.collect_view()}
        <button class="large" on:click=pick(None)><span>{other}</span></button>
    }
    .into_any()
}

pub fn qualifying(other: &Name, typed: String) -> AnyView {
    let (playing, field) = (use_playing(), Field::new(typed));
    let example = move || match playing.view()? {
        View::Qualifying { typed, name, .. } if !is_blank(&typed) => {
            Some(phrase("I will ask “Is it ", &name, "?”"))
        }
        _ => Some("Such as “the country” for Turkey, or “for baseball” for a bat.".into_any()),
    };
    view! {
        <div class="screen teach">
            <h1>{phrase("I know ", other, " already. Which one is yours?")}</h1>
            <form class="stack" on:submit=move |event| field.submit(&event)>
                <div>
                    <TextField id="which" label="A word or two to tell them apart" value=field.text error=field.error focus=true is_name=true />
                    <p class="muted small example-name">{example}</p>
                </div>
                <button class="large primary">"Next"</button>
            </form>
            <div class="game-tools">{step_back()}</div>
        </div>
    }
    .into_any()
}

pub fn known(thing: &Name, other_name: Option<String>) -> AnyView {
    let playing = use_playing();
    let other_name = other_name.map(|name| view! { "I have “"<bdi>{name}</bdi>"” as another name for it. " });
    view! {
        <div class="screen teach">
            <h1>{phrase("Oh, I know ", thing, "!")}</h1>
            <p class="muted">{other_name}"Your answers will help me find it next time."</p>
            {recap()}
            <div class="pad">
                <button class="large primary" on:click=move |_| playing.send(Event::Submit)>"Next"</button>
                <div class="game-tools">
                    {step_back()}
                    <button class="quiet" on:click=move |_| playing.send(Event::Pick(None))>"No, mine is different"</button>
                </div>
            </div>
        </div>
    }
    .into_any()
}
