//! Finding where in the tree a thing belongs, and making room for it there.

use super::{Answer, Contrast, Facts, Knowledge, Leaf, QuestionId, Resident, Tally, ThingId};
use crate::tree::{Branch, Node, NodeId, Place, TreeError};

type Answers = [(QuestionId, Answer)];

/// The end of the path that some answers pick.
struct Landing {
    place: Place,
    /// Whether the answers settled every question on the way.
    exact: bool,
}

impl Knowledge {
    /// The thing that Classic would guess first for these answers, taking no for any not given.
    pub fn first_guess_for(&self, answers: &Answers) -> Option<ThingId> {
        let id = self.tree.at(self.land(answers, None).place)?;
        self.tree.leaf(id)?.things().next()
    }

    /// The leaf of a thing whose path has most in common with these answers.
    pub fn nearest_leaf(&self, thing: ThingId, answers: &Answers) -> Option<NodeId> {
        let said = tallies(answers);
        self.leaves_of(thing).max_by_key(|&leaf| {
            let agreement = self.tree.ancestors(leaf).filter_map(|step| {
                Some(if said.get(*step.question).lean()? == step.branch { 1 } else { -3 })
            });
            agreement.sum::<i64>()
        })
    }

    /// Puts a thing where its answers lead. Where they are silent, it follows its rival.
    pub(super) fn place_thing(
        &mut self,
        thing: ThingId,
        answers: &Answers,
        contrast: Option<Contrast>,
    ) -> Result<(), TreeError> {
        let place = self.land(answers, contrast.map(|contrast| contrast.rival)).place;
        let Some((id, leaf)) = self.leaf_at(place) else {
            return self.tree.add(place, Node::Leaf(Leaf::derived([thing]))).map(drop);
        };
        let taught = contrast.filter(|contrast| leaf.holds(contrast.rival));
        let parting = match taught {
            Some(contrast) => answer_to(answers, contrast.question).map(|branch| (contrast.question, branch)),
            None => self.known_difference(leaf, answers),
        };
        match parting {
            Some((question, branch)) => self.split(id, thing, question, branch),
            None => {
                let mut shared = leaf.clone();
                shared.0.push(Resident { thing, witnessed: false });
                self.tree.set(id, Node::Leaf(shared))
            }
        }
    }

    /// Parts a known thing from its rival, where they share a leaf or the answers end at the rival.
    pub(super) fn tell_apart(
        &mut self,
        thing: ThingId,
        answers: &Answers,
        contrast: Contrast,
    ) -> Result<(), TreeError> {
        let landing = self.land(answers, Some(contrast.rival));
        let reached =
            self.leaf_at(landing.place).filter(|(_, leaf)| landing.exact && leaf.holds(contrast.rival));
        let shared = || self.tree.leaves().find(|(_, leaf)| leaf.holds(thing) && leaf.holds(contrast.rival));
        match (reached.or_else(shared), answer_to(answers, contrast.question)) {
            (Some((id, _)), Some(branch)) => self.split(id, thing, contrast.question, branch),
            _ => Ok(()),
        }
    }

    /// Puts `question` above a leaf, with `thing` alone on `branch` and the rest on the other side.
    fn split(
        &mut self,
        id: NodeId,
        thing: ThingId,
        question: QuestionId,
        branch: Branch,
    ) -> Result<(), TreeError> {
        let leaf = self.tree.leaf(id).ok_or(TreeError::Missing)?;
        let rest = leaf.without(thing);
        let witnessed = leaf.0.contains(&Resident { thing, witnessed: true });
        self.tree.set(id, Node::Leaf(rest))?;
        let above = self.tree.insert_above(id, question, !branch)?;
        self.tree
            .add(Place::Under(above, branch), Node::Leaf(Leaf(vec![Resident { thing, witnessed }])))
            .map(drop)
    }

    /// The answer that most firmly differs from what is known of everything at a leaf.
    fn known_difference(&self, leaf: &Leaf, answers: &Answers) -> Option<(QuestionId, Branch)> {
        // Looking up each thing costs a pass over the tree, and a crowd rarely agrees on anything.
        const MOST_RESIDENTS: usize = 8;
        if leaf.0.len() > MOST_RESIDENTS {
            return None;
        }
        let residents: Vec<Facts> = leaf.things().map(|thing| self.facts_of(thing)).collect();
        let said = tallies(answers);
        let margin = |tally: Tally, branch| {
            (i32::from(tally.yes) - i32::from(tally.no)) * if branch == Branch::Yes { 1 } else { -1 }
        };
        let candidates = said.iter().filter_map(|(question, tally)| {
            let branch = tally.lean()?;
            let against = residents.iter().map(|facts| margin(facts.get(question), !branch)).min()?;
            (against > 0).then_some((against.saturating_mul(margin(tally, branch)), question, branch))
        });
        candidates.max_by_key(|candidate| candidate.0).map(|(_, question, branch)| (question, branch))
    }

    fn leaf_at(&self, place: Place) -> Option<(NodeId, &Leaf)> {
        let id = self.tree.at(place)?;
        Some((id, self.tree.leaf(id)?))
    }

    fn land(&self, answers: &Answers, lookalike: Option<ThingId>) -> Landing {
        let said = tallies(answers);
        let lookalike_facts = lookalike.map(|thing| self.facts_of(thing)).unwrap_or_default();
        let lookalike_leaf = lookalike.and_then(|thing| self.nearest_leaf(thing, answers));
        let lookalike_path = lookalike_leaf.map(|leaf| self.tree.path(leaf)).unwrap_or_default();

        let mut landing = Landing { place: Place::Root, exact: true };
        let mut depth = 0;
        while let Some((id, &question)) =
            self.tree.at(landing.place).and_then(|id| Some((id, self.tree.question(id)?)))
        {
            // A path may ask one question twice and get two answers, so go by position first.
            let in_turn = answers.get(depth).filter(|(asked, _)| *asked == question);
            let given = in_turn.and_then(|(_, answer)| answer.lean()).or_else(|| said.get(question).lean());
            let branch = given
                .or_else(|| lookalike_path.get(depth).filter(|step| step.id == id).map(|step| step.branch))
                .or_else(|| lookalike_facts.get(question).lean())
                .unwrap_or(Branch::No);
            landing = Landing { place: Place::Under(id, branch), exact: landing.exact && given.is_some() };
            depth += 1;
        }
        landing
    }
}

fn tallies(answers: &Answers) -> Facts {
    answers.iter().map(|&(question, answer)| (question, answer.into())).collect()
}

fn answer_to(answers: &Answers, question: QuestionId) -> Option<Branch> {
    answers.iter().rfind(|(asked, _)| *asked == question)?.1.lean()
}
