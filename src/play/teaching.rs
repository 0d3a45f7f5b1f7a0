//! From a finished game to a lesson: what to ask the player, and what to refuse.

use super::{Engine, Game, Prompt};
use crate::knowledge::{Answer, Distinction, Flaw, Lesson, Name, QuestionId, Tally, ThingId, check_text};
use crate::tree::Branch;

/// How sure the tallies must be before an answer counts as differing from them.
const SURE: f32 = 0.7;

/// What Twigged makes of being told the thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reveal {
    /// The thing, if it was known already.
    pub known: Option<ThingId>,
    /// The thing to tell it from with a question, if one is needed.
    pub rival: Option<ThingId>,
}

/// An answer that differs from what was known of the thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The question.
    pub question: QuestionId,
    /// What the player said during the game.
    pub said: Answer,
    /// What Twigged had.
    pub expected: Branch,
}

/// Why a name or a question cannot be taught.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TeachError {
    /// The text is blank or too long.
    #[error(transparent)]
    Text(#[from] Flaw),
    /// The player gave the opposite answer during this game.
    #[error("you answered “{}” to that question earlier in this game", .said.label())]
    AnsweredOtherwise {
        /// The turn, from 0, for [`Game::rewind`].
        turn: usize,
        /// What they said then.
        said: Answer,
    },
    /// Both things were reached by the same answer to this question.
    #[error("I asked that already, and both things have the same answer to it")]
    SameForBoth,
}

impl Engine {
    /// Looks up what the player was thinking of, and decides whether a question is needed.
    pub fn reveal(&self, game: &Game, name: &str) -> Result<Reveal, TeachError> {
        check_text("the name", name)?;
        let known = self.knowledge().find_thing(name);
        let rival = match (self.walks(game), known) {
            // Once the slip is fixed, the tree was right all along.
            (true, Some(_)) if !game.corrections.is_empty() => None,
            (true, _) => self.knowledge().first_guess_for(&game.answers()),
            (false, None) => self.closest_miss(game),
            (false, Some(thing)) => {
                let mut rivals = game.misses().chain(self.closest_miss(game)).filter(|&rival| rival != thing);
                rivals.find(|&rival| !self.with_guesser(|guesser| guesser.tells_apart(thing, rival)))
            }
        };
        Ok(Reveal { known, rival: rival.filter(|&rival| Some(rival) != known) })
    }

    /// The wrong guess that best fits all the answers, or with no guess yet, the likeliest thing.
    fn closest_miss(&self, game: &Game) -> Option<ThingId> {
        let answers = game.answers();
        let misfit = |thing| -> f32 {
            let gaps = answers.iter().filter_map(|&(question, answer)| {
                Some((Tally::from(answer).share()? - self.expects(thing, question)).powi(2))
            });
            gaps.sum()
        };
        let closest = game.misses().map(|thing| (misfit(thing), thing)).min_by(|a, b| a.0.total_cmp(&b.0));
        closest.map(|(_, thing)| thing).or_else(|| Some(self.leaders(game, 1).first()?.thing))
    }

    /// Checks a question against this game. `answer` is the one for the player's thing.
    pub fn check_distinction(&self, game: &Game, text: &str, answer: Branch) -> Result<(), TeachError> {
        check_text("the question", text)?;
        let Some(question) = self.knowledge().find_question(text) else { return Ok(()) };
        let Some(turn) = game.turns.iter().rposition(|turn| turn.prompt == Prompt::Ask(question)) else {
            return Ok(());
        };
        let said = game.correction(question).unwrap_or(game.turns[turn].answer);
        match said.lean() {
            Some(lean) if lean != answer => Err(TeachError::AnsweredOtherwise { turn, said }),
            Some(_) if self.walks(game) => Err(TeachError::SameForBoth),
            _ => Ok(()),
        }
    }

    /// Where the player's answers part from what was known of a thing before this game, in order.
    pub fn differences(&self, game: &Game, thing: ThingId) -> Vec<Difference> {
        let knowledge = self.knowledge();
        let mut known = knowledge.facts_of(thing);
        for (_, question, said) in
            self.record_of(game).iter().flat_map(|record| record.tallies()).filter(|said| said.0 == thing)
        {
            let all = known.get(question);
            known.set(
                question,
                Tally { yes: all.yes.saturating_sub(said.yes), no: all.no.saturating_sub(said.no) },
            );
        }
        // Classic went by the tree alone, so there the thing's place is what it knew.
        let leaf = self.walks(game).then(|| knowledge.nearest_leaf(thing, &game.answers())).flatten();
        if let Some(leaf) = leaf {
            known =
                knowledge.tree().ancestors(leaf).map(|step| (*step.question, step.branch.into())).collect();
        }
        let differences = game.turns.iter().filter_map(|turn| {
            let Prompt::Ask(question) = turn.prompt else { return None };
            let share = known.get(question).share()?;
            let expected = Branch::from(share > 0.5);
            let differs = share.max(1.0 - share) >= SURE && turn.answer.lean()? != expected;
            differs.then_some(Difference { question, said: turn.answer, expected })
        });
        differences.collect()
    }

    /// The lesson of a game that was won, on `day` (days since 1970).
    pub fn lesson_of_win(&self, game: &Game, day: u32) -> Option<Lesson> {
        let thing = self.knowledge().thing(game.hit()?)?;
        Some(self.lesson(game, thing.name.clone(), None, day))
    }

    /// The lesson of a game about `thing`, for [`Edit::Learn`](crate::knowledge::Edit::Learn).
    pub fn lesson(&self, game: &Game, thing: Name, distinction: Option<Distinction>, day: u32) -> Lesson {
        let knowledge = self.knowledge();
        let answers = game
            .answers()
            .into_iter()
            .map(|(question, answer)| (knowledge.question_text(question).to_owned(), answer));
        let was_named = game.hit().is_some() && game.hit() == knowledge.find_thing(thing.text());
        Lesson {
            id: game.id,
            day,
            guessed: was_named && !game.in_overtime,
            turns: game.turns_used() as u32,
            thing,
            answers: answers.collect(),
            distinction,
        }
    }
}
