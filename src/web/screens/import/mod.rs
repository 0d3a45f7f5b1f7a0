//! Import: files or pasted text become new trees, after a look at what they hold.

mod candidate;
mod growing;
mod kept;
mod learning;
mod preview;
mod restore;
mod results;

use leptos::prelude::*;

use crate::formats::{self, Choices};
use crate::packs::Pack;
use crate::web::browser::files::ChosenFile;
use crate::web::browser::paint;
use crate::web::components::{PasteWords, file_picker, paste_box};
use crate::web::page_store::{Download, use_page_store};
use crate::web::route::{self, Route};
use crate::web::typed;
use candidate::Candidate;
use results::{Chosen, results};

/// The item that the paste box's text is kept as.
const PASTED: &str = "import:pasted";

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
    let chosen = RwSignal::new(None::<Chosen>);
    let read = move |files: Vec<ChosenFile>, is_pasted| {
        progress.run("Reading…", move || match link_in(&files) {
            Some(payload) => {
                if is_pasted {
                    typed::discard(PASTED);
                }
                route::go(Route::Link(payload));
            }
            None => {
                let candidates = files.into_iter().map(|file| Candidate::new(file, Choices::default()));
                chosen.set(Some(Chosen { candidates: candidates.collect(), is_pasted }));
            }
        });
    };
    if let Some(record) = kept::record() {
        progress.run("Reading…", move || chosen.set(kept::read(&record)));
    }
    Effect::new(move || {
        if let Some(chosen) = &*chosen.read() {
            kept::keep(chosen);
        }
    });
    // A backup's trees may have been left out for want of a built-in tree.
    Effect::new(move || {
        let downloads = Pack::all().map(|pack| use_page_store().download_of(pack));
        if downloads.filter(|&download| download == Some(Download::UnderWay)).count() == 0 {
            let candidates = chosen.get_untracked().map_or(Vec::new(), |chosen| chosen.candidates);
            untrack(|| candidates.iter().filter(|it| it.is_partial_backup()).for_each(Candidate::read_again));
        }
    });
    let on_files = Callback::new(move |files| read(files, false));
    // Each choice gets new elements, so that no switch keeps the state it had for an earlier file.
    let results = move || chosen.get().map(|chosen| untrack(|| results(chosen, progress)));
    view! {
        <div class="screen import">
            <h1>"Import a tree"</h1>
            <p class="muted">
                "Twigged reads its own files and backups, Q:/A: text, other games' JSON, outlines, Markdown lists, \
                 Mermaid flowcharts, numbered keys and CSV tables. From a table of examples it learns a guide. \
                 Importing adds a tree, and never replaces one."
            </p>
            {file_picker("Choose files", on_files)}
            {text_box(move |file| read(vec![file], true))}
            <p class="import-progress" class:busy=move || !progress.0.get().is_empty() role="status">{move || progress.0.get()}</p>
            {results}
        </div>
    }
    .into_any()
}

/// The payload of the link in a lone message or text file.
fn link_in(files: &[ChosenFile]) -> Option<String> {
    let [ChosenFile { bytes: Ok(bytes), .. }] = files else { return None };
    formats::link_in(bytes)
}

fn text_box(on_text: impl Fn(ChosenFile) + Send + Sync + 'static) -> AnyView {
    let pasted = typed::typed::<String>(PASTED);
    let read = move |()| {
        on_text(ChosenFile {
            name: "Pasted tree".to_owned(),
            bytes: Ok(pasted.get_untracked().into_bytes()),
        });
    };
    let words = PasteWords {
        summary: "Paste text or a link instead",
        label: "Text to import",
        example: "Does it bark?\n  Yes: dog\n  No: cat",
        action: "Read this text",
    };
    paste_box(words, pasted, Callback::new(read))
}
