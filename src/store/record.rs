//! The text of one record: a small header, a full stop, and the content.

use crate::formats::compact::wire::{self, Effort, Reader, Writer};
use crate::formats::compact::{CompactError, KINDS, lessons};
use crate::knowledge::{Kind, Knowledge, Lesson};
use crate::packs::Edition;

/// What can be known of a record without unpacking its content.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub title: String,
    pub kind: Kind,
    pub things: usize,
    /// Whether a save holds anything besides its parent and the lessons below.
    pub edited: bool,
    /// The lesson records that a save has taken account of, by learning or by undoing them.
    pub folded: Vec<u32>,
}

impl Header {
    pub fn of(knowledge: &Knowledge) -> Self {
        Self {
            title: knowledge.title().to_owned(),
            kind: knowledge.kind(),
            things: knowledge.distinct_things(),
            edited: true,
            folded: Vec::new(),
        }
    }

    pub fn lesson_record(&self, lesson: Lesson, edition: &Edition) -> String {
        let mut out = Writer::default();
        lessons::write(&mut out, &[lesson], edition);
        self.record(&out.seal(Effort::Quick))
    }

    pub fn record(&self, content: &str) -> String {
        let mut out = Writer::default();
        out.text(&self.title);
        out.number(self.kind as usize);
        out.number(self.things);
        out.flag(self.edited);
        out.number(self.folded.len());
        self.folded.iter().for_each(|&id| out.number(id as usize));
        [&out.seal(Effort::Quick), ".", content].concat()
    }
}

/// A record's header and content.
pub(super) fn split(record: &str) -> Result<(Header, &str), CompactError> {
    let (header, content) = record.split_once('.').unwrap_or((record, ""));
    let mut input = Reader::open(header)?;
    let mut header = Header {
        title: input.text()?.to_owned(),
        kind: input.one_of(&KINDS)?,
        things: input.number()? as usize,
        edited: input.flag()?,
        folded: Vec::new(),
    };
    for _ in 0..input.count::<u32>()? {
        header.folded.push(input.number()?);
    }
    input.finish()?;
    Ok((header, content))
}

/// Checks that a record is whole, without unpacking its content.
pub(super) fn verify(record: &str) -> Result<Header, CompactError> {
    let (header, content) = split(record)?;
    wire::unwrap(content)?;
    Ok(header)
}

pub(super) fn read_lesson(record: &str, edition: &Edition) -> Result<Lesson, CompactError> {
    let mut input = Reader::open(split(record)?.1)?;
    lessons::read(&mut input, edition)?.pop().ok_or(CompactError::Damaged)
}
