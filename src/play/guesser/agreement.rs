//! How well people agree with each other on each question, where no facts say who is right.

use super::accounts::Accounts;
use super::tune;
use crate::knowledge::{Facts, Tally};

/// For each question id, how wary to be of one person's answer, where 1 is usual.
///
/// It compares how often two people disagree about one thing with how often chance would have them.
pub fn wariness(accounts: &[Accounts], rates: &[f32]) -> Vec<f32> {
    let (mut pairs, mut clashes) = (vec![0.0_f32; rates.len()], vec![0.0_f32; rates.len()]);
    for accounts in accounts.iter().filter(|it| it.apart.len() > 1) {
        for (question, tally) in Facts::from_iter(accounts.apart.iter().flat_map(Facts::iter)).iter() {
            let [yes, no] = [tally.yes, tally.no].map(|weight| f32::from(weight) / f32::from(Tally::ONE));
            if yes + no > 1.0 {
                // A thing counts by its answers, and not by their far greater number of pairs.
                pairs[question.index()] += yes + no - 1.0;
                clashes[question.index()] += 2.0 * yes * no / (yes + no);
            }
        }
    }
    let (usual, worth) = (tune!("AU", 0.6), tune!("AW", 3.0));
    let odds = |share: f32| share / (1.0 - share);
    let wariness = |((pairs, clashes), rate): ((f32, f32), &f32)| {
        let by_chance = 2.0 * rate * (1.0 - rate) * pairs;
        let share = ((clashes + usual * worth) / (by_chance + worth)).clamp(0.1, 0.9);
        (odds(share) / odds(usual)).powf(tune!("AP", 0.0))
    };
    pairs.into_iter().zip(clashes).zip(rates).map(wariness).collect()
}
