//! The compact form in which trees are stored and linked: versioned, checksummed and deflated.
//!
//! A tree grown from a built-in one is written as its difference from it, and any other tree as
//! its difference from nothing. A difference holds the games, the new, changed and removed things and
//! questions, and the way to each part of the shape that changed. What is read passes the same
//! validator as a file. `wire` describes the bytes.

mod entries;
pub(crate) mod lessons;
mod pairing;
mod read;
mod shape;
#[cfg(test)]
mod tests;
pub(crate) mod wire;
mod write;

use crate::knowledge::{Flaw, Invalid, Knowledge, Translation};
use crate::packs::{Edition, Editions, Missing, Pack};
pub(crate) use entries::KINDS;
use wire::{Effort, Reader, Writer};

/// Why compact text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CompactError {
    /// The checksum or the content is wrong.
    #[error("it is damaged or cut off")]
    Damaged,
    /// It is whole, but of a later version, or about a built-in tree that this release lacks.
    #[error("it was made by a newer version of Twigged")]
    Newer,
    /// It unpacks to more than any real tree.
    #[error("it unpacks to far more than Twigged can hold")]
    TooLarge,
    /// It cannot be read until a built-in tree is at hand.
    #[error(transparent)]
    Missing(#[from] Missing),
    /// It holds no valid tree.
    #[error(transparent)]
    Invalid(#[from] Invalid),
}

impl From<Flaw> for CompactError {
    fn from(flaw: Flaw) -> Self {
        Invalid(vec![flaw]).into()
    }
}

/// A whole tree, read back.
#[derive(Clone, Debug)]
pub struct Unpacked {
    /// Everything, the built-in part included.
    pub knowledge: Knowledge,
    /// The built-in tree that it grew from.
    pub pack: Option<Pack>,
}

#[derive(Clone, Copy)]
enum Form {
    Difference,
    Lessons,
}

/// Writes a tree as URL-safe text, which holds only what differs from the edition.
pub fn write(knowledge: &Knowledge, edition: &Edition) -> String {
    as_difference(knowledge, edition).seal(Effort::Quick)
}

/// Like [`write()`], but shorter and slower.
pub fn write_smallest(knowledge: &Knowledge, edition: &Edition) -> String {
    as_lessons(knowledge, edition).unwrap_or_else(|| as_difference(knowledge, edition)).seal(Effort::Smallest)
}

/// Reads what [`write()`] or [`write_smallest`] wrote, in this release or an earlier one.
pub fn read(text: &str, editions: &Editions) -> Result<Unpacked, CompactError> {
    read_on(text, &|pack| editions.get(pack))
}

/// Whether two trees hold exactly the same, in the same order, whatever their ids.
pub fn same(one: &Knowledge, other: &Knowledge) -> bool {
    same_beside(&Edition::empty(), one, other)
}

/// Like [`same`], and quicker for trees that grew from this edition.
pub(crate) fn same_beside(edition: &Edition, one: &Knowledge, other: &Knowledge) -> bool {
    let size = |knowledge: &Knowledge| (knowledge.tree().len(), knowledge.games().len());
    // Equal facts may differ in which are listed, which shows where there is no edition to differ from.
    let with_facts = edition.pack.is_some();
    let written = |knowledge| {
        let mut out = Writer::default();
        write::write(&mut out, knowledge, edition, with_facts);
        out
    };
    size(one) == size(other) && written(one) == written(other) && (with_facts || same_facts(one, other))
}

/// For trees that have the same things and questions, in the same order.
fn same_facts(one: &Knowledge, other: &Knowledge) -> bool {
    let mut questions = vec![None; one.question_limit()];
    for ((from, _), (to, _)) in one.questions().zip(other.questions()) {
        questions[from.index()] = Some(to);
    }
    let translation = Translation::new(Vec::new(), questions);
    one.things()
        .zip(other.things())
        .all(|((_, one), (_, other))| translation.facts(&one.facts) == other.facts)
}

fn start(form: Form, edition: &Edition) -> Writer {
    let mut out = Writer::default();
    out.number(form as usize);
    out.text(edition.pack.map_or("", Pack::id));
    out
}

fn as_difference(knowledge: &Knowledge, edition: &Edition) -> Writer {
    let mut out = start(Form::Difference, edition);
    write::write(&mut out, knowledge, edition, true);
    out
}

/// The games alone, if learning them again gives exactly this tree.
fn as_lessons(knowledge: &Knowledge, edition: &Edition) -> Option<Writer> {
    if edition.pack.is_none() || knowledge.games().len() > lessons::MOST {
        return None;
    }
    let lessons: Vec<_> = knowledge.games().iter().map(|game| knowledge.lesson_of(game)).collect();
    let mut out = start(Form::Lessons, edition);
    lessons::write(&mut out, &lessons, edition);
    let replayed = read_on(&out.seal(Effort::Quick), &|_| Ok(edition)).ok()?;
    same_beside(edition, &replayed.knowledge, knowledge).then_some(out)
}

fn read_on<'e>(
    text: &str,
    editions: &dyn Fn(Option<Pack>) -> Result<&'e Edition, Missing>,
) -> Result<Unpacked, CompactError> {
    let mut input = Reader::open(text)?;
    let form = input.one_of(&[Form::Difference, Form::Lessons])?;
    let pack = match input.text()? {
        "" => None,
        id => Some(Pack::from_id(id).ok_or(CompactError::Newer)?),
    };
    let edition = editions(pack)?;
    let knowledge = match form {
        Form::Difference => read::read(&mut input, edition)?,
        Form::Lessons => lessons::replay(lessons::read(&mut input, edition)?, edition)?,
    };
    input.finish()?;
    Ok(Unpacked { knowledge, pack })
}
