//! From a finished game to a lesson: what to tell the thing from, and which questions cannot.

use super::classic::Walker;
use super::{Engine, GUESSES, Game, Prompt, TURNS};
use crate::knowledge::wording::is_open_question;
use crate::knowledge::{
    Answer, Distinction, Facts, Flaw, GameRecord, Lesson, Name, QuestionId, Tally, ThingId, check_text,
};
use crate::tree::Branch;

/// How sure the tallies must be before an answer counts as differing from them.
const SURE: f32 = 0.7;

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

/// Why a question does not tell the player's thing from its rival.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    /// The text is blank or too long.
    #[error(transparent)]
    Text(#[from] Flaw),
    /// It asks what, where or how.
    #[error("that cannot be answered with Yes or No")]
    Open,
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
    /// The rival is known to have the same answer. The player may know better.
    #[error("I have “{}” for {rival} too, so that would not tell them apart", .answer.label())]
    RivalAgrees {
        /// The rival, as it stands in a sentence.
        rival: String,
        /// The answer of both.
        answer: Branch,
    },
}

/// The side that nearly everyone has given.
fn firm_side(tally: Tally) -> Option<Branch> {
    tally.share().filter(|share| share.max(1.0 - share) >= SURE).map(|share| Branch::from(share > 0.5))
}

impl Engine {
    /// The things that Twigged failed to guess and was then told, each once, latest first.
    pub(crate) fn things_taught(&self) -> Vec<ThingId> {
        let mut is_listed = vec![false; self.knowledge().thing_limit()];
        let lost = self.knowledge().games().iter().rev().filter(|game| !game.guessed);
        lost.map(|game| game.thing)
            .filter(|thing| !std::mem::replace(&mut is_listed[thing.index()], true))
            .collect()
    }

    /// The thing to tell the player's from with a question, if one is needed. `thing` is `None` for a new one.
    pub fn rival(&self, game: &Game, thing: Option<ThingId>) -> Option<ThingId> {
        let rival = match (self.walks(game), thing) {
            (true, _) => self.knowledge().first_guess_for(&game.answers()),
            (false, None) => self.closest_miss(game),
            (false, Some(thing)) => {
                let mut rivals = game.misses().chain(self.closest_miss(game)).filter(|&rival| rival != thing);
                rivals.find(|&rival| !self.with_guesser(|guesser| guesser.tells_apart(thing, rival)))
            }
        };
        rival.filter(|&rival| Some(rival) != thing)
    }

    /// The last guess that was called close, else the wrong guess that best fits all the answers, or with
    /// no guess yet, the likeliest thing.
    fn closest_miss(&self, game: &Game) -> Option<ThingId> {
        let answers = game.answers();
        let misfit = |thing| -> f32 {
            let gaps = answers.iter().filter_map(|&(question, answer)| {
                Some((Tally::from(answer).share()? - self.expects(thing, question)).powi(2))
            });
            gaps.sum()
        };
        let called_close = game.turns().iter().filter_map(|turn| turn.close_miss()).next_back();
        let closest = game
            .misses()
            .filter(|&miss| called_close.is_none_or(|close| close == miss))
            .map(|thing| (misfit(thing), thing))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        closest.map(|(_, thing)| thing).or_else(|| Some(self.leaders(game, 1).first()?.thing))
    }

    /// Checks a question against this game and the rival. `answer` is the one for the player's thing.
    pub(super) fn check_distinction(
        &self,
        game: &Game,
        rival: ThingId,
        text: &str,
        answer: Branch,
    ) -> Result<(), Objection> {
        check_text("the question", text)?;
        let knowledge = self.knowledge();
        let Some(question) = knowledge.find_question(text) else {
            return if is_open_question(text) { Err(Objection::Open) } else { Ok(()) };
        };
        if let Some(turn) = game.turns().iter().rposition(|turn| turn.prompt == Prompt::Ask(question)) {
            let said = game.turns()[turn].answer;
            match said.lean() {
                Some(lean) if lean != answer => return Err(Objection::AnsweredOtherwise { turn, said }),
                Some(_) if self.walks(game) => return Err(Objection::SameForBoth),
                _ => {}
            }
        }
        match knowledge.thing(rival) {
            Some(known) if self.is_known_to_say(rival, text, answer) => {
                Err(Objection::RivalAgrees { rival: known.name.phrase(), answer })
            }
            _ => Ok(()),
        }
    }

    /// Whether nearly everyone has given this answer about a thing.
    pub(super) fn is_known_to_say(&self, thing: ThingId, question: &str, answer: Branch) -> bool {
        let knowledge = self.knowledge();
        knowledge
            .find_question(question)
            .is_some_and(|id| firm_side(knowledge.facts_of(thing).get(id)) == Some(answer))
    }

    /// The questions of this game that cannot tell the player's thing from the rival, whatever the answer.
    pub(super) fn useless_questions(&self, game: &Game, rival: ThingId) -> Vec<QuestionId> {
        let known = self.knowledge().facts_of(rival);
        let is_useless = |&(question, answer): &(QuestionId, Answer)| {
            answer.lean().is_some_and(|lean| self.walks(game) || firm_side(known.get(question)) == Some(lean))
        };
        game.answers().into_iter().filter(is_useless).map(|(question, _)| question).collect()
    }

    /// Where the player's answers part from what was known of a thing, in order. `learned` is the
    /// game's own record, which does not count.
    pub(super) fn differences(
        &self,
        game: &Game,
        thing: ThingId,
        learned: Option<&GameRecord>,
    ) -> Vec<Difference> {
        let (knowledge, answers) = (self.knowledge(), game.answers());
        // Classic went by the tree alone, so there the thing's place is what it knew.
        let known = if self.walks(game) {
            self.path_nearest(thing, &answers)
        } else {
            let mut known = knowledge.facts_of(thing);
            for (_, question, said) in
                learned.iter().flat_map(|record| record.tallies()).filter(|said| said.0 == thing)
            {
                known.set(question, known.get(question).without(said));
            }
            known
        };
        let differences = answers.into_iter().filter_map(|(question, said)| {
            let expected = firm_side(known.get(question))?;
            (said.lean()? != expected).then_some(Difference { question, said, expected })
        });
        differences.collect()
    }

    /// Whether Classic, given these answers again, now guesses the thing within its turns.
    /// A question that they leave open is answered as the way to the thing needs.
    pub(super) fn classic_finds(&self, thing: ThingId, answers: &[(QuestionId, Answer)]) -> bool {
        let (path, mut walker) = (self.path_nearest(thing, answers), Walker::new(self.knowledge()));
        let (mut asked, mut misses) = (0, 0);
        while let Some(prompt) = walker.prompt().filter(|_| asked + misses < TURNS && misses < GUESSES) {
            walker.advance(match prompt {
                Prompt::Guess(guess) if guess == thing => return true,
                Prompt::Guess(_) => {
                    misses += 1;
                    Answer::No
                }
                Prompt::Ask(question) => {
                    // A path may ask one question twice and get two answers, so go by position first.
                    let said = answers.get(asked).into_iter().chain(answers).find(|said| said.0 == question);
                    asked += 1;
                    said.map_or_else(|| path.get(question).lean().unwrap_or(Branch::No).into(), |said| said.1)
                }
            });
        }
        false
    }

    /// What is said on the way to the thing's place that has most in common with these answers.
    fn path_nearest(&self, thing: ThingId, answers: &[(QuestionId, Answer)]) -> Facts {
        let knowledge = self.knowledge();
        let steps = knowledge
            .nearest_leaf(thing, answers)
            .into_iter()
            .flat_map(|leaf| knowledge.tree().ancestors(leaf));
        steps.map(|step| (*step.question, step.branch.into())).collect()
    }

    /// The lesson of a game about `thing`, on `day` (days since 1970), for
    /// [`Edit::Learn`](crate::knowledge::Edit::Learn).
    ///
    /// After a loss, `distinction` is the player's question that tells `thing` from a wrong guess.
    pub fn lesson(&self, game: &Game, thing: Name, distinction: Option<Distinction>, day: u32) -> Lesson {
        let knowledge = self.knowledge();
        let answers = game
            .answers()
            .into_iter()
            .map(|(question, answer)| (knowledge.question_text(question).to_owned(), answer));
        let was_named = game.hit().is_some() && game.hit() == knowledge.thing_named(thing.text());
        Lesson {
            id: game.id,
            day,
            guessed: was_named && !game.in_overtime,
            turns: game.turns_used() as u32,
            thing,
            is_distinct: false,
            answers: answers.collect(),
            distinction,
        }
    }
}
