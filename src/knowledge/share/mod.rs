//! The tree that a link carries: without dates, and without the things that stay private.

pub(super) mod left_out;
mod mentions;
pub(super) mod taught;

use std::collections::{HashMap, HashSet};

use crate::knowledge::edit::correct::Salvage;
use crate::knowledge::{Facts, Kind, Knowledge, Leaf, QuestionId, Resident, Tally, Thing, ThingId};
use crate::tree::{Branch, Node, NodeId, Place, TreeError};
use mentions::Names;

/// The most leaves that a thing is given when it must pass questions that it never answered.
const MOST_NEW_PLACES: usize = 8;

impl Knowledge {
    /// The same knowledge, with no record of the day on which each game was played.
    pub fn undated(mut self) -> Self {
        self.games.iter_mut().for_each(|game| game.day = 0);
        self
    }

    /// The tree with no trace of some things: not their names, their games, the questions taught
    /// with them, nor a question, note or other name that mentions one. A built-in thing stays, as it came.
    ///
    /// Every other thing is still reached by its own answers to the questions that are left.
    pub fn leaving_out(&self, things: &[ThingId], built_in: Option<&Knowledge>) -> Self {
        let mut shared = self.clone();
        let left_out: HashSet<_> = things.iter().copied().filter(|&id| self.thing(id).is_some()).collect();
        if left_out.is_empty() || self.kind == Kind::Guide {
            return shared;
        }
        let is_new =
            |id: &ThingId| self.thing(*id).is_some_and(|thing| original(built_in, *id, thing).is_none());
        let gone: HashSet<_> = left_out.iter().copied().filter(is_new).collect();
        let names = Names::of(self, &gone);

        shared.games.retain(|game| !left_out.contains(&game.thing));
        shared.drop_things(&gone);
        let mut private = self.private_questions(&shared, &left_out);
        private
            .extend(self.questions().filter(|(_, question)| names.are_in(&question.text)).map(|(id, _)| id));
        private.retain(|&id| !self.is_built_in(id, built_in));
        shared.drop_questions(&private, &left_out);

        for (id, thing) in self.things() {
            let Some(mut kept) = shared.thing(id).cloned() else { continue };
            let blank = Thing::named(thing.name.clone());
            let original = original(built_in, id, thing).unwrap_or(&blank);
            if left_out.contains(&id) {
                kept = Thing { facts: kept.facts, ..original.clone() };
            } else if names.are_in(&kept.note) {
                kept.note.clone_from(&original.note);
            }
            kept.aliases.retain(|alias| !names.are_in(alias) || original.aliases.contains(alias));
            shared.things.replace(id.0, Some(kept));
        }
        for (id, question) in self.questions() {
            if shared.question(id).is_some() && question.aliases.iter().any(|alias| names.are_in(alias)) {
                let mut kept = question.clone();
                kept.aliases.retain(|alias| !names.are_in(alias));
                shared.questions.replace(id.0, Some(kept));
            }
        }
        shared
    }

    /// The questions that came with the things left out, given the tree that `remains` without them.
    fn private_questions(&self, remains: &Self, left_out: &HashSet<ThingId>) -> HashSet<QuestionId> {
        // A question that only set them apart, as one typed in the editor does.
        let mut private = &self.asked_questions() - &remains.asked_questions();
        let mut seen = HashSet::new();
        for game in &self.games {
            let taught = game.contrast.map(|contrast| contrast.question);
            for &(question, _) in &game.answers {
                if seen.insert(question) && taught == Some(question) && left_out.contains(&game.thing) {
                    private.insert(question);
                }
            }
        }

        // A question stays if it was taught with a thing that stays, or is the tree's own: one that
        // parts things that were put there, or a column of a table.
        for game in self.games.iter().filter(|game| !left_out.contains(&game.thing)) {
            game.contrast.inspect(|contrast| _ = private.remove(&contrast.question));
        }
        let own = remains.questions_between_witnesses();
        private.retain(|&question| !own.contains(&question) && !remains.is_column(question));

        let (used_before, used_now) = (self.questions_in_use(), remains.questions_in_use());
        let ids = self.questions().map(|(id, _)| id);
        private.extend(ids.filter(|id| used_before[id.index()] && !used_now[id.index()]));
        private
    }

    /// The questions that part things which somebody put there.
    fn questions_between_witnesses(&self) -> HashSet<QuestionId> {
        let mut questions = HashSet::new();
        let mut is_witnessed = vec![false; self.tree.id_limit()];
        for id in self.nodes_from_below() {
            let sides = Branch::BOTH
                .map(|branch| self.tree.child(id, branch).is_some_and(|side| is_witnessed[side.index()]));
            if let (Some(&question), [true, true]) = (self.tree.question(id), sides) {
                questions.insert(question);
            }
            is_witnessed[id.index()] = sides.contains(&true)
                || self.tree.leaf(id).is_some_and(|leaf| leaf.0.iter().any(|resident| resident.witnessed));
        }
        questions
    }

    fn is_built_in(&self, question: QuestionId, built_in: Option<&Knowledge>) -> bool {
        built_in.is_some_and(|tree| tree.find_question(self.question_text(question)).is_some())
    }

    fn asked_questions(&self) -> HashSet<QuestionId> {
        self.tree.nodes().filter_map(|(id, _)| self.tree.question(id).copied()).collect()
    }

    fn drop_things(&mut self, gone: &HashSet<ThingId>) {
        for id in self.nodes_from_below() {
            let Some(mut leaf) = self.tree.leaf(id).cloned() else { continue };
            leaf.0.retain(|resident| !gone.contains(&resident.thing));
            _ = if leaf.0.is_empty() {
                self.prune_past_gaps(id)
            } else {
                self.tree.set(id, Node::Leaf(leaf))
            };
        }
        for game in &mut self.games {
            game.contrast.take_if(|contrast| gone.contains(&contrast.rival));
        }
        for id in gone {
            self.things.replace(id.0, None);
        }
    }

    /// Removes a leaf, and every question above it that then leads to nothing else.
    fn prune_past_gaps(&mut self, leaf: NodeId) -> Result<(), TreeError> {
        let lone =
            self.tree.ancestors(leaf).take_while(|step| self.tree.child(step.id, !step.branch).is_none());
        self.tree.prune(lone.last().map_or(leaf, |step| step.id))
    }

    fn drop_questions(&mut self, private: &HashSet<QuestionId>, left_out: &HashSet<ThingId>) {
        let public = |facts: &Facts| {
            let answered = private.iter().filter(|&&question| facts.get(question).total() > 0);
            facts.with(answered.map(|&question| (question, Tally::default())).collect())
        };
        let evidence = self.evidence();
        let mut known = HashMap::new();
        let cuts = self.nodes_from_below().into_iter();
        let cuts: Vec<_> =
            cuts.filter(|&id| self.tree.question(id).is_some_and(|it| private.contains(it))).collect();
        for place in cuts.iter().filter_map(|&id| self.tree.place_of(id)) {
            for (_, Resident { thing, .. }) in self.residents_under(place) {
                known.entry(thing).or_insert_with(|| public(&evidence.facts(thing)));
            }
        }
        for id in cuts {
            _ = self.join_sides(id, &known, left_out);
        }

        for game in &mut self.games {
            game.answers.retain(|(question, _)| !private.contains(question));
            game.contrast.take_if(|contrast| private.contains(&contrast.question));
        }
        for id in 0..self.thing_limit() as u32 {
            if let Some(thing) = self.things.get_mut(id) {
                thing.facts = public(&thing.facts);
            }
        }
        for id in private {
            self.questions.replace(id.0, None);
        }
    }

    /// Takes out a question, and moves the things of its smaller side in among those of the larger.
    ///
    /// Placing them afresh from the top would send each to No wherever its games were silent.
    fn join_sides(
        &mut self,
        id: NodeId,
        known: &HashMap<ThingId, Facts>,
        left_out: &HashSet<ThingId>,
    ) -> Result<(), TreeError> {
        let place = self.tree.place_of(id).ok_or(TreeError::Missing)?;
        let side = |branch| self.residents_under(Place::Under(id, branch)).collect::<Vec<_>>();
        let weight = |branch| {
            let staying =
                side(branch).into_iter().filter(|(_, resident)| !left_out.contains(&resident.thing));
            (staying.count(), side(branch).len())
        };
        let kept = Branch::from(weight(Branch::Yes) > weight(Branch::No));
        let moved = side(!kept);
        let mut salvage = Salvage::new(self);
        for (leaf, resident) in moved.iter().filter(|(_, resident)| resident.witnessed) {
            // Past the limit on copying, a thing keeps its place and loses some of its evidence.
            _ = salvage.keep_path(self, *leaf, resident.thing);
        }
        salvage.state(self);
        self.tree.dissolve(id, kept)?;
        for (_, Resident { thing, .. }) in moved {
            if !left_out.contains(&thing) || self.leaves_of(thing).next().is_none() {
                self.settle(thing, place, known)?;
            }
        }
        Ok(())
    }

    /// Adds a thing to the leaves below `top` that its answers could lead to.
    fn settle(
        &mut self,
        thing: ThingId,
        top: Place,
        known: &HashMap<ThingId, Facts>,
    ) -> Result<(), TreeError> {
        let mut pending = vec![top];
        let mut places = 1;
        while let Some(place) = pending.pop() {
            let Some(id) = self.tree.at(place) else {
                self.tree.add(place, Node::Leaf(Leaf::derived([thing])))?;
                continue;
            };
            match self.tree.get(id).ok_or(TreeError::Missing)? {
                Node::Leaf(leaf) if leaf.holds(thing) => {}
                Node::Leaf(leaf) => {
                    let mut leaf = leaf.clone();
                    leaf.0.push(Resident { thing, witnessed: false });
                    self.tree.set(id, Node::Leaf(leaf))?;
                }
                Node::Question(question) => {
                    let answer = known.get(&thing).and_then(|facts| facts.get(*question).lean());
                    pending.push(Place::Under(id, answer.unwrap_or(Branch::No)));
                    if answer.is_none() && places < MOST_NEW_PLACES {
                        places += 1;
                        pending.push(Place::Under(id, Branch::Yes));
                    }
                }
            }
        }
        Ok(())
    }
}

/// A thing as the built-in tree has it.
fn original<'b>(built_in: Option<&'b Knowledge>, id: ThingId, thing: &Thing) -> Option<&'b Thing> {
    // Nearly every thing still has the id that it came with, which spares looking up its name.
    let in_place = built_in?.thing(id).filter(|original| original.name.text() == thing.name.text());
    in_place.or_else(|| built_in?.thing(built_in?.thing_named(thing.name.text())?))
}
