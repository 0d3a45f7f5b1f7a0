//! The largest built-in tree keeps its plain noes unlisted, and its questions' traits, whatever is done to it.

#![cfg(feature = "game")]

mod support;

use support::{lesson, taught};
use twigged::internals::formats::{self, compact, csv, json};
use twigged::internals::merging;
use twigged::internals::packs::{Edition, Editions, Pack};
use twigged::knowledge::{Answer, Edit, Knowledge, Merger, QuestionId, ThingId};

fn largest() -> Pack {
    Pack::all().max_by_key(|pack| pack.thing_count()).unwrap()
}

fn assert_sparse(tree: &Knowledge) {
    let listed: usize = tree.things().map(|(_, thing)| thing.facts.listed().len()).sum();
    let all: usize = tree.things().map(|(_, thing)| thing.facts.len()).sum();
    assert!(5 * listed < all, "{listed} of {all} facts are listed");
    assert_eq!(tree.flaws(), []);
}

/// Checks the traits of each question that both trees have, which must be nearly all.
fn assert_traits(tree: &Knowledge, original: &Knowledge) {
    let kept =
        original.questions().filter_map(|(_, it)| Some((tree.question(tree.find_question(&it.text)?)?, it)));
    let alike = kept.filter(|(kept, original)| kept.traits == original.traits).count();
    assert!(alike + 3 >= original.question_limit());
}

fn edited(edition: &Edition) -> Knowledge {
    let mut tree = edition.knowledge.clone();
    let edits = [
        lesson(1, "snark", "Is it hunted with thimbles?", tree.thing_text(ThingId(9))),
        Edit::Reword(QuestionId(1), "Is it reworded?".to_owned()),
        Edit::RemoveQuestion(QuestionId(20)),
        Edit::JoinQuestions(QuestionId(30), QuestionId(31)),
        Edit::JoinThings(ThingId(0), ThingId(1)),
        Edit::SetFact(ThingId(2), QuestionId(40), Answer::Unsure),
        Edit::RemoveThing(ThingId(3)),
    ];
    edits.into_iter().for_each(|edit| drop(tree.apply(edit).unwrap()));
    tree
}

#[test]
fn an_edited_tree_is_stored_and_exported_as_it_is() {
    let editions = Editions::embedded();
    let edition = editions.get(Some(largest())).unwrap();
    let tree = edited(edition);
    assert_sparse(&tree);
    let traits = |tree: &Knowledge| Vec::from_iter(tree.questions().map(|(_, it)| it.traits.clone()));
    assert_eq!(traits(&tree)[1], traits(&edition.knowledge)[1]);

    let stored = |edition| compact::read(&compact::write(&tree, edition), &editions).unwrap().knowledge;
    for copy in [stored(edition), stored(&Edition::empty()), json::read(&json::write(&tree)).unwrap()] {
        assert_sparse(&copy);
        assert_eq!(traits(&copy), traits(&tree));
        assert!(compact::same(&copy, &tree));
    }
}

#[test]
fn a_table_of_it_is_read_with_its_noes_unlisted() {
    assert_sparse(&formats::read(csv::write(&largest().load()).unwrap().as_bytes()).unwrap());
}

#[test]
fn it_merges_either_way_round() {
    let editions = Editions::embedded();
    let edition = editions.get(Some(largest())).unwrap();
    let (large, small) = (&edition.knowledge, &taught("Barks? dog Purrs? cat snark"));
    for (ours, theirs) in [(large, &edited(edition)), (large, small), (small, large)] {
        let mut merger = Merger::new(ours.clone()).unwrap();
        merging::add(&mut merger, theirs, &editions).unwrap();
        let merged = merger.finish().unwrap().knowledge;
        assert!(merged.find_thing("snark").is_some());
        assert_sparse(&merged);
        assert_traits(&merged, large);
    }
}

#[test]
fn json_names_the_exceptions_to_all_other_questions() {
    let read = |groups: &str| {
        json::read(&format!(
            r#"{{"type": "twigged-tree", "version": 2, "kind": "guessing", "tree": [],
            "questions": [{{"id": 9, "text": "A?"}}, {{"id": 2, "text": "B?"}}, {{"id": 3, "text": "C?"}}, {{"id": 4, "text": "D?"}}],
            "things": [{{"name": "cat", "facts": [{groups}]}}]}}"#
        ))
    };
    let others = r#"{"no": 5, "questions": [], "others_up_to": 4}"#;
    let tree = read(&format!(r#"{{"yes": 7, "questions": [2]}}, {{"questions": [3]}}, {others}"#)).unwrap();
    let facts = tree.facts_of(ThingId(0));
    assert_eq!(
        Vec::from_iter(facts.iter().map(|(id, tally)| (id.0, tally.yes, tally.no))),
        [(1, 7, 0), (3, 0, 5)]
    );
    assert!(read(&format!("{others}, {others}")).is_err());
    assert!(read(&others.replace('4', "5")).is_err());
}
