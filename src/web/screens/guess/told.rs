//! A question with its answer, as a row.

use leptos::prelude::*;

use crate::play::asker::{Mark, Reply, Told};

pub fn reply_class(reply: Reply) -> &'static str {
    match reply.mark() {
        Some(Mark::Yes | Mark::Hit) => "yes",
        Some(Mark::No) => "no",
        Some(_) => "maybe",
        None => "",
    }
}

pub fn told_row(told: &Told, more: Option<AnyView>) -> AnyView {
    view! {
        <li>
            <span>{told.is_hint.then_some("Hint: ")}<bdi>{told.query.text()}</bdi></span>
            <span class=["chip ", reply_class(told.reply)].concat()>{told.reply.label()}</span>
            {more}
        </li>
    }
    .into_any()
}
