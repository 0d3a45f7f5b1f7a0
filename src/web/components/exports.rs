//! Downloads of the open tree in every format, each saying what it leaves out.

use leptos::prelude::*;

use super::{Icon, sentence, toast};
use crate::formats::{Format, readable};
use crate::web::browser::{files, paint};
use crate::web::page_store::use_page_store;

/// Systems refuse longer names, which also need room for an ending.
const NAME_CHARS: usize = 60;

/// A list with a button for each format.
pub fn exports() -> AnyView {
    let rows = Format::ALL.into_iter().filter_map(|format| {
        let purpose = purpose(format)?;
        let drops = move || use_page_store().with(|engine| format.drops(engine.knowledge()));
        Some(view! {
            <li>
                <button aria-label=format!("Download {}", format.label()) on:click=move |_| download_open_tree(format)>
                    {Icon::DOWNLOAD.view()}{format.label()}
                </button>
                <p>{purpose}" "<span class="muted">{drops}</span></p>
            </li>
        })
    });
    view! { <ul class="exports plain-list">{rows.collect_view()}</ul> }.into_any()
}

fn purpose(format: Format) -> Option<&'static str> {
    Some(match format {
        Format::Json => "Everything, to keep or to send to another Twigged.",
        Format::Qa => "For the programs of computer science courses.",
        Format::Outline => "Indented text, to read or edit anywhere.",
        Format::Csv => "A table of answers, for a spreadsheet.",
        Format::Mermaid => "A diagram for GitHub and wikis.",
        Format::Dot => "A diagram for Graphviz.",
        Format::Svg => "A picture, for slides and posters.",
        // Share gives it a part of its own.
        Format::Html => return None,
    })
}

/// Downloads the open tree under its title, or says why this format cannot hold it.
pub fn download_open_tree(format: Format) {
    toast(format!("Making the {} file…", format.label()));
    paint::after(move || {
        let (name, written) = use_page_store().with_untracked(|engine| {
            // Excel takes a table for UTF-8 only if it starts with a byte-order mark.
            let marked = |text: String| {
                if format == Format::Csv { readable(format!("\u{feff}{text}")) } else { Ok(text) }
            };
            (file_name(engine.knowledge().title(), format), format.write(engine.knowledge()).and_then(marked))
        });
        match written {
            Ok(text) => download(&name, format, &text),
            Err(too_large) => toast(sentence(&too_large)),
        }
    });
}

/// The name for a file that holds the tree with this title.
pub fn file_name(title: &str, format: Format) -> String {
    let stem: String = title.chars().take(NAME_CHARS).collect();
    [if stem.is_empty() { "Twigged tree" } else { &stem }, ".", format.extension()].concat()
}

/// Downloads a file, and says so.
pub fn download(name: &str, format: Format, text: &str) {
    files::download(name, format.mime(), text);
    toast(format!("Downloading “{name}”."));
}
