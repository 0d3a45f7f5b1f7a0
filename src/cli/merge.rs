//! `twigged merge`: several trees as one.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

use super::output::{CommandError, CommandResult, remark};
use super::progress::Progress;
use super::source::{editions, load, load_each};
use crate::formats::json;
use crate::knowledge::wording::{as_question, counted, quoted, quoted_up_to};
use crate::knowledge::{Disagreement, Knowledge, Merger};
use crate::merging::Selection;

/// How many things a line of the report spells out.
const MOST_NAMED: usize = 30;
/// How many of a tree's disagreements get a line.
const MOST_DISPUTED: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The tree whose title, wording and shape are kept
    file: PathBuf,
    /// The trees to add to it, or texts with links to them
    #[arg(required = true, value_name = "FILE")]
    others: Vec<PathBuf>,
    /// Leave out a new thing, with its games and the question taught with it. May be repeated
    #[arg(long, value_name = "THING")]
    without: Vec<String>,
}

pub(super) fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let refusal = |name: &dyn Display, error: &dyn Display| CommandError::new(format!("{name}: {error}"));
    let progress = Progress::new();
    let ours = load(&args.file)?;
    let mut selection = Selection::new(&ours, args.without.clone());
    let mut merger = Merger::new(ours).map_err(|error| refusal(&args.file.display(), &error))?;
    let mut added = Vec::new();
    for (number, file) in (1..).zip(&args.others) {
        // Reading may have something to say, which needs a clear line.
        progress.show("");
        let trees = load_each(file);
        progress.show(&format!("Merging file {number} of {}…", args.others.len()));
        // One bad link among several need not hold up the others, but a file must bring something.
        let (count, mut failures) = (trees.len(), Vec::new());
        for (name, tree) in trees {
            let add =
                |tree| selection.add(&mut merger, &tree, &editions()).map_err(|error| refusal(&name, &error));
            match tree.and_then(add) {
                Ok(extras) => added.push((name, extras)),
                Err(error) => failures.push(error),
            }
        }
        if failures.len() == count {
            return Err(failures.swap_remove(0));
        }
        progress.show("");
        for failure in failures {
            let CommandError::Because(reason) = failure else { return Err(failure) };
            remark(&format!("{reason}. The merge goes on without it."));
        }
    }
    // A slip in the spelling would otherwise let the thing in unnoticed.
    if let Some(thing) =
        args.without.iter().find(|&thing| !added.iter().any(|it| it.1.left_out.contains(thing)))
    {
        return Err(refusal(
            &"--without",
            &format!("{} is not a new thing in any added tree", quoted(thing)),
        ));
    }
    progress.show("Finishing…");
    let merged = merger.finish().map_err(CommandError::new)?;
    let text = json::write_file(&merged.knowledge).map_err(CommandError::new)?;
    drop(progress);
    out.write_all(text.as_bytes())?;
    out.flush()?;

    for ((name, extras), gain) in added.iter().zip(&merged.gains) {
        let disagreements = counted(gain.disagreements.len(), "disagreement");
        remark(&format!("{name}: {}; {disagreements}", gain.summary()));
        let new = gain.things.iter().map(|&id| merged.knowledge.thing_text(id).to_owned()).collect();
        let lists = [
            ("Brings", &new),
            ("Like an earlier tree, brings", &extras.repeated),
            ("Left out", &extras.left_out),
        ];
        for (what, things) in lists.into_iter().filter(|list| !list.1.is_empty()) {
            remark(&format!("{name}: {what} {}.", quoted_up_to(things, MOST_NAMED)));
        }
        for text in extras.remark.iter().cloned().chain(gain.remarks(&merged.knowledge)) {
            remark(&format!("{name}: {text}"));
        }
        for disagreement in gain.disagreements.iter().take(MOST_DISPUTED) {
            remark(&format!("{name}: {}", disputed(&merged.knowledge, disagreement)));
        }
        if gain.disagreements.len() > MOST_DISPUTED {
            remark(&format!(
                "{name}: And {}.",
                counted(gain.disagreements.len() - MOST_DISPUTED, "other disagreement")
            ));
        }
    }
    merged.losses().iter().for_each(|loss| remark(loss));
    Ok(())
}

fn disputed(knowledge: &Knowledge, &Disagreement { thing, question, theirs }: &Disagreement) -> String {
    let (thing, question) = (knowledge.thing_text(thing), as_question(knowledge.question_text(question)));
    let (so_far, theirs) = ((!theirs).label(), theirs.label());
    format!("Disagrees about {}: {question} So far {so_far}, this tree {theirs}.", quoted(thing))
}
