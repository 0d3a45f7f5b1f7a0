//! Words typed in the editor and not yet saved, and the edits that save them.
//!
//! They belong to an [`Item`], which is named by its words: ids change with a reload, and with what
//! other tabs do.

use serde::{Deserialize, Serialize};

use super::{Label, Target};
use crate::knowledge::spelling::thing_key;
use crate::knowledge::wording::quoted;
use crate::knowledge::{Description, Edit, Kind, Knowledge, Labels, Name, QuestionId};
use crate::tree::{Branch, Node, Place};

/// What a card can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemKind {
    /// A thing or outcome.
    Thing,
    /// A question.
    Question,
    /// An unfinished branch.
    Gap,
}

/// A thing, question or unfinished branch, in terms that outlast its id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// Its words, or for a gap the answer that leads there.
    pub words: String,
    /// How many with the same words come before it, as may happen in a guide.
    twins_before: usize,
}

/// Where an item is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// `None` for a gap.
    pub target: Option<Target>,
    /// `None` for a question that the tree does not ask.
    pub place: Option<Place>,
}

impl Item {
    /// The item for a target, or with none for the gap at a place.
    pub fn new(known: &Knowledge, target: Option<Target>, place: Place) -> Self {
        let (kind, words) = match target {
            Some(Target::Thing(id)) => (ItemKind::Thing, known.thing_text(id).to_owned()),
            Some(Target::Question(id)) => (ItemKind::Question, known.question_text(id).to_owned()),
            None => (ItemKind::Gap, gap_words(known, place)),
        };
        let item = Self { kind, words, twins_before: 0 };
        let is_it = |twin: Found| twin.target == target && (target.is_some() || twin.place == Some(place));
        let twins_before = if item.is_unique(known) { None } else { item.twins(known).position(is_it) };
        Self { twins_before: twins_before.unwrap_or(0), ..item }
    }

    /// Finds it, at `near` if it stands there.
    pub fn find(&self, known: &Knowledge, near: Place) -> Option<Found> {
        if !self.is_unique(known) {
            return self.twins(known).nth(self.twins_before);
        }
        let target = match self.kind {
            ItemKind::Thing => Target::Thing(known.find_thing(&self.words)?),
            _ => Target::Question(known.find_question(&self.words)?),
        };
        let is_near = known.tree().at(near).is_some_and(|id| target.nodes(known).contains(&id));
        let place = if is_near { Some(near) } else { target.next_place(known, None) };
        (target.words(known) == Some(&self.words)).then_some(Found { target: Some(target), place })
    }

    /// How to name it in a sentence.
    pub fn phrase(&self) -> String {
        if self.kind == ItemKind::Gap { self.words.clone() } else { quoted(&self.words) }
    }

    fn is_unique(&self, known: &Knowledge) -> bool {
        self.kind != ItemKind::Gap && known.kind() == Kind::Guessing
    }

    /// Everything of its kind that has its words, from the top of the outline down.
    fn twins(&self, known: &Knowledge) -> impl Iterator<Item = Found> {
        known.tree().preorder().filter_map(move |visit| {
            let target = match (self.kind, visit.node) {
                (ItemKind::Thing, Some(Node::Leaf(leaf))) => Some(Target::Thing(leaf.things().next()?)),
                (ItemKind::Question, Some(Node::Question(id))) => Some(Target::Question(*id)),
                (ItemKind::Gap, None) => None,
                _ => return None,
            };
            let is_twin = match target {
                Some(target) => target.words(known) == Some(&self.words),
                None => gap_words(known, visit.place) == self.words,
            };
            is_twin.then_some(Found { target, place: Some(visit.place) })
        })
    }
}

fn gap_words(known: &Knowledge, place: Place) -> String {
    let Place::Under(parent, branch) = place else { return "the start".to_owned() };
    let above = known.tree().place_of(parent).unwrap_or(Place::Root);
    format!("{} to {}", branch.label(), quoted(&Label::at(known, above).text))
}

/// Somewhere to type about an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    /// The question, the name, or what will fill the gap.
    Words,
    /// A thing's other names.
    Aliases,
    /// A thing's emoji.
    Emoji,
    /// A note, which in a guide changes for every copy that shares it.
    Note,
    /// The note of one copy of an outcome alone.
    OwnNote,
    /// What a guide's question calls its first answer.
    YesLabel,
    /// What it calls its second.
    NoLabel,
    /// A guide's introduction, which is on the card of whatever comes first.
    Introduction,
    /// A fact to find or add.
    Fact,
    /// A question to insert above.
    Insert,
    /// What to join it with.
    Join,
    /// A question to part the things at its leaf.
    Part,
}

impl Field {
    /// The fields that hold the item's own words. The others start empty, and ask for an edit.
    pub const OWN: [Self; 8] = [
        Self::Words,
        Self::Aliases,
        Self::Emoji,
        Self::Note,
        Self::OwnNote,
        Self::YesLabel,
        Self::NoLabel,
        Self::Introduction,
    ];

    /// Whether Enter starts a new line in it.
    pub fn has_lines(self) -> bool {
        matches!(self, Self::Aliases | Self::Note | Self::OwnNote | Self::Introduction)
    }

    /// What the field shows until something is typed.
    pub fn saved(self, known: &Knowledge, target: Target) -> String {
        let (thing, question) = match target {
            Target::Thing(id) => (known.thing(id), None),
            Target::Question(id) => (None, known.question(id)),
        };
        match (self, thing, question) {
            (Self::Words, ..) => target.words(known).unwrap_or_default().to_owned(),
            (Self::Introduction, ..) => known.introduction().to_owned(),
            (Self::Aliases, Some(thing), _) => thing.aliases.join("\n"),
            (Self::Emoji, Some(thing), _) => thing.emoji.clone(),
            (Self::Note | Self::OwnNote, Some(thing), _) => thing.note.clone(),
            (Self::Note, _, Some(question)) => question.note.clone(),
            (Self::YesLabel, _, Some(question)) => question.labels.own(Branch::Yes).to_owned(),
            (Self::NoLabel, _, Some(question)) => question.labels.own(Branch::No).to_owned(),
            _ => String::new(),
        }
    }

    /// The edit that saves this field alone, so that refusing one never holds back another.
    pub fn edit(self, known: &Knowledge, target: Target, text: &str) -> Option<Edit> {
        let id = match target {
            _ if self == Self::Introduction => return Some(Edit::Introduce(text.to_owned())),
            Target::Question(id) => return self.question_edit(known, id, text),
            Target::Thing(id) => id,
        };
        let mut new = Description::from(known.thing(id)?);
        match self {
            Self::Words => {
                // The comma that was to be followed by what tells two things apart.
                let text = if known.kind() == Kind::Guide { text } else { text.trim_end_matches([',', ' ']) };
                let chosen =
                    new.name.corrected_article().filter(|_| thing_key(text) == thing_key(new.name.text()));
                new.name = chosen.into_iter().fold(Name::new(text), Name::with_article);
            }
            Self::Aliases => new.aliases = other_names(text, &new.aliases),
            Self::Emoji => text.clone_into(&mut new.emoji),
            Self::Note if known.kind() == Kind::Guide => {
                // The outcome in hand comes first, so that Undo leads back to it.
                let mut copies = known.sharing_note(id);
                let at = copies.iter().position(|&copy| copy == id)?;
                copies.swap(0, at);
                return Some(Edit::ShareNote(copies, text.to_owned()));
            }
            Self::Note | Self::OwnNote => text.clone_into(&mut new.note),
            _ => return None,
        }
        Some(Edit::Describe(id, new))
    }

    fn question_edit(self, known: &Knowledge, id: QuestionId, text: &str) -> Option<Edit> {
        let old = known.question(id)?;
        let (note, labels) = match self {
            Self::Words => return Some(Edit::Reword(id, text.to_owned())),
            Self::Note => (text, old.labels.clone()),
            Self::YesLabel => (&*old.note, Labels::new(text, old.labels.own(Branch::No))),
            Self::NoLabel => (&*old.note, Labels::new(old.labels.own(Branch::Yes), text)),
            _ => return None,
        };
        Some(Edit::Annotate(id, note.to_owned(), labels))
    }
}

/// Names parted by lines or commas. A comma stays in a number, and in a name that had it already.
fn other_names(text: &str, saved: &[String]) -> Vec<String> {
    let mut names = Vec::new();
    for line in text.lines() {
        let mut start = 0;
        for (at, comma) in line.match_indices([',', ';', '，', '、', '،']) {
            let (before, after) = (&line[..at], &line[at + comma.len()..]);
            let is_in_number = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
            let is_in_saved = |name: &String| {
                name.len() > before[start..].trim_start().len()
                    && line[start..].trim_start().starts_with(name.as_str())
            };
            if !is_in_number && !saved.iter().any(is_in_saved) {
                names.push(&line[start..at]);
                start = at + comma.len();
            }
        }
        names.push(&line[start..]);
    }
    names.into_iter().map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

/// All that is typed and not saved in one tree, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unsaved(Vec<(Item, Field, String)>);

impl Unsaved {
    /// What is typed in a field.
    pub fn get(&self, item: &Item, field: Field) -> Option<&str> {
        self.0.iter().find(|entry| entry.0 == *item && entry.1 == field).map(|entry| entry.2.as_str())
    }

    /// Keeps what is typed in a field, or with `None` drops it.
    pub fn set(&mut self, item: &Item, field: Field, text: Option<String>) {
        self.0.retain(|entry| entry.0 != *item || entry.1 != field);
        self.0.extend(text.map(|text| (item.clone(), field, text)));
    }

    /// Drops all that is typed for an item.
    pub fn discard(&mut self, item: &Item) {
        self.0.retain(|entry| entry.0 != *item);
    }

    /// Follows an item whose words have changed.
    pub fn rename(&mut self, old: &Item, new: &Item) {
        self.0.iter_mut().filter(|entry| entry.0 == *old).for_each(|entry| entry.0 = new.clone());
    }

    /// Where the latest words were typed.
    pub fn latest(&self) -> Option<(&Item, Field)> {
        self.0.last().map(|entry| (&entry.0, entry.1))
    }

    /// The items whose own words are waiting to be saved.
    pub fn waiting(&self) -> Vec<&Item> {
        let mut items = Vec::new();
        for (item, field, _) in &self.0 {
            if Field::OWN.contains(field) && !items.contains(&item) {
                items.push(item);
            }
        }
        items
    }
}
