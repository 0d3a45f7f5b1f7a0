//! Combining what two trees were taught, once the merged shape is settled.
//!
//! Paths and stated facts carry no ids, so two trees that say the same are taken to have heard it
//! from the same person: each count of yes or no becomes the larger of the two. Stated facts make
//! up whatever part of that the merged paths do not show.

use super::graft::Unseated;
use super::survey::{Survey, Trail};
use super::{Disagreement, Side};
use crate::knowledge::{Knowledge, KnowledgeTree, QuestionId, Tally, ThingId};
use crate::tree::Node;

/// The weights of yes and no, with room for any sum.
type Weights = [u64; 2];

/// Sets every thing's stated facts and popularity, and lists where the trees disagree.
pub(super) fn reconcile(
    merged: &mut Knowledge,
    ours: Side,
    theirs: &Side,
    unseated: &Unseated,
    their_popularity: &[u32],
) -> Vec<Disagreement> {
    let asked = questions_at_stake(&ours, theirs, unseated);
    let result = Survey::of(merged.tree.clone(), asked.len());
    let [our_paths, their_paths, merged_paths] = [&ours.shape, &theirs.shape, &result]
        .map(|shape| path_weights(&shape.tree, &asked, merged.question_limit()));

    let mut disagreements = Vec::new();
    for (at, (stated, questions)) in ours.stated.into_iter().zip(&asked).enumerate() {
        let id = ThingId(at as u32);
        let Some(thing) = merged.things.get_mut(id.0) else { continue };
        let heard_of = |stated: u32, shape: &Survey| stated.saturating_add(shape.witnessed_count(id));
        let popularity =
            heard_of(thing.popularity, &ours.shape).max(heard_of(their_popularity[at], &theirs.shape));
        thing.popularity = popularity.saturating_sub(result.witnessed_count(id));

        let restated = questions.iter().enumerate().map(|(slot, &question)| {
            let own = plus(our_paths[at][slot], stated.get(question));
            let other = plus(their_paths[at][slot], theirs.stated[at].get(question));
            let news = less(other, own);
            let known = tally(plus(own, ours.played[at].get(question))).lean();
            let heard = tally(plus(news, theirs.played[at].get(question))).lean();
            if let Some(theirs) = heard.filter(|&heard| known == Some(!heard)) {
                disagreements.push(Disagreement { thing: id, question, theirs });
            }
            (question, tally(less([own[0] + news[0], own[1] + news[1]], merged_paths[at][slot])))
        });
        thing.facts = if questions.is_empty() { stated } else { restated.collect() };
    }
    disagreements
}

/// For each thing, the questions whose tallies may change, in order. Paths that the merged shape
/// keeps are never listed, which is what makes deep trees with a common ancestor cheap.
fn questions_at_stake(ours: &Side, theirs: &Side, unseated: &Unseated) -> Vec<Vec<QuestionId>> {
    let mut asked = vec![Vec::new(); ours.stated.len()];
    for (places, shape, reach) in
        [(&unseated.ours, &ours.shape, usize::MAX), (&unseated.theirs, &theirs.shape, theirs.shape.reach)]
    {
        for &(thing, leaf) in places {
            asked[thing.index()].extend(shape.tree.ancestors(leaf).take(reach).map(|step| *step.question));
        }
    }
    for (at, questions) in asked.iter_mut().enumerate() {
        let (own, other) = (&ours.stated[at], &theirs.stated[at]);
        let is_witnessed = theirs.shape.witnessed_count(ThingId(at as u32)) > 0;
        questions.extend(theirs.played[at].iter().map(|fact| fact.0));
        if !questions.is_empty() || is_witnessed || !(other.is_empty() || own == other) {
            questions.extend(own.iter().chain(other.iter()).map(|fact| fact.0));
            questions.sort_unstable();
            questions.dedup();
        }
    }
    asked
}

/// What the witnessed paths of a tree say on each of those questions.
fn path_weights(tree: &KnowledgeTree, asked: &[Vec<QuestionId>], question_limit: usize) -> Vec<Vec<Weights>> {
    let mut weights: Vec<_> = asked.iter().map(|questions| vec![[0; 2]; questions.len()]).collect();
    let mut trail = Trail::new(question_limit);
    let one = u64::from(Tally::ONE);
    for visit in tree.preorder() {
        trail.follow(tree, &visit);
        let Some(Node::Leaf(leaf)) = visit.node else { continue };
        for resident in leaf.0.iter().filter(|resident| resident.witnessed) {
            let (questions, weights) = (&asked[resident.thing.index()], &mut weights[resident.thing.index()]);
            // Go through whichever is shorter.
            if questions.len() < trail.steps.len() {
                for (&question, [yes, no]) in questions.iter().zip(weights) {
                    let [yeses, noes] = trail.counts(question).map(u64::from);
                    (*yes, *no) = (*yes + yeses * one, *no + noes * one);
                }
            } else {
                for (question, branch) in &trail.steps {
                    if let Ok(slot) = questions.binary_search(question) {
                        weights[slot][*branch as usize] += one;
                    }
                }
            }
        }
    }
    weights
}

fn plus([yes, no]: Weights, tally: Tally) -> Weights {
    [yes + u64::from(tally.yes), no + u64::from(tally.no)]
}

fn less([yes, no]: Weights, taken: Weights) -> Weights {
    [yes.saturating_sub(taken[0]), no.saturating_sub(taken[1])]
}

fn tally(weights: Weights) -> Tally {
    let [yes, no] = weights.map(|weight| u16::try_from(weight).unwrap_or(u16::MAX));
    Tally { yes, no }
}
