//! `twigged convert`: a tree in another format.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::PossibleValue;

use super::output::{CommandError, CommandResult, harmless, remark};
use super::source::{Assumptions, load_assuming};
use crate::formats::Format;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A tree in any format, `-` for standard input, or builtin:animals, builtin:characters or builtin:anything
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    #[command(flatten)]
    assumptions: Assumptions,
}

impl clap::ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Json => ("json", "Twigged's own, which holds everything"),
            Self::Qa => ("qa", "One `Q:text` or `A:text` a line, in preorder, yes first"),
            Self::Outline => ("outline", "An indented outline"),
            Self::Csv => ("csv", "A header of questions, and a row for each thing"),
            Self::Mermaid => ("mermaid", "A Mermaid flowchart"),
            Self::Dot => ("dot", "A Graphviz graph"),
            Self::Svg => ("svg", "A picture"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

pub(super) fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let knowledge = load_assuming(&args.file, &args.assumptions)?;
    let text = args.to.write(&knowledge).map_err(CommandError::new)?;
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
