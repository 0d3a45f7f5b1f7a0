//! Reading a difference, and laying it over an edition that may be later than the writer's.
//!
//! On a later edition, what was said about a question that is gone is dropped, a thing that is gone
//! is kept by name, and a player's thing or question that the edition has gained is joined to it.

use super::CompactError::{self, Damaged};
use super::entries::{KINDS, ThingChange, read_question, read_texts};
use super::pairing::References;
use super::wire::Reader;
use super::{Edition, shape};
use crate::knowledge::{
    Answer, Contrast, Draft, Flaw, GameId, GameRecord, Knowledge, Name, Question, QuestionId, Thing, ThingId,
    Translation,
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
    let draft = Draft::new(input.one_of(&KINDS)?, input.text()?);
    let same_edition = edition.pack.is_none() || input.random()? == u64::from(edition.fingerprint());
    let base = &edition.knowledge;
    let questions =
        read_lists(input, base.question_limit(), &|code| Some(edition.question_with_code(code)?.index()))?;
    let things = read_lists(input, base.thing_limit(), &|name| Some(base.find_thing(name)?.index()))?;

    let sized =
        |things, questions| Translation { things: vec![None; things], questions: vec![None; questions] };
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
    reading.read_things(things)?;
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
        for (origin, number) in lists.plan {
            let source = origin.or_else(|| lists.origins[number?]);
            let inherited = || self.edition.knowledge.question(QuestionId(source? as u32)).cloned();
            let question = number.and_then(|number| written.get_mut(number)?.take()).or_else(inherited);
            let id = question.map(|question| add_question(&mut self.draft, question)).transpose()?;
            origin.into_iter().for_each(|origin| self.inherited.questions[origin] = id);
            number.into_iter().for_each(|number| self.listed.questions[number] = id);
        }
        Ok(())
    }

    fn read_things(&mut self, lists: Lists) -> Result<(), CompactError> {
        let mut written = Vec::new();
        for _ in 0..self.input.count::<ThingChange>()? {
            let mut change = ThingChange::read(self.input)?;
            change.facts.retain_mut(|(id, _)| self.listed.question(*id).map(|known| *id = known).is_some());
            written.push(Some(change));
        }
        for (origin, number) in lists.plan {
            let mut thing = match origin.and_then(|id| self.edition.knowledge.thing(ThingId(id as u32))) {
                Some(thing) => Thing { facts: self.inherited.facts(&thing.facts), ..thing.clone() },
                None => Thing::named(Name::new(number.map_or("", |number| &lists.labels[number]))),
            };
            if let Some(change) = number.and_then(|number| written.get_mut(number)?.take()) {
                thing = change.applied_to(thing);
            }
            let id = Some(add_thing(&mut self.draft, thing)?);
            origin.into_iter().for_each(|origin| self.inherited.things[origin] = id);
            number.into_iter().for_each(|number| self.listed.things[number] = id);
        }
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

fn add_question(draft: &mut Draft, mut question: Question) -> Result<QuestionId, Flaw> {
    if let Some(known) = draft.find_question(&question.text) {
        return Ok(known);
    }
    question.aliases.retain(|alias| draft.find_question(alias).is_none());
    draft.add_question(question)
}

fn add_thing(draft: &mut Draft, mut thing: Thing) -> Result<ThingId, Flaw> {
    if let Some(known) = draft.find_thing(thing.name.text()) {
        draft.add_facts(known, thing.facts);
        return Ok(known);
    }
    thing.aliases.retain(|alias| draft.find_thing(alias).is_none());
    draft.add_thing(thing)
}
