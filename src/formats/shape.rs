//! What the formats that hold only a tree's shape have in common.

use std::borrow::Cow;

use super::doubt::{Doubts, Topic};
use super::error::quoted;
use super::plain::{sentences, yes_or_no};
use super::text::after;
use super::{Choices, ReadError, TooLarge};
use crate::knowledge::spelling::thing_key;
use crate::knowledge::wording::tidy;
use crate::knowledge::{
    Draft, Flaw, Kind, Knowledge, KnowledgeTree, Leaf, Question, QuestionId, Thing, limits,
};
use crate::tree::{Branch, Node, NodeId, Place};

/// Stands where a branch has nothing yet.
pub(super) const UNFINISHED: &str = "(unfinished)";

/// Knowledge being read from a file in which somebody put each thing where it stands.
pub(super) struct Sketch {
    draft: Draft,
    tree: KnowledgeTree,
    swap: bool,
}

impl Sketch {
    pub fn new(title: &str, choices: Choices) -> Self {
        let draft = Draft::new(choices.kind.unwrap_or(Kind::Guessing), title);
        Self { draft, tree: KnowledgeTree::new(), swap: choices.swap }
    }

    /// Sets what a guide says before its first question.
    pub fn introduce(&mut self, text: &str) -> Result<(), Flaw> {
        self.draft.set_introduction(text)
    }

    /// Puts a question at a vacant place. A guessing tree takes its note and labels into its words.
    pub fn question(&mut self, place: Place, mut question: Question) -> Result<NodeId, Flaw> {
        if self.swap {
            question.labels = question.labels.swapped();
        }
        let id = match self.draft.kind() {
            Kind::Guide => self.draft.add_question(question)?,
            Kind::Guessing if question.is_annotated() => {
                let words = yes_or_no(&question);
                self.draft.question(&sentences(&Vec::from_iter(question.note.lines().chain([&*words]))))?
            }
            Kind::Guessing => self.draft.question(&question.text)?,
        };
        self.add(place, Node::Question(id))
    }

    /// Puts a thing at a vacant place. A thing met before gains the note.
    pub fn leaf(&mut self, place: Place, thing: Thing) -> Result<NodeId, Flaw> {
        let id = match self.draft.find_thing(thing.name.text()) {
            Some(known) => self.draft.add_note(known, &thing.note).map(|()| known)?,
            None => self.draft.add_thing(thing)?,
        };
        self.add(place, Node::Leaf(Leaf::witnessed(id)))
    }

    fn add(&mut self, place: Place, node: Node<QuestionId, Leaf>) -> Result<NodeId, Flaw> {
        if self.tree.len() == limits::NODES {
            return Err(Flaw::TooMany("questions and things in the tree", limits::NODES));
        }
        let place = match place {
            Place::Under(parent, branch) if self.swap => Place::Under(parent, !branch),
            _ => place,
        };
        Ok(self.tree.add(place, node).expect("readers fill each place once"))
    }

    pub fn finish(mut self) -> Result<Knowledge, ReadError> {
        self.draft.set_tree(self.tree);
        Ok(self.draft.finish()?)
    }
}

/// Notes where “Is it a cat?” has the cat under No: the sign of a file that puts no first.
pub(super) fn doubt_sides(knowledge: &Knowledge, doubts: &mut Doubts) {
    let tree = knowledge.tree();
    let mut named = [Vec::new(), Vec::new()];
    for (id, leaf) in tree.leaves() {
        let Some(step) = tree.ancestors(id).next() else { continue };
        let question = knowledge.question_text(*step.question);
        let Some(key) = after("is it ", question).map(thing_key) else { continue };
        if leaf.things().any(|thing| thing_key(knowledge.thing_text(thing)) == key) {
            named[step.branch as usize].push(question);
        }
    }
    let [under_yes, under_no] = named;
    if under_no.len() > under_yes.len() {
        let what = "has that very thing under No, so yes and no may be the wrong way round";
        doubts.add(Topic::Sides, || ReadError::new(format!("{} {what}", quoted(under_no[0]))));
    }
}

/// One line of a file that has room for one thing at each end of the tree.
pub(super) struct TreeLine<'k> {
    pub depth: usize,
    /// The answer that leads here, except at the top.
    pub branch: Option<Branch>,
    pub content: Content<'k>,
}

pub(super) enum Content<'k> {
    Question(Cow<'k, str>),
    Thing(&'k Thing),
    Unfinished,
}

/// The tree in preorder, with “Is it a cat?” questions between things that share a leaf.
pub(super) fn rows(knowledge: &Knowledge) -> Vec<TreeLine<'_>> {
    let mut rows = Vec::with_capacity(knowledge.tree().len());
    for visit in knowledge.tree().preorder() {
        let (mut depth, mut branch) = (visit.depth, branch_of(visit.place));
        match visit.node {
            None => rows.push(TreeLine { depth, branch, content: Content::Unfinished }),
            Some(Node::Question(id)) => {
                rows.push(TreeLine {
                    depth,
                    branch,
                    content: Content::Question(knowledge.question_text(*id).into()),
                });
            }
            Some(Node::Leaf(leaf)) => {
                let mut things = leaf.things().filter_map(|id| knowledge.thing(id)).peekable();
                while let Some(thing) = things.next() {
                    if things.peek().is_some() {
                        rows.push(TreeLine {
                            depth,
                            branch,
                            content: Content::Question(is_it(thing).into()),
                        });
                        (depth, branch) = (depth + 1, Some(Branch::Yes));
                    }
                    rows.push(TreeLine { depth, branch, content: Content::Thing(thing) });
                    branch = Some(Branch::No);
                }
            }
        }
    }
    rows
}

/// Refuses a tree that the added “Is it a cat?” questions would take past the limit.
pub(super) fn check_room(knowledge: &Knowledge) -> Result<(), TooLarge> {
    let tree = knowledge.tree();
    let added: usize = tree.leaves().map(|(_, leaf)| 2 * (leaf.0.len() - 1)).sum();
    if tree.len() + added > limits::NODES {
        return Err(TooLarge::because("has too many things that nothing tells apart for this format"));
    }
    Ok(())
}

fn is_it(thing: &Thing) -> String {
    let phrase: String = thing.name.phrase().chars().take(limits::TEXT - "Is it ?".len()).collect();
    format!("Is it {}?", tidy(&phrase))
}

pub(super) fn branch_of(place: Place) -> Option<Branch> {
    match place {
        Place::Root => None,
        Place::Under(_, branch) => Some(branch),
    }
}
