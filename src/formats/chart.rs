//! Boxes and arrows, as a flowchart or a field key has them, and the tree that they unfold into.

use super::doubt::{Doubts, Topic};
use super::error::quoted;
use super::plain::WHICH;
use super::shape::Sketch;
use super::{Choices, MOST_BYTES, ReadError};
use crate::knowledge::wording::grouped;
use crate::knowledge::{Kind, Knowledge, Labels, Name, Question, Thing, limits};
use crate::tree::{Branch, Place};
use crate::word_list::is_among;

/// Boxes that only mark where a chart starts and ends.
const TERMINALS: &str =
    "start begin end stop done finish inicio início fin fim début ende 开始 结束 開始 終了";

/// What is said of something to do on the way.
pub(super) const STEP: &str =
    "is a step and not a question, so it was kept with the question that follows it";

/// One box, or one couplet of a key.
pub(super) struct Stop {
    pub line: usize,
    pub words: String,
    pub note: String,
    pub labels: Labels,
    pub next: Next,
}

/// What follows a stop.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// Nothing: it is an outcome.
    End,
    /// Nothing yet: it stands for an unfinished branch.
    Gap,
    /// One way on: it is something to do first.
    Step(Arrow),
    /// Yes and no.
    Fork([Option<Arrow>; 2]),
}

#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub line: usize,
    pub to: usize,
}

impl Stop {
    fn arrows(&self) -> impl Iterator<Item = Arrow> {
        let arrows = match self.next {
            Next::End | Next::Gap => [None, None],
            Next::Step(arrow) => [Some(arrow), None],
            Next::Fork(arrows) => arrows,
        };
        arrows.into_iter().flatten()
    }

    /// Its question, given all that is `said` since the last answer. Steps on the way are its note.
    fn question_after(&self, said: &[&str]) -> Question {
        let (words, steps) = match said.split_last() {
            Some((words, steps)) if !self.words.is_empty() || self.labels.is_plain() => (*words, steps),
            _ => (if self.labels.is_plain() { "" } else { WHICH }, said),
        };
        Question { note: steps.join("\n"), labels: self.labels.clone(), ..Question::worded(words) }
    }

    fn is_fork(&self) -> bool {
        matches!(self.next, Next::Fork(_))
    }
}

pub(super) fn is_terminal(words: &str) -> bool {
    let words = words.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    is_among(TERMINALS, &words)
}

/// The tree, in which a branch that several arrows share is copied for each.
pub(super) fn unfold(
    stops: &[Stop],
    start: usize,
    title: &str,
    choices: Choices,
    doubts: &mut Doubts,
) -> Result<Knowledge, ReadError> {
    for (stop, _) in stops.iter().zip(measure(stops, start)?).filter(|(_, size)| size.is_none()) {
        if stop.is_fork() {
            let (words, first) = (quoted(&stop.words), quoted(&stops[start].words));
            return Err(ReadError::at(
                stop.line,
                format!("nothing leads to {words} from the start, {first}"),
            ));
        }
        if !stop.words.is_empty() && !is_terminal(&stop.words) {
            doubts.left_out(stop.line, &stop.words);
        }
    }
    let mut sketch = Sketch::new(title, Choices { kind: choices.kind.or(Some(Kind::Guide)), ..choices });
    let mut pending = vec![(Place::Root, start)];
    while let Some((place, at)) = pending.pop() {
        let (first, mut last) = (&stops[at], &stops[at]);
        let mut said = vec![first.words.as_str(), &first.note];
        while let Next::Step(arrow) = last.next {
            last = &stops[arrow.to];
            said.extend([last.words.as_str(), &last.note]);
        }
        said.retain(|words| !words.is_empty());
        let added = match (last.next, &said[..]) {
            (Next::Fork(arrows), _) => sketch.question(place, last.question_after(&said)).map(|id| {
                let branches = Branch::BOTH.into_iter().zip(arrows).rev();
                pending
                    .extend(branches.filter_map(|(side, arrow)| Some((Place::Under(id, side), arrow?.to))));
            }),
            (_, [name, rest @ ..]) => {
                sketch.leaf(place, Thing { note: rest.join("\n"), ..Thing::named(Name::new(name)) }).map(drop)
            }
            (_, []) => Ok(()),
        };
        added.map_err(|flaw| ReadError::at(first.line, flaw))?;
        if last.is_fork() && said.len() > 1 {
            doubts.add(Topic::Steps, || ReadError::at(first.line, format!("{} {STEP}", quoted(said[0]))));
        }
    }
    sketch.finish()
}

/// What a stop unfolds into.
#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    bytes: usize,
}

/// The size of each stop that the start leads to. Loops and excess are refused before anything is copied.
fn measure(stops: &[Stop], start: usize) -> Result<Vec<Option<Size>>, ReadError> {
    /// Even a box without words takes time to pass through.
    const LEAST_BYTES: usize = 8;
    let mut sizes = vec![None::<Size>; stops.len()];
    let mut is_entered = vec![false; stops.len()];
    let mut path = vec![start];
    while let Some(&at) = path.last() {
        let stop = &stops[at];
        is_entered[at] = true;
        match stop.arrows().find(|arrow| sizes[arrow.to].is_none()) {
            Some(Arrow { line, to }) if is_entered[to] => {
                let advice = "A guide cannot loop, so end this branch with an outcome such as “Start again”";
                let message = format!("this leads back to {}, in a loop. {advice}", quoted(&stops[to].words));
                return Err(ReadError::at(line, message));
            }
            Some(arrow) => path.push(arrow.to),
            None => {
                let mut size = Size {
                    nodes: usize::from(matches!(stop.next, Next::End | Next::Fork(_))),
                    bytes: LEAST_BYTES
                        + stop.words.len()
                        + stop.note.len()
                        + Branch::BOTH.map(|side| stop.labels.own(side).len()).iter().sum::<usize>(),
                };
                for below in stop.arrows().filter_map(|arrow| sizes[arrow.to]) {
                    size = Size { nodes: size.nodes + below.nodes, bytes: size.bytes + below.bytes };
                }
                if size.nodes > limits::NODES || size.bytes > MOST_BYTES {
                    let (nodes, megabytes) = (grouped(limits::NODES), MOST_BYTES / 1_000_000);
                    let message = format!(
                        "with each shared branch copied, what follows {} would pass the limit of {nodes} \
                        questions and outcomes, or {megabytes} MB. Split it into several guides",
                        quoted(&stop.words)
                    );
                    return Err(ReadError::at(stop.line, message));
                }
                sizes[at] = Some(size);
                path.pop();
            }
        }
    }
    Ok(sizes)
}
