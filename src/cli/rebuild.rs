//! `twigged rebuild`: regrows a guessing tree, and writes it as JSON.

use std::io::Write;
use std::path::PathBuf;

use super::output::{Outcome, Refusal, remark};
use super::source;
use crate::formats::json;
use crate::knowledge::wording::grouped;
use crate::knowledge::{RebuildError, Rebuilt};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The guessing tree to regrow. It is not changed
    file: PathBuf,
}

/// A tree that cannot be bettered is written as it is, so that a pipeline always gets the best one.
pub(super) fn run(args: Args, out: &mut dyn Write) -> Outcome {
    let original = source::load(&args.file)?;
    let best = match original.rebuild() {
        Ok(Rebuilt { before, after, knowledge }) => {
            let [was, is] = [before, after].map(|depths| grouped(depths.deepest));
            remark(&format!("mean depth {} → {}, deepest {was} → {is}", before.mean, after.mean));
            knowledge
        }
        Err(reason @ RebuildError::NoBetter) => {
            remark(&format!("{reason}, so the shape is unchanged (mean depth {})", original.depths().mean));
            original
        }
        Err(reason) => return Err(Refusal::new(format!("{}: {reason}", args.file.display()))),
    };
    Ok(out.write_all(json::write(&best).as_bytes())?)
}
