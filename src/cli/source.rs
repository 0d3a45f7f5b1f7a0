//! What FILE means on the command line: a path, standard input, or a built-in tree.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::output::{Outcome, Refusal};
use crate::formats::{self, Choices, Contents, MOST_BYTES};
use crate::knowledge::{Kind, Knowledge};
use crate::packs::Pack;

/// What to assume where a file does not say.
#[derive(clap::Args)]
pub(super) struct Assumptions {
    /// Read Q:/A: text, nested JSON or an outline with yes and no exchanged
    #[arg(long)]
    swap: bool,
    /// Read Q:/A: text, nested JSON or an outline as a decision guide
    #[arg(long)]
    guide: bool,
}

/// Reads a tree in any format.
pub(super) fn load(file: &Path) -> Outcome<Knowledge> {
    load_assuming(file, &Assumptions { swap: false, guide: false })
}

/// Like [`load`], but refuses an assumption that would have no effect.
pub(super) fn load_assuming(file: &Path, &Assumptions { swap, guide }: &Assumptions) -> Outcome<Knowledge> {
    let refuse = |reason: &dyn Display| Refusal::new(format!("{}: {reason}", file.display()));
    let (knowledge, was_swapped) =
        if let Some(id) = file.to_str().and_then(|name| name.strip_prefix("builtin:")) {
            let known = Pack::ALL.map(|pack| format!("builtin:{}", pack.id())).join(" and ");
            let pack = Pack::from_id(id).ok_or_else(|| refuse(&format!("the built-in trees are {known}")))?;
            (pack.load(), false)
        } else {
            let bytes = read_bytes(file).map_err(|error| refuse(&error))?;
            let choices = Choices { kind: guide.then_some(Kind::Guide), swap };
            let contents = formats::import(&bytes, choices).map_err(|error| refuse(&error))?;
            let can_swap = matches!(&contents, Contents::Tree(reading) if reading.source.can_swap());
            (contents.into_tree().map_err(|error| refuse(&error))?, swap && can_swap)
        };
    if swap && !was_swapped {
        return Err(refuse(&"this says which answer is yes, so --swap does not apply"));
    }
    if guide && knowledge.kind() != Kind::Guide {
        return Err(refuse(&"this is a guessing tree, so --guide does not apply"));
    }
    Ok(knowledge)
}

/// Stops one byte past the limit, so that an endless stream is refused too.
fn read_bytes(file: &Path) -> io::Result<Vec<u8>> {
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
