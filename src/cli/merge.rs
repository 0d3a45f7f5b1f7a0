//! `twigged merge`: several trees as one.

use std::io::Write;
use std::path::PathBuf;

use super::output::{Outcome, Refusal, remark};
use super::source::load;
use crate::formats::json;
use crate::knowledge::Merger;
use crate::knowledge::wording::counted;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The tree whose title, wording and shape are kept
    file: PathBuf,
    /// The trees to add to it
    #[arg(required = true, value_name = "FILE")]
    others: Vec<PathBuf>,
}

pub(super) fn run(args: Args, out: &mut dyn Write) -> Outcome {
    let refusal = |file: &PathBuf, error| Refusal::new(format!("{}: {error}", file.display()));
    let mut merger = Merger::new(load(&args.file)?).map_err(|error| refusal(&args.file, error))?;
    for file in &args.others {
        merger.add(&load(file)?).map_err(|error| refusal(file, error))?;
    }
    let merged = merger.finish().map_err(Refusal::new)?;
    out.write_all(json::write(&merged.knowledge).as_bytes())?;
    out.flush()?;

    for (file, gain) in args.others.iter().zip(&merged.gains) {
        let disagreements = counted(gain.disagreements.len(), "disagreement");
        remark(&format!("{}: {}; {disagreements}", file.display(), gain.summary()));
    }
    Ok(())
}
