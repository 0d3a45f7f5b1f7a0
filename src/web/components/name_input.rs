//! Typing a thing's name, and correcting the article that Twigged would give it.

use leptos::prelude::*;

use super::{TextField, phrase, segments};
use crate::knowledge::wording::is_blank;
use crate::knowledge::{Article, Name};
use crate::play::typed_name::as_proper_name;

/// The state of a field for a name that is in no game.
#[derive(Clone, Copy, Default)]
pub struct NameInput {
    /// What has been typed.
    pub text: RwSignal<String>,
    /// What is wrong with it, or nothing.
    pub error: RwSignal<String>,
    /// A name whose article was corrected. That holds only while the text is the same.
    corrected: RwSignal<Option<Name>>,
}

impl NameInput {
    /// The name as it stands. Reactive.
    pub fn name(self) -> Name {
        let name = Name::new(&self.text.read());
        self.corrected.get().filter(|corrected| corrected.text() == name.text()).unwrap_or(name)
    }

    /// The field and, once there is a name, how it will be guessed.
    pub fn view(self, id: &'static str, label: &'static str) -> AnyView {
        let choose = move |article| self.corrected.set(Some(untrack(|| self.name()).with_article(article)));
        view! {
            <div>
                <TextField id label value=self.text error=self.error is_name=true />
                {article_choice(label, self.text, Signal::derive(move || self.name()), Callback::new(choose))}
            </div>
        }
        .into_any()
    }
}

/// How a name will be guessed, with a way to change its article. Nothing while the name is blank.
pub fn article_choice(
    label: &'static str,
    text: RwSignal<String>,
    name: Signal<Name>,
    choose: Callback<Article>,
) -> AnyView {
    let has_name = Memo::new(move |_| !is_blank(name.read().text()));
    let chosen = Signal::derive(move || Some(name.read().article() as usize));
    let choose = Callback::new(move |index: usize| choose.run(Article::ALL[index]));
    let as_name = move || as_proper_name(&name.read());
    let choice = move || {
        let options = ["a", "an", "the", "no word"].map(str::to_owned).into();
        has_name.get().then(|| {
            view! {
                <details class="wording">
                    <summary>{move || phrase("I will ask “Is it ", &name.read(), "?”")}<span>"Change"</span></summary>
                    {segments(label, options, chosen, choose)}
                </details>
                // The field keeps its focus, and a phone its keyboard.
                <button
                    type="button"
                    class="quiet as-name"
                    hidden=move || as_name().is_none()
                    on:mousedown=|event| event.prevent_default()
                    on:click=move |_| untrack(as_name).into_iter().for_each(|name| text.set(name))
                >
                    "It is a name, with no “a”"
                </button>
            }
        })
    };
    choice.into_any()
}
