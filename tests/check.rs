//! The problems that a check finds, and what their fixes do.

mod support;

use support::{chain, grown, taught, tree, words};
use twigged::knowledge::{Draft, Edit, Kind, Knowledge, ProblemKind, Tally};
use twigged::{Branch, Place};

fn messages(knowledge: &Knowledge) -> Vec<String> {
    knowledge.check().problems.iter().map(|problem| problem.message(knowledge)).collect()
}

/// The shape after the fix for the last problem, if it has one.
fn fixed(mut knowledge: Knowledge) -> Option<String> {
    let fix = knowledge.check().problems.last().unwrap().fix(&knowledge)?;
    knowledge.apply(fix.edit).unwrap();
    assert_eq!(knowledge.flaws(), []);
    Some(words(&knowledge))
}

fn stating(knowledge: Knowledge, facts: &[(&str, &str, Branch)]) -> Knowledge {
    let mut draft = Draft::from(knowledge);
    for &(name, text, branch) in facts {
        let (thing, question) = (draft.thing(name).unwrap(), draft.question(text).unwrap());
        draft.add_facts(thing, vec![(question, Tally::from(branch))].into());
    }
    draft.finish().unwrap()
}

#[test]
fn one_question_on_different_paths_is_no_problem() {
    assert_eq!(messages(&taught("flies? big? eagle wren big? cow ant")), [""; 0]);
}

#[test]
fn an_unfinished_branch_is_removed_only_from_a_guessing_tree() {
    let knowledge = taught("flies? owl barks? _ cat");
    let barks = knowledge.tree().child(knowledge.tree().root().unwrap(), Branch::No).unwrap();
    assert_eq!(messages(&knowledge), ["Nothing comes after Yes to “Barks?”."]);
    assert_eq!(knowledge.check().problems[0].place, Place::Under(barks, Branch::Yes));
    assert_eq!(fixed(knowledge).unwrap(), "flies? owl cat");
    assert_eq!(fixed(tree(Kind::Guide, "on? wait _")), None);
    assert_eq!(messages(&taught("")), ["The tree is empty."]);
}

#[test]
fn removing_a_repeat_keeps_every_thing() {
    let knowledge = taught("flies? big? eagle Flies? wren ant cow");
    assert_eq!(messages(&knowledge), ["“Flies?” is asked again after it was answered Yes."]);
    let mended = fixed(knowledge).unwrap();
    assert_eq!(mended.matches("flies?").count(), 1);
    assert!(["eagle", "wren", "ant", "cow"].iter().all(|name| mended.contains(name)), "{mended}");
}

#[test]
fn a_repeat_in_a_guide_is_removed_only_if_no_text_goes_with_it() {
    assert_eq!(fixed(tree(Kind::Guide, "on? wait ON? _ plug")).unwrap(), "on? wait plug");
    assert_eq!(fixed(tree(Kind::Guide, "on? wait ON? call plug")), None);
}

#[test]
fn a_guide_may_be_deep_and_repeat_an_outcome_but_not_on_both_sides() {
    assert_eq!(messages(&tree(Kind::Guide, &format!("on? last {}", chain(30)))), [""; 0]);
    let pointless = tree(Kind::Guide, "on? hot? call call plug");
    assert_eq!(messages(&pointless), ["Both answers to “hot?” lead to the same outcome."]);
    assert_eq!(fixed(pointless).unwrap(), "on? call plug");
}

#[test]
fn a_thing_in_several_places_is_listed_once_with_the_question_that_parts_them() {
    let knowledge = taught("alive? flies? small? bat owl furry? bat ant bat");
    assert_eq!(messages(&knowledge), ["“bat” is in 3 places, on both sides of “Flies?”."]);
}

#[test]
fn a_second_place_goes_only_when_the_evidence_picks_one() {
    let knowledge = taught("flies? small? bat owl furry? bat ant");
    assert_eq!(fixed(knowledge.clone()), None);
    let flier = stating(knowledge, &[("bat", "flies?", Branch::Yes)]);
    assert_eq!(fixed(flier).unwrap(), "flies? small? bat owl ant");
    assert_eq!(fixed(taught("flies? small? bat bat ant")).unwrap(), "flies? bat ant");
}

#[test]
fn things_at_one_leaf_are_parted_once_a_difference_is_known() {
    let knowledge = grown(&["owl +flies?", "cat -flies?", "dog -flies?"]);
    assert_eq!(messages(&knowledge), ["No question in the tree tells “cat” and “dog” apart."]);
    assert_eq!(fixed(stating(knowledge.clone(), &[("dog", "barks?", Branch::Yes)])), None);
    let known = stating(knowledge, &[("dog", "barks?", Branch::Yes), ("cat", "barks?", Branch::No)]);
    assert_eq!(fixed(known).unwrap(), "flies? owl barks? dog cat");

    let crowd = grown(&["b", "c", "d", "e", "f"]);
    assert_eq!(messages(&crowd)[1], "No question in the tree tells “b”, “c”, “d” and 2 others apart.");
}

#[test]
fn the_guess_needs_a_turn_too() {
    assert_eq!(messages(&taught(&chain(19))), [""; 0]);
    let expected = ["t19", "last"].map(|name| format!("It takes 21 turns to find “{name}”."));
    assert_eq!(messages(&taught(&chain(20))), expected);
}

#[test]
fn a_fourth_thing_at_a_leaf_is_out_of_reach() {
    let knowledge = grown(&["owl +flies?", "b -flies?", "c -flies?", "d -flies?", "e -flies?"]);
    assert_eq!(messages(&knowledge)[1..], ["It takes 4 guesses to find “e”."]);
}

#[test]
fn a_thing_with_one_place_in_reach_is_not_out_of_reach_and_keeps_that_place() {
    let knowledge = taught(&format!("pet? last {}", chain(19)));
    let knowledge = stating(knowledge, &[("last", "pet?", Branch::No)]);
    assert_eq!(messages(&knowledge)[1..], ["It takes 21 turns to find “t18”."]);
    assert!(knowledge.check().problems[0].fix(&knowledge).is_none());
}

#[test]
fn a_tree_with_no_questions_has_a_problem() {
    assert_eq!(messages(&taught("cat")), ["The tree has no questions."]);
    assert_eq!(messages(&tree(Kind::Guide, "wait")), ["The tree has no questions."]);
}

#[test]
fn a_fix_that_leaves_a_new_problem_is_not_called_fixed() {
    let verdict = |words| {
        let mut knowledge = taught(words);
        let earlier = knowledge.check();
        knowledge.apply(earlier.problems[0].fix(&knowledge).unwrap().edit).unwrap();
        knowledge.check().verdict(&earlier)
    };
    assert_eq!(verdict("flies? flies? owl cat cat"), "Fixed.");
    assert!(verdict("flies? flies? owl bat cat").contains("Things that nothing tells apart"));
}

#[test]
fn a_question_that_is_taken_out_does_not_grow_back() {
    for (shape, expected) in [("flies? owl cat", "owl/cat"), ("big? cow flies? owl cat", "big? cow owl/cat")]
    {
        let mut knowledge = taught(shape);
        let flies = knowledge.find_question("flies?");
        let id = knowledge
            .tree()
            .nodes()
            .map(|(id, _)| id)
            .find(|&id| knowledge.tree().question(id) == flies.as_ref());
        knowledge.apply(Edit::Dissolve(id.unwrap(), Branch::No)).unwrap();
        assert_eq!(words(&knowledge), expected);
    }
}

#[test]
fn advice_on_rebuilding_and_its_refusal_both_say_what_would_help() {
    let refusal = taught(&chain(25)).rebuild().unwrap_err().to_string();
    for text in [&refusal, ProblemKind::OutOfReach.advice(Kind::Guessing)] {
        assert!(text.contains("play with the guesser"), "{text}");
    }
    assert!(!ProblemKind::SeveralPlaces.advice(Kind::Guessing).contains("rebuild"));
}

#[test]
fn a_very_deep_tree_has_every_problem_listed_by_kind() {
    let words: String =
        (0..20_000).map(|level| format!("q{}? t{} ", level % 15_000, level % 10_000)).collect();
    let report = taught(&words).check();
    let counts: Vec<_> = report.by_kind().map(|(kind, problems)| (kind, problems.len())).collect();
    use ProblemKind::{OutOfReach, Repeated, SeveralPlaces, Unfinished};
    assert_eq!(counts, [(Unfinished, 1), (Repeated, 5_000), (SeveralPlaces, 10_000), (OutOfReach, 9_981)]);
}
