//! One name, question or thing in the compact form.

use super::CompactError;
use super::pairing::Pairing;
use super::wire::{Reader, Writer};
use crate::knowledge::{
    Article, Facts, Kind, Labels, Name, Question, QuestionId, Tally, Thing, Traits, Translation,
};
use crate::tree::Branch;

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
    let has_traits = *traits != Traits::default();
    out.number(usize::from(has_traits) | usize::from(question.is_annotated()) << 1);
    if has_traits {
        [traits.stray_yes, traits.stray_no, traits.unsure].into_iter().for_each(|it| out.number(it.into()));
        out.text(&traits.settles);
        out.text(&traits.needs);
    }
    if question.is_annotated() {
        out.text(&question.note);
        Branch::BOTH.into_iter().for_each(|branch| out.text(question.labels.own(branch)));
    }
}

pub(super) fn read_question(input: &mut Reader) -> Result<Question, CompactError> {
    let (text, aliases) = (input.text()?.to_owned(), read_texts(input)?);
    let mut question = Question { text, aliases, ..Question::default() };
    let parts = if input.version() > 1 { input.number()? } else { 0 };
    if parts & 1 != 0 {
        let traits = &mut question.traits;
        for percent in [&mut traits.stray_yes, &mut traits.stray_no, &mut traits.unsure] {
            *percent = u8::try_from(input.number()?).map_err(|_| CompactError::Damaged)?;
        }
        (traits.settles, traits.needs) = (input.text()?.to_owned(), input.text()?.to_owned());
    }
    if parts & 2 != 0 {
        question.note = input.text()?.to_owned();
        let yes = input.text()?.to_owned();
        question.labels = Labels::new(&yes, input.text()?);
    }
    Ok(question)
}

/// The parts of a thing that differ from the edition's, or from a blank thing.
#[derive(Default, PartialEq)]
pub(super) struct ThingChange {
    name: Option<Name>,
    aliases: Option<Vec<String>>,
    emoji: Option<String>,
    note: Option<String>,
    popularity: Option<u32>,
    /// Unlisted facts, which take the place of all that the thing had.
    unlisted: Option<Facts>,
    /// An empty tally takes a fact away.
    facts: Vec<(QuestionId, Tally)>,
    /// Whether the player kept it apart from a thing that has its name as an other name.
    pub is_distinct: bool,
}

impl ThingChange {
    /// `facts` are those of `before` in the ids of `after`.
    pub fn between(before: &Thing, facts: &Facts, after: &Thing) -> Self {
        fn changed<T: Clone + PartialEq>(before: &T, after: &T) -> Option<T> {
            (before != after).then(|| after.clone())
        }
        let now = &after.facts;
        let unlisted = (now.len() - now.listed().len() > facts.len()).then(|| now.only_unlisted());
        let facts = if unlisted.is_some() { now.listed().to_vec() } else { now.changes_from(facts) };
        Self {
            name: changed(&before.name, &after.name),
            aliases: changed(&before.aliases, &after.aliases),
            emoji: changed(&before.emoji, &after.emoji),
            note: changed(&before.note, &after.note),
            popularity: changed(&before.popularity, &after.popularity),
            unlisted,
            facts,
            is_distinct: false,
        }
    }

    pub fn applied_to(self, before: Thing, input: &mut Reader) -> Result<Thing, CompactError> {
        let start = self.unlisted.unwrap_or(before.facts);
        let facts = start.with(self.facts);
        if !facts.has_unlisted_of(&start) {
            input.allow(size_of_val(facts.gaps()))?;
        }
        Ok(Thing {
            facts,
            name: self.name.unwrap_or(before.name),
            aliases: self.aliases.unwrap_or(before.aliases),
            emoji: self.emoji.unwrap_or(before.emoji),
            note: self.note.unwrap_or(before.note),
            popularity: self.popularity.unwrap_or(before.popularity),
        })
    }

    /// Writes a bit for each part that is there, then those parts.
    ///
    /// Thousands of things may have the same unlisted facts, so an empty list of them repeats the `last`.
    pub fn write(&self, out: &mut Writer, questions: &mut Pairing, last: &mut Facts) {
        let present = [
            self.name.is_some(),
            self.aliases.is_some(),
            self.emoji.is_some(),
            self.note.is_some(),
            self.popularity.is_some(),
            !self.facts.is_empty(),
            self.is_distinct,
            self.unlisted.is_some(),
        ];
        out.number(present.iter().rfold(0, |bits, &present| bits << 1 | usize::from(present)));
        self.name.iter().for_each(|name| write_name(out, name));
        self.aliases.iter().for_each(|aliases| write_texts(out, aliases));
        self.emoji.iter().chain(&self.note).for_each(|text| out.text(text));
        self.popularity.iter().for_each(|&popularity| out.number(popularity as usize));
        if !self.facts.is_empty() {
            write_facts(out, &self.facts, questions);
        }
        if let Some(unlisted) = &self.unlisted {
            let facts = if unlisted.has_unlisted_of(last) { Vec::new() } else { unlisted.iter().collect() };
            write_facts(out, &facts, questions);
            last.clone_from(unlisted);
        }
    }

    /// Facts about a question that has no id among the `listed` are left out.
    pub fn read(input: &mut Reader, listed: &Translation, last: &mut Facts) -> Result<Self, CompactError> {
        let bits = input.number()?;
        let has = |part: u32| bits >> part & 1 == 1;
        Ok(Self {
            name: has(0).then(|| read_name(input)).transpose()?,
            aliases: has(1).then(|| read_texts(input)).transpose()?,
            emoji: has(2).then(|| input.text().map(str::to_owned)).transpose()?,
            note: has(3).then(|| input.text().map(str::to_owned)).transpose()?,
            popularity: has(4).then(|| input.number()).transpose()?,
            facts: if has(5) { read_facts(input, listed)? } else { Vec::new() },
            is_distinct: has(6),
            unlisted: has(7).then(|| read_unlisted(input, listed, last)).transpose()?,
        })
    }
}

fn write_facts(out: &mut Writer, facts: &[(QuestionId, Tally)], questions: &mut Pairing) {
    out.number(facts.len());
    let mut previous = 0;
    for &(question, tally) in facts {
        let question = questions.number(question.0) as u32;
        out.reference(question.wrapping_sub(previous) as usize);
        out.number(tally.yes.into());
        out.number(tally.no.into());
        previous = question;
    }
}

fn read_unlisted(input: &mut Reader, listed: &Translation, last: &mut Facts) -> Result<Facts, CompactError> {
    if let given @ [(_, tally), ..] = &read_facts(input, listed)?[..] {
        *last = Facts::alike(&Vec::from_iter(given.iter().map(|fact| fact.0)), *tally);
        input.allow(size_of_val(last.gaps()))?;
    }
    Ok(last.clone())
}

fn read_facts(input: &mut Reader, listed: &Translation) -> Result<Vec<(QuestionId, Tally)>, CompactError> {
    let (mut facts, mut question) = (Vec::new(), 0u32);
    for _ in 0..input.count::<[(QuestionId, Tally); 2]>()? {
        question = question.wrapping_add(input.reference()?);
        let mut weight = || u16::try_from(input.number()?).map_err(|_| CompactError::Damaged);
        let tally = Tally { yes: weight()?, no: weight()? };
        facts.extend(listed.question(QuestionId(question)).map(|question| (question, tally)));
    }
    Ok(facts)
}
