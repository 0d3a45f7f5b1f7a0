//! `twigged convert`: a tree in another format.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::output::{Outcome, Refusal, harmless, remark};
use super::source::{Assumptions, load_assuming};
use crate::formats::Format;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A tree in any format, `-` for standard input, or builtin:animals or builtin:anything
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    #[command(flatten)]
    assumptions: Assumptions,
}

pub(super) fn run(args: Args, out: &mut dyn Write) -> Outcome {
    let knowledge = load_assuming(&args.file, &args.assumptions)?;
    let text = args.to.write(&knowledge).map_err(Refusal::new)?;
    // A file or a pipe gets every name unchanged, so that it reads back the same.
    let shown = if io::stdout().is_terminal() { harmless(&text) } else { text.as_str().into() };
    out.write_all(shown.as_bytes())?;
    out.flush()?;

    let drops = args.to.drops(&knowledge);
    if !drops.is_empty() {
        remark(&format!("written as {}. {drops}", args.to.label()));
    }
    Ok(())
}
