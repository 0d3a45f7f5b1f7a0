//! Challenges: choosing a secret for a friend, and playing one that came in a link.

use std::rc::Rc;

use leptos::prelude::*;

use super::state::Setting;
use super::{game, has_arrived, no_game};
use crate::formats::link::LinkError;
use crate::knowledge::{Kind, Name};
use crate::play::asker::challenge::{self, Challenge};
use crate::play::asker::{NoSecret, Round};
use crate::play::{Mood, Suggester};
use crate::store::{TreeId, TreeStore};
use crate::web::components::{
    TextField, address_of_screen, limited_reach, open_tree_title, phrase, send_link, sprig, with_packs,
};
use crate::web::page_store::use_page_store;
use crate::web::route::{self, Route};
use crate::web::typed::{in_open_tree, typed};

const TITLE: &str = "A challenge";

/// The game in a link.
pub fn challenge(payload: &str) -> AnyView {
    with_packs(Challenge::read(payload).into_iter().filter_map(|it| it.pack).collect(), || {
        let Route::Challenge(payload) = route::current() else { return ().into_any() };
        match Challenge::read(&payload) {
            Ok(challenge) => play(challenge),
            Err(LinkError::Broken) => no_game(
                TITLE,
                "This link was cut off or changed on its way here. Ask for it again.".to_owned(),
            ),
            Err(error) => no_game(TITLE, error.to_string()),
        }
    })
}

fn play(challenge: Challenge) -> AnyView {
    let (page_store, pack) = (use_page_store(), challenge.pack);
    let has_arrived = has_arrived(pack);
    let screen = move || {
        has_arrived.track();
        let (answerer, saved) = match challenge.open(&page_store.editions()) {
            Ok(opened) => opened,
            // The notice of the failed download says so.
            Err(LinkError::Missing(_)) => return ().into_any(),
            Err(error) => return no_game(TITLE, error.to_string()),
        };
        let setting = Setting {
            title: [TITLE, ": ", answerer.knowledge().title()]
                .concat()
                .trim_end_matches([':', ' '])
                .to_owned(),
            opening: "Your friend has told me a secret. What is it?".to_owned(),
            tree: pack.filter(|_| challenge.is_built_in()).map(TreeId::Pack),
            next: Rc::new(|| {
                view! { <a class="button large primary" href=Route::Guess.href()>"Guess another"</a> }
                    .into_any()
            }),
        };
        untrack(|| game(Round::new(answerer, saved), setting))
    };
    screen.into_any()
}

/// Choosing a thing of the open tree, and sending it.
pub fn new_challenge() -> AnyView {
    let page_store = use_page_store();
    if page_store.with_untracked(|engine| engine.knowledge().kind()) == Kind::Guide {
        return no_game("Challenge a friend", NoSecret::Guide.to_string());
    }
    if !page_store.with_untracked(|engine| challenge::has_secret(engine.knowledge())) {
        return no_game("Challenge a friend", NoSecret::TooFew(0).to_string());
    }
    let suggester =
        Callback::new(move |()| page_store.with(|engine| Suggester::of_things(engine.knowledge())));
    let (value, error) = (typed::<String>(&in_open_tree("challenge")), RwSignal::new(String::new()));
    // The link is shown only while the name that it was made for is in the field.
    let made = RwSignal::new(None::<(String, Name, String)>);
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let text = value.get_untracked();
        match page_store.with_store_untracked(|store| link_for(store, &text)) {
            Ok((name, address)) => made.set(Some((text, name, address))),
            Err(reason) => error.set(reason),
        }
    };
    let link = move || {
        let (_, name, address) = made.get().filter(|made| made.0 == *value.read())?;
        let holds = match page_store.with_store_untracked(TreeStore::pack) {
            Some(_) => "The link does not show the secret, and holds nothing else of yours.",
            None => "The link does not show the secret. It holds this tree, as a link from Share would.",
        };
        let reach = limited_reach(&address).map(|words| view! { <p class="notice small">{words}</p> });
        Some(view! {
            <section class="card stack share">
                <h2>{phrase("The secret is ", &name, "")}</h2>
                {send_link("Can you guess my secret?".to_owned(), address)}
                <p class="muted small">{holds}</p>
                {reach}
            </section>
        })
    };
    view! {
        <div class="screen new-challenge">
            {sprig(Mood::Secretive.into())}
            <h1>"Challenge a friend"</h1>
            <p class="muted">
                "Pick a secret from "<bdi>{open_tree_title}</bdi>", and send the link. I will answer your friend's questions. "
                <a href=Route::Home.href()>"Choose another tree"</a>
            </p>
            <form class="stack" on:submit=submit>
                <TextField id="secret" label="Your secret" value error suggester=Some(suggester) focus=true is_name=true />
                <button class="large primary">"Make the link"</button>
            </form>
            <div aria-live="polite">{link}</div>
        </div>
    }
    .into_any()
}

fn link_for(store: &TreeStore, typed: &str) -> Result<(Name, String), String> {
    let written = challenge::write(store.engine().knowledge(), store.edition(), &store.left_out(), typed);
    let (name, payload) = written.map_err(|reason| reason.to_string())?;
    Ok((name, address_of_screen(Route::Challenge(payload))))
}
