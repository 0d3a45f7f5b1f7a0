//! Why a guessing tree asks a question where it does.

use super::sum::{self, Working, decimal, fraction, percent};
use super::{Contender, RUNNERS_UP, TIE, Why, lead_of_runner_up, sentences, split};
use crate::knowledge::wording::{as_question, counted, grouped};
use crate::knowledge::{Kind, Knowledge, Weighed};
use crate::tree::NodeId;

/// The case for the question at a node. A guide has none, as it does not keep what it was learned from.
pub fn in_tree(knowledge: &Knowledge, id: NodeId) -> Option<Why> {
    if knowledge.kind() == Kind::Guide {
        return None;
    }
    let weighing = knowledge.weigh(id, RUNNERS_UP).filter(|weighing| weighing.things > 0)?;
    let (questions, all) = (&weighing.questions, weighing.weight);
    let unanswered = |it: &Weighed| weighing.things - it.sides[0].len() - it.sides[1].len();
    let unknown = |it: &Weighed| match unanswered(it) {
        0 => String::new(),
        count => [", ", &grouped(count), " not known"].concat(),
    };
    let contenders = Vec::from_iter(questions.iter().map(|it| Contender {
        question: as_question(knowledge.question_text(it.question)),
        split: split([0, 1].map(|side| grouped(it.sides[side].len()))) + &unknown(it),
        shares: weights(it).map(|weight| weight as f64 / all as f64),
        bits: sum::result(&gain(it)),
        score: Some(it.score),
    }));
    let (asked, own) = (&questions[0], &contenders[0]);
    let popularity = asked.sides.concat();
    let is_uneven = popularity.iter().any(|&weight| weight != popularity[0]);

    let mut summary = ["It splits the ", &counted(weighing.things, "thing"), " here: ", &own.split].concat();
    if is_uneven {
        let shares = split(own.shares.map(percent));
        summary += &[". Popular things count for more, which makes that ", &shares].concat();
    }
    summary += &[". It gains ", &decimal(own.bits), " bits. ", EVEN_SPLIT].concat();

    let lead = lead_of_runner_up(&contenders);
    let notes = sentences(&[
        (
            questions.iter().any(|it| unanswered(it) > 0),
            "Bits count only the things with an answer, so a question scores less if some have no answer to it.",
        ),
        (questions.iter().any(|it| it.cost >= TIE), "A question scores less if people disagree about it."),
        (lead.is_some_and(|lead| lead.abs() < TIE), "It is level with the next, so either would do."),
        (
            lead.is_some_and(|lead| lead >= TIE),
            "Another question scores more. This one was put here by a person, or when less was known, or so \
             that a taught thing can still be found.",
        ),
        (lead.is_none() && !weighing.is_too_deep, "No other question that I know splits these things."),
        (weighing.is_too_deep, "The tree is too deep here to try other questions."),
    ]);

    let mut sum = gain(asked);
    if is_uneven && popularity.len() > sum::MOST_TERMS {
        // The entropies are too long to check, but the gain is also the entropy of the answer.
        sum.push(sum::entropy("The gain again, from the popularity on each side", &weights(asked)));
    }
    let answered = weights(asked).iter().sum();
    if answered < all || asked.cost >= TIE {
        let mut terms = decimal(own.bits);
        if answered < all {
            terms += &[" × ", &fraction(answered, all), " with an answer"].concat();
        }
        if asked.cost >= TIE {
            terms += &[" − ", &decimal(asked.cost), " for disagreement"].concat();
        }
        sum.push(Working { label: "Score", terms, result: asked.score });
    }
    Some(Why { summary, contenders, notes, sum })
}

const EVEN_SPLIT: &str = "An even split gains the most, 1 bit, because either answer rules out half.";

fn weights(question: &Weighed) -> [u64; 2] {
    question.sides.each_ref().map(|side| side.iter().sum())
}

fn gain(question: &Weighed) -> Vec<Working> {
    sum::counted_gain(&question.sides.concat(), &question.sides)
}
