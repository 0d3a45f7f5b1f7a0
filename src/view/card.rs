//! What the editor's card shows and offers for the selected part of a tree.

use super::{SearchIndex, Target};
use crate::knowledge::wording::{counted, is_blank};
use crate::knowledge::{Answer, Edit, Kind, Knowledge, KnowledgeTree, QuestionId, Tally, ThingId};
use crate::tree::{Branch, Node, Place};

/// What stands at a place, or `None` at an unfinished branch.
pub fn subject(knowledge: &Knowledge, place: Place) -> Option<Target> {
    let tree = knowledge.tree();
    match tree.get(tree.at(place)?)? {
        Node::Leaf(leaf) => leaf.things().next().map(Target::Thing),
        Node::Question(id) => Some(Target::Question(*id)),
    }
}

/// The unfinished branch to fill after a place: the next one down the outline, or else the first.
pub fn next_gap(tree: &KnowledgeTree, after: Place) -> Option<Place> {
    let from = |start| {
        tree.preorder().skip_while(move |visit| visit.place != start).find(|visit| visit.id.is_none())
    };
    from(after).or_else(|| from(Place::Root)).map(|visit| visit.place)
}

/// The ways of removing what a card is about, each with the words that offer it.
pub fn removals(knowledge: &Knowledge, place: Place, subject: Target) -> Vec<(String, Edit)> {
    let tree = knowledge.tree();
    let is_guide = knowledge.kind() == Kind::Guide;
    let places = subject.nodes(knowledge);
    let here = tree.at(place).filter(|id| places.contains(id));
    let mut ways = Vec::new();
    let mut offer = |label: &str, edit| ways.push((label.to_owned(), edit));
    match (subject, here) {
        (Target::Thing(thing), Some(leaf)) if places.len() > 1 => {
            offer("From this place only", Edit::TakeOut(leaf, thing));
            offer(&format!("From all {}", counted(places.len(), "place")), Edit::RemoveThing(thing));
        }
        (Target::Thing(thing), _) => offer("Remove it", Edit::RemoveThing(thing)),
        (Target::Question(question), None) => offer("Forget it", Edit::RemoveQuestion(question)),
        (Target::Question(question), Some(id)) => {
            let things = knowledge.things_below();
            let sides = Branch::BOTH.map(|branch| tree.child(id, branch).map(|side| things[side.index()]));
            if is_guide {
                for side in Branch::BOTH.into_iter().filter(|&side| sides[side as usize].is_some()) {
                    offer(
                        &format!("Keep only its {} side", knowledge.label(question, side)),
                        Edit::Dissolve(id, side),
                    );
                }
            } else if sides != [None, None] {
                offer(
                    "Take it out here, and keep the things",
                    Edit::Dissolve(id, (sides[0] > sides[1]).into()),
                );
                offer("Never ask it again, and keep the things", Edit::RemoveQuestion(question));
            }
            let below = counted(things[id.index()] as usize, knowledge.kind().noun());
            offer(&format!("Remove it and all under it ({below})"), Edit::Remove(id));
        }
    }
    ways
}

/// The questions to list for a thing, those answered yes first. With words to look for, questions
/// that have no answer yet are listed too.
pub fn listed_facts(knowledge: &Knowledge, thing: ThingId, typed: &str) -> Vec<QuestionId> {
    let facts = knowledge.facts_of(thing);
    let listed: Vec<_> = if is_blank(typed) {
        knowledge.questions().map(|(id, _)| id).filter(|&id| facts.get(id).total() > 0).collect()
    } else {
        let found = SearchIndex::of_questions(knowledge).matches(typed).into_iter();
        found.filter_map(|target| if let Target::Question(id) = target { Some(id) } else { None }).collect()
    };
    let mut groups: [Vec<QuestionId>; 3] = Default::default();
    for id in listed {
        let tally = facts.get(id);
        groups[usize::from(tally.lean() != Some(Branch::Yes)) + usize::from(tally.total() == 0)].push(id);
    }
    groups.concat()
}

/// A new list of questions, after those of an earlier list that still exist.
pub fn in_earlier_order(
    knowledge: &Knowledge,
    earlier: &[QuestionId],
    now: Vec<QuestionId>,
) -> Vec<QuestionId> {
    let mut is_listed = vec![false; knowledge.question_limit()];
    let existing = earlier.iter().copied().chain(now).filter(|&id| knowledge.question(id).is_some());
    existing.filter(|id| !std::mem::replace(&mut is_listed[id.index()], true)).collect()
}

/// The one answer that sums up a tally, or `None` where people are evenly split.
pub fn summary(tally: Tally) -> Option<Answer> {
    let Some(lean) = tally.lean() else { return (tally.total() == 0).then_some(Answer::Unsure) };
    let is_firm = u32::from(tally.yes.max(tally.no)) * 10 > tally.total() * 9;
    let answer = if is_firm { Answer::Yes } else { Answer::Probably };
    Some(if lean == Branch::Yes { answer } else { answer.opposite() })
}

#[cfg(test)]
mod tests {
    use super::super::samples::taught;
    use super::*;

    #[test]
    fn each_answer_sums_up_as_itself() {
        assert_eq!(Answer::ALL.map(|answer| summary(answer.into())), Answer::ALL.map(Some));
        assert_eq!(summary(Tally::from_share(0.5, 2)), None);
    }

    #[test]
    fn every_removal_on_offer_can_be_made() {
        let known = taught("a? cat b? c? _ _ d? dog cat".split(' '));
        for visit in known.tree().preorder() {
            let Some(subject) = subject(&known, visit.place) else { continue };
            let ways = removals(&known, visit.place, subject);
            assert!(!ways.is_empty());
            for (label, edit) in ways {
                let mut edited = known.clone();
                assert!(!edited.apply(edit).unwrap().is_empty(), "{label}");
                assert!(!label.contains("keep the things") || edited.things().count() == 2);
            }
        }
    }

    #[test]
    fn unanswered_questions_are_listed_only_when_looked_for() {
        let known = taught(["is it red?", "is it big?", "bus", "ant", "is it wet?", "fish", "cat"]);
        let listed = |typed| -> Vec<_> {
            let ids = listed_facts(&known, known.find_thing("fish").unwrap(), typed);
            ids.into_iter().map(|id| known.question_text(id)).collect()
        };
        assert_eq!(listed(""), ["is it wet?", "is it red?"]);
        assert_eq!(listed("IT"), ["is it wet?", "is it red?", "is it big?"]);
    }

    #[test]
    fn gaps_are_filled_downward_and_then_from_the_top() {
        let known = taught("a? _ b? cat _".split(' '));
        let places: Vec<_> = known.tree().preorder().map(|visit| visit.place).collect();
        assert_eq!(next_gap(known.tree(), places[3]), Some(places[4]));
        let known = taught("a? _ cat".split(' '));
        assert_eq!(next_gap(known.tree(), places[2]), Some(places[1]));
    }
}
