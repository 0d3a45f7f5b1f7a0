//! Merging keeps every thing and every answer of both trees, and counts nothing twice.

#![cfg(feature = "game")]

mod properties;
mod reach;
#[path = "../support/mod.rs"]
mod support;
mod votes;

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::edits::{edited, runs};
use support::{chain, grown, taught, tree, words};
use twigged::formats::json;
use twigged::internals::merging;
use twigged::internals::packs::{Editions, Pack};
use twigged::knowledge::{
    Answer, Description, Disagreement, Distinction, Draft, Edit, GameId, Kind, Knowledge, Lesson, MergeError,
    Merged, Merger, Name, Tally, Thing,
};
use twigged::{Branch, NodeId};

fn merge(ours: &Knowledge, others: &[&Knowledge]) -> Merged {
    let mut merger = Merger::new(ours.clone()).unwrap();
    others.iter().for_each(|other| _ = merging::add(&mut merger, other, &Editions::embedded()).unwrap());
    let merged = merger.finish().unwrap();
    assert_eq!(merged.knowledge.flaws(), []);
    merged
}

fn merged_words(ours: &str, theirs: &str) -> String {
    words(&merge(&taught(ours), &[&taught(theirs)]).knowledge)
}

/// Whole answers of yes and of no.
fn said(known: &Knowledge, thing: &str, question: &str) -> (u16, u16) {
    let tally = known.facts_of(known.find_thing(thing).unwrap()).get(known.find_question(question).unwrap());
    (tally.yes / Tally::ONE, tally.no / Tally::ONE)
}

fn teach(known: &mut Knowledge, id: u64, thing: &str, question: &str, rival: &str) {
    let leaf = known.leaves_of(known.find_thing(rival).unwrap()).next().unwrap();
    let answers = path(known, leaf).into_iter().map(|(text, branch)| (text, Answer::from(branch))).collect();
    let distinction =
        Some(Distinction { question: question.into(), answer: Branch::Yes, rival: rival.into() });
    let lesson = Lesson {
        id: GameId(id),
        day: 0,
        guessed: false,
        turns: 1,
        thing: Name::new(thing),
        is_distinct: false,
        answers,
        distinction,
    };
    known.apply(Edit::Learn(lesson)).unwrap();
}

fn path(known: &Knowledge, leaf: NodeId) -> Vec<(String, Branch)> {
    let steps = known.tree().path(leaf).into_iter();
    steps.map(|step| (known.question_text(*step.question).to_owned(), step.branch)).collect()
}

#[test]
fn branches_grown_from_one_ancestor_are_grafted() {
    assert_eq!(
        merged_words("flies? hoots? owl bat cat", "flies? bat barks? dog cat"),
        "flies? hoots? owl bat barks? dog cat"
    );
}

#[test]
fn two_splits_of_one_leaf_are_both_kept() {
    let merged =
        merge(&taught("flies? bat barks? dog cat"), &[&taught("flies? bat moos? cow cat")]).knowledge;
    assert_eq!(words(&merged), "flies? bat barks? dog/cow moos? cow cat");
    assert_eq!(said(&merged, "cat", "flies?"), (0, 1));
    assert_eq!(said(&merged, "cow", "moos?"), (1, 0));
    assert_eq!(said(&merged, "cow", "barks?"), (0, 0), "nobody said so");
}

#[test]
fn things_of_an_unrelated_tree_follow_their_own_answers() {
    assert_eq!(
        merged_words("flies? bat cat", "swims? flies? duck cod cat"),
        "flies? bat/duck swims? cod cat"
    );
}

#[test]
fn strangers_at_one_leaf_are_parted_by_what_is_known() {
    let merged =
        merge(&grown(&["owl +flies? -swims?", "cat -flies? -swims?"]), &[&grown(&["duck +flies? +swims?"])]);
    assert_eq!(words(&merged.knowledge), "flies? swims? duck owl cat");
}

#[test]
fn a_disagreement_is_reported_and_both_answers_find_the_thing() {
    let Merged { knowledge, gains, .. } =
        merge(&taught("swims? cod barks? dog cat"), &[&taught("barks? swims? dog fox cat")]);
    let (thing, question) =
        (knowledge.find_thing("dog").unwrap(), knowledge.find_question("swims?").unwrap());
    assert_eq!(gains[0].disagreements, [Disagreement { thing, question, theirs: Branch::Yes }]);
    assert_eq!(said(&knowledge, "dog", "swims?"), (1, 1));
    assert_eq!(words(&knowledge), "swims? cod/dog barks? dog/fox cat");
}

#[test]
fn a_thing_grafted_on_the_other_side_of_a_question_is_a_disagreement() {
    let merged = merge(&taught("flies? bat cat"), &[&taught("flies? owl hisses? cat bat")]);
    let disputed = merged.gains[0].disagreements.iter().map(|it| merged.knowledge.thing_text(it.thing));
    assert_eq!(Vec::from_iter(disputed), ["bat"]);
    assert_eq!(said(&merged.knowledge, "bat", "flies?"), (1, 1));
}

#[test]
fn spellings_of_one_thing_are_one_thing() {
    assert_eq!(merged_words("flies? bat Guinea-pig", "FLIES? BAT guinea-pig"), "flies? bat Guinea-pig");
}

#[test]
fn guides_are_refused_on_either_side() {
    let guide = tree(Kind::Guide, "on? wait plug");
    assert_eq!(Merger::new(guide.clone()).unwrap_err(), MergeError::Guide);
    assert_eq!(Merger::new(taught("cat")).unwrap().add(&guide), Err(MergeError::Guide));
}

#[test]
fn a_built_in_tree_takes_a_friends_lessons_as_they_were_taught() {
    let mut friends = Pack::FIRST.load();
    teach(&mut friends, 1, "snark", "Is it a boojum?", "cat");
    assert_eq!(json::write(&merge(&Pack::FIRST.load(), &[&friends]).knowledge), json::write(&friends));
}

#[test]
fn deep_trees_merge_whether_related_or_not() {
    let deep = taught(&chain(20_000));
    let longer = merge(&taught(&chain(10_000).replace("last", "t10000")), &[&deep]);
    assert_eq!(words(&longer.knowledge), words(&deep));
    assert!(longer.knowledge.things().all(|(_, thing)| thing.facts.is_empty()));

    let unrelated = merge(&deep, &[&taught(&chain(20_000).replace('q', "r").replace(" t", " u"))]);
    assert_eq!(unrelated.knowledge.things().count(), 40_001);
    assert!(unrelated.gains[0].shortened);
}

/// Whether Classic guesses a thing within a game, for a player who answers like this.
fn is_found(known: &Knowledge, name: &str, answer: impl Fn(&str) -> bool) -> bool {
    let Ok(reached) = known.tree().walk(|&question| answer(known.question_text(question))) else {
        return false;
    };
    let turns_left = 20usize.saturating_sub(known.tree().ancestors(reached.id).count());
    reached.leaf.things().take(turns_left.min(3)).any(|thing| known.thing_text(thing) == name)
}

fn names(known: &Knowledge) -> Vec<&str> {
    known.things().map(|(_, thing)| thing.name.text()).collect()
}

/// A tree of these things, each with its other names after a bar.
fn named(things: &[&str]) -> Knowledge {
    let mut draft = Draft::new(Kind::Guessing, "");
    for mut names in things.iter().map(|names| names.split('|')) {
        let thing = Thing::named(Name::new(names.next().unwrap()));
        draft.add_thing(Thing { aliases: names.map(str::to_owned).collect(), ..thing }).unwrap();
    }
    draft.finish().unwrap()
}

fn assert_only_once(merged: &Knowledge, again: &[&Knowledge]) {
    assert_eq!(json::write(&merge(merged, again).knowledge), json::write(merged));
}

#[test]
fn a_tree_with_unfinished_branches_merges_only_once() {
    let theirs = taught("big? _ flies? swims? duck _ swims? cod cat");
    assert_only_once(&merge(&taught("flies? bat cat"), &[&theirs]).knowledge, &[&theirs]);
}

#[test]
fn plurals_and_accents_are_taken_as_the_same_and_that_is_said() {
    let theirs = named(&["foxes", "creme brulee"]);
    let Merged { knowledge, gains, .. } = merge(&named(&["fox", "crème brûlée"]), &[&theirs]);
    assert_eq!(names(&knowledge), ["fox", "crème brûlée"]);
    let remark = "Taken as the same thing: “foxes” as “fox”, “creme brulee” as “crème brûlée”.";
    assert_eq!(gains[0].remarks(&knowledge), [remark]);
    assert_only_once(&knowledge, &[&theirs]);
}

#[test]
fn things_that_either_tree_keeps_apart_stay_apart_both_ways() {
    let cases: [[&[&str]; 2]; 5] = [
        [&["fox"], &["foxes", "fox"]],
        [&["video game|Minecraft"], &["Minecraft", "video game|Minecraft"]],
        [&["Minecraft"], &["video game|Minecraft", "Minecraft"]],
        [&["turkey"], &["Turkey, the country|Turkey", "turkey"]],
        [&["turkey"], &["Turkey, the country|Turkey"]],
    ];
    for [one, other] in cases.map(|trees| trees.map(named)) {
        for (ours, theirs) in [(&one, &other), (&other, &one)] {
            let merged = merge(ours, &[theirs]).knowledge;
            assert_eq!(merged.things().count(), 2, "{:?}", names(&merged));
            assert_only_once(&merged, &[theirs]);
        }
    }
}

#[test]
fn a_game_is_the_same_game_whatever_its_day() {
    let mut ours = taught("flies? bat cat");
    let mut undated = ours.clone();
    teach(&mut undated, 1, "dog", "barks?", "cat");
    ours.apply(Edit::Learn(Lesson { day: 20_000, ..undated.lesson_of(&undated.games()[0]) })).unwrap();
    assert_only_once(&ours, &[&undated]);
}

#[test]
fn what_was_removed_corrected_or_renamed_in_a_built_in_tree_stays_so() {
    let mut mine = Pack::FIRST.load();
    let id = |name| Pack::FIRST.load().find_thing(name).unwrap();
    let (question, tally) = mine.facts_of(id("cat")).iter().next().unwrap();
    let corrected = Answer::from(!tally.lean().unwrap());
    mine.apply(Edit::RemoveThing(id("dog"))).unwrap();
    mine.apply(Edit::SetFact(id("cat"), question, corrected)).unwrap();
    mine.apply(Edit::Describe(id("horse"), Description::named("gee-gee"))).unwrap();
    mine.apply(Edit::Retitle("Beasts".into())).unwrap();

    let mut friends = Pack::FIRST.load();
    friends.apply(Edit::RemoveThing(id("cow"))).unwrap();
    teach(&mut friends, 1, "snark", "Is it a boojum?", "dog");
    teach(&mut friends, 2, "jubjub", "Is it in a passion?", "cat");
    teach(&mut friends, 3, "horse", "Is it ridden?", "zebra");
    let Merged { knowledge, gains, .. } = merge(&mine, &[&friends]);
    assert_eq!(
        gains[0].things.iter().map(|&id| knowledge.thing_text(id)).collect::<Vec<_>>(),
        ["snark", "jubjub"]
    );
    assert_eq!((knowledge.find_thing("dog"), &gains[0].left_out[..]), (None, &["dog".to_owned()][..]));
    assert_eq!(knowledge.thing(id("cat")), mine.thing(id("cat")));
    assert_eq!(knowledge.leaves_of(id("cat")).count(), 1);
    assert_eq!(knowledge.thing_text(knowledge.games()[2].thing), "gee-gee");
    assert_only_once(&knowledge, &[&friends]);
}

#[test]
fn each_built_in_tree_keeps_its_removals_against_every_other() {
    for (ours, theirs) in Pack::all().flat_map(|ours| Pack::all().map(move |theirs| (ours, theirs))) {
        let mut mine = ours.load();
        let Some(dog) = theirs.load().thing_named("dog").and(mine.thing_named("dog")) else { continue };
        mine.apply(Edit::RemoveThing(dog)).unwrap();
        let merged = merge(&mine, &[&theirs.load()]);
        assert_eq!(merged.knowledge.thing_named("dog"), None, "{theirs:?} into {ours:?}");
        // The larger tree never had a name that it spells another way.
        let whole = ours.load();
        let removed = merged.gains[0].left_out.iter().filter(|name| whole.find_thing(name).is_some());
        assert_eq!(Vec::from_iter(removed), ["dog"], "{theirs:?} into {ours:?}");
    }
}

#[test]
fn a_tree_that_brings_another_built_in_one_says_so() {
    let (ours, theirs) = (taught("yellow? banana apple"), Pack::FIRST.load());
    let mut selection = merging::Selection::new(&ours, Vec::new());
    let extras = selection.add(&mut Merger::new(ours).unwrap(), &theirs, &Editions::embedded()).unwrap();
    assert_eq!(
        extras.remark.unwrap(),
        "It grew from Animals and yours did not, so all of Animals comes with it."
    );
}

#[test]
fn a_merge_aims_at_the_tree_that_the_incoming_one_belongs_to() {
    let titled = |title: &str, words| {
        let mut tree = taught(words);
        tree.apply(Edit::Retitle(title.into())).unwrap();
        tree
    };
    let mut played = titled("Old", "sharp? saw hammer");
    teach(&mut played, 7, "drill", "spins?", "saw");
    let mine = [
        Pack::FIRST.load(),
        Pack::from_id("anything").unwrap().load(),
        titled("Fruit", "yellow? banana apple"),
        played.clone(),
    ];
    let target = |incoming: &Knowledge| {
        merging::target(&[incoming], mine.iter().cloned().enumerate(), &Editions::embedded())
    };

    assert_eq!(target(&titled("fruits", "red? cherry lime")), Some(2));
    assert_eq!(target(&titled("Lunch", "yellow? lemon apple")), Some(2));
    assert_eq!(target(&Pack::from_id("anything").unwrap().load()), Some(1));
    played.apply(Edit::Retitle("Fruit".into())).unwrap();
    assert_eq!(target(&played), Some(3));
    assert_eq!(target(&taught("zorp? blip blop")), Some(0));
}
