//! Writing a tree as its difference from an edition.

use super::entries::{ThingChange, write_question, write_texts};
use super::pairing::Pairing;
use super::wire::Writer;
use super::{Edition, shape};
use crate::knowledge::{Facts, GameRecord, Kind, Knowledge, Name, QuestionId, Thing, ThingId, Translation};

/// A tree lined up with an edition.
pub(super) struct Comparison<'a> {
    pub knowledge: &'a Knowledge,
    pub edition: &'a Edition,
    pub things: Pairing,
    pub questions: Pairing,
    /// From the edition's ids to the tree's.
    pub inherited: Translation,
}

pub(super) fn write(out: &mut Writer, knowledge: &Knowledge, edition: &Edition, with_facts: bool) {
    // The lists come first but are written last, since they name whatever the rest refers to.
    let mut comparison = Comparison::new(knowledge, edition);
    let mut body = Writer::default();
    comparison.write_questions(&mut body);
    comparison.write_things(&mut body, with_facts);
    body.number(knowledge.games().len());
    knowledge.games().iter().for_each(|game| comparison.write_game(&mut body, game));
    shape::write(&mut body, &mut comparison);

    out.number(knowledge.kind() as usize);
    out.text(knowledge.title());
    if knowledge.kind() == Kind::Guide {
        out.text(knowledge.introduction());
    }
    if edition.pack.is_some() {
        out.random(shape::fingerprint(edition).into());
    }
    write_lists(out, &comparison.questions, &|origin| &edition.codes[origin as usize]);
    write_lists(out, &comparison.things, &|origin| edition.knowledge.thing_text(ThingId(origin)));
    out.append(body);
}

/// What the edition calls each removed entry, then each numbered one. New entries are blank.
fn write_lists<'e>(out: &mut Writer, pairing: &Pairing, label: &dyn Fn(u32) -> &'e str) {
    write_texts(out, &pairing.removed().into_iter().map(label).collect::<Vec<_>>());
    out.number(pairing.listed.len());
    for origin in pairing.listed.iter().map(|&id| pairing.origins[id as usize]) {
        out.flag(origin.is_some());
        origin.into_iter().for_each(|origin| out.text(label(origin)));
    }
}

impl<'a> Comparison<'a> {
    fn new(knowledge: &'a Knowledge, edition: &'a Edition) -> Self {
        let base = edition.pack.map(|_| &edition.knowledge);
        // Nearly every thing still has the id that it came with, which spares looking up its name.
        let origin = |id: ThingId, name: &str| match base?.thing_text(id) == name {
            true => Some(id.0),
            false => Some(base?.find_thing(name)?.0),
        };
        let things = knowledge.things().map(|(id, thing)| (id.0, origin(id, thing.name.text())));
        let things = Pairing::new(things.collect(), knowledge.thing_limit(), edition.knowledge.thing_limit());
        let questions = knowledge
            .questions()
            .map(|(id, question)| (id.0, base.and_then(|base| Some(base.find_question(&question.text)?.0))));
        let questions = Pairing::new(questions.collect(), knowledge.question_limit(), edition.codes.len());
        let inherited = Translation::new(
            things.heirs.iter().map(|heir| heir.map(ThingId)).collect(),
            questions.heirs.iter().map(|heir| heir.map(QuestionId)).collect(),
        );
        Self { knowledge, edition, things, questions, inherited }
    }

    /// New and reworded questions, which take the first numbers.
    fn write_questions(&mut self, out: &mut Writer) {
        let mut written = Writer::default();
        for (id, question) in self.knowledge.questions() {
            let origin = self.questions.origins[id.index()].map(QuestionId);
            if origin.and_then(|origin| self.edition.knowledge.question(origin)) != Some(question) {
                self.questions.number(id.0);
                write_question(&mut written, question);
            }
        }
        out.number(self.questions.listed.len());
        out.append(written);
    }

    /// New and changed things, which take the first numbers.
    fn write_things(&mut self, out: &mut Writer, with_facts: bool) {
        let (mut written, blank, mut last) =
            (Writer::default(), Thing::named(Name::new("")), Facts::default());
        for (id, thing) in self.knowledge.things() {
            let origin = self.things.origins[id.index()].map(ThingId);
            let before = origin.and_then(|origin| self.edition.knowledge.thing(origin)).unwrap_or(&blank);
            let facts = if with_facts { self.inherited.facts(&before.facts) } else { thing.facts.clone() };
            let mut change = ThingChange::between(before, &facts, thing);
            if change != ThingChange::default() {
                self.things.number(id.0);
                change.is_distinct = self.edition.pack.is_some() && self.knowledge.shares_name(id);
                change.write(&mut written, &mut self.questions, &mut last);
            }
        }
        out.number(self.things.listed.len());
        out.append(written);
    }

    fn write_game(&mut self, out: &mut Writer, game: &GameRecord) {
        out.random(game.id.0);
        out.number(game.day as usize);
        out.flag(game.guessed);
        out.number(game.turns as usize);
        out.reference(self.things.reference(game.thing.0));
        out.number(game.answers.len());
        for &(question, answer) in &game.answers {
            out.reference(self.questions.reference(question.0));
            out.number(answer as usize);
        }
        out.flag(game.contrast.is_some());
        if let Some(contrast) = game.contrast {
            out.reference(self.questions.reference(contrast.question.0));
            out.reference(self.things.reference(contrast.rival.0));
        }
    }
}
