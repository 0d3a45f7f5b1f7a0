//! `twigged convert`: a tree in another format.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::PossibleValue;

use super::output::{CommandError, CommandResult, harmless, remark};
use super::source::{Assumptions, load_assuming};
use crate::formats::Format;
use crate::formats::html::{self, Accent, Look};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A tree in any format, `-` for standard input, or builtin:animals, builtin:characters or builtin:anything
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    /// For html: the page's title, if not the tree's own
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// For html: the colour of answers and links, such as teal or "#0b5fff"
    #[arg(long, value_name = "COLOUR", value_parser = accent)]
    accent: Option<Accent>,
    #[command(flatten)]
    assumptions: Assumptions,
}

fn accent(text: &str) -> Result<Accent, &'static str> {
    match color::parse_color(text)
        .map(|colour| colour.to_alpha_color::<color::Srgb>().to_rgba8().to_u8_array())
    {
        Ok([red, green, blue, u8::MAX]) => Ok(Accent([red, green, blue])),
        _ => Err("give an opaque CSS colour, such as teal or \"#0b5fff\""),
    }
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
            Self::Csv => ("csv", "A header of questions, and a row for each thing or outcome"),
            Self::Mermaid => ("mermaid", "A Mermaid flowchart"),
            Self::Dot => ("dot", "A Graphviz graph"),
            Self::Svg => ("svg", "A picture"),
            Self::Html => ("html", "A web page that needs no other file"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

pub(super) fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    if args.to != Format::Html && (args.title.is_some() || args.accent.is_some()) {
        return Err(CommandError::new("--title and --accent apply only to --to html"));
    }
    let knowledge = load_assuming(&args.file, &args.assumptions)?;
    let look =
        Look { title: args.title.as_deref().unwrap_or_default(), accent: args.accent.unwrap_or_default() };
    let text = match args.to {
        Format::Html => html::write(&knowledge, look),
        other => other.write(&knowledge).map_err(CommandError::new)?,
    };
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
