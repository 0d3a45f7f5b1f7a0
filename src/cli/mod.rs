//! The terminal program: a thin front over the same core as the page.

mod check;
mod convert;
mod learn;
mod merge;
mod output;
mod play;
mod progress;
mod rebuild;
mod simulate;
mod source;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use output::{CommandError, CommandResult};

/// Twenty Questions that forgives wrong answers, and tools for yes/no trees.
///
/// FILE is a tree in any format that Twigged reads, `-` for standard input, or `builtin:animals`,
/// `builtin:characters` or `builtin:anything`. In merge, rebuild and simulate, `swap:FILE` reads FILE
/// with yes and no exchanged.
/// Try `twigged play builtin:animals`.
#[derive(Parser)]
#[command(name = "twigged", version)]
enum Command {
    /// Play a guessing tree, or follow a guide
    Play(play::Args),
    /// Guess a secret of a tree, the daily puzzle, or a challenge
    Guess(play::guess::Args),
    /// Write a tree to standard output in another format
    Convert(convert::Args),
    /// Play a guessing tree against a simulated player, and print how often it wins
    Simulate(simulate::Args),
    /// Print a tree's size, depth and problems
    Check(check::Args),
    /// Regrow a guessing tree from all that is known, and write it as JSON
    Rebuild(rebuild::Args),
    /// Combine guessing trees, and write the result to standard output as JSON
    Merge(merge::Args),
    /// Learn a guide from a table of examples, and write it to standard output as JSON
    Learn(learn::Args),
}

impl Command {
    fn run(self, out: &mut dyn Write) -> CommandResult {
        match self {
            Self::Play(args) => play::run(args, out),
            Self::Guess(args) => play::guess::run(args, out),
            Self::Convert(args) => convert::run(args, out),
            Self::Simulate(args) => simulate::run(args, out),
            Self::Check(args) => check::run(args, out),
            Self::Rebuild(args) => rebuild::run(args, out),
            Self::Merge(args) => merge::run(args, out),
            Self::Learn(args) => learn::run(args, out),
        }
    }
}

/// Runs the command in the program's arguments. Every refusal has exit status 1.
pub fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(usage) => {
            let _unwritable = usage.print();
            return ExitCode::from(u8::from(usage.use_stderr()));
        }
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = command.run(&mut out);
    let flushed = out.flush();
    match outcome.and_then(|()| Ok(flushed?)) {
        Ok(()) | Err(CommandError::ClosedPipe) => ExitCode::SUCCESS,
        Err(CommandError::Because(reason)) => {
            output::remark(&reason);
            ExitCode::FAILURE
        }
    }
}
