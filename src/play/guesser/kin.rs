//! Which things are close to a guess, as a poodle is to a dog.

use super::model::Model;
use super::ranking::top;
use crate::knowledge::ThingId;

/// Whatever the secret, a guess may be called close. This is how often, against 1 for its nearest kin.
const FAR: f32 = 0.03;

/// A thing has about this many kin, times the square root of the number of things.
const KIN: f32 = 0.5;

/// For each thing id, how readily somebody thinking of it would call `guess` close, from [`FAR`] to 1.
pub fn closeness(model: &Model, guess: ThingId) -> Vec<f32> {
    // A yes that few things give says more of kinship than a common one.
    let rarity: Vec<f32> = model.patterns.rates().iter().map(|rate| 1.0 / (rate + 0.02).sqrt()).collect();
    let mut guessed = vec![0.0; rarity.len()];
    model.for_each_share(guess.index(), |question, share| {
        guessed.get_mut(question.index()).into_iter().for_each(|cell| *cell = share);
    });
    let likeness = |thing: usize| {
        let (mut shared, mut own) = (0.0, f32::EPSILON);
        model.for_each_share(thing, |question, share| {
            if let Some(rarity) = rarity.get(question.index()) {
                shared += rarity * share * guessed[question.index()];
                own += rarity * share * share;
            }
        });
        shared / own.sqrt()
    };
    let likenesses: Vec<f32> = (0..model.profiles.len()).map(likeness).collect();

    // The last of the kin is half as likely to be called close.
    let kin = (likenesses.len() as f32).sqrt() * KIN;
    let nearest = top(likenesses.iter().map(|&likeness| ((), likeness)), 2 + kin as usize);
    let (Some(&((), most)), Some(&((), least))) = (nearest.first(), nearest.last()) else {
        return likenesses;
    };
    let closeness = |likeness: f32| {
        let distance = (most - likeness) / (most - least).max(f32::EPSILON);
        FAR + (1.0 - FAR) / (1.0 + distance.powi(8))
    };
    likenesses.into_iter().map(closeness).collect()
}
