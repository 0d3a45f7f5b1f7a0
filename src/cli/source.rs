//! What FILE means on the command line: a path, standard input, or a built-in tree.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::output::{CommandError, CommandResult, remark};
use crate::formats::{self, Choices, Contents, MOST_BYTES, Topic, messages};
use crate::knowledge::{Kind, Knowledge};
use crate::packs::{Editions, Pack};

thread_local! {
    /// Each built-in tree is read once, however many files need it.
    static EDITIONS: Editions = Editions::embedded();
}

pub(super) fn editions() -> Editions {
    EDITIONS.with(Editions::clone)
}

/// The built-in tree that FILE names, if it is one.
pub(super) fn pack_of(file: &Path) -> Option<Pack> {
    Pack::from_id(file.to_str()?.strip_prefix("builtin:")?)
}

/// What to assume where a file does not say.
#[derive(clap::Args)]
pub(super) struct Assumptions {
    /// Read Q:/A: text, nested JSON or an outline with yes and no exchanged
    #[arg(long)]
    swap: bool,
    /// Read Q:/A: text, nested JSON or an outline as a decision guide, or a table as examples
    #[arg(long)]
    guide: bool,
    /// Read a table's rows as things to guess, adding up the rows that share a name
    #[arg(long, conflicts_with = "guide")]
    guessing: bool,
}

/// Reads a tree for a command that has no `--swap`, where `swap:FILE` does the same for one file.
pub(super) fn load(file: &Path) -> CommandResult<Knowledge> {
    load_with(file, None)
}

/// Like [`load`], but a text with several links gives a tree for each, or why it has none. Each comes with a
/// name for reports.
pub(super) fn load_each(file: &Path) -> Vec<(String, CommandResult<Knowledge>)> {
    // Whatever is not a readable file is left to `load_with`, which knows `swap:` and `builtin:`.
    let bytes = read_bytes(file).ok();
    let links = bytes.as_deref().map(messages::split).unwrap_or_default();
    if links.len() < 2 {
        return vec![(file.display().to_string(), load_with(file, bytes))];
    }
    let load_link = |(at, message): (usize, &messages::Message)| {
        let name = format!("{}: {}", file.display(), message.sender);
        if let Some(earlier) = links[..at].iter().find(|earlier| earlier.link == message.link) {
            remark(&format!("{name}: {}", messages::same_as(&earlier.sender)));
        }
        let tree = load_with(Path::new(&name), Some(message.link.clone().into_bytes()));
        (name, tree)
    };
    links.iter().enumerate().map(load_link).collect()
}

fn load_with(file: &Path, bytes: Option<Vec<u8>>) -> CommandResult<Knowledge> {
    let swapped = file.to_str().and_then(|name| name.strip_prefix("swap:")).map(Path::new);
    let how_to_swap = format!("write swap:{}, which is --swap for one file", file.display());
    read(
        swapped.unwrap_or(file),
        bytes,
        &Assumptions { swap: swapped.is_some(), guide: false, guessing: true },
        &how_to_swap,
    )
}

/// Reads a tree as the command's options say, and refuses one that would have no effect.
pub(super) fn load_assuming(file: &Path, assumptions: &Assumptions) -> CommandResult<Knowledge> {
    read(file, None, assumptions, "add --swap")
}

/// Whatever the reader had to assume goes to standard error.
fn read(
    file: &Path,
    bytes: Option<Vec<u8>>,
    &Assumptions { swap, guide, guessing }: &Assumptions,
    how_to_swap: &str,
) -> CommandResult<Knowledge> {
    let refuse = |reason: &dyn Display| CommandError::new(format!("{}: {reason}", file.display()));
    let (knowledge, can_swap, doubts) =
        if let Some(id) = file.to_str().and_then(|name| name.strip_prefix("builtin:")) {
            let known = Vec::from_iter(Pack::all().map(|pack| format!("builtin:{}", pack.id()))).join(", ");
            let pack = Pack::from_id(id).ok_or_else(|| refuse(&format!("the built-in trees are {known}")))?;
            (pack.load(), false, Vec::new())
        } else {
            let bytes = bytes.map_or_else(|| read_bytes(file), Ok).map_err(|error| refuse(&error))?;
            let choices = Choices {
                kind: guide.then_some(Kind::Guide),
                swap,
                rows_are_things: guessing,
                ..Choices::default()
            };
            match formats::import(&bytes, choices, &editions()).map_err(|error| refuse(&error))? {
                Contents::Tree(reading) => (reading.knowledge, reading.source.can_swap(), reading.doubts),
                backup => {
                    let advice = "Restore it on the Import page, then export the one you want";
                    (
                        backup.into_tree().map_err(|error| refuse(&format!("{error}. {advice}")))?,
                        false,
                        Vec::new(),
                    )
                }
            }
        };
    if swap && !can_swap {
        return Err(refuse(&"this says which answer is yes, so --swap does not apply"));
    }
    if guide && knowledge.kind() != Kind::Guide {
        return Err(refuse(&"this is a guessing tree, so --guide does not apply"));
    }
    for doubt in doubts {
        let advice = match doubt.topic {
            Topic::Sides => format!(". To exchange yes and no, {how_to_swap}"),
            Topic::Target => {
                ". `twigged learn` can decide another, and --guessing reads the rows as things".into()
            }
            Topic::Repeats => ". If the rows are examples of a decision, use `twigged learn`".into(),
            _ => String::new(),
        };
        remark(&format!("{}: {doubt}{advice}", file.display()));
    }
    Ok(knowledge)
}

/// Stops one byte past the limit, so that an endless stream is refused too.
pub(super) fn read_bytes(file: &Path) -> io::Result<Vec<u8>> {
    let stream: Box<dyn Read> = if file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(file)?;
        formats::check_size(file.metadata()?.len()).map_err(io::Error::other)?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    stream.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
