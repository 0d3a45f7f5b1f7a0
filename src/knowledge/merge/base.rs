//! Which of another tree's things and questions come from a tree that ours also grew from.

use crate::knowledge::{Facts, Knowledge, Question, QuestionId, Thing, ThingId, Translation};

/// An entry of the base, and what has become of it in our tree.
pub(super) struct Inherited<'b, T, Id> {
    pub original: &'b T,
    /// `None` if it was removed.
    pub ours: Option<Id>,
}

/// Indexed by the other tree's ids. Empty where there is no base.
#[derive(Default)]
pub(super) struct Base<'b> {
    things: Vec<Option<Inherited<'b, Thing, ThingId>>>,
    questions: Vec<Option<Inherited<'b, Question, QuestionId>>>,
    /// From the base's questions to theirs.
    to_theirs: Translation,
}

impl<'b> Base<'b> {
    pub fn between(base: &'b Knowledge, ours: &Knowledge, theirs: &Knowledge) -> Self {
        let (in_ours, in_theirs) = (Counterparts::of(base, ours), Counterparts::of(base, theirs));
        let mut things: Vec<_> = (0..theirs.thing_limit()).map(|_| None).collect();
        for (id, original) in base.things() {
            let Some(their_id) = in_theirs.things[id.index()] else { continue };
            // One that was joined to another lives on as its other name.
            let ours = in_ours.things[id.index()].or_else(|| ours.find_thing(original.name.text()));
            things[their_id.index()] = Some(Inherited { original, ours });
        }
        let mut questions: Vec<_> = (0..theirs.question_limit()).map(|_| None).collect();
        let mut to_theirs = vec![None; base.question_limit()];
        for (id, original) in base.questions() {
            let Some(their_id) = in_theirs.questions[id.index()] else { continue };
            if let free @ None = &mut questions[their_id.index()] {
                *free = Some(Inherited { original, ours: in_ours.questions[id.index()] });
                to_theirs[id.index()] = Some(their_id);
            }
        }
        Self { things, questions, to_theirs: Translation::new(Vec::new(), to_theirs) }
    }

    /// Those of the facts of one of their things that it does not have from the base.
    pub fn own_facts(&self, theirs: ThingId, facts: &Facts) -> Facts {
        match self.thing(theirs) {
            Some(thing) => facts.changes_from(&self.to_theirs.facts(&thing.original.facts)).into(),
            None => facts.clone(),
        }
    }

    pub fn thing(&self, theirs: ThingId) -> Option<&Inherited<'b, Thing, ThingId>> {
        self.things.get(theirs.index())?.as_ref()
    }

    pub fn question(&self, theirs: QuestionId) -> Option<&Inherited<'b, Question, QuestionId>> {
        self.questions.get(theirs.index())?.as_ref()
    }
}

/// For each id of the base, the id in a tree that grew from it.
struct Counterparts {
    things: Vec<Option<ThingId>>,
    questions: Vec<Option<QuestionId>>,
}

impl Counterparts {
    /// They are found by their words or, once renamed, by having all the same facts.
    fn of(base: &Knowledge, tree: &Knowledge) -> Self {
        let mut things: Vec<_> = (0..base.thing_limit() as u32)
            .map(|id| tree.thing_named(base.thing(ThingId(id))?.name.text()))
            .collect();
        let mut questions: Vec<_> = (0..base.question_limit() as u32)
            .map(|id| tree.find_question(&base.question(QuestionId(id))?.text))
            .collect();
        let same_things: Vec<_> =
            (0..).map(ThingId).zip(&things).filter_map(|(id, own)| Some((id, (*own)?))).collect();
        let same_questions: Vec<_> =
            (0..).map(QuestionId).zip(&questions).filter_map(|(id, own)| Some((id, (*own)?))).collect();

        let agree = |things: (ThingId, ThingId), questions: (QuestionId, QuestionId)| {
            let said =
                |knowledge: &Knowledge, thing, question| Some(knowledge.thing(thing)?.facts.get(question));
            said(base, things.0, questions.0) == said(tree, things.1, questions.1)
        };
        pair_renamed(&mut things, tree.things().map(|(id, _)| id), |original, own| {
            same_questions.iter().all(|&questions| agree((ThingId(original), own), questions))
        });
        pair_renamed(&mut questions, tree.questions().map(|(id, _)| id), |original, own| {
            same_things.iter().all(|&things| agree(things, (QuestionId(original), own)))
        });
        Self { things, questions }
    }
}

/// Gives each base entry that has no counterpart the first unpaired entry that `is_same`.
fn pair_renamed<Id: Copy + Ord>(
    counterparts: &mut [Option<Id>],
    entries: impl Iterator<Item = Id>,
    is_same: impl Fn(u32, Id) -> bool,
) {
    let mut paired: Vec<Id> = counterparts.iter().flatten().copied().collect();
    paired.sort_unstable();
    let mut unpaired: Vec<Id> = entries.filter(|id| paired.binary_search(id).is_err()).collect();
    for (original, counterpart) in (0..).zip(counterparts).filter(|(_, counterpart)| counterpart.is_none()) {
        *counterpart = unpaired.iter().position(|&own| is_same(original, own)).map(|at| unpaired.remove(at));
    }
}
