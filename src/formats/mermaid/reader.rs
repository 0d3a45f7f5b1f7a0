//! Reading a flowchart as a guide: which boxes ask, and which arrow is yes.

use super::blocks::Block;
use super::syntax::{self, Exit, Shape};
use crate::formats::answer_words::{self, branch_in_pair};
use crate::formats::chart::{self, Arrow, Next, Stop, is_terminal};
use crate::formats::doubt::{Doubts, Topic};
use crate::formats::error::quoted;
use crate::formats::shape::UNFINISHED;
use crate::formats::text::after;
use crate::formats::{Choices, ReadError};
use crate::knowledge::wording::{QUESTION_MARKS, grouped};
use crate::knowledge::{Knowledge, Labels};
use crate::tree::Branch;

/// Reads the first of a file's flowcharts that says yes and no. There must be at least one.
pub fn read(blocks: &[Block], choices: Choices, doubts: &mut Doubts) -> Result<Knowledge, ReadError> {
    // A page often has a diagram of something else first, whose faults are of no interest.
    let has_answers = |block: &&Block| {
        let words = || block.body.split(|c: char| !c.is_alphabetic());
        Branch::BOTH.iter().all(|&side| words().any(|word| answer_words::branch(word) == Some(side)))
    };
    let block = *blocks.iter().find(|block| blocks.len() == 1 || has_answers(block)).unwrap_or(&blocks[0]);
    if blocks.len() > 1 {
        let message =
            format!("the file has {} flowcharts, and only this one was read", grouped(blocks.len()));
        doubts.add(Topic::LeftOut, || ReadError::at(block.line, message));
    }
    let shapes = syntax::parse(block)?;
    let mut stops = Vec::with_capacity(shapes.len());
    let mut is_led_to = vec![false; shapes.len()];
    for shape in &shapes {
        shape.exits.iter().for_each(|exit| is_led_to[exit.to] = true);
        stops.push(stop(shape, &shapes, doubts)?);
    }
    if stops.len() != 1 && !stops.iter().any(|stop| matches!(stop.next, Next::Fork(_))) {
        let example = "A{Is it wet?} -->|Yes| B[Stay in]";
        return Err(ReadError::at(block.line, format!("this flowchart has no question, such as {example}")));
    }
    // What only ends the chart adds nothing to the step before it.
    for stop in &mut stops {
        if let Next::Step(Arrow { to, .. }) = stop.next
            && shapes[to].exits.is_empty()
            && is_terminal(&shapes[to].words)
            && !stop.words.is_empty()
        {
            stop.next = Next::End;
        }
    }
    let start = start(&stops, &is_led_to);
    let mut title = block.title.to_owned();
    if matches!(stops[start].next, Next::Step(_)) {
        if is_terminal(&stops[start].words) {
            stops[start].words.clear();
        } else if title.is_empty() {
            title = std::mem::take(&mut stops[start].words);
        }
    }
    chart::unfold(&stops, start, if title.is_empty() { block.heading } else { &title }, choices, doubts)
}

/// The first box that no arrow leads to and that leads to a question. Failing that, there is a loop.
fn start(stops: &[Stop], is_led_to: &[bool]) -> usize {
    let mut is_passed = vec![false; stops.len()];
    let mut leads_to_fork = |mut at: usize| {
        while let (Next::Step(arrow), false) = (stops[at].next, std::mem::replace(&mut is_passed[at], true)) {
            at = arrow.to;
        }
        matches!(stops[at].next, Next::Fork(_))
    };
    let top = (0..stops.len()).find(|&at| !is_led_to[at] && leads_to_fork(at));
    top.or_else(|| stops.iter().position(|stop| matches!(stop.next, Next::Fork(_)))).unwrap_or(0)
}

fn stop(shape: &Shape, shapes: &[Shape], doubts: &mut Doubts) -> Result<Stop, ReadError> {
    let (mut words, mut labels) = (shape.words.clone(), Labels::default());
    let asks = shape.is_diamond || words.ends_with(QUESTION_MARKS);
    let arrow = |exit: &Exit| Arrow { line: exit.line, to: exit.to };
    let refuse = |exit: &Exit, what: &str| {
        let advice = "Label one arrow Yes and the other No, as in A -->|Yes| B";
        Err(ReadError::at(exit.line, format!("{} {what}. {advice}", quoted(&shape.words))))
    };
    let next = match &shape.exits[..] {
        [] if words == UNFINISHED => {
            words.clear();
            Next::Gap
        }
        [] if shape.is_diamond && words.ends_with(QUESTION_MARKS) => Next::Fork([None, None]),
        [] => Next::End,
        [only] => match answer_words::branch(&only.label).or(side(only, shapes).filter(|_| asks)) {
            Some(side) => Next::Fork(Branch::BOTH.map(|branch| (branch == side).then(|| arrow(only)))),
            None if shape.is_diamond => {
                return refuse(only, "is a question with one arrow, and no answer on it");
            }
            None => {
                if !only.label.is_empty() {
                    doubts.left_out(only.line, &only.label);
                }
                // A box that says only “Yes” is the label of the arrow into it.
                if answer_words::branch(&words).is_some() {
                    words.clear();
                }
                Next::Step(arrow(only))
            }
        },
        [first, second, ..] => {
            let short = [first, second].map(|exit| branch_in_pair(&exit.label));
            let sides =
                if short.contains(&None) { [first, second].map(|exit| side(exit, shapes)) } else { short };
            let first_side = match sides {
                [Some(one), Some(other)] if one != other => one,
                [Some(_), Some(_)] => return refuse(second, "has the same answer on both its arrows"),
                [Some(one), None] => one,
                [None, Some(other)] => !other,
                [None, None]
                    if !first.label.is_empty() && !second.label.is_empty() && first.label != second.label =>
                {
                    Branch::Yes
                }
                [None, None] => return refuse(first, "has an arrow that says neither yes nor no"),
            };
            for (exit, side) in [first, second].into_iter().zip(sides) {
                if side.is_none() && exit.label.is_empty() {
                    let what = "this arrow has no label, and was taken as the answer that is missing";
                    doubts.add(Topic::Sides, || ReadError::at(exit.line, what));
                }
            }
            let (yes, no) = if first_side == Branch::Yes { (first, second) } else { (second, first) };
            if short.contains(&None) {
                labels = Labels::new(own_label(yes, sides), own_label(no, sides));
            }
            Next::Fork([Some(arrow(yes)), Some(arrow(no))])
        }
    };
    Ok(Stop { line: shape.line, words, note: String::new(), labels, next })
}

/// An arrow's words, unless they only say yes, no, or “otherwise” beside one of those.
fn own_label(exit: &Exit, sides: [Option<Branch>; 2]) -> &str {
    let words = exit.label.trim_matches(|c: char| !c.is_alphanumeric());
    let means_the_rest = sides != [None; 2] && ["else", "otherwise"].contains(&&*words.to_lowercase());
    let is_plain = [&exit.label, after("if ", words).unwrap_or(words)]
        .into_iter()
        .any(|words| answer_words::branch(words).is_some());
    if means_the_rest || is_plain { "" } else { &exit.label }
}

/// The answer that an arrow stands for: “Yes”, “Yes, it is”, or no label and a box that says “Yes”.
fn side(exit: &Exit, shapes: &[Shape]) -> Option<Branch> {
    if exit.label.is_empty() {
        return answer_words::branch(&shapes[exit.to].words);
    }
    let label = exit.label.trim_matches(|c: char| !c.is_alphanumeric());
    let label = after("if ", label).unwrap_or(label);
    let (word, rest) = label.split_at(label.find(|c: char| !c.is_alphanumeric()).unwrap_or(label.len()));
    // “No errors” is not a no, and may even be the yes of “Does it work?”.
    let is_set_apart = !rest.trim_start().starts_with(char::is_alphanumeric) && !rest.starts_with(['-', '/']);
    let first_word =
        answer_words::branch(word).filter(|&side| is_set_apart || (side == Branch::Yes && word.len() > 2));
    answer_words::branch(&exit.label).or(first_word)
}
