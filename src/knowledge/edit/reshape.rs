//! Edits that add to the shape or turn it round, and keep the facts in step with it.

use crate::knowledge::draft::check_text;
use crate::knowledge::{Description, EditError, Kind, Knowledge, Leaf, QuestionId, ThingId};
use crate::tree::{Branch, Node, NodeId, Place, TreeError};

impl Knowledge {
    pub(in crate::knowledge) fn add_question(&mut self, place: Place, text: &str) -> Result<(), EditError> {
        let question = self.checked_question(text)?;
        self.tree.add(place, Node::Question(question))?;
        Ok(())
    }

    pub(in crate::knowledge) fn add_thing(
        &mut self,
        place: Place,
        description: &Description,
    ) -> Result<(), EditError> {
        let is_new = self.find_thing(description.name.text()).is_none();
        let usual = self.usual_note(&self.copies_of(description.name.text()));
        let thing = self.intern_thing(description.name.clone());
        if is_new {
            self.describe(thing, description)?;
        }
        if let Some(usual) = usual.filter(|_| description.note.is_empty()) {
            self.describe(thing, &self.with_note(thing, self.note_of(usual.holder))?)?;
        }
        self.tree.add(place, Node::Leaf(Leaf::witnessed(thing)))?;
        Ok(())
    }

    pub(in crate::knowledge) fn insert_above(
        &mut self,
        id: NodeId,
        text: &str,
        branch: Branch,
    ) -> Result<(), EditError> {
        let question = self.checked_question(text)?;
        let above = self.tree.insert_above(id, question, branch)?;
        self.follow_sides(above, question);
        Ok(())
    }

    pub(super) fn swap(&mut self, id: NodeId) -> Result<(), EditError> {
        self.tree.swap(id)?;
        let &question = self.tree.question(id).ok_or(TreeError::NotAQuestion)?;
        self.follow_sides(id, question);
        Ok(())
    }

    pub(in crate::knowledge) fn part(
        &mut self,
        leaf: NodeId,
        text: &str,
        yes: &[ThingId],
    ) -> Result<(), EditError> {
        let question = self.checked_question(text)?;
        let above = self.divide(leaf, question, yes, Branch::Yes)?;
        self.follow_sides(above, question);
        Ok(())
    }

    /// Puts a question above a leaf, with the `chosen` things on `branch` and the rest on the other.
    pub(in crate::knowledge) fn divide(
        &mut self,
        leaf: NodeId,
        question: QuestionId,
        chosen: &[ThingId],
        branch: Branch,
    ) -> Result<NodeId, EditError> {
        let residents = &self.tree.leaf(leaf).ok_or(TreeError::Missing)?.0;
        let (leaving, staying): (Vec<_>, Vec<_>) =
            residents.iter().partition(|resident| chosen.contains(&resident.thing));
        if leaving.is_empty() || staying.is_empty() {
            return Err(EditError::OneSided);
        }
        self.tree.set(leaf, Node::Leaf(Leaf(staying)))?;
        let above = self.tree.insert_above(leaf, question, !branch)?;
        self.tree.add(Place::Under(above, branch), Node::Leaf(Leaf(leaving)))?;
        Ok(above)
    }

    fn checked_question(&mut self, text: &str) -> Result<QuestionId, EditError> {
        check_text("the question", text)?;
        Ok(self.intern_question(text))
    }

    /// Makes stated facts and games agree with the side of a question on which each thing stands.
    /// Paths agree by themselves, and a thing that stands on both sides is left alone.
    fn follow_sides(&mut self, id: NodeId, question: QuestionId) {
        if self.kind == Kind::Guide {
            return;
        }
        let mut stands_on = vec![[false; 2]; self.thing_limit()];
        let mut witnessed = vec![false; self.thing_limit()];
        for branch in Branch::BOTH {
            for (_, resident) in self.residents_under(Place::Under(id, branch)) {
                stands_on[resident.thing.index()][branch as usize] = true;
                witnessed[resident.thing.index()] |= resident.witnessed;
            }
        }
        let side = |thing: ThingId| match stands_on[thing.index()] {
            [yes, no] if yes != no => Some(Branch::from(yes)),
            _ => None,
        };

        self.unsay(question, &|thing, said| side(thing).is_some_and(|side| said.lean() == Some(!side)));
        for thing in (0..self.thing_limit() as u32).map(ThingId) {
            let Some((side, known)) = side(thing).zip(self.thing(thing)) else { continue };
            let stated = known.facts.get(question);
            let tally = match stated.lean() {
                Some(lean) if lean == side => continue,
                Some(_) => stated.opposite(),
                None if witnessed[thing.index()] => continue,
                None => stated + side.into(),
            };
            self.restate(thing, &mut |thing| thing.facts.set(question, tally));
        }
    }
}
