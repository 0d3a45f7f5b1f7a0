//! What the player can ask, in words, so that it means the same after a reload or a change to the tree.

use super::guesses::article_of;
use crate::knowledge::Article;
use crate::knowledge::wording::as_question;

/// The ways of asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One of the tree's questions.
    Question,
    /// Naming a thing, with its article.
    Guess,
    /// Whether it is a kind of something. With "a" or "an" in its words, it reads like a guess.
    Kind,
    /// Whether it is bigger than a thing.
    Bigger,
    /// Whether it is smaller than a thing.
    Smaller,
    /// The first letter of its name.
    Starts,
    /// The last letter of its name.
    Ends,
    /// Whether it is one of several things, whose names have tabs between them. Only a hint asks this.
    Among,
}

/// Each form, its word in a saved game, and how it begins.
const FORMS: [(Form, &str, &str); 8] = [
    (Form::Question, "ask", ""),
    (Form::Guess, "guess", "Is it "),
    (Form::Kind, "kind", "Is it a kind of "),
    (Form::Bigger, "bigger", "Is it bigger than "),
    (Form::Smaller, "smaller", "Is it smaller than "),
    (Form::Starts, "starts", "Does it start with "),
    (Form::Ends, "ends", "Does it end with "),
    (Form::Among, "among", "Is it one of these: "),
];

impl Form {
    pub(super) fn word(self) -> &'static str {
        FORMS[self as usize].1
    }

    pub(super) fn of_word(word: &str) -> Option<Self> {
        FORMS.iter().find(|form| form.1 == word).map(|form| form.0)
    }
}

/// One question to Twigged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// How it asks.
    pub form: Form,
    /// The question, name or letter.
    pub words: String,
}

impl Query {
    /// A query of these words.
    pub fn new(form: Form, words: &str) -> Self {
        Self { form, words: words.to_owned() }
    }

    /// The exact question that is answered.
    pub fn text(&self) -> String {
        match self.form {
            Form::Question => as_question(&self.words),
            Form::Kind if article_of(&self.words) == Some(Article::A) => {
                Self::new(Form::Guess, &self.words).text()
            }
            form => [FORMS[form as usize].2, &self.words.replace('\t', ", "), "?"].concat(),
        }
    }
}
