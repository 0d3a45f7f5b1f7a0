//! The things that fit the answers so far, and the questions that would split them.
//!
//! This goes only by what the player has been told, so nothing that comes of it gives the secret away.

use super::{Answerer, Reply, Told};
use crate::knowledge::{QuestionId, ThingId};

/// A thing that this many answers rule out is not looked at again.
const FAR_OUT: u8 = 3;

/// The sample is made up to this many with things that nearly fit, so that no question is about one alone.
const LEAST_SAMPLE: usize = 16;

/// Some of the sample's things, a bit for each.
pub(super) type Set = u128;

/// What is left.
#[derive(Clone, Debug)]
pub(super) struct Remaining {
    /// By thing id, how many answers rule it out.
    strikes: Vec<u8>,
    /// How many things fitted at the start, and after each answer.
    pub counts: Vec<usize>,
    /// The likeliest things.
    pub sample: Vec<ThingId>,
    /// By question id, those of the sample that say yes and those that say no.
    sides: Vec<[Set; 2]>,
}

impl Remaining {
    pub fn after(answerer: &Answerer, told: &[Told]) -> Self {
        let mut remaining = Self {
            strikes: vec![0; answerer.facts.len()],
            counts: vec![answerer.by_popularity.len()],
            sample: Vec::new(),
            sides: Vec::new(),
        };
        remaining.narrow(answerer, told);
        remaining
    }

    /// Takes in further answers.
    pub fn narrow(&mut self, answerer: &Answerer, told: &[Told]) {
        for Told { query, reply, .. } in told {
            let (test, mut count) = (answerer.test(query), 0);
            for &thing in &answerer.by_popularity {
                let strikes = &mut self.strikes[thing.index()];
                *strikes += u8::from(*strikes < FAR_OUT && !reply.is_free() && reply.rules_out(test(thing)));
                count += usize::from(*strikes == 0);
            }
            // The tree may have been edited since, but the secret still fits.
            self.counts.push(count.max(1));
        }
        self.take_sample(answerer);
    }

    fn take_sample(&mut self, answerer: &Answerer) {
        self.sample.clear();
        for strikes in 0..=FAR_OUT {
            let most = if strikes == 0 { Set::BITS as usize } else { LEAST_SAMPLE };
            let things = answerer.by_popularity.iter().filter(|thing| self.strikes[thing.index()] == strikes);
            self.sample.extend(things.take(most.saturating_sub(self.sample.len())));
        }
        self.sides = vec![[0; 2]; answerer.knowledge().question_limit()];
        for (bit, thing) in self.sample.iter().enumerate() {
            for (question, tally) in answerer.facts[thing.index()].iter() {
                let [yes, no] = [tally.yes, tally.no].map(u32::from);
                self.sides[question.index()][0] |= Set::from(yes > 2 * no) << bit;
                self.sides[question.index()][1] |= Set::from(no > 2 * yes) << bit;
            }
        }
    }

    /// The things of the sample that no answer rules out. They are its first.
    pub fn fitting(&self) -> &[ThingId] {
        &self.sample[..self.sample.partition_point(|&thing| self.fits(thing))]
    }

    /// Whether no answer rules a thing out.
    pub fn fits(&self, thing: ThingId) -> bool {
        self.strikes[thing.index()] == 0
    }

    /// The things of the sample that say yes.
    pub fn yeses(&self, question: QuestionId) -> Set {
        self.sides[question.index()][0]
    }

    /// The share of the sample that says yes.
    pub fn share(&self, question: QuestionId) -> f32 {
        self.yeses(question).count_ones() as f32 / self.sample.len().max(1) as f32
    }

    /// The questions that have not been asked, and that anyone could follow now.
    pub fn sensible(&self, answerer: &Answerer, told: &[Told]) -> Vec<QuestionId> {
        let knowledge = answerer.knowledge();
        let asked: Vec<_> =
            told.iter().filter_map(|told| knowledge.find_question(&told.query.words)).collect();
        let is_established = |kind| self.share(kind) >= 0.75;
        let questions = knowledge
            .questions()
            .filter(|(id, it)| it.traits.unsure == 0 || answerer.kinds.settles(*id))
            .map(|it| it.0);
        questions
            .filter(|id| !asked.contains(id) && answerer.kinds.needed_by(*id).is_none_or(is_established))
            .collect()
    }

    /// Up to `count` sensible questions that split the fitting things well, each in a different way.
    pub fn splitters(&self, answerer: &Answerer, told: &[Told], seed: u64, count: usize) -> Vec<QuestionId> {
        let mut random = fastrand::Rng::with_seed(seed.wrapping_add(told.len() as u64));
        let mut scored = Vec::new();
        let fitting = Set::MAX.checked_shr(Set::BITS - self.fitting().len() as u32).unwrap_or(0);
        for id in self.sensible(answerer, told) {
            let Some(traits) = answerer.knowledge().question(id).map(|question| &question.traits) else {
                continue;
            };
            let [yes, no] = self.sides[id.index()].map(|side| (side & fitting).count_ones() as f32);
            let clarity =
                if traits.settles.is_empty() { 1.0 - f32::from(traits.stray_yes) / 30.0 } else { 1.6 };
            scored.push((id, (yes * no).sqrt() * clarity.max(0.1) * (0.8 + 0.2 * random.f32())));
        }
        let mut chosen = Vec::new();
        while let Some(&(best, _)) =
            scored.iter().filter(|it| it.1 > 0.0).max_by(|one, other| one.1.total_cmp(&other.1))
        {
            if chosen.len() == count {
                break;
            }
            chosen.push(best);
            for (id, score) in &mut scored {
                let (one, other) = (self.yeses(best), self.yeses(*id));
                let overlap = (one & other).count_ones() as f32 / (one | other).count_ones().max(1) as f32;
                *score *= if *id == best { 0.0 } else { 1.05 - overlap };
            }
        }
        chosen
    }

    /// How near the player is, from 0 at the start to 1 when one thing is left.
    pub fn warmth(&self) -> f32 {
        let bits = |count: Option<&usize>| count.map_or(0.0, |&count| (count.max(1) as f32).log2());
        1.0 - bits(self.counts.last()) / bits(self.counts.first()).max(1.0)
    }

    /// Whether the latest answer was a surprise that ruled out most things.
    pub fn has_leapt(&self, reply: Reply) -> bool {
        matches!(self.counts[..], [.., before, after] if reply.is_yes() && after * 4 <= before)
    }
}
