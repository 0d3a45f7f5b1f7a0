//! The sprig, who is Twigged in person. `style/sprig.css` poses the drawing for each mood.

use leptos::prelude::*;

use crate::play::{Mood, Remark};

/// The sprig alone, as large as the CSS variable `--sprig`. A picture only.
pub fn sprig(mood: Signal<Mood>) -> AnyView {
    let name = move || match mood.get() {
        Mood::Listening => "listening",
        Mood::Thinking => "thinking",
        Mood::Sure => "sure",
        Mood::Guessing => "guessing",
        Mood::Gloating => "gloating",
        Mood::Drooping => "drooping",
        Mood::Secretive => "secretive",
        Mood::Pleased => "pleased",
        Mood::Beaten => "beaten",
    };
    view! { <span class="sprig" data-mood=name aria-hidden="true" inner_html=include_str!("sprig.svg") /> }
        .into_any()
}

/// The sprig and its line. The line is plain text that is never announced, so it must not carry news.
pub fn sprig_saying(remark: Signal<Remark>) -> AnyView {
    let remark = Memo::new(move |_| remark.get());
    let beat = Memo::new(move |last: Option<&bool>| {
        remark.track();
        last == Some(&false)
    });
    view! {
        <div class="remark" class:beat=beat>
            {sprig(Signal::derive(move || remark.get().mood))}
            <p>{move || remark.get().line}</p>
        </div>
    }
    .into_any()
}

/// Leaves that fly up at the end of a game. `style/stage.css` gives each of the twelve its way.
pub fn confetti() -> AnyView {
    view! { <div class="confetti" aria-hidden="true" inner_html="<i></i>".repeat(12) /> }.into_any()
}
