//! A tree as the numbered steps of a page: its questions as the key numbers them, then where they end.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::guide::{self, Lead};
use crate::knowledge::{Kind, Knowledge, Leaf};
use crate::play::Prompt;
use crate::tree::Branch;

const UNFINISHED: (&str, &str) = ("This part is not written yet", "The guide is still a draft.");
const WON: (&str, &str) = ("I guessed it!", "Think of something harder.");
const STUMPED: (&str, &str) = ("You stumped me!", "I do not know that one.");

/// A question, a guess or an ending.
#[derive(Default)]
pub struct Step<'k> {
    pub heading: Cow<'k, str>,
    pub note: &'k str,
    pub answers: Vec<(&'k str, Arrival)>,
    /// The number of the step before it, for each way into it.
    pub from: Vec<usize>,
}

/// A step and the way into it, which together make an address such as `7` or `7-2`.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub step: usize,
    pub way: usize,
}

impl Arrival {
    /// A bare number names no way into a step that has several, so it brings no answers that nobody gave.
    pub fn address(self, steps: &[Step]) -> String {
        match steps[self.step - 1].from.len() {
            0 | 1 => self.step.to_string(),
            _ => format!("{}-{}", self.step, self.way + 1),
        }
    }
}

/// Every step, to be numbered from 1. There is always one.
pub fn of(knowledge: &Knowledge) -> Vec<Step<'_>> {
    let tree = knowledge.tree();
    let key = guide::key(tree);
    let questions = key.iter().map(|couplet| Step {
        heading: knowledge.shown_question(*couplet.question).into(),
        note: knowledge.question(*couplet.question).map_or("", |question| &question.note),
        ..Step::default()
    });
    let mut page = Page { knowledge, steps: questions.collect(), endings: HashMap::new() };
    if key.is_empty() {
        page.end_at(tree.root().and_then(|root| tree.leaf(root)));
    }
    for (number, couplet) in (1..).zip(&key) {
        for (branch, lead) in Branch::BOTH.into_iter().zip(&couplet.leads) {
            let to = match *lead {
                Lead::Question(next) => next,
                Lead::Leaf(leaf) => page.end_at(Some(leaf)),
                Lead::Unfinished => page.end_at(None),
            };
            page.join(number, knowledge.label(*couplet.question, branch), to);
        }
    }
    page.steps
}

struct Page<'k> {
    knowledge: &'k Knowledge,
    steps: Vec<Step<'k>>,
    /// The number of each ending, by its heading and its note.
    endings: HashMap<(&'k str, &'k str), usize>,
}

impl<'k> Page<'k> {
    /// The step that a leaf or an unfinished branch leads to: an outcome, or the first of the guesses.
    fn end_at(&mut self, leaf: Option<&Leaf>) -> usize {
        let knowledge = self.knowledge;
        let things = leaf.into_iter().flat_map(Leaf::things);
        if knowledge.kind() == Kind::Guide {
            let outcome = things.filter_map(|id| knowledge.thing(id)).next();
            return self.ending(outcome.map_or(UNFINISHED, |outcome| (outcome.name.text(), &outcome.note)));
        }
        let first = self.steps.len() + 1;
        let guesses = things.map(|thing| Prompt::Guess(thing).text(knowledge).into());
        self.steps.extend(guesses.map(|heading| Step { heading, ..Step::default() }));
        let last = self.steps.len();
        if last < first {
            return self.ending(STUMPED);
        }
        let (won, stumped) = (self.ending(WON), self.ending(STUMPED));
        for guess in first..=last {
            self.join(guess, Branch::Yes.label(), won);
            self.join(guess, Branch::No.label(), if guess == last { stumped } else { guess + 1 });
        }
        first
    }

    /// The one step for all the endings that read alike.
    fn ending(&mut self, (heading, note): (&'k str, &'k str)) -> usize {
        *self.endings.entry((heading, note)).or_insert_with(|| {
            self.steps.push(Step { heading: heading.into(), note, ..Step::default() });
            self.steps.len()
        })
    }

    fn join(&mut self, from: usize, label: &'k str, to: usize) {
        let arrival = Arrival { step: to, way: self.steps[to - 1].from.len() };
        self.steps[to - 1].from.push(from);
        self.steps[from - 1].answers.push((label, arrival));
    }
}
