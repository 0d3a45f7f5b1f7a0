//! `twigged learn`: a guide from a table of examples, written as JSON.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::output::{CommandError, CommandResult, harmless, remark};
use super::source::read_bytes;
use crate::explain::Steps;
use crate::formats::{Doubt, ReadError, csv, json};
use crate::learn::{Accuracy, Limits};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A table with an example in each row, or `-` for standard input
    table: PathBuf,
    /// The column to decide: its heading, or its number from 1
    #[arg(long, value_name = "COLUMN")]
    target: String,
    /// A table of other examples, on which to count the right decisions
    #[arg(long, value_name = "TABLE")]
    test: Option<PathBuf>,
    /// The most questions on any path
    #[arg(long, value_name = "N", alias = "max-depth")]
    depth: Option<usize>,
    /// The fewest examples that a question may leave on either side
    #[arg(long, value_name = "N", default_value_t = 1, alias = "min-examples")]
    least_examples: usize,
    /// Print the gain, runners-up and sum of the first N questions to standard error
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "20")]
    explain: Option<usize>,
}

pub(super) fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let limits = Limits { depth: args.depth, least_examples: args.least_examples };
    let (guide, learned) = read(&args.table, |bytes| csv::learn_file(bytes, &args.target, limits))?;
    let tested = args.test.map(|file| read(&file, |bytes| csv::test_file(bytes, &learned))).transpose()?;
    out.write_all(json::write_file(&guide).map_err(CommandError::new)?.as_bytes())?;
    out.flush()?;
    explain(Steps { knowledge: &guide, learned: Some(&learned) }, args.explain.unwrap_or(0));
    let (Accuracy { right, total }, rows) = match tested {
        Some(accuracy) => (accuracy, "test"),
        None => (learned.examples.held_out_accuracy(limits), "held-out"),
    };
    let _unwritable = writeln!(io::stderr(), "Right on {right} of {total} {rows} rows");
    Ok(())
}

fn explain(steps: Steps, most: usize) {
    for step in (0..most).map_while(|at| steps.get(at)) {
        let path = step.path.iter().map(|(question, branch)| format!("{question} {}. ", branch.label()));
        let text = format!("{}{}\n{}", String::from_iter(path), step.question, step.why);
        let _unwritable = writeln!(io::stderr(), "{}", harmless(&text));
    }
}

/// Whatever the reader had to assume goes to standard error.
fn read<T>(
    file: &Path,
    reader: impl FnOnce(&[u8]) -> Result<(T, Vec<Doubt>), ReadError>,
) -> CommandResult<T> {
    let read = read_bytes(file).map_err(ReadError::new).and_then(|bytes| reader(&bytes));
    let (contents, doubts) =
        read.map_err(|error| CommandError::new(format!("{}: {error}", file.display())))?;
    doubts.iter().for_each(|doubt| remark(&format!("{}: {doubt}", file.display())));
    Ok(contents)
}
