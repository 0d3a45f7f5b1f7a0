//! Why a guide that was learned from examples asks a question where it does.

use super::sum::{self, Working, decimal};
use super::{Contender, RUNNERS_UP, TIE, Why, lead_of_runner_up, sentences, split};
use crate::formats::csv::Learned;
use crate::knowledge::wording::{counted, grouped};
use crate::learn::Split;
use crate::tree::Branch;

/// The case for the question that these answers lead to, unless they lead to an outcome.
pub(super) fn in_guide(learned: &Learned, answers: &[Branch]) -> Option<Why> {
    let splits = learned.examples.splits_at(learned.limits, answers);
    let asked = splits.first()?;
    let rows: usize = asked.before().iter().sum();
    let contenders = Vec::from_iter(splits.iter().take(1 + RUNNERS_UP).map(|it| {
        let sizes: [usize; 2] = [&it.yes, &it.no].map(|side| side.iter().sum());
        Contender {
            question: learned.question(&it.test),
            split: split(sizes.map(grouped)),
            shares: sizes.map(|size| size as f64 / rows as f64),
            bits: it.gain(),
            score: Some(it.gain()),
        }
    }));
    let own = &contenders[0];
    let summary = format!(
        "It splits the {} here: {}. It gains {} bits. The less mixed it leaves each side, the more a question \
         gains.",
        counted(rows, "row"),
        own.split,
        decimal(own.bits)
    );
    let lead = lead_of_runner_up(&contenders);
    let notes = sentences(&[
        (own.bits < TIE, "It gains next to nothing by itself, but a question after it may gain more."),
        (
            lead.is_some_and(|lead| lead.abs() < 1e-9),
            "In a tie, I take the column that tells most about the whole table.",
        ),
        (lead.is_none(), "No other column can split these rows."),
    ]);
    Some(Why { summary, contenders, notes, sum: gain(asked) })
}

fn gain(split: &Split) -> Vec<Working> {
    let sizes = |counts: &[usize]| Vec::from_iter(counts.iter().map(|&count| count as u64));
    sum::counted_gain(&sizes(&split.before()), &[sizes(&split.yes), sizes(&split.no)])
}
