//! Edits that remove something, and clearing away what that leaves loose.

use crate::knowledge::edit::correct::Salvage;
use crate::knowledge::edit::undo::Change;
use crate::knowledge::{EditError, Facts, Kind, Knowledge, QuestionId, Tally, ThingId};
use crate::tree::{Branch, Node, NodeId, Place, TreeError};

impl Knowledge {
    pub(in crate::knowledge) fn remove(&mut self, id: NodeId) -> Result<(), EditError> {
        match self.kind {
            Kind::Guide => self.tree.remove(id)?,
            Kind::Guessing => self.tree.prune(id)?,
        }
        Ok(())
    }

    pub(super) fn take_out(&mut self, leaf: NodeId, thing: ThingId) -> Result<(), EditError> {
        self.tree.leaf(leaf).filter(|leaf| leaf.holds(thing)).ok_or(TreeError::Missing)?;
        match self.kind {
            Kind::Guide => self.remove(leaf),
            Kind::Guessing => Ok(self.evict(leaf, thing)?),
        }
    }

    pub(super) fn remove_thing(&mut self, thing: ThingId) -> Result<(), EditError> {
        self.thing(thing).ok_or(TreeError::Missing)?;
        let leaves: Vec<_> = self.leaves_of(thing).collect();
        leaves.into_iter().try_for_each(|leaf| self.take_out(leaf, thing))
    }

    pub(in crate::knowledge) fn dissolve(&mut self, id: NodeId, kept: Branch) -> Result<(), EditError> {
        match self.kind {
            Kind::Guide => self.tree.dissolve(id, kept)?,
            Kind::Guessing => {
                let question = self.tree.question(id).copied();
                self.dissolve_keeping_facts(&[(id, kept)])?;
                // It is often all that tells the things apart, and would grow straight back.
                self.place_all_without(&self.unplaced_things(), question);
            }
        }
        Ok(())
    }

    pub(super) fn remove_question(&mut self, question: QuestionId) -> Result<(), EditError> {
        self.question(question).ok_or(TreeError::Missing)?;
        let counts = self.things_below();
        let mut cuts = Vec::new();
        let mut pending = Vec::from_iter(self.tree.root());
        while let Some(id) = pending.pop() {
            let sides = Branch::BOTH.map(|branch| self.tree.child(id, branch));
            if self.tree.question(id) == Some(&question) {
                let [yes, no] = sides.map(|side| side.map(|side| counts[side.index()]));
                let larger = Branch::from(yes > no);
                cuts.push((id, larger));
                pending.extend(sides[larger as usize]);
            } else {
                pending.extend(sides.into_iter().flatten());
            }
        }
        self.dissolve_keeping_facts(&cuts)?;

        self.unsay(question, &|_, _| true);
        for (thing, _) in self.stated_answers(question) {
            self.restate(thing, &mut |thing| thing.facts.set(question, Tally::default()));
        }
        self.write(Change::Question(question, None));
        self.place_all(&self.unplaced_things());
        Ok(())
    }

    /// Dissolves questions, each down to one side, and states what the lost paths said.
    fn dissolve_keeping_facts(&mut self, cuts: &[(NodeId, Branch)]) -> Result<(), EditError> {
        let mut salvage = Salvage::new(self);
        let lost = cuts.iter().flat_map(|&(id, kept)| self.residents_under(Place::Under(id, !kept)));
        for (leaf, resident) in lost.filter(|(_, resident)| resident.witnessed) {
            salvage.keep_path(self, leaf, resident.thing)?;
        }
        salvage.state(self);
        Ok(cuts.iter().try_for_each(|&(id, kept)| self.tree.dissolve(id, kept))?)
    }

    /// Every node, each after all that are below it.
    pub(in crate::knowledge) fn nodes_from_below(&self) -> Vec<NodeId> {
        let mut ids: Vec<_> = self.tree.preorder().filter_map(|visit| visit.id).collect();
        ids.reverse();
        ids
    }

    /// How many things stand at or below each node, by [`NodeId::index`]. Each place of a thing counts.
    pub fn things_below(&self) -> Vec<u32> {
        let mut counts = vec![0; self.tree.id_limit()];
        for id in self.nodes_from_below() {
            let sides = Branch::BOTH.into_iter().filter_map(|branch| self.tree.child(id, branch));
            counts[id.index()] = match self.tree.leaf(id) {
                Some(leaf) => leaf.0.len() as u32,
                None => sides.map(|side| counts[side.index()]).sum(),
            };
        }
        counts
    }

    /// Whether the tree, a fact or a game refers to each question, by [`QuestionId::index`].
    pub(in crate::knowledge) fn questions_in_use(&self) -> Vec<bool> {
        let mut used = vec![false; self.question_limit()];
        let mut mark = |question: QuestionId| used[question.index()] = true;
        for (_, node) in self.tree.nodes() {
            if let Node::Question(question) = node {
                mark(*question);
            }
        }
        self.things().flat_map(|(_, thing)| thing.facts.listed()).for_each(|&(question, _)| mark(question));
        let mut marked = &Facts::default();
        for facts in self.things().map(|(_, thing)| &thing.facts).filter(|facts| facts.unlisted().0 > 0) {
            if !facts.has_unlisted_of(marked) {
                facts.iter().for_each(|(question, _)| mark(question));
                marked = facts;
            }
        }
        self.games.iter().flat_map(|game| &game.answers).for_each(|&(question, _)| mark(question));
        used
    }

    /// Removes the questions taught in some games that are gone, if all they did was to set those
    /// games' things apart. Other games will have answered them, and they may be private.
    pub(in crate::knowledge) fn remove_taught_questions(
        &mut self,
        mut taught: Vec<(QuestionId, Branch)>,
    ) -> Result<(), EditError> {
        if taught.is_empty() {
            return Ok(());
        }
        let (used, evidence) = (self.questions_in_use(), self.evidence());
        taught.retain(|&(question, _)| used[question.index()] && !self.is_column(question));
        for (thing, _) in self.things() {
            let facts = evidence.facts(thing);
            taught.retain(|&(question, side)| facts.get(question).lean() != Some(side));
        }
        for contrast in self.games.iter().filter_map(|game| game.contrast) {
            taught.retain(|&(question, _)| question != contrast.question);
        }
        for (question, _) in taught {
            if self.question(question).is_some() {
                self.remove_question(question)?;
            }
        }
        Ok(())
    }

    /// Whether a question is stated of most things, as a table's column is.
    pub(in crate::knowledge) fn is_column(&self, question: QuestionId) -> bool {
        self.stated_answers(question).len() > (self.things().count() / 2).max(1)
    }

    /// Removes the things that stand nowhere, their games, and the questions that fell out of use.
    pub(super) fn sweep(&mut self, used_before: &[bool]) -> Result<(), EditError> {
        let mut taught = Vec::new();
        for thing in self.unplaced_things() {
            self.write(Change::Thing(thing, None));
        }
        for at in (0..self.games.len()).rev() {
            let game = &self.games[at];
            if self.thing(game.thing).is_none() {
                taught.extend(game.taught_answer());
                self.write(Change::RemoveGame(at));
            } else if game.contrast.is_some_and(|contrast| self.thing(contrast.rival).is_none()) {
                let mut game = game.clone();
                game.contrast = None;
                self.write(Change::ReplaceGame(at, game));
            }
        }
        self.remove_taught_questions(taught)?;
        for (id, (&before, now)) in (0..).map(QuestionId).zip(used_before.iter().zip(self.questions_in_use()))
        {
            if before && !now && self.question(id).is_some() {
                self.write(Change::Question(id, None));
            }
        }
        Ok(())
    }
}
