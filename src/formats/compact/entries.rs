//! One name, question or thing in the compact form.

use super::CompactError;
use super::wire::{Reader, Writer};
use crate::knowledge::{Article, Kind, Name, Question, QuestionId, Tally, Thing, Traits};

pub(crate) const KINDS: [Kind; 2] = [Kind::Guessing, Kind::Guide];

pub(super) fn write_name(out: &mut Writer, name: &Name) {
    out.text(name.text());
    out.number(name.corrected_article().map_or(0, |article| article as usize + 1));
}

pub(super) fn read_name(input: &mut Reader) -> Result<Name, CompactError> {
    let name = Name::new(input.text()?);
    Ok(match input.number()?.checked_sub(1) {
        None => name,
        Some(at) => name.with_article(*Article::ALL.get(at as usize).ok_or(CompactError::Damaged)?),
    })
}

pub(super) fn write_texts<T: AsRef<str>>(out: &mut Writer, texts: &[T]) {
    out.number(texts.len());
    texts.iter().for_each(|text| out.text(text.as_ref()));
}

pub(super) fn read_texts(input: &mut Reader) -> Result<Vec<String>, CompactError> {
    // Even the shortest string takes an allocation about its own size.
    let mut texts = Vec::new();
    for _ in 0..input.count::<[String; 2]>()? {
        texts.push(input.text()?.to_owned());
    }
    Ok(texts)
}

pub(super) fn write_question(out: &mut Writer, question: &Question) {
    out.text(&question.text);
    write_texts(out, &question.aliases);
    let traits = &question.traits;
    out.flag(*traits != Traits::default());
    if *traits != Traits::default() {
        [traits.stray_yes, traits.stray_no, traits.unsure].into_iter().for_each(|it| out.number(it.into()));
        out.text(&traits.settles);
        out.text(&traits.needs);
    }
}

pub(super) fn read_question(input: &mut Reader) -> Result<Question, CompactError> {
    let (text, aliases) = (input.text()?.to_owned(), read_texts(input)?);
    let mut traits = Traits::default();
    if input.version() > 1 && input.flag()? {
        for percent in [&mut traits.stray_yes, &mut traits.stray_no, &mut traits.unsure] {
            *percent = u8::try_from(input.number()?).map_err(|_| CompactError::Damaged)?;
        }
        (traits.settles, traits.needs) = (input.text()?.to_owned(), input.text()?.to_owned());
    }
    Ok(Question { text, aliases, traits })
}

/// The parts of a thing that differ from the edition's, or from a blank thing.
#[derive(Default, PartialEq)]
pub(super) struct ThingChange {
    name: Option<Name>,
    aliases: Option<Vec<String>>,
    emoji: Option<String>,
    note: Option<String>,
    popularity: Option<u32>,
    /// An empty tally takes a fact away.
    pub facts: Vec<(QuestionId, Tally)>,
    /// Whether the player kept it apart from a thing that has its name as an other name.
    pub is_distinct: bool,
}

impl ThingChange {
    pub fn between(before: &Thing, after: &Thing) -> Self {
        fn changed<T: Clone + PartialEq>(before: &T, after: &T) -> Option<T> {
            (before != after).then(|| after.clone())
        }
        let mut facts = Vec::new();
        if before.facts != after.facts {
            facts.extend(after.facts.iter().filter(|&(id, tally)| before.facts.get(id) != tally));
            let gone = before.facts.iter().filter(|&(id, _)| after.facts.get(id).total() == 0);
            facts.extend(gone.map(|(id, _)| (id, Tally::default())));
        }
        Self {
            name: changed(&before.name, &after.name),
            aliases: changed(&before.aliases, &after.aliases),
            emoji: changed(&before.emoji, &after.emoji),
            note: changed(&before.note, &after.note),
            popularity: changed(&before.popularity, &after.popularity),
            facts,
            is_distinct: false,
        }
    }

    pub fn applied_to(self, before: Thing) -> Thing {
        let mut restated: Vec<_> = self.facts.iter().map(|&(id, _)| id).collect();
        restated.sort_unstable();
        let kept = before.facts.iter().filter(|(id, _)| restated.binary_search(id).is_err());
        Thing {
            facts: kept.chain(self.facts).collect(),
            name: self.name.unwrap_or(before.name),
            aliases: self.aliases.unwrap_or(before.aliases),
            emoji: self.emoji.unwrap_or(before.emoji),
            note: self.note.unwrap_or(before.note),
            popularity: self.popularity.unwrap_or(before.popularity),
        }
    }

    /// Writes a bit for each part that is there, then those parts.
    pub fn write(&self, out: &mut Writer) {
        let present = [
            self.name.is_some(),
            self.aliases.is_some(),
            self.emoji.is_some(),
            self.note.is_some(),
            self.popularity.is_some(),
            !self.facts.is_empty(),
            self.is_distinct,
        ];
        out.number(present.iter().rfold(0, |bits, &present| bits << 1 | usize::from(present)));
        self.name.iter().for_each(|name| write_name(out, name));
        self.aliases.iter().for_each(|aliases| write_texts(out, aliases));
        self.emoji.iter().chain(&self.note).for_each(|text| out.text(text));
        self.popularity.iter().for_each(|&popularity| out.number(popularity as usize));
        if !self.facts.is_empty() {
            out.number(self.facts.len());
        }
        let mut previous = 0;
        for &(QuestionId(question), tally) in &self.facts {
            out.reference(question.wrapping_sub(previous) as usize);
            out.number(tally.yes.into());
            out.number(tally.no.into());
            previous = question;
        }
    }

    pub fn read(input: &mut Reader) -> Result<Self, CompactError> {
        let bits = input.number()?;
        let has = |part: u32| bits >> part & 1 == 1;
        let mut change = Self {
            name: has(0).then(|| read_name(input)).transpose()?,
            aliases: has(1).then(|| read_texts(input)).transpose()?,
            emoji: has(2).then(|| input.text().map(str::to_owned)).transpose()?,
            note: has(3).then(|| input.text().map(str::to_owned)).transpose()?,
            popularity: has(4).then(|| input.number()).transpose()?,
            facts: Vec::new(),
            is_distinct: has(6),
        };
        let mut question = 0u32;
        for _ in 0..if has(5) { input.count::<[(QuestionId, Tally); 2]>()? } else { 0 } {
            question = question.wrapping_add(input.reference()?);
            let mut weight = || u16::try_from(input.number()?).map_err(|_| CompactError::Damaged);
            change.facts.push((QuestionId(question), Tally { yes: weight()?, no: weight()? }));
        }
        Ok(change)
    }
}
