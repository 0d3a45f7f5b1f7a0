//! Import: files or pasted text become new trees, after a look at what they hold.

mod candidate;
mod preview;

use leptos::html::{Textarea, Ul};
use leptos::prelude::*;

use crate::formats::{Contents, link};
use crate::knowledge::Kind;
use crate::knowledge::wording::counted;
use crate::web::browser::files::ChosenFile;
use crate::web::browser::paint;
use crate::web::components::{Icon, file_picker, sentence, toast};
use crate::web::route::{self, Route};
use crate::web::shelf::use_shelf;
use candidate::Candidate;

/// What the screen is busy with, if anything.
#[derive(Clone, Copy)]
struct Progress(RwSignal<&'static str>);

impl Progress {
    /// Shows `words`, then does the work, unless the player has left by then.
    fn run(self, words: &'static str, work: impl FnOnce() + 'static) {
        self.0.set(words);
        paint::after(move || {
            if self.0.try_set("").is_none() {
                work();
            }
        });
    }
}

/// The Import screen.
pub fn import() -> AnyView {
    let progress = Progress(RwSignal::new(""));
    let candidates = RwSignal::new(Vec::<Candidate>::new());
    let on_files = Callback::new(move |files: Vec<ChosenFile>| {
        progress.run("Reading…", move || candidates.set(files.into_iter().map(Candidate::new).collect()));
    });
    // Each choice gets new elements, so that no switch keeps the state it had for an earlier file.
    let results = move || {
        let candidates = candidates.get();
        (!candidates.is_empty()).then(|| untrack(|| results(candidates, progress)))
    };
    view! {
        <div class="screen import">
            <h1>"Import a tree"</h1>
            <p class="muted">
                "Twigged reads its own files and backups, Q:/A: text, other games' JSON, outlines and CSV tables. \
                 Importing adds a tree, and never replaces one."
            </p>
            {file_picker("Choose files", on_files)}
            {paste_box(on_files)}
            <p class="import-progress" class:busy=move || !progress.0.get().is_empty() role="status">{move || progress.0.get()}</p>
            {results}
        </div>
    }
    .into_any()
}

fn paste_box(on_files: Callback<Vec<ChosenFile>>) -> AnyView {
    let field = NodeRef::<Textarea>::new();
    let read = move |_| {
        let text = field.get_untracked().map(|field| field.value()).unwrap_or_default();
        match link::find(&text).filter(|_| !text.trim().contains('\n')) {
            Some(payload) => route::go(Route::Link(payload.to_owned())),
            None => on_files
                .run(vec![ChosenFile { name: "Pasted tree".to_owned(), bytes: Ok(text.into_bytes()) }]),
        }
    };
    view! {
        <details>
            <summary>"Paste text or a link instead"</summary>
            <div class="stack">
                <textarea
                    node_ref=field
                    aria-label="Text to import"
                    rows="6"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder="Does it bark?\n  Yes: dog\n  No: cat"
                ></textarea>
                <button on:click=read>"Read this text"</button>
            </div>
        </details>
    }
    .into_any()
}

fn results(candidates: Vec<Candidate>, progress: Progress) -> AnyView {
    let cards: Vec<_> = candidates.iter().map(|candidate| preview::card(candidate, progress)).collect();
    let candidates = StoredValue::new(candidates);
    let unless_busy = move |words, work: fn(&[Candidate])| {
        if progress.0.get_untracked().is_empty() {
            let candidates = candidates.get_value();
            progress.run(words, move || work(&candidates));
        }
    };
    let actions = move || {
        let Count { new, twins, backups, guessing } = Count::of(&candidates.read_value());
        let label = match (new, twins, backups) {
            (0, 0, 0) => return None,
            (0, _, 0) => "Open it".to_owned(),
            (1, _, 0) => "Add this tree".to_owned(),
            (_, _, 0) => format!("Add {}", counted(new, "tree")),
            (0, ..) => "Restore the backup".to_owned(),
            _ => "Add and restore".to_owned(),
        };
        let merge = (guessing > 0).then(|| {
            view! {
                <button on:click=move |_| unless_busy("Comparing…", merge)>
                    {Icon::MERGE.view()}"Merge with mine instead"
                </button>
            }
        });
        Some(
            view! { <button class="primary large" on:click=move |_| unless_busy("Adding…", add)>{label}</button>{merge} },
        )
    };
    // Brings the preview into view on a phone, and to a screen reader's attention.
    let list = NodeRef::<Ul>::new();
    list.on_load(|list| _ = list.focus());
    view! {
        <ul class="import-files plain-list stack" node_ref=list tabindex="-1" aria-label="What was read">{cards}</ul>
        <div class="stack">{actions}</div>
    }
    .into_any()
}

/// What the chosen files hold.
#[derive(Default)]
struct Count {
    new: usize,
    twins: usize,
    backups: usize,
    /// Trees that could be merged.
    guessing: usize,
}

impl Count {
    fn of(candidates: &[Candidate]) -> Self {
        let mut count = Self::default();
        for read in candidates.iter().map(|candidate| candidate.read.read()) {
            match &read.contents {
                Ok(Contents::Tree(reading)) => {
                    *(if read.twin.is_some() { &mut count.twins } else { &mut count.new }) += 1;
                    count.guessing += usize::from(reading.knowledge.kind() == Kind::Guessing);
                }
                Ok(Contents::Backup(_)) => count.backups += 1,
                Err(_) => {}
            }
        }
        count
    }
}

fn add(candidates: &[Candidate]) {
    let shelf = use_shelf();
    let before = shelf.entries().len();
    let (mut trees, mut has_backup) = (Vec::new(), false);
    for candidate in candidates {
        let read = candidate.read.read_untracked();
        let adopt = |pack, knowledge| shelf.change(|store| store.adopt(pack, knowledge));
        match (&read.twin, &read.contents) {
            (Some(twin), _) => trees.push(twin.id),
            (_, Ok(Contents::Backup(entries))) => {
                has_backup = true;
                trees.extend(entries.iter().map(|(pack, knowledge)| adopt(*pack, knowledge.clone())));
            }
            _ => trees.extend(candidate.tree().map(|knowledge| adopt(None, knowledge))),
        }
    }
    match shelf.entries().len().saturating_sub(before) {
        _ if has_backup => toast("The backup is restored."),
        0 => {}
        added => toast(format!("Added {}.", counted(added, "tree"))),
    }
    match trees[..] {
        [only] if !has_backup => match shelf.open(&only) {
            Ok(()) => route::go(Route::Home),
            Err(error) => toast(sentence(&error)),
        },
        _ => route::go(Route::Trees),
    }
}

fn merge(candidates: &[Candidate]) {
    let trees = candidates.iter().filter_map(Candidate::tree).filter(|tree| tree.kind() == Kind::Guessing);
    super::merge::offer(trees);
}
