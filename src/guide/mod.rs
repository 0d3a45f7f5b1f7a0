//! Decision guides: as a [`Tree`] for a program to follow, and as words for a person to keep.

#[cfg(feature = "game")]
pub mod cuts;
#[cfg(feature = "game")]
pub mod examples;
mod key;
#[cfg(feature = "game")]
pub mod markup;
#[cfg(feature = "game")]
pub mod outline_text;
#[cfg(feature = "game")]
pub mod typing;

pub use key::{Couplet, Lead, key};

use std::collections::BTreeMap;

use crate::formats::{ReadError, json};
use crate::knowledge::{Answer, Kind, Knowledge, Labels, Leaf, QuestionId, Thing};
use crate::tree::{Branch, NodeId, Tree};

/// A guide that was made in the page, with its questions and outcomes as text.
///
/// [`Tree::try_map`] turns the text into a program's own types, so that a reworded question is an
/// error on loading, not a surprise in the middle of a walk.
///
/// ```
/// use twigged::Guide;
///
/// let guide = Guide::from_json(
///     r#"{"type": "twigged-tree", "version": 1, "kind": "guide", "title": "Heating", "tree": [
///         {"question": "Is it cold?"},
///         {"if": "yes", "outcome": "21"},
///         {"if": "no", "outcome": "16"}
///     ]}"#,
/// )?;
/// let thermostat = guide.tree.try_map(
///     |question| match question.as_str() {
///         "Is it cold?" => Ok(|outside: i32| outside < 10),
///         other => Err(format!("no sensor answers “{other}”")),
///     },
///     |outcome| outcome.text.parse::<i32>().map_err(|error| error.to_string()),
/// )?;
///
/// assert_eq!(*thermostat.walk(|is_true_of| is_true_of(4))?.leaf, 21);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Guide {
    /// Its name, which may be empty.
    pub title: String,
    /// Its questions and outcomes. A draft has unfinished branches: see [`Tree::validate`].
    pub tree: Tree<String, Outcome>,
    /// What it says before its first question, in Markdown. May be empty.
    pub introduction: String,
    /// The notes and labels of the questions that have any.
    annotations: BTreeMap<NodeId, (String, Labels)>,
}

/// Where a guide ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Outcome {
    /// What to do or conclude, in one line.
    pub text: String,
    /// A longer explanation, which may have several lines or be empty.
    pub note: String,
}

/// Why a guide did not load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuideError {
    /// The text is not Twigged's JSON, or is damaged.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The JSON holds the other kind of tree, which [`json::read`] loads.
    #[error("this is a guessing tree, not a decision guide")]
    NotAGuide,
}

impl Guide {
    /// Loads the JSON that the page exports.
    ///
    /// # Errors
    ///
    /// If the text is not a valid guide. The error names the cause, and the place where there is one.
    pub fn from_json(text: &str) -> Result<Self, GuideError> {
        Self::try_from(&json::read(text)?)
    }

    /// What to do or look at before answering a question, in Markdown. May be empty.
    ///
    /// A question has the same id in [`Guide::tree`] and in any tree that is mapped from it.
    pub fn note(&self, question: NodeId) -> &str {
        self.annotations.get(&question).map_or("", |(note, _)| note)
    }

    /// What a question calls one of its answers: "Yes" or "No", unless its author chose other words.
    pub fn label(&self, question: NodeId, answer: Branch) -> &str {
        self.annotations.get(&question).map_or(answer.label(), |(_, labels)| labels.of(answer))
    }
}

/// Guides are equal when they say the same, whatever their ids.
impl PartialEq for Guide {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|guide| guide.tree.preorder().map(|visit| guide.annotations.get(&visit.id?)));
        (&self.title, &self.introduction, &self.tree) == (&other.title, &other.introduction, &other.tree)
            && ours.eq(theirs)
    }
}

impl TryFrom<&Knowledge> for Guide {
    type Error = GuideError;

    fn try_from(knowledge: &Knowledge) -> Result<Self, GuideError> {
        if knowledge.kind() != Kind::Guide {
            return Err(GuideError::NotAGuide);
        }
        let outcome =
            |thing: &Thing| Outcome { text: thing.name.text().to_owned(), note: thing.note.clone() };
        let tree = knowledge.tree().map(
            |&question| knowledge.question_text(question).to_owned(),
            |leaf| outcome_at(knowledge, leaf).map(outcome).unwrap_or_default(),
        );
        let annotations = tree.nodes().filter_map(|(id, _)| {
            let question = knowledge.question(*knowledge.tree().question(id)?)?;
            question.is_annotated().then(|| (id, (question.note.clone(), question.labels.clone())))
        });
        let (title, introduction) = (knowledge.title().to_owned(), knowledge.introduction().to_owned());
        Ok(Self { annotations: annotations.collect(), title, tree, introduction })
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.pad(&self.text)
    }
}

fn outcome_at<'k>(knowledge: &'k Knowledge, leaf: &Leaf) -> Option<&'k Thing> {
    knowledge.thing(leaf.things().next()?)
}

/// A reader's answers and where they lead, as plain text to paste into a message.
pub fn trail(knowledge: &Knowledge, answers: &[(QuestionId, Answer)]) -> String {
    let tree = knowledge.tree();
    let mut end = tree.root();
    let mut steps = String::new();
    for (number, &(question, answer)) in (1usize..).zip(answers) {
        let branch = Branch::from(answer.lean() == Some(Branch::Yes));
        steps += &format!(
            "{number}. {} {}\n",
            knowledge.shown_question(question),
            knowledge.label(question, branch)
        );
        end = end.and_then(|id| tree.child(id, branch));
    }
    let (ending, note) = match end.map(|id| tree.leaf(id).and_then(|leaf| outcome_at(knowledge, leaf))) {
        Some(Some(outcome)) => (format!("Outcome: {}", outcome.name.text()), outcome.note.as_str()),
        Some(None) => (String::new(), ""),
        None => ("This part of the guide is not written yet.".to_owned(), ""),
    };
    let parts = [knowledge.title(), steps.trim_end(), &ending, note];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}
