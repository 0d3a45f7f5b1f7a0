//! `twigged check`: a tree's size, its depth and its problems.

use std::io::Write;
use std::path::PathBuf;

use super::output::{CommandResult, harmless};
use super::source;
use crate::knowledge::wording::{counted, grouped};
use crate::knowledge::{Kind, Knowledge, Problem, ProblemKind};

/// How many problems of one kind fit a screen beside the others.
const SHOWN: usize = 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The tree to check
    file: PathBuf,
    /// List every problem, not only the first 20 of each kind
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    assumptions: source::Assumptions,
}

/// Problems are findings, not a refusal, so the exit status is 0 with or without them.
pub(super) fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let knowledge = source::load_assuming(&args.file, &args.assumptions)?;
    describe(&knowledge, out)?;

    let report = knowledge.check();
    match report.problems.len() {
        0 => writeln!(out, "No problems.")?,
        count => writeln!(out, "{}.", counted(count, "problem"))?,
    }
    for (kind, problems) in report.by_kind() {
        writeln!(out, "\n{} ({})", kind.heading(), grouped(problems.len()))?;
        writeln!(out, "{}", kind.advice(knowledge.kind()))?;
        let shown = if args.all { problems.len() } else { problems.len().min(SHOWN) };
        for problem in &problems[..shown] {
            writeln!(out, "  - {}", harmless(&line(problem, &knowledge)))?;
        }
        if shown < problems.len() {
            writeln!(out, "  and {} more, which --all lists", grouped(problems.len() - shown))?;
        }
    }
    Ok(())
}

fn describe(knowledge: &Knowledge, out: &mut dyn Write) -> CommandResult {
    let (tree, depths) = (knowledge.tree(), knowledge.depths());
    let leaves = tree.leaves().count();
    let questions = counted(tree.len() - leaves, "question");
    if !knowledge.title().is_empty() {
        writeln!(out, "{}", harmless(knowledge.title()))?;
    }
    match knowledge.kind() {
        Kind::Guide => {
            writeln!(
                out,
                "Size: a guide of {questions} and {}",
                counted(knowledge.distinct_things(), "outcome")
            )?;
            writeln!(out, "Depth: {} at most", grouped(depths.deepest))?;
        }
        Kind::Guessing => {
            let things = counted(knowledge.things().count(), "thing");
            let noun = if leaves == 1 { "leaf" } else { "leaves" };
            writeln!(out, "Size: {things} at {} {noun}, under {questions}", grouped(leaves))?;
            writeln!(out, "Depth: {} at most, {} on average", grouped(depths.deepest), depths.mean)?;
        }
    }
    Ok(())
}

/// The page links each problem to its place. Here the place is spelled out.
fn line(problem: &Problem, knowledge: &Knowledge) -> String {
    let message = problem.message(knowledge);
    match problem.kind() {
        ProblemKind::Unfinished | ProblemKind::NoQuestions | ProblemKind::SeveralPlaces => message,
        ProblemKind::OutOfReach => format!("{message} (Found {})", problem.location(knowledge)),
        _ => format!("{message} (Depth {}, {})", grouped(problem.depth), problem.location(knowledge)),
    }
}
