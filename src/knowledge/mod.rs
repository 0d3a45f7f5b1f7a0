//! What Twigged knows: a tree, the things and questions in it, and what people said about them.
//!
//! Evidence is of three kinds, which add up: the path to each *witnessed* place of a thing, the
//! thing's stated facts, and finished games. [`Knowledge`] is made only by a [`Draft`], and changed
//! only by an [`Edit`].

mod check;
pub(crate) mod copies;
mod draft;
mod edit;
mod evidence;
mod learn;
pub mod limits;
mod merge;
mod parts;
mod rebuild;
mod shape;
mod share;
mod words;

pub use check::Report;
pub use check::problem::{Fix, Problem, ProblemKind};
pub(crate) use draft::check_text;
pub use draft::{Draft, Flaw, Invalid};
pub use edit::rename::Description;
pub use edit::undo::Undo;
pub use edit::{Edit, EditError};
pub use evidence::Evidence;
pub use learn::forget::Receipt;
pub use learn::{Distinction, Lesson};
pub use merge::{Disagreement, Gain, MergeError, Merged, Merger};
pub use parts::answer::{Answer, Tally};
pub use parts::facts::Facts;
pub use parts::labels::Labels;
pub use parts::name::{Article, Name};
pub use parts::record::{Contrast, GameId, GameRecord};
pub use parts::thing::{Leaf, Question, QuestionId, Resident, Thing, ThingId};
pub use parts::traits::Traits;
pub(crate) use parts::translation::Translation;
pub use rebuild::{Depths, Hundredths, Reach, RebuildError, Rebuilt};
pub(crate) use shape::reach;
pub(crate) use shape::weigh::Weighed;
pub use share::left_out::LeftOut;
pub use share::taught::TaughtThing;
#[cfg(feature = "game")]
pub use words::namesakes::Likeness;
pub(crate) use words::{spelling, wording};

use crate::tree::{Branch, NodeId, Place, Tree};
use parts::registry::Registry;

/// The shape that all knowledge has: questions and things are named by id.
pub type KnowledgeTree = Tree<QuestionId, Leaf>;

/// What a tree is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Guesses things, and learns. Two spellings of a thing or question are one.
    Guessing,
    /// Leads to outcomes, and changes only in the editor. Each place has its own text.
    Guide,
}

impl Kind {
    /// A guide's words are its author's. A guessing tree's were typed in mid-game, so they get a capital
    /// and a question mark.
    pub(crate) fn shown_question(self, text: &str) -> String {
        match self {
            Self::Guessing => wording::as_question(text),
            Self::Guide => text.to_owned(),
        }
    }
}

/// A valid tree with everything known about it.
///
/// Every id in the tree, the facts and the games names a thing or question that exists, every
/// leaf holds a thing, and every thing stands at a leaf.
#[derive(Clone, Debug)]
pub struct Knowledge {
    title: String,
    introduction: String,
    kind: Kind,
    tree: KnowledgeTree,
    things: Registry<Thing>,
    questions: Registry<Question>,
    games: Vec<GameRecord>,
    /// While an edit runs, how to take back each change made outside the tree.
    journal: Option<Vec<edit::undo::Change>>,
}

impl Knowledge {
    /// A tree with nothing in it.
    pub fn empty(kind: Kind, title: &str) -> Self {
        let one_per_spelling = kind == Kind::Guessing;
        Self {
            title: wording::tidy(title),
            introduction: String::new(),
            kind,
            tree: Tree::new(),
            things: Registry::new(one_per_spelling),
            questions: Registry::new(one_per_spelling),
            games: Vec::new(),
            journal: None,
        }
    }

    /// The tree's name, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// What a guide says before its first question. May have several lines, or be empty.
    pub fn introduction(&self) -> &str {
        &self.introduction
    }

    /// What the tree is for.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The shape.
    pub fn tree(&self) -> &KnowledgeTree {
        &self.tree
    }

    /// Finished games, oldest first.
    pub fn games(&self) -> &[GameRecord] {
        &self.games
    }

    /// A thing, unless it was removed.
    pub fn thing(&self, id: ThingId) -> Option<&Thing> {
        self.things.get(id.0)
    }

    /// A question, unless it was removed.
    pub fn question(&self, id: QuestionId) -> Option<&Question> {
        self.questions.get(id.0)
    }

    /// A thing's name as it was written, or nothing if it was removed.
    pub fn thing_text(&self, id: ThingId) -> &str {
        self.thing(id).map_or("", |thing| thing.name.text())
    }

    /// A question as it was written, or nothing if it was removed.
    pub fn question_text(&self, id: QuestionId) -> &str {
        self.question(id).map_or("", |question| &question.text)
    }

    /// A question as people see it.
    pub fn shown_question(&self, id: QuestionId) -> String {
        self.kind.shown_question(self.question_text(id))
    }

    /// What a question calls one of its answers.
    pub fn label(&self, id: QuestionId, branch: Branch) -> &str {
        self.question(id).map_or(branch.label(), |question| question.labels.of(branch))
    }

    /// The label of the answer that leads to a place. The top has none.
    pub fn label_at(&self, place: Place) -> &str {
        let Place::Under(parent, branch) = place else { return "" };
        self.tree.question(parent).map_or(branch.label(), |&question| self.label(question, branch))
    }

    /// Every thing, in order of id.
    pub fn things(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        self.things.iter().map(|(id, thing)| (ThingId(id), thing))
    }

    /// Every question, in order of id. Not all of them are in the tree.
    pub fn questions(&self) -> impl Iterator<Item = (QuestionId, &Question)> {
        self.questions.iter().map(|(id, question)| (QuestionId(id), question))
    }

    /// How many different things or outcomes there are. A guide may have one outcome in several places.
    pub fn distinct_things(&self) -> usize {
        if self.kind() == Kind::Guessing {
            return self.things().count();
        }
        std::collections::HashSet::<&str>::from_iter(self.things().map(|(_, outcome)| outcome.name.text()))
            .len()
    }

    /// One more than the largest [`ThingId::index`] so far.
    pub fn thing_limit(&self) -> usize {
        self.things.id_limit()
    }

    /// One more than the largest [`QuestionId::index`] so far.
    pub fn question_limit(&self) -> usize {
        self.questions.id_limit()
    }

    /// The thing whose main name this is, whatever its case or article. Guides find nothing.
    pub fn thing_named(&self, name: &str) -> Option<ThingId> {
        self.things.find_main(name).map(ThingId)
    }

    /// Like [`Knowledge::thing_named`], or failing that a thing with this other name.
    pub fn find_thing(&self, name: &str) -> Option<ThingId> {
        self.things.find(name).map(ThingId)
    }

    /// Whether another thing also goes by this thing's name.
    pub fn shares_name(&self, thing: ThingId) -> bool {
        self.things.bearers(self.thing_text(thing)).len() > 1
    }

    /// The question with this wording, whatever its case or question mark. Guides find nothing.
    pub fn find_question(&self, text: &str) -> Option<QuestionId> {
        self.questions.find(text).map(QuestionId)
    }

    /// The leaves at which a thing stands.
    pub fn leaves_of(&self, thing: ThingId) -> impl Iterator<Item = NodeId> {
        self.tree.leaves().filter(move |(_, leaf)| leaf.holds(thing)).map(|(id, _)| id)
    }
}
