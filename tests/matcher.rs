//! Finding the known questions that mean what somebody typed.

#![cfg(feature = "game")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twigged::internals::packs::{Editions, Pack};
use twigged::internals::play::matcher::Matcher;
use twigged::knowledge::{Draft, Kind, Knowledge, QuestionId};

const QUESTIONS: [&str; 14] = [
    "Does it have fur?",
    "Does it come out at night?",
    "Does it have eight legs?",
    "Does it have four legs?",
    "Is it grey?",
    "Can it fly?",
    "Is it big?",
    "Do people eat it?",
    "Does it eat people?",
    "Is it poisonous?",
    "Is it from Star Wars?",
    "Does it live underground?",
    "¿Tiene cuernos pequeños?",
    "它会游泳吗？",
];

/// A player's own tree, which has no wordings.
fn own_tree() -> Knowledge {
    let mut draft = Draft::new(Kind::Guessing, "");
    QUESTIONS.iter().for_each(|text| _ = draft.question(text).unwrap());
    draft.thing("cat").unwrap();
    draft.finish().unwrap()
}

fn offers(matcher: &Matcher, typed: &str) -> Vec<&'static str> {
    matcher.find(typed, 3, &|_| 1.0).iter().map(|it| QUESTIONS[it.question.index()]).collect()
}

#[test]
fn any_tree_understands_how_people_put_things() {
    let matcher = Matcher::new(&own_tree(), "");
    let typings = [
        "is it furry, hairy?, ok so does your animal have like fur or something",
        "are you nocturnal, nokternal, noctu, active in the day",
        "8 legs, eight-legged",
        "has it got 4 legs",
        "gray, GREY!, is it gery",
        "do u fly, it can to flying?, can't it fly, flightless",
        "is he huge, is it tiny, bigger",
        "can I eat you, can you eat it, do humans eat them",
        "will it eat me, can it eat you, does it eat humans",
        "venomous, poisinus, pois",
        "starwars",
        "under ground",
        "cuernos pequenos, cuerno",
        "会游泳",
    ];
    for (question, typings) in QUESTIONS.into_iter().zip(typings) {
        for typed in typings.split(", ") {
            assert_eq!(offers(&matcher, typed).first(), Some(&question), "{typed}");
        }
    }
}

#[test]
fn wordings_find_a_question_without_becoming_it() {
    let tree = own_tree();
    let matcher = Matcher::new(&tree, "Is it grey?|slate,ash coloured\nIs it absent?|slate\nno bar");
    assert_eq!(offers(&matcher, "is it slate"), ["Is it grey?"]);
    assert_eq!(tree.find_question("slate"), None);
}

#[test]
fn a_bias_reorders_questions_or_leaves_them_out() {
    let matcher = Matcher::new(&own_tree(), "");
    let found = |bias: f32| {
        let matches = matcher.find("legs", 3, &|id| if id == QuestionId(2) { bias } else { 1.0 });
        matches.iter().map(|it| it.question.0).collect::<Vec<_>>()
    };
    assert_eq!([found(1.2), found(0.8), found(0.0)], [vec![2, 3], vec![3, 2], vec![3]]);
}

#[test]
fn the_built_in_trees_find_what_is_meant_and_nothing_for_nonsense() {
    let editions = Editions::embedded();
    for pack in Pack::all() {
        let edition = editions.get(Some(pack)).unwrap();
        let matcher = Matcher::new(&edition.knowledge, &edition.wordings);
        let codes = |typed: &str| {
            let matches = matcher.find(typed, 3, &|_| 1.0);
            matches.iter().map(|it| edition.codes[it.question.index()].as_str()).collect::<Vec<_>>()
        };
        let lines = include_str!("fixtures/typed-questions.txt").lines();
        let cases =
            lines.filter_map(|line| line.strip_prefix(pack.id())?.strip_prefix(" | ")?.split_once(" | "));
        let (found, missed): (Vec<_>, Vec<_>) =
            cases.partition(|(typed, meant)| meant.split(' ').any(|code| codes(typed).contains(&code)));
        assert!(missed.len() * 9 <= found.len(), "{pack:?} misses {missed:?}");

        for (id, question) in edition.knowledge.questions() {
            assert!(codes(&question.text).contains(&&*edition.codes[id.index()]), "{}", question.text);
        }
        for nonsense in ["", " ?", "is it", "does it have a", "asdfgh", "xkcd zzz", "is it a glorp", "🙂"] {
            assert_eq!(codes(nonsense), [""; 0], "{nonsense}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gets_scores_in_order(typed in "(\\PC{0,9} |[a-zé]{1,14} |legs |it ){0,24}", wordings in "\\PC{0,40}") {
        let matcher = Matcher::new(&own_tree(), &format!("Is it big?|{wordings}"));
        let scores: Vec<_> = matcher.find(&typed, 5, &|_| 1.0).iter().map(|it| it.score).collect();
        prop_assert!(scores.len() <= 5 && scores.iter().all(|score| (0.0..=1.001).contains(score)));
        prop_assert!(scores.is_sorted_by(|a, b| a >= b));
    }
}
