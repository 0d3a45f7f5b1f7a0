//! What an edit did, in words, and where in the tree to see it.

use std::cmp::Ordering;

use crate::knowledge::wording::quoted;
use crate::knowledge::{Description, Edit, Kind, Knowledge, ThingId};
use crate::tree::{NodeId, Place};
use crate::view::{Label, Target};

/// What one step of the history did.
#[derive(Clone, Debug)]
pub struct Summary {
    words: String,
    about: About,
}

#[derive(Clone, Debug)]
enum About {
    Everything,
    Place(Place),
    /// With the leaf that is meant, if the thing has several.
    Target(Target, Option<NodeId>),
    /// A thing that may get another id each time it is learned.
    Name(String),
}

impl Summary {
    /// Describes an edit that is about to be made.
    pub(super) fn of(known: &Knowledge, edit: &Edit) -> Self {
        let thing = |id| quoted(known.thing_text(id));
        let asked = |text: &str| quoted(&known.kind().shown_question(text));
        let question = |id| asked(known.question_text(id));
        let place = |id| known.tree().place_of(id).unwrap_or(Place::Root);
        let node = |id| quoted(&Label::at(known, place(id)).text);
        let at = |id| About::Place(place(id));
        let of_thing = |id| About::Target(Target::Thing(id), None);
        let of_question = |id| About::Target(Target::Question(id), None);
        let (words, about) = match edit {
            Edit::Learn(lesson) => {
                (format!("the game about {}", lesson.thing.phrase()), About::Name(lesson.thing.text().into()))
            }
            Edit::Forget(receipt) => {
                let game = known.games().iter().rfind(|game| game.id == receipt.game);
                match game.and_then(|game| known.thing(game.thing)).map(|thing| &thing.name) {
                    Some(name) => (
                        format!("forgetting the game about {}", name.phrase()),
                        About::Name(name.text().into()),
                    ),
                    None => ("forgetting a game".into(), About::Everything),
                }
            }
            Edit::Retitle(title) => (format!("naming the tree {}", quoted(title)), About::Everything),
            Edit::Replace(other) => (replacement(known, other).into(), About::Everything),
            Edit::Reword(id, text) => {
                (format!("rewording {} as {}", question(*id), asked(text)), of_question(*id))
            }
            Edit::Describe(id, new) => (description(known, *id, new), of_thing(*id)),
            Edit::Introduce(_) => ("the change to the introduction".into(), About::Everything),
            Edit::Annotate(id, _, labels) => {
                let is_relabelled = known.question(*id).is_some_and(|old| old.labels != *labels);
                let part = if is_relabelled { "answers to" } else { "note on" };
                (format!("the change to the {part} {}", question(*id)), of_question(*id))
            }
            Edit::ShareNote(outcomes, _) => match outcomes.first() {
                Some(&id) => (format!("the change to the note on {}", thing(id)), of_thing(id)),
                None => ("the change to a note".into(), About::Everything),
            },
            Edit::ShareWords(outcomes, words) => (
                format!("rewording the copies as {}", quoted(words)),
                outcomes.first().map_or(About::Everything, |&id| of_thing(id)),
            ),
            Edit::AddQuestion(place, text) => (format!("adding {}", asked(text)), About::Place(*place)),
            Edit::AddThing(place, new) => {
                (format!("adding {}", quoted(new.name.text())), About::Place(*place))
            }
            Edit::InsertAbove(id, text, _) => (format!("inserting {}", asked(text)), at(*id)),
            Edit::Swap(id) => (format!("swapping the answers at {}", node(*id)), at(*id)),
            Edit::Remove(id) | Edit::Dissolve(id, _) => (format!("removing {}", node(*id)), at(*id)),
            Edit::TakeOut(leaf, id) => (
                format!("removing {} from one place", thing(*id)),
                About::Target(Target::Thing(*id), Some(*leaf)),
            ),
            Edit::RemoveThing(id) => (format!("removing {}", thing(*id)), of_thing(*id)),
            Edit::RemoveQuestion(id) => (format!("removing {}", question(*id)), of_question(*id)),
            Edit::Part(leaf, text, _) => (format!("telling things apart with {}", asked(text)), at(*leaf)),
            Edit::JoinThings(kept, other) => {
                (format!("joining {} with {}", thing(*other), thing(*kept)), of_thing(*kept))
            }
            Edit::JoinQuestions(kept, other) => {
                (format!("joining {} with {}", question(*other), question(*kept)), of_question(*kept))
            }
            Edit::SetFact(id, asked, _) => {
                (format!("the answer to {} for {}", question(*asked), thing(*id)), of_thing(*id))
            }
            Edit::AddFact(id, text, _) | Edit::SplitFact(id, text) => {
                (format!("the answer to {} for {}", asked(text), thing(*id)), of_thing(*id))
            }
        };
        Self { words, about }
    }

    /// What follows "Undid" or "Redid": "the game about a cat".
    pub fn words(&self) -> &str {
        &self.words
    }

    /// The thing or question that the step was about, if it is in the knowledge now.
    pub fn target(&self, known: &Knowledge) -> Option<Target> {
        match &self.about {
            About::Everything | About::Place(_) => None,
            About::Target(target, _) => Some(*target).filter(|target| target.words(known).is_some()),
            About::Name(name) => known.find_thing(name).map(Target::Thing),
        }
    }

    /// Where the step shows, if that part of the tree is there now.
    pub fn place(&self, known: &Knowledge) -> Option<Place> {
        let tree = known.tree();
        match self.about {
            About::Everything => Some(Place::Root),
            About::Place(Place::Under(parent, _)) if tree.question(parent).is_none() => None,
            About::Place(place) => Some(place),
            About::Target(_, Some(leaf)) => tree.place_of(leaf),
            _ => self.target(known)?.next_place(known, None),
        }
    }
}

fn replacement(known: &Knowledge, other: &Knowledge) -> &'static str {
    let size = |known: &Knowledge| known.things().count() + known.games().len();
    match (known.kind(), size(other).cmp(&size(known))) {
        (Kind::Guide, _) => "typing in the outline",
        (_, Ordering::Greater) => "the merge",
        (_, Ordering::Equal) => "rearranging the whole tree",
        (_, Ordering::Less) => "replacing the whole tree",
    }
}

fn description(known: &Knowledge, id: ThingId, new: &Description) -> String {
    let name = quoted(known.thing_text(id));
    match known.thing(id) {
        Some(old) if old.name.text() != new.name.text() => {
            format!("renaming {name} to {}", quoted(new.name.text()))
        }
        Some(old) if old.aliases != new.aliases => format!("the change to the other names of {name}"),
        Some(old) if old.emoji != new.emoji => format!("the change to the emoji of {name}"),
        Some(old) if old.name != new.name => format!("the change to how {name} is guessed"),
        _ => format!("the change to the note on {name}"),
    }
}
