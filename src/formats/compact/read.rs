//! Reading a difference, and laying it over an edition that may be later than the writer's.
//!
//! On a later edition, a question or thing that is gone is kept if the player said anything of it,
//! and a player's thing or question that the edition has gained is joined to it.

use std::collections::HashMap;

use super::CompactError::{self, Damaged};
use super::entries::{KINDS, ThingChange, read_question, read_texts};
use super::pairing::References;
use super::wire::Reader;
use super::{Edition, shape};
use crate::knowledge::spelling::{question_key, thing_key};
use crate::knowledge::{
    Answer, Contrast, Draft, Facts, GameId, GameRecord, Kind, Knowledge, Name, Question, QuestionId, Thing,
    ThingId, Translation,
};

/// A difference being read.
pub(super) struct Reading<'a> {
    pub input: &'a mut Reader,
    pub edition: &'a Edition,
    /// From the numbers in the input to the draft's ids.
    pub listed: Translation,
    /// From the edition's ids to the draft's.
    pub inherited: Translation,
    draft: Draft,
    things: References,
    questions: References,
}

/// How one kind of entry lines up with the edition's.
struct Lists {
    /// What the writer's edition called each numbered entry. Blank for a new one.
    labels: Vec<String>,
    /// This edition's id for each numbered entry.
    origins: Vec<Option<usize>>,
    /// The entries to make, in order: the edition's id, the number, or both.
    plan: Vec<(Option<usize>, Option<usize>)>,
}

pub(super) fn read(input: &mut Reader, edition: &Edition) -> Result<Knowledge, CompactError> {
    let mut draft = Draft::new(input.one_of(&KINDS)?, input.text()?);
    if draft.kind() == Kind::Guide && input.version() > 1 {
        draft.set_introduction(input.text()?)?;
    }
    let same_edition = edition.pack.is_none() || input.random()? == u64::from(shape::fingerprint(edition));
    let base = &edition.knowledge;
    let questions =
        read_lists(input, base.question_limit(), &|code| Some(edition.question_with_code(code)?.index()))?;
    let things = read_lists(input, base.thing_limit(), &|name| Some(base.find_thing(name)?.index()))?;

    let sized = |things, questions| Translation::new(vec![None; things], vec![None; questions]);
    let mut reading = Reading {
        input,
        edition,
        listed: sized(things.labels.len(), questions.labels.len()),
        inherited: sized(base.thing_limit(), base.question_limit()),
        draft,
        things: References::default(),
        questions: References::default(),
    };
    reading.read_questions(questions)?;
    let changes = reading.read_changes()?;
    if same_edition { reading.change_things(things, changes) } else { reading.join_things(things, changes) }?;
    for _ in 0..reading.input.count::<[GameRecord; 2]>()? {
        reading.read_game()?;
    }
    let tree = shape::read(&mut reading, same_edition)?;
    reading.draft.set_tree(tree);
    let knowledge = reading.draft.finish()?;
    if same_edition { Ok(knowledge) } else { shape::close_gaps(knowledge) }
}

fn read_lists(
    input: &mut Reader,
    edition_limit: usize,
    find: &dyn Fn(&str) -> Option<usize>,
) -> Result<Lists, CompactError> {
    let mut kept = vec![true; edition_limit];
    for origin in read_texts(input)?.iter().filter_map(|label| find(label)) {
        kept[origin] = false;
    }
    let plan = (0..edition_limit).map(|origin| (Some(origin), None)).collect();
    let mut lists = Lists { labels: Vec::new(), origins: Vec::new(), plan };
    for number in 0..input.count::<[Thing; 2]>()? {
        let label = if input.flag()? { input.text()? } else { "" };
        let origin = Some(label).filter(|label| !label.is_empty()).and_then(find);
        match origin.map(|origin| &mut lists.plan[origin].1) {
            Some(free @ None) => *free = Some(number),
            _ => lists.plan.push((None, Some(number))),
        }
        lists.labels.push(label.to_owned());
        lists.origins.push(origin);
    }
    lists.plan.retain(|&(origin, number)| number.is_some() || origin.is_some_and(|origin| kept[origin]));
    Ok(lists)
}

impl Reading<'_> {
    /// The number of the thing referred to next.
    pub fn thing(&mut self) -> Result<ThingId, CompactError> {
        let number = ThingId(self.things.number(self.input.reference()?));
        if number.index() < self.listed.things.len() { Ok(number) } else { Err(Damaged) }
    }

    /// The number of the question referred to next.
    pub fn question(&mut self) -> Result<QuestionId, CompactError> {
        let number = QuestionId(self.questions.number(self.input.reference()?));
        if number.index() < self.listed.questions.len() { Ok(number) } else { Err(Damaged) }
    }

    fn read_questions(&mut self, lists: Lists) -> Result<(), CompactError> {
        let mut written = Vec::new();
        for _ in 0..self.input.count::<Question>()? {
            written.push(Some(read_question(self.input)?));
        }
        let mut questions = Joining::new(self.edition.pack.is_some(), question_key);
        for (origin, number) in lists.plan {
            let source = origin.or_else(|| lists.origins[number?]);
            let inherited = || self.edition.knowledge.question(QuestionId(source? as u32)).cloned();
            let retired = || self.edition.retired_question(&lists.labels[number?]).map(Question::worded);
            let mut question = number.and_then(|number| written.get_mut(number)?.take());
            // Version 1 had no traits, so a question reworded there takes the edition's.
            if let Some(question) = question.as_mut().filter(|_| self.input.version() == 1) {
                question.traits = inherited().map(|it| it.traits).unwrap_or_default();
            }
            let id = question.or_else(inherited).or_else(retired).map(|question| {
                let (text, aliases) = (question.text.clone(), question.aliases.clone());
                let absorb = |known: &mut Question, other: Question| {
                    let new = other.aliases.into_iter().filter(|alias| !known.aliases.contains(alias));
                    known.aliases.extend(new.collect::<Vec<_>>());
                };
                QuestionId(questions.add(question, &text, &aliases, false, absorb))
            });
            origin.into_iter().for_each(|origin| self.inherited.questions[origin] = id);
            number.into_iter().for_each(|number| self.listed.questions[number] = id);
        }
        questions.entries.into_iter().try_for_each(|question| self.draft.add_question(question).map(drop))?;
        Ok(())
    }

    /// The changes to things, by number.
    fn read_changes(&mut self) -> Result<Vec<Option<ThingChange>>, CompactError> {
        let (mut changes, mut last) = (Vec::new(), Facts::default());
        for _ in 0..self.input.count::<ThingChange>()? {
            changes.push(Some(ThingChange::read(self.input, &self.listed, &mut last)?));
        }
        Ok(changes)
    }

    /// On the writer's own edition nothing needs joining, so only the things that differ are touched.
    fn change_things(
        &mut self,
        lists: Lists,
        mut changes: Vec<Option<ThingChange>>,
    ) -> Result<(), CompactError> {
        if self.edition.pack.is_some() {
            self.draft.inherit_things(&self.edition.knowledge, &self.inherited);
        }
        for origin in lists.plan.iter().filter_map(|entry| entry.0) {
            self.inherited.things[origin] = Some(ThingId(origin as u32));
        }
        for (id, _) in (0..).zip(&self.inherited.things).filter(|(_, heir)| heir.is_none()) {
            self.draft.take_thing(ThingId(id));
        }
        // All come out before any goes back, since two may have exchanged names.
        let mut changed = Vec::new();
        for (origin, number) in lists.plan.iter().filter_map(|&(origin, number)| Some((origin, number?))) {
            let id = origin.map(|origin| ThingId(origin as u32));
            self.listed.things[number] = id;
            let change = changes.get_mut(number).and_then(Option::take);
            if change.is_some() || id.is_none() {
                let before = id.and_then(|id| self.draft.take_thing(id));
                let before = before.unwrap_or_else(|| Thing::named(Name::new(&lists.labels[number])));
                changed.push((number, change.unwrap_or_default().applied_to(before, self.input)?));
            }
        }
        for (number, thing) in changed {
            self.listed.things[number] = Some(match self.listed.things[number] {
                Some(id) => self.draft.put_back(id, thing)?,
                None => self.draft.add_thing(thing)?,
            });
        }
        Ok(())
    }

    /// Makes every thing afresh, and joins any that a later edition has made the same.
    fn join_things(
        &mut self,
        lists: Lists,
        mut written: Vec<Option<ThingChange>>,
    ) -> Result<(), CompactError> {
        let mut things = Joining::new(true, thing_key);
        for (origin, number) in lists.plan {
            let mut thing = match origin.and_then(|id| self.edition.knowledge.thing(ThingId(id as u32))) {
                Some(thing) => Thing { facts: self.inherited.facts(&thing.facts), ..thing.clone() },
                None => Thing::named(Name::new(number.map_or("", |number| &lists.labels[number]))),
            };
            let change = number.and_then(|number| written.get_mut(number)?.take());
            let is_distinct = origin.is_some() || change.as_ref().is_some_and(|change| change.is_distinct);
            if let Some(change) = change {
                thing = change.applied_to(thing, self.input)?;
            }
            let (name, aliases) = (thing.name.text().to_owned(), thing.aliases.clone());
            let absorb = |known: &mut Thing, other: Thing| {
                known.absorb(&other);
                // What the player chose outranks what the edition has.
                if !other.emoji.is_empty() {
                    known.emoji = other.emoji;
                }
            };
            let id = Some(ThingId(things.add(thing, &name, &aliases, is_distinct, absorb)));
            origin.into_iter().for_each(|origin| self.inherited.things[origin] = id);
            number.into_iter().for_each(|number| self.listed.things[number] = id);
        }
        things.entries.into_iter().try_for_each(|thing| self.draft.add_thing(thing).map(drop))?;
        Ok(())
    }

    fn read_game(&mut self) -> Result<(), CompactError> {
        let mut game = GameRecord {
            id: GameId(self.input.random()?),
            day: self.input.number()?,
            guessed: self.input.flag()?,
            turns: self.input.number()?,
            thing: self.thing()?,
            answers: Vec::new(),
            contrast: None,
        };
        for _ in 0..self.input.count::<[(QuestionId, Answer); 2]>()? {
            game.answers.push((self.question()?, self.input.one_of(&Answer::ALL)?));
        }
        if self.input.flag()? {
            game.contrast = Some(Contrast { question: self.question()?, rival: self.thing()? });
        }
        self.draft.add_game(self.listed.game(&game).ok_or(Damaged)?);
        Ok(())
    }
}

/// Entries on their way into the draft, of which any that a later edition has made the same are joined.
struct Joining<T> {
    entries: Vec<T>,
    /// By key, an entry and whether that is its main spelling. `None` where nothing is to be joined.
    by_key: Option<HashMap<String, (u32, bool)>>,
    key: fn(&str) -> String,
}

impl<T> Joining<T> {
    fn new(joins: bool, key: fn(&str) -> String) -> Self {
        Self { entries: Vec::new(), by_key: joins.then(HashMap::new), key }
    }

    /// Returns the entry's id. One that `is_distinct` is joined only to an entry of the same main spelling.
    fn add(
        &mut self,
        entry: T,
        text: &str,
        aliases: &[String],
        is_distinct: bool,
        absorb: impl Fn(&mut T, T),
    ) -> u32 {
        let id = self.entries.len() as u32;
        if let Some(by_key) = &mut self.by_key {
            let key = (self.key)(text);
            if let Some(&(known, _)) = by_key.get(&key).filter(|(_, is_main)| *is_main || !is_distinct) {
                absorb(&mut self.entries[known as usize], entry);
                return known;
            }
            by_key.insert(key, (id, true));
            aliases.iter().for_each(|alias| _ = by_key.entry((self.key)(alias)).or_insert((id, false)));
        }
        self.entries.push(entry);
        id
    }
}
