//! Any run of edits keeps knowledge valid, and undo and redo retrace it exactly.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twigged::knowledge::{
    Answer, Description, Distinction, Edit, Facts, GameId, Kind, Knowledge, Lesson, Name, QuestionId, Tally,
    ThingId,
};
use twigged::{Branch, Place};

/// Raw choices, which become an edit once the knowledge they apply to is known.
type Dice = [usize; 6];

/// Few words, so that edits often meet a known thing or question.
fn name(number: usize) -> String {
    format!("thing {}", number % 12)
}

fn wording(number: usize) -> String {
    format!("Question {}?", number % 8)
}

fn pick<T>(options: impl Iterator<Item = T>, number: usize) -> Option<T> {
    let mut options: Vec<T> = options.collect();
    (!options.is_empty()).then(|| options.swap_remove(number % options.len()))
}

fn edit_for(known: &Knowledge, [kind, a, b, c, d, e]: Dice) -> Option<Edit> {
    let tree = known.tree();
    let node = || pick(tree.nodes().map(|(id, _)| id), a);
    let leaf = || pick(tree.leaves(), a);
    let gap = || pick(tree.preorder().filter(|visit| visit.id.is_none()).map(|visit| visit.place), a);
    let thing = |number| pick(known.things().map(|(id, _)| id), number);
    let question = |number| pick(known.questions().map(|(id, _)| id), number);
    let (branch, answer) = (Branch::BOTH[c % 2], |number: usize| Answer::ALL[number % 5]);
    Some(match kind % 28 {
        0..=5 => Edit::Learn(Lesson {
            id: GameId(a as u64),
            day: 0,
            guessed: false,
            turns: 3,
            thing: Name::new(&name(b)),
            answers: [d, d / 40, e].map(|number| (wording(number), answer(number / 8))).into(),
            distinction: thing(c / 2).filter(|_| kind % 28 > 0).map(|rival| Distinction {
                question: wording(e / 40),
                answer: branch,
                rival: known.thing_text(rival).to_owned(),
            }),
        }),
        6 => Edit::Forget(pick(known.games().iter(), a)?.id),
        7..=8 => Edit::AddQuestion(gap()?, wording(b)),
        9..=11 => Edit::AddThing(gap().unwrap_or(Place::Root), Description::named(&name(b))),
        12..=14 => Edit::InsertAbove(node()?, wording(b), branch),
        15 => Edit::Swap(node()?),
        16 => Edit::Remove(node()?),
        17 => Edit::Dissolve(node()?, branch),
        18 => Edit::TakeOut(leaf()?.0, pick(leaf()?.1.things(), b)?),
        19 => Edit::RemoveThing(thing(a)?),
        20 => Edit::RemoveQuestion(question(a)?),
        21 => Edit::Part(leaf()?.0, wording(b), leaf()?.1.things().take(1).collect()),
        22 => Edit::JoinThings(thing(a)?, thing(b)?),
        23 => Edit::JoinQuestions(question(a)?, question(b)?),
        24 => Edit::Reword(question(a)?, wording(b)),
        25 => {
            Edit::Describe(thing(a)?, Description { aliases: vec![name(c)], ..Description::named(&name(b)) })
        }
        _ => Edit::SetFact(thing(a)?, question(b)?, answer(c)),
    })
}

/// Everything that can be observed, ids and lookups by spelling included.
fn snapshot(known: &Knowledge) -> String {
    let shape: Vec<_> = known.tree().preorder().collect();
    let (things, questions): (Vec<_>, Vec<_>) = (known.things().collect(), known.questions().collect());
    let found: Vec<_> =
        (0..12).map(|n| (known.find_thing(&name(n)), known.find_question(&wording(n)))).collect();
    format!("{shape:?} {things:?} {questions:?} {:?} {found:?}", known.games())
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
