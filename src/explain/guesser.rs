//! Why a game asks its question.

use super::sum::{self, Working, decimal, percent};
use super::{Contender, RUNNERS_UP, TIE, Why, in_tree, lead_of_runner_up, sentences, split};
use crate::knowledge::wording::as_question;
use crate::play::guesser::{Reasons, Shortlisted};
use crate::play::{Engine, Game, Phase, Prompt};

/// The case for the question that a game is at, if it is at one.
pub fn in_game(engine: &Engine, game: &Game) -> Option<Why> {
    let Phase::Playing(Prompt::Ask(question)) = engine.phase(game) else { return None };
    if engine.walks(game) {
        return in_tree(engine.knowledge(), engine.position(game)?);
    }
    engine.knowledge().question(question)?;
    let reasons = engine.reasons(game, question, RUNNERS_UP);
    let contenders = Vec::from_iter(reasons.questions.iter().map(|it| {
        let shares = [0, 1].map(|reply| it.replies[reply].chance);
        Contender {
            question: as_question(engine.knowledge().question_text(it.question)),
            split: split(shares.map(percent)),
            shares,
            bits: sum::result(&gain(&reasons, it)),
            score: it.score,
        }
    }));
    let (asked, own) = (&reasons.questions[0], &contenders[0]);
    let summary = [
        "I expect ",
        &own.split,
        " and ",
        &percent(asked.replies[2].chance),
        " “Don't know”. Your answer should gain me ",
        &decimal(own.bits),
        " bits, and I am ",
        &decimal(reasons.bits_left),
        " bits from being sure. One bit rules out half of what it might be. I get less from an uneven split, \
         or where people answer differently.",
    ];
    let is_behind = own.score.is_none() || lead_of_runner_up(&contenders).is_some_and(|lead| lead >= TIE);
    let notes = sentences(&[
        (true, "The score is my quick estimate of the bits, lowered if people often cannot answer."),
        (
            reasons.questions.iter().any(|it| it.settles_kind),
            "Finding out what kind of thing it is scores extra.",
        ),
        (reasons.is_opening, "At the start I add a little luck, so that games differ."),
        (
            is_behind && reasons.is_closing,
            "Few turns are left, so I picked the question that gives my guesses the best chance.",
        ),
        (
            is_behind && !reasons.is_closing,
            "I picked this question earlier, and my figures have changed since.",
        ),
    ]);
    Some(Why { summary: summary.concat(), notes, sum: gain(&reasons, asked), contenders })
}

fn gain(reasons: &Reasons, question: &Shortlisted) -> Vec<Working> {
    let entropy = |label, result| Working { label, terms: sum::many_terms(reasons.things), result };
    let outcomes = sum::AFTER.into_iter().zip(question.replies);
    let outcomes = outcomes.map(|(label, it)| (entropy(label, it.bits_left), decimal(it.chance), it.chance));
    sum::gain(entropy(sum::BEFORE, reasons.bits_left), outcomes.collect())
}
