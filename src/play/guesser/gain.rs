//! How much each question would tell about the secret, in bits.
//!
//! The cost follows the likely things and what is known of them: unlikely things are sampled, and a
//! built-in fact, or one outside the core, is visited only through the things that state it.

use wide::{CmpGt, f32x8};

use super::belief::Belief;
use super::lanes::{LANES, doubt, doubts, padded};
use super::model::Model;
use super::reliability::Response;
use crate::knowledge::QuestionId;

/// Things lighter than this are sampled, each pick standing for this much weight.
const GRAIN: f32 = 0.0015;

/// An account whose view is less likely than this is left out.
const FAINT_VIEW: f32 = 0.01;

/// What asking a question would bring.
#[derive(Clone, Copy)]
pub struct Scored {
    pub question: QuestionId,
    /// In bits.
    pub gain: f32,
    /// The share of the belief that lies on its yes side.
    pub share: f32,
}

/// What a question's gain is made of, summed over things by weight.
#[derive(Clone, Copy, Default)]
struct Sums<T> {
    /// The weight of the things for which somebody answered it.
    known: T,
    /// The share of yes.
    yes: T,
    /// The doubt between yes and no that would remain if the secret were known.
    noise: T,
}

/// The mutual information between the secret and the reply (yes, no or "Don't know"), for each
/// question that the likely things say anything about. `offset`, from 0 to 1, picks the sample.
pub fn gains(model: &Model, belief: &Belief, offset: f32) -> Vec<Scored> {
    let sample = sample(&belief.weights, offset);
    let mut shrugs = [0.0; 2];
    for &(thing, weight) in &sample {
        let chances = belief.shrug_chances(thing);
        shrugs = [0, 1].map(|kind| shrugs[kind] + weight * chances[kind]);
    }
    let [reply_unknown, reply_known] = shrugs.map(|shrug| 1.0 - shrug);

    let patterns = &model.patterns;
    let width = padded(patterns.core().len());
    let mut core = vec![Sums::<f32x8>::default(); width / LANES];
    let mut rest = vec![Sums::<f32>::default(); model.question_limit()];
    let responses: Vec<_> =
        (0..rest.len() as u32).map(|id| model.reliability.response(QuestionId(id))).collect();
    let [mut floors, mut spans, mut row] = [(); 3].map(|()| vec![0.0; width]);
    for (column, question) in patterns.core().iter().enumerate() {
        Response { floor: floors[column], span: spans[column] } = responses[question.index()];
    }
    let mut pulls = vec![0.0; model.question_limit()];
    let mut listed_weight = 0.0;
    for &(thing, weight) in &sample {
        if let Some(facts) = model.listed.facts(thing) {
            listed_weight += weight;
            for &(question, tally) in facts.listed() {
                let share = tally.share().unwrap_or_default();
                rest[question.index()].add(weight, reply_known, share, responses[question.index()]);
            }
            continue;
        }
        let profile = &model.profiles[thing];
        row.copy_from_slice(&profile.core);
        for (account, &view) in profile.accounts.iter().zip(belief.views(thing, profile)) {
            for &(question, pull) in account.iter().take_while(|_| view >= FAINT_VIEW) {
                match patterns.column(question) {
                    Some(column) => row[column] += view * pull,
                    None => pulls[question.index()] += view * pull,
                }
            }
        }
        add_row(&mut core, &row, [&floors, &spans], weight, [reply_unknown, reply_known]);
        for &(question, share) in &profile.rest {
            let share = share + std::mem::take(&mut pulls[question.index()]);
            rest[question.index()].add(weight, reply_known, share, responses[question.index()]);
        }
    }

    let shrug_noise = shrugs.map(doubt);
    let score = |question: QuestionId, Sums { known, yes, noise }: Sums<f32>| {
        let reply = known * reply_known + (1.0 - known) * reply_unknown;
        let of_shrug = doubt(reply) - known * shrug_noise[1] - (1.0 - known) * shrug_noise[0];
        let share = yes / reply;
        Scored {
            question,
            share,
            gain: of_shrug + reply * doubt(responses[question.index()].chance(share)) - noise,
        }
    };
    let mut scored = Vec::with_capacity(width);
    for (sums, questions) in core.iter().zip(patterns.core().chunks(LANES)) {
        let [known, yes, noise] = [sums.known, sums.yes, sums.noise].map(f32x8::to_array);
        for (lane, &question) in questions.iter().enumerate() {
            let mut sums = std::mem::take(&mut rest[question.index()]);
            // The listed things that do not list it say no.
            sums.add(listed_weight - sums.known, reply_known, 0.0, responses[question.index()]);
            sums.known += known[lane];
            sums.yes += yes[lane];
            sums.noise += noise[lane];
            scored.push(score(question, sums));
        }
    }
    for (index, mut sums) in rest.into_iter().enumerate().filter(|(_, sums)| sums.known > 0.0) {
        let (question, known) = (QuestionId(index as u32), sums.known);
        sums.add(1.0 - known, reply_unknown, model.unknown(question).share(), responses[index]);
        scored.push(score(question, Sums { known, ..sums }));
    }
    scored.retain(|it| !model.removed.contains(&it.question));
    scored
}

impl Sums<f32> {
    /// Adds things of this `weight` and `share` of yes, for which a player answers with the chance `reply`.
    fn add(&mut self, weight: f32, reply: f32, share: f32, response: Response) {
        self.known += weight;
        self.yes += weight * reply * share;
        self.noise += weight * reply * doubt(response.chance(share));
    }
}

fn add_row(sums: &mut [Sums<f32x8>], row: &[f32], responses: [&[f32]; 2], weight: f32, replies: [f32; 2]) {
    let [if_unknown, if_known] = replies.map(|reply| f32x8::splat(weight * reply));
    let weight = f32x8::splat(weight);
    let [row, floors, spans] =
        [row, responses[0], responses[1]].map(|it| &it.as_chunks::<LANES>().0[..sums.len()]);
    for (at, sums) in sums.iter_mut().enumerate() {
        let estimates = f32x8::new(row[at]);
        let (is_known, share) = (estimates.cmp_gt(f32x8::ZERO), estimates.abs());
        let reply = is_known.blend(if_known, if_unknown);
        sums.known += is_known & weight;
        sums.yes += reply * share;
        sums.noise += reply * doubts(f32x8::new(floors[at]) + f32x8::new(spans[at]) * share);
    }
}

/// The heavy things as they are, and a systematic sample of the light ones. The weights add up to 1.
fn sample(weights: &[f32], offset: f32) -> Vec<(usize, f32)> {
    let mut sample = Vec::new();
    let mut passed = offset * GRAIN;
    for (thing, &weight) in weights.iter().enumerate() {
        if weight >= GRAIN {
            sample.push((thing, weight));
        } else {
            passed += weight;
            if passed >= GRAIN {
                passed -= GRAIN;
                sample.push((thing, GRAIN));
            }
        }
    }
    let total: f32 = sample.iter().map(|pick| pick.1).sum();
    sample.iter_mut().for_each(|pick| pick.1 /= total);
    sample
}
