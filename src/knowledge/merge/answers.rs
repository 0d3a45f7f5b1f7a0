//! What all the trees so far say about each thing.
//!
//! Paths and stated facts carry no ids, so two trees that say the same are taken to have heard it
//! from the same person: each count of yes or no becomes the larger of the two, or the number of
//! trees on its side where they [differ](super::votes). In the end, stated facts make up whatever part
//! of that the merged paths do not show.

use std::sync::OnceLock;

use super::Disagreement;
use super::incoming::Said;
use super::paths::{LONGEST_WALK, Paths, steps_to};
use super::votes::{Outvoted, vote, with_votes};
use crate::knowledge::parts::facts::in_order;
use crate::knowledge::{Facts, Knowledge, KnowledgeTree, QuestionId, Tally, ThingId};
use crate::tree::{Branch, Place};

#[derive(Debug)]
pub(super) struct Answers {
    /// Of our tree as it was. They are never written out, which is what keeps a deep tree cheap.
    paths: Paths,
    things: Vec<About>,
}

#[derive(Clone, Debug, Default)]
struct About {
    /// Our stated facts and witnessed places.
    stated: Facts,
    witnessed_at: Vec<Place>,
    /// The tallies of paths and stated facts together, where another tree has raised them.
    raised: Facts,
    /// An answer for each added tree that leans each way.
    votes: Facts,
    /// How many trees gave those.
    voters: usize,
    played: Facts,
    /// Witnessed places included.
    popularity: u32,
    /// All of these added up, once every tree has been heard.
    facts: OnceLock<Facts>,
}

impl About {
    fn is_taught_by_ours(&self) -> bool {
        !self.stated.is_empty() || !self.witnessed_at.is_empty()
    }

    fn raised_on(&self, question: QuestionId) -> Option<Tally> {
        Some(self.raised.get(question)).filter(|tally| tally.total() > 0)
    }

    /// The stated facts as other trees have raised them.
    fn raised_stated(&self) -> Facts {
        if self.stated.is_empty() {
            return self.raised.clone();
        }
        let facts = self.stated.with(self.raised.iter().collect());
        // A larger built-in tree brings the same plain no for all its other questions.
        let usual = facts.unlisted().1;
        if facts.listed().iter().any(|fact| fact.1 == usual) { facts.unlisting(usual) } else { facts }
    }
}

impl Answers {
    pub fn of(ours: &Knowledge) -> Self {
        let evidence = ours.evidence();
        let mut things = vec![About::default(); ours.thing_limit()];
        for (id, thing) in ours.things() {
            let (about, leaves) = (&mut things[id.index()], evidence.witnessed_at(id));
            let played =
                evidence.games(id).iter().flat_map(|game| game.tallies()).filter(|said| said.0 == id);
            about.stated = thing.facts.clone();
            about.witnessed_at = leaves.iter().filter_map(|&leaf| ours.tree.place_of(leaf)).collect();
            about.played = played.map(|(_, question, tally)| (question, tally)).collect();
            about.popularity = thing.popularity.saturating_add(leaves.len() as u32);
        }
        Self { paths: Paths::of(&ours.tree, ours.thing_limit(), ours.question_limit()), things }
    }

    pub fn make_room(&mut self, thing_limit: usize) {
        self.things.resize(thing_limit, About::default());
    }

    /// Everything said about a thing on one question.
    pub fn tally(&self, thing: ThingId, question: QuestionId) -> Tally {
        self.taught(thing, question) + self.things[thing.index()].played.get(question)
    }

    pub fn lean(&self, thing: ThingId, question: QuestionId) -> Option<Branch> {
        self.tally(thing, question).lean()
    }

    /// Everything said about a thing, short of the far ends of very long paths. Ask only after the last tree.
    pub fn facts(&self, thing: ThingId, tree: &KnowledgeTree) -> Facts {
        let about = &self.things[thing.index()];
        let add_up = || {
            if about.witnessed_at.is_empty() {
                return about.raised_stated().joined(&about.played);
            }
            let places = about.witnessed_at.iter().take(LONGEST_WALK);
            let steps = places.flat_map(|&place| steps_to(tree, place).take(LONGEST_WALK));
            let questions = distinct(steps, &[&about.stated, &about.raised, &about.played]);
            questions.into_iter().map(|question| (question, self.tally(thing, question))).collect()
        };
        about.facts.get_or_init(add_up).clone()
    }

    /// Takes in what another tree says of a thing, and tells whether any of it is news.
    pub fn hear(&mut self, said: &Said, disagreements: &mut Vec<Disagreement>) -> bool {
        let thing = said.thing;
        let played = said.played.clone().unwrap_or_default();
        let about = &self.things[thing.index()];
        let is_unknown = !about.is_taught_by_ours() && about.raised.is_empty() && about.played.is_empty();
        let raised =
            if is_unknown { said.taught.clone() } else { self.compare(said, &played, disagreements) };

        let about = &mut self.things[thing.index()];
        let is_news = !raised.is_empty() || said.played.is_some();
        about.popularity = about.popularity.max(said.popularity);
        about.raised =
            if about.raised.is_empty() { raised } else { about.raised.with(raised.iter().collect()) };
        about.voters += usize::from(!said.voted.is_empty());
        about.votes = about.votes.joined(&said.voted.map(&vote));
        played
            .iter()
            .for_each(|(question, tally)| about.played.set(question, about.played.get(question) + tally));
        is_news
    }

    /// The tallies that another tree raises.
    fn compare(&self, said: &Said, played: &Facts, disagreements: &mut Vec<Disagreement>) -> Facts {
        let (thing, mut raised) = (said.thing, Vec::new());
        let our_games = &self.things[thing.index()].played;
        for (question, _) in said.taught.joined(played).iter() {
            let own = self.taught(thing, question);
            let news = less(said.taught.get(question), own);
            if news.total() > 0 {
                raised.push((question, plus(own, news)));
            }
            let heard = (news + played.get(question)).lean();
            if let Some(theirs) =
                heard.filter(|&heard| (own + our_games.get(question)).lean() == Some(!heard))
            {
                disagreements.push(Disagreement { thing, question, theirs });
            }
        }
        raised.into()
    }

    /// Counts the trees' votes, after the last tree.
    ///
    /// Ours votes only if the merge changes it anyway. Otherwise it may be the outcome of these same
    /// votes, and would add one to them each time.
    pub fn count_votes(&mut self, has_news: bool) -> Outvoted {
        let ours_votes = has_news || self.recounts(false).next().is_some();
        let mut outvoted = Outvoted::default();
        for (thing, question, tally) in Vec::from_iter(self.recounts(ours_votes)) {
            self.things[thing.index()].raised.set(question, tally);
            outvoted.0.extend(self.lean(thing, question).map(|winner| (thing, question, !winner)));
        }
        outvoted
    }

    /// The tallies that the votes raise.
    fn recounts(&self, ours_votes: bool) -> impl Iterator<Item = (ThingId, QuestionId, Tally)> {
        // One vote alone raises nothing.
        let has_several =
            move |about: &About| about.voters + usize::from(ours_votes && about.is_taught_by_ours()) > 1;
        let things = (0..).map(ThingId).zip(&self.things).filter(move |(_, about)| has_several(about));
        things.flat_map(move |(thing, about)| {
            about.votes.iter().filter_map(move |(question, votes)| {
                let ours = self.ours(thing, question);
                let own = if ours_votes { vote(ours) } else { Tally::default() };
                let tally = about.raised_on(question).unwrap_or(ours);
                let counted = with_votes(tally, plus(votes, own));
                (counted != tally).then_some((thing, question, counted))
            })
        })
    }

    /// Sets each thing's stated facts and popularity, once the merged shape is settled.
    pub fn write_to(mut self, merged: &mut Knowledge) {
        let paths = Paths::of(&merged.tree, merged.thing_limit(), merged.question_limit());
        for id in (0..self.things.len() as u32).map(ThingId) {
            let (about, tree) = (&self.things[id.index()], &merged.tree);
            let Some(thing) = merged.things.get_mut(id.0) else { continue };
            thing.popularity = about.popularity.saturating_sub(paths.count(id));

            let is_lost = |&&place: &&Place| tree.at(place).is_none_or(|top| !paths.has_under(id, top));
            let lost = about.witnessed_at.iter().filter(is_lost).flat_map(|&place| steps_to(tree, place));
            let mut facts = about.raised_stated();
            if !about.witnessed_at.is_empty() || paths.count(id) > 0 {
                let unshown =
                    |question| (question, less(self.taught(id, question), paths.tally(id, question)));
                facts = facts.with(distinct(lost, &[&facts]).into_iter().map(unshown).collect());
            }
            // Equal facts stay shared with the tree that they came from.
            if facts != thing.facts {
                thing.facts = facts;
            }
            self.things[id.index()].raised = Facts::default();
        }
    }

    fn taught(&self, thing: ThingId, question: QuestionId) -> Tally {
        self.things[thing.index()].raised_on(question).unwrap_or_else(|| self.ours(thing, question))
    }

    fn ours(&self, thing: ThingId, question: QuestionId) -> Tally {
        plus(self.things[thing.index()].stated.get(question), self.paths.tally(thing, question))
    }
}

/// The questions of some steps and some facts, each once and in order.
fn distinct(steps: impl Iterator<Item = (QuestionId, Branch)>, facts: &[&Facts]) -> Vec<QuestionId> {
    let known = facts.iter().flat_map(|facts| facts.iter()).map(|fact| fact.0);
    in_order(steps.map(|step| step.0).chain(known).collect())
}

/// Unlike `+`, which scales a sum that is too large, this never lowers a count.
fn plus(one: Tally, other: Tally) -> Tally {
    Tally { yes: one.yes.saturating_add(other.yes), no: one.no.saturating_add(other.no) }
}

fn less(one: Tally, other: Tally) -> Tally {
    Tally { yes: one.yes.saturating_sub(other.yes), no: one.no.saturating_sub(other.no) }
}
