//! Unchecked knowledge, and the one validator through which files, links, built-in trees and
//! stored data all become [`Knowledge`].

use std::collections::HashSet;
use std::fmt;

use super::parts::registry::{Registry, Spelled};
use super::wording::{grouped, is_blank, tidy};
use super::{
    Answer, Facts, GameRecord, Kind, Knowledge, KnowledgeTree, Leaf, Name, Question, QuestionId, Tally,
    Thing, ThingId, Translation, limits,
};
use crate::tree::{Branch, Node, Place};

/// One reason why knowledge is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// Text that must be there is not.
    #[error("{0} is blank")]
    Blank(&'static str),
    /// Text is past its limit.
    #[error("{0} is longer than {limit} characters", limit = grouped(*.1))]
    TooLong(&'static str, usize),
    /// There is more of something than its limit.
    #[error("there are more than {limit} {0}", limit = grouped(*.1))]
    TooMany(&'static str, usize),
    /// Two things, or two questions, go by one spelling.
    #[error("“{0}” is listed twice")]
    Repeated(String),
    /// An id names nothing.
    #[error("{0} refers to a thing or question that is not listed")]
    Dangling(String),
    /// A leaf is empty, holds one thing twice, or holds several outcomes.
    #[error("each end of the tree must hold one outcome, or at least one thing and none twice")]
    BadLeaf,
    /// A game has another's id, repeats a question, or has a contrast that does not fit it.
    #[error("game {0} is listed twice or contradicts itself")]
    BadGame(usize),
    /// A guide has an outcome that no path leads to, or has games.
    #[error("a guide cannot have games, or outcomes outside its tree")]
    NotAGuide,
    /// A guessing tree has an introduction, or a question with a note or labels.
    #[error("only a guide can have an introduction, or notes and labels on its questions")]
    OnlyForGuides,
    /// A question's two answers have one label.
    #[error("both answers are called “{0}”")]
    SameLabels(String),
}

/// Everything that is wrong with a draft. Never empty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Invalid(pub Vec<Flaw>);

impl fmt::Display for Invalid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 3;
        let shown: Vec<_> = self.0.iter().take(SHOWN).map(Flaw::to_string).collect();
        out.write_str(&shown.join("; "))?;
        match self.0.len().saturating_sub(SHOWN) {
            0 => Ok(()),
            more => write!(out, "; and {} more", grouped(more)),
        }
    }
}

/// Knowledge being put together.
///
/// Text is checked as it is added, so that a reader can say on which line it went wrong.
#[derive(Clone, Debug)]
pub struct Draft(Knowledge);

impl Draft {
    /// An empty draft. The title may be empty.
    pub fn new(kind: Kind, title: &str) -> Self {
        Self(Knowledge::empty(kind, title))
    }

    /// What the tree is for.
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// Sets what a guide says before its first question.
    pub fn set_introduction(&mut self, text: &str) -> Result<(), Flaw> {
        check_introduction(text, self.0.kind)?;
        text.clone_into(&mut self.0.introduction);
        Ok(())
    }

    /// The id for a question. In a guessing tree, a known spelling gets its earlier id.
    pub fn question(&mut self, text: &str) -> Result<QuestionId, Flaw> {
        check_text("the question", text)?;
        let id = self.0.intern_question(text);
        check_count("questions", id.index() + 1, limits::NODES).map(|()| id)
    }

    /// The id for a thing. In a guessing tree, a known spelling gets its earlier id.
    pub fn thing(&mut self, name: &str) -> Result<ThingId, Flaw> {
        check_text("the name", name)?;
        let id = self.0.intern_thing(Name::new(name));
        check_count("things", id.index() + 1, limits::NODES).map(|()| id)
    }

    /// Adds a question with its other wordings. Ids count up from 0 in the order added.
    pub fn add_question(&mut self, question: Question) -> Result<QuestionId, Flaw> {
        check_question(&question, self.0.kind)?;
        check_count("questions", self.0.question_limit() + 1, limits::NODES)?;
        if self.0.questions.would_repeat(&tidy(&question.text)) {
            return Err(Flaw::Repeated(question.text));
        }
        let id = self.0.questions.reserve();
        let aliases = question.aliases.iter().map(|text| tidy(text)).collect();
        let (text, traits) = (tidy(&question.text), question.traits.within_limits());
        self.0.questions.replace(id, Some(Question { text, aliases, traits, ..question }));
        Ok(QuestionId(id))
    }

    /// Adds a thing with all that is known of it. Ids count up from 0 in the order added.
    pub fn add_thing(&mut self, thing: Thing) -> Result<ThingId, Flaw> {
        let thing = self.checked(thing)?;
        check_count("things", self.0.thing_limit() + 1, limits::NODES)?;
        let id = self.0.things.reserve();
        self.0.things.replace(id, Some(thing));
        Ok(ThingId(id))
    }

    fn checked(&self, mut thing: Thing) -> Result<Thing, Flaw> {
        check_thing(&thing)?;
        if self.0.things.would_repeat(thing.name.text()) {
            return Err(Flaw::Repeated(thing.name.text().to_owned()));
        }
        thing.aliases = thing.aliases.iter().map(|text| tidy(text)).collect();
        Ok(thing)
    }

    /// Adds to a thing's stated facts.
    pub fn add_facts(&mut self, thing: ThingId, facts: Facts) {
        if let Some(thing) = self.0.things.get_mut(thing.0) {
            thing.facts = if thing.facts.is_empty() { facts } else { thing.facts.joined(&facts) };
        }
    }

    /// Adds a line to a thing's note, unless the note says that already.
    pub fn add_note(&mut self, thing: ThingId, note: &str) -> Result<(), Flaw> {
        let Some(thing) = self.0.things.get_mut(thing.0).filter(|thing| !thing.note.contains(note)) else {
            return Ok(());
        };
        thing.note.extend([if thing.note.is_empty() { "" } else { "\n" }, note]);
        check_length("the note", &thing.note, limits::NOTE)
    }

    /// Gives a thing another spelling of the name that it has.
    pub fn respell(&mut self, id: ThingId, name: Name) {
        if let Some(thing) = self.0.thing(id).filter(|_| self.find_thing(name.text()) == Some(id)).cloned() {
            self.0.things.replace(id.0, Some(Thing { name, ..thing }));
        }
    }

    /// Adds a finished game, without changing the shape.
    pub fn add_game(&mut self, game: GameRecord) {
        self.0.games.push(game);
    }

    /// Sets the shape. Without one, a guessing tree is grown from the facts.
    pub fn set_tree(&mut self, tree: KnowledgeTree) {
        self.0.tree = tree;
    }

    /// The id that a thing already has in this draft.
    pub fn find_thing(&self, name: &str) -> Option<ThingId> {
        self.0.find_thing(name)
    }

    /// The id that a question already has in this draft.
    pub fn find_question(&self, text: &str) -> Option<QuestionId> {
        self.0.find_question(text)
    }

    /// Checks everything, then gives each thing that the shape leaves out a place in it.
    pub fn finish(self) -> Result<Knowledge, Invalid> {
        let mut knowledge = self.0;
        let flaws = knowledge.structural_flaws();
        if !flaws.is_empty() {
            return Err(Invalid(flaws));
        }
        let unplaced = knowledge.unplaced_things();
        if knowledge.kind == Kind::Guide && !(unplaced.is_empty() && knowledge.games.is_empty()) {
            return Err(Invalid(vec![Flaw::NotAGuide]));
        }
        knowledge.place_all(&unplaced);
        Ok(knowledge)
    }
}

/// Ways to start from a built-in tree's things, whose thousands of names the build has checked.
impl Draft {
    pub(crate) fn set_checked_things(&mut self, things: Vec<Option<Thing>>) {
        self.0.things = Registry::of(things);
    }

    /// Takes over another tree's things with their ids, and puts their facts into this draft's questions.
    pub(crate) fn inherit_things(&mut self, from: &Knowledge, translation: &Translation) {
        self.0.things = from.things.clone();
        for id in 0..from.thing_limit() as u32 {
            if let Some(thing) = self.0.things.get_mut(id) {
                thing.facts = translation.facts(&thing.facts);
            }
        }
    }

    /// Removes a thing, and leaves its id free for [`Draft::put_back`].
    pub(crate) fn take_thing(&mut self, id: ThingId) -> Option<Thing> {
        self.0.things.replace(id.0, None)
    }

    pub(crate) fn put_back(&mut self, id: ThingId, thing: Thing) -> Result<ThingId, Flaw> {
        let thing = self.checked(thing)?;
        self.0.things.replace(id.0, Some(thing));
        Ok(id)
    }
}

/// Reopens knowledge, to add to it.
impl From<Knowledge> for Draft {
    fn from(knowledge: Knowledge) -> Self {
        Self(knowledge)
    }
}

/// Checks that a name, question or title is neither blank nor too long. `what` names it in the flaw.
pub fn check_text(what: &'static str, text: &str) -> Result<(), Flaw> {
    if is_blank(text) {
        return Err(Flaw::Blank(what));
    }
    check_length(what, text, limits::TEXT)
}

pub(super) fn check_introduction(text: &str, kind: Kind) -> Result<(), Flaw> {
    if kind != Kind::Guide && !text.is_empty() {
        return Err(Flaw::OnlyForGuides);
    }
    check_length("the introduction", text, limits::NOTE)
}

pub(super) fn check_question(question: &Question, kind: Kind) -> Result<(), Flaw> {
    question.spellings().try_for_each(|text| check_text("the question", text))?;
    if !question.is_annotated() {
        return Ok(());
    }
    let [yes, no] = Branch::BOTH.map(|branch| question.labels.of(branch));
    if kind != Kind::Guide {
        return Err(Flaw::OnlyForGuides);
    } else if yes == no {
        return Err(Flaw::SameLabels(yes.to_owned()));
    }
    [yes, no].into_iter().try_for_each(|label| check_length("the label", label, limits::TEXT))?;
    check_length("the note", &question.note, limits::NOTE)
}

pub(super) fn check_thing(thing: &Thing) -> Result<(), Flaw> {
    thing.spellings().try_for_each(|text| check_text("the name", text))?;
    check_length("the emoji", &thing.emoji, limits::TEXT)?;
    check_length("the note", &thing.note, limits::NOTE)
}

fn check_length(what: &'static str, text: &str, limit: usize) -> Result<(), Flaw> {
    if text.len() > limit && text.chars().nth(limit).is_some() {
        Err(Flaw::TooLong(what, limit))
    } else {
        Ok(())
    }
}

fn check_count(what: &'static str, count: usize, limit: usize) -> Result<(), Flaw> {
    if count <= limit { Ok(()) } else { Err(Flaw::TooMany(what, limit)) }
}

impl Knowledge {
    /// The smallest guessing tree: one question, with a thing for yes and a thing for no.
    pub fn seedling(title: &str, question: &str, things: [Name; 2]) -> Result<Self, Invalid> {
        let mut draft = Draft::new(Kind::Guessing, title);
        let invalid = |flaw| Invalid(vec![flaw]);
        let root = Node::Question(draft.question(question).map_err(invalid)?);
        let root = draft.0.tree.attach(Place::Root, root);
        for (branch, name) in Branch::BOTH.into_iter().zip(things) {
            let thing = draft.add_thing(Thing::named(name)).map_err(invalid)?;
            draft.0.tree.attach(Place::Under(root, branch), Node::Leaf(Leaf::witnessed(thing)));
        }
        draft.finish()
    }

    /// Every way in which the knowledge breaks its own promises. Empty, unless an edit has a bug.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = self.structural_flaws();
        flaws.extend(
            self.things.clashes().chain(self.questions.clashes()).map(|text| Flaw::Repeated(text.to_owned())),
        );
        flaws.extend(self.unplaced_things().iter().map(|_| Flaw::BadLeaf));
        flaws
    }

    /// Whether the knowledge is small enough to be read again once it is saved. Every edit ends with this.
    ///
    /// It counts only where the number of ids handed out leaves a doubt, so it is nearly always instant.
    pub fn check_limits(&self) -> Result<(), Flaw> {
        let (things, questions) = (self.thing_limit(), self.question_limit());
        check_count("questions and things in the tree", self.tree.len(), limits::NODES)?;
        if things.max(questions) > limits::NODES {
            check_count("things", self.things().count(), limits::NODES)?;
            check_count("questions", self.questions().count(), limits::NODES)?;
        }
        if (things + self.games.len()).saturating_mul(questions) > limits::FACTS {
            let stated = self.things().map(|(_, thing)| thing.facts.len());
            let facts = stated.chain(self.games.iter().map(|game| game.answers.len())).sum();
            check_count("facts", facts, limits::FACTS)?;
        }
        Ok(())
    }

    fn structural_flaws(&self) -> Vec<Flaw> {
        let has_thing = |id| self.thing(id).is_some();
        let has_question = |id| self.question(id).is_some();

        let mut flaws = Vec::new();
        flaws.extend(check_length("the title", &self.title, limits::TEXT).err());
        flaws.extend(self.check_limits().err());

        let mut last_seen_at = vec![None; self.thing_limit()];
        for (id, node) in self.tree.nodes() {
            match node {
                Node::Question(question) if has_question(*question) => {}
                Node::Leaf(leaf) if leaf.things().all(has_thing) => {
                    let repeats =
                        leaf.things().any(|thing| last_seen_at[thing.index()].replace(id) == Some(id));
                    if repeats || leaf.0.is_empty() || (self.kind == Kind::Guide && leaf.0.len() > 1) {
                        flaws.push(Flaw::BadLeaf);
                    }
                }
                _ => flaws.push(Flaw::Dangling("the tree".to_owned())),
            }
        }
        let is_known = Vec::from_iter((0..self.question_limit() as u32).map(QuestionId).map(has_question));
        let all_known =
            |facts: &[(QuestionId, Tally)]| facts.iter().all(|it| is_known.get(it.0.index()) == Some(&true));
        let mut sound = &Facts::default();
        for (_, thing) in self.things() {
            let facts = &thing.facts;
            if all_known(facts.listed()) && (facts.unlisted().0 == 0 || facts.has_unlisted_of(sound)) {
                continue;
            }
            if facts.iter().all(|fact| has_question(fact.0)) {
                sound = facts;
            } else {
                flaws.push(Flaw::Dangling(format!("a fact about “{}”", thing.name.text())));
            }
        }

        let mut ids = HashSet::new();
        let mut last_asked_in = vec![0; self.question_limit()];
        for (number, game) in (1..).zip(&self.games) {
            let mut questions = game.answers.iter().map(|&(question, _)| question);
            if !has_thing(game.thing)
                || !questions.clone().all(has_question)
                || game.contrast.is_some_and(|contrast| !has_thing(contrast.rival))
            {
                flaws.push(Flaw::Dangling(format!("game {number}")));
                continue;
            }
            let repeats = questions
                .any(|question| std::mem::replace(&mut last_asked_in[question.index()], number) == number);
            let contrast_fits = game.contrast.is_none_or(|contrast| {
                contrast.rival != game.thing
                    && game.answer_to(contrast.question).and_then(Answer::lean).is_some()
            });
            if !ids.insert(game.id) || repeats || !contrast_fits {
                flaws.push(Flaw::BadGame(number));
            }
        }
        flaws
    }

    pub(super) fn unplaced_things(&self) -> Vec<ThingId> {
        let mut placed = vec![false; self.thing_limit()];
        for thing in self.tree.leaves().flat_map(|(_, leaf)| leaf.things()) {
            if let Some(placed) = placed.get_mut(thing.index()) {
                *placed = true;
            }
        }
        self.things().map(|(id, _)| id).filter(|id| !placed[id.index()]).collect()
    }
}
