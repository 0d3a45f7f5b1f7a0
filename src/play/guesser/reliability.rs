//! How far each question's answers can be trusted: its traits, corrected by the games played.

use crate::knowledge::{Answer, GameRecord, Knowledge, QuestionId, Traits};
use crate::tree::Branch;

/// How many answers a question's stated rates of stray answers are worth.
const STRAYS_WORTH: f32 = 30.0;

/// The same for its rate of "Don't know".
const UNSURE_WORTH: f32 = 4.0;

/// A fact is firm if its share of yes is this near to 0 or 1.
const FIRM: f32 = 0.15;

/// How often something happened, out of how many chances.
#[derive(Clone, Copy, Debug)]
struct Rate {
    times: f32,
    chances: f32,
}

impl Rate {
    fn stated(percent: u8, worth: f32) -> Self {
        Self { times: f32::from(percent) / 100.0 * worth, chances: worth }
    }

    fn count(&mut self, happened: bool) {
        self.times += f32::from(happened);
        self.chances += 1.0;
    }

    fn value(self) -> f32 {
        self.times / self.chances
    }
}

/// Turns a thing's share of yes into the chance that a player says yes.
#[derive(Clone, Copy, Debug)]
pub struct Response {
    /// The chance at a share of 0.
    pub floor: f32,
    /// What a share of 1 adds.
    pub span: f32,
}

impl Response {
    pub fn chance(self, share: f32) -> f32 {
        self.floor + self.span * share
    }
}

/// The rates of every question, by id.
#[derive(Clone, Debug, Default)]
pub struct Reliability(Vec<Rates>);

#[derive(Clone, Copy, Debug)]
struct Rates {
    stray_yes: Rate,
    stray_no: Rate,
    unsure: Rate,
}

impl Rates {
    fn of(traits: &Traits) -> Self {
        Self {
            stray_yes: Rate::stated(traits.stray_yes, STRAYS_WORTH),
            stray_no: Rate::stated(traits.stray_no, STRAYS_WORTH),
            unsure: Rate::stated(traits.unsure, UNSURE_WORTH),
        }
    }
}

impl Reliability {
    pub fn new(knowledge: &Knowledge) -> Self {
        let mut reliability = Self::default();
        reliability.add_new_questions(knowledge);
        knowledge.games().iter().for_each(|game| reliability.learn(knowledge, game));
        reliability
    }

    fn add_new_questions(&mut self, knowledge: &Knowledge) {
        let usual = Traits::default();
        let new = (self.0.len() as u32..knowledge.question_limit() as u32).map(QuestionId);
        self.0.extend(new.map(|id| Rates::of(knowledge.question(id).map_or(&usual, |it| &it.traits))));
    }

    /// Counts the answers of a game that went with and against its thing's firm facts.
    pub fn learn(&mut self, knowledge: &Knowledge, game: &GameRecord) {
        self.add_new_questions(knowledge);
        let mut checked = Vec::new();
        for &(question, answer) in &game.answers {
            self.0[question.index()].unsure.count(answer == Answer::Unsure);
            let share = knowledge.thing(game.thing).and_then(|thing| thing.facts.get(question).share());
            let fact =
                share.filter(|share| share.min(1.0 - share) <= FIRM).map(|share| Branch::from(share > 0.5));
            checked.extend(fact.zip(answer.lean()).map(|(fact, said)| (question, fact, said != fact)));
        }
        // A game that is mostly against the facts was a prank, or about something else.
        if 2 * checked.iter().filter(|entry| entry.2).count() > checked.len() {
            return;
        }
        for (question, fact, strayed) in checked {
            let rates = &mut self.0[question.index()];
            if fact == Branch::Yes { &mut rates.stray_no } else { &mut rates.stray_yes }.count(strayed);
        }
    }

    pub fn question_limit(&self) -> usize {
        self.0.len()
    }

    pub fn response(&self, question: QuestionId) -> Response {
        let rates = self.0.get(question.index()).copied().unwrap_or_else(|| Rates::of(&Traits::default()));
        let limits = (0.01, f32::from(Traits::MOST_PERCENT) / 100.0);
        let [floor, loss] =
            [rates.stray_yes, rates.stray_no].map(|rate| rate.value().clamp(limits.0, limits.1));
        Response { floor, span: 1.0 - floor - loss }
    }

    /// The share of players who can answer a question.
    pub fn answerable(&self, question: QuestionId) -> f32 {
        1.0 - self.0[question.index()].unsure.value()
    }
}
