//! Typing a thing's name, and correcting the article that Twigged would give it.

use leptos::prelude::*;

use super::{TextField, phrase, segments};
use crate::knowledge::wording::is_blank;
use crate::knowledge::{Article, Name};
use crate::play::Suggester;

/// The state of the field.
#[derive(Clone, Copy, Default)]
pub struct NameInput {
    /// What has been typed.
    pub text: RwSignal<String>,
    /// What is wrong with it, or nothing.
    pub error: RwSignal<String>,
    article: RwSignal<Option<Article>>,
}

impl NameInput {
    /// The name as it stands. Reactive.
    pub fn name(self) -> Name {
        let name = Name::new(&self.text.read());
        match self.article.get() {
            Some(article) => name.with_article(article),
            None => name,
        }
    }

    /// The field and, once there is a name, how it will be guessed. With suggestions it takes focus.
    pub fn view(
        self,
        id: &'static str,
        label: &'static str,
        suggester: Option<StoredValue<Suggester>>,
    ) -> AnyView {
        let has_name = Memo::new(move |_| !is_blank(&self.text.read()));
        let chosen = Signal::derive(move || Some(self.name().article() as usize));
        let choose = Callback::new(move |index: usize| self.article.set(Some(Article::ALL[index])));
        let articles = move || {
            let options = ["a", "an", "the", "no word"].map(str::to_owned).into();
            has_name.get().then(|| {
                view! {
                    <details class="wording">
                        <summary>{move || phrase("I will ask “Is it ", &self.name(), "?”")}<span>"Change"</span></summary>
                        {segments(label, options, chosen, choose)}
                    </details>
                }
            })
        };
        view! {
            <div>
                <TextField id label value=self.text error=self.error suggester focus=suggester.is_some() is_name=true />
                {articles}
            </div>
        }
        .into_any()
    }
}
