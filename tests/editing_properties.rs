//! Any run of edits keeps knowledge valid, and undo and redo retrace it exactly.

mod support;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::edits::{edit_for, name, wording};
use twigged::knowledge::{Answer, Edit, Facts, Kind, Knowledge, QuestionId, Tally, ThingId};

/// Everything that can be observed, ids and lookups by spelling included.
fn snapshot(known: &Knowledge) -> String {
    let shape: Vec<_> = known.tree().preorder().collect();
    let (things, questions): (Vec<_>, Vec<_>) = (known.things().collect(), known.questions().collect());
    let found: Vec<_> =
        (0..12).map(|n| (known.find_thing(&name(n)), known.find_question(&wording(n)))).collect();
    format!("{shape:?} {things:?} {questions:?} {:?} {found:?} {}", known.games(), known.introduction())
}

fn all_facts(known: &Knowledge) -> Vec<(ThingId, Facts)> {
    known.things().map(|(id, _)| (id, known.facts_of(id))).collect()
}

/// The fact is as set, no path disagrees, and nothing else that was said is lost.
fn check_correction(
    known: &Knowledge,
    before: &[(ThingId, Facts)],
    thing: ThingId,
    question: QuestionId,
    answer: Answer,
) {
    assert_eq!(known.facts_of(thing).get(question).share(), Tally::from(answer).share());
    let steps = known.leaves_of(thing).flat_map(|leaf| known.tree().path(leaf));
    for step in steps.filter(|step| *step.question == question) {
        assert_ne!(Some(!step.branch), answer.lean());
    }
    for (other, facts) in before {
        let now = known.facts_of(*other);
        for (asked, tally) in facts.iter().filter(|&(asked, _)| (*other, asked) != (thing, question)) {
            assert!(now.get(asked).yes >= tally.yes && now.get(asked).no >= tally.no);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_run_of_edits_is_valid_and_can_be_retraced(
        is_guide in prop::bool::weighted(0.2),
        run in prop::collection::vec((prop::array::uniform6(0..10_000usize), prop::bool::weighted(0.1)), 0..60),
    ) {
        let mut known = Knowledge::empty(if is_guide { Kind::Guide } else { Kind::Guessing }, "");
        let mut done = Vec::new();
        for (dice, take_back) in run {
            let Some(edit) = edit_for(&known, dice) else { continue };
            let (before, facts) = (snapshot(&known), all_facts(&known));
            let Ok(undo) = known.apply(edit.clone()) else {
                prop_assert_eq!(snapshot(&known), before, "{:?} was refused", edit);
                continue;
            };
            prop_assert_eq!(known.flaws(), [], "after {:?}", edit);
            match edit {
                Edit::SetFact(thing, question, answer) => check_correction(&known, &facts, thing, question, answer),
                Edit::Dissolve(..) | Edit::RemoveQuestion(_) | Edit::Swap(_) | Edit::Part(..) if !is_guide => {
                    prop_assert_eq!(known.things().count(), facts.len());
                }
                _ => {}
            }
            if take_back {
                known.revert(undo);
                prop_assert_eq!(snapshot(&known), before);
            } else {
                done.push((undo, before));
            }
        }

        let mut undone = Vec::new();
        for (undo, before) in done.into_iter().rev() {
            let after = snapshot(&known);
            undone.push((known.revert(undo), after));
            prop_assert_eq!(snapshot(&known), before);
        }
        for (redo, after) in undone.into_iter().rev() {
            known.revert(redo);
            prop_assert_eq!(snapshot(&known), after);
            prop_assert_eq!(known.flaws(), []);
        }
    }
}
