//! Finding the known questions that mean what somebody typed.
//!
//! Each question has phrases: its text, its aliases, and any built-in wordings. A question scores by how
//! much of the typing one phrase explains, and how much of that phrase was typed. Rare words count most.

mod lexicon;
mod meanings;
mod opposites;
mod reading;
mod sameness;
mod stem;
mod vocabulary;
mod words;

use crate::knowledge::{Knowledge, QuestionId};
use reading::Reading;
use vocabulary::{Term, Vocabulary};
use words::{is_about_person, plain};

/// Below this, a question shares no more with the typing than chance would.
const LEAST_SCORE: f32 = 0.2;

/// A match this much worse than the best is only noise beside it.
const LEAST_SHARE_OF_BEST: f32 = 0.4;

/// What a question about "it" keeps when the typing says "he" or "she", and the other way round.
const OTHER_PRONOUN: f32 = 0.9;

/// A known question that may mean what was typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    /// Which question.
    pub question: QuestionId,
    /// How well its words fit, up to 1, before any bias.
    pub score: f32,
}

impl Match {
    /// Whether the words fit well enough to interrupt somebody with "Did you mean…?".
    pub fn is_close(self) -> bool {
        self.score >= 0.7
    }
}

/// A tree's questions, prepared once so that each keystroke is a plain scan.
#[derive(Debug)]
pub struct Matcher {
    vocabulary: Vocabulary,
    /// By id.
    questions: Vec<Phrases>,
}

#[derive(Clone, Debug, Default)]
struct Phrases {
    /// Each phrase is ended by [`Term::END`]. The first is the question's text.
    terms: Vec<Term>,
    is_about_person: Option<bool>,
    /// Its text, and the wordings that mean just the same.
    exact: Vec<String>,
}

impl Matcher {
    /// `wordings` has lines of `Question?|wording,wording`, as an [`Edition`](crate::packs::Edition) does.
    /// A wording that begins with `=` means just what its question does.
    /// Lines about questions that the tree lacks do no harm.
    pub fn new(knowledge: &Knowledge, wordings: &str) -> Self {
        let mut others = vec![""; knowledge.question_limit()];
        for (text, list) in wordings.lines().filter_map(|line| line.split_once('|')) {
            if let Some(id) = knowledge.find_question(text) {
                others[id.index()] = list;
            }
        }
        let mut vocabulary = Vocabulary::new();
        let mut questions = vec![Phrases::default(); others.len()];
        for (id, question) in knowledge.questions() {
            let own = [&question.text].into_iter().chain(&question.aliases).map(String::as_str);
            let phrases = &mut questions[id.index()];
            phrases.is_about_person = is_about_person(&plain(&question.text));
            for phrase in own.chain(others[id.index()].split_terminator(',')) {
                vocabulary.add_phrase(phrase, &mut phrases.terms);
                phrases.exact.extend(phrase.strip_prefix('=').map(str::to_owned));
            }
            phrases.exact.push(question.text.clone());
            vocabulary.count_question(&phrases.terms);
        }
        Self { vocabulary, questions }
    }

    /// Whether the typing says what a text does, and neither more nor less.
    pub fn says(&self, text: &str, typed: &str) -> bool {
        sameness::says(text, typed, &self.vocabulary)
    }

    /// Whether the typing [says](Self::says) a question, or one of its exact wordings.
    pub fn is_exactly(&self, question: QuestionId, typed: &str) -> bool {
        self.questions
            .get(question.index())
            .is_some_and(|it| it.exact.iter().any(|text| self.says(text, typed)))
    }

    /// Up to `count` questions that may mean `typed`, best first. Nonsense finds none.
    ///
    /// Each score is multiplied by the question's `bias` for ranking: 1 is neutral, and 0 leaves it out.
    pub fn find(&self, typed: &str, count: usize, bias: &dyn Fn(QuestionId) -> f32) -> Vec<Match> {
        let typed = plain(typed);
        let reading = Reading::of(&typed, &self.vocabulary);
        let other_pronoun = is_about_person(&typed).map(|is| !is);
        let mut best: Vec<(f32, Match)> = Vec::new();
        for (question, phrases) in (0..).map(QuestionId).zip(&self.questions) {
            let is_other = other_pronoun.is_some() && other_pronoun == phrases.is_about_person;
            let score = reading.score(&phrases.terms) * if is_other { OTHER_PRONOUN } else { 1.0 };
            let rank = if score >= LEAST_SCORE { score * bias(question) } else { 0.0 };
            if rank > 0.0 {
                best.insert(best.partition_point(|it| it.0 >= rank), (rank, Match { question, score }));
                best.truncate(count);
            }
        }
        let least = best.first().map_or(0.0, |it| it.0 * LEAST_SHARE_OF_BEST);
        best.iter().filter(|it| it.0 >= least).map(|it| it.1).collect()
    }
}
