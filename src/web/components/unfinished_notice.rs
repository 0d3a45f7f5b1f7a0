//! The warnings on screens that show or hand out a guide which is not ready.

use leptos::prelude::*;

use crate::knowledge::Kind;
use crate::knowledge::wording::counted;
use crate::store::TreeStore;
use crate::web::page_store::use_page_store;
use crate::web::route::Route;

/// Shows nothing unless the open guide has text that it has not taken in.
pub fn unfinished_notice() -> AnyView {
    let is_behind = Memo::new(|_| use_page_store().with_store(TreeStore::has_unfinished_text));
    let words = "This is the guide as it was earlier. Your latest text is not in it yet, because something there needs fixing.";
    (move || is_behind.get().then(|| notice(words.to_owned(), Route::Write, "Go to my text"))).into_any()
}

/// Shows nothing unless Check finds something wrong with the open guide.
pub fn problems_notice() -> AnyView {
    let words = Memo::new(|_| {
        use_page_store().with(|engine| {
            let guide =
                Some(engine.knowledge()).filter(|it| it.kind() == Kind::Guide && !it.tree().is_empty())?;
            let problems = guide.check().problems;
            let first = problems.first()?.message(guide);
            Some(format!("Check finds {}. {first}", counted(problems.len(), "problem")))
        })
    });
    (move || words.get().map(|words| notice(words, Route::Tree, "Go to the tree"))).into_any()
}

fn notice(words: String, to: Route, action: &'static str) -> AnyView {
    view! {
        <div class="notice row unfinished-notice" role="status">
            <p>{words}</p>
            <a class="button" href=to.href()>{action}</a>
        </div>
    }
    .into_any()
}
