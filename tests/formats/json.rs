//! Twigged's own JSON, and backups.

use twigged::Branch;
use twigged::internals::formats::{self, Choices, Contents, backup, compact, json};
use twigged::internals::packs::{Editions, Pack};
use twigged::knowledge::{Answer, Distinction, Edit, GameId, Kind, Knowledge, Lesson, Name};

use crate::support::{chain, taught, tree, words};
use crate::{assert_refused, read};

/// Version 1 with every field in use. Every later release must read this.
const WHOLE: &str = r#"{
  "type": "twigged-tree",
  "version": 2,
  "title": "Sky",
  "kind": "guessing",
  "questions": [
    {"id": 1, "text": "Is it alive?", "aliases": ["Does it live?"]},
    {"id": 2, "text": "Does it hoot?"}
  ],
  "things": [
    {"name": "Moon", "article": "the", "aliases": ["Luna"], "emoji": "🌙", "note": "Far\naway \u001b", "popularity": 7},
    {"name": "owl", "facts": [{"yes": 400, "no": 0, "questions": [1,2]}]},
    {"name": "bat", "facts": [{"yes": 85, "no": 15, "questions": [1]}, {"yes": 0, "no": 100, "questions": [2]}]}
  ],
  "tree": [
    {"question": "Is it alive?"},
    {"if": "yes", "things": ["owl", "bat"], "witnessed": [true, false]},
    {"if": "no", "question": "Does it hoot?"},
    {"if": "yes"},
    {"if": "no", "things": ["Moon"]}
  ],
  "games": [
    {"id": "00000000000000ff", "day": 20000, "guessed": false, "turns": 3, "thing": "bat", "answers": [[1,"probably"], [2,"no"]], "contrast": {"question": 2, "rival": "owl"}}
  ]
}
"#;

fn teach(knowledge: &mut Knowledge, thing: &str, rival: &str, answers: &[(&str, Answer)]) {
    let lesson = Lesson {
        id: GameId(1),
        day: 20_000,
        guessed: false,
        turns: 2,
        thing: Name::new(thing),
        is_distinct: false,
        answers: answers.iter().map(|&(question, answer)| (question.to_owned(), answer)).collect(),
        distinction: Some(Distinction {
            question: "Is it new?".to_owned(),
            answer: Branch::Yes,
            rival: rival.to_owned(),
        }),
    };
    knowledge.apply(Edit::Learn(lesson)).unwrap();
}

#[test]
fn every_field_is_read_and_written_back() {
    let knowledge = read(WHOLE);
    assert_eq!(words(&knowledge), "Is it alive? owl/bat Does it hoot? _ Moon");
    assert_eq!(knowledge.thing(knowledge.find_thing("luna").unwrap()).unwrap().name.phrase(), "the Moon");
    assert_eq!(json::write(&knowledge), WHOLE);
}

#[test]
fn spacing_and_order_of_keys_do_not_matter() {
    let sorted: serde_json::Value = serde_json::from_str(WHOLE).unwrap();
    assert_eq!(json::write(&read(sorted.to_string())), WHOLE);
}

#[test]
fn a_lesson_changes_few_lines_and_leaves_no_trace_once_forgotten() {
    let mut knowledge = taught(&chain(500));
    let before = json::write(&knowledge);
    teach(&mut knowledge, "newt", "t0", &[("q0?", Answer::Yes)]);
    let after = json::write(&knowledge);
    let changed = after.lines().filter(|line| !before.lines().any(|old| old == *line)).count();
    assert!((5..=10).contains(&changed), "{changed} lines changed");

    let receipt = taught(&chain(500)).receipt_for(&knowledge.lesson_of(&knowledge.games()[0]));
    knowledge.apply(Edit::Forget(receipt)).unwrap();
    assert_eq!(json::write(&knowledge), before);
}

#[test]
fn damage_is_refused_at_its_line() {
    let damaged = |old: &str, new: &str| {
        assert!(WHOLE.contains(old));
        WHOLE.replacen(old, new, 1)
    };
    assert_refused(damaged("\"version\": 2", "\"version\": 3, \"wings\": 2"), 3, "newer Twigged");
    assert_refused(damaged("\"popularity\"", "\"popularty\""), 11, "“popularty” is not one of the fields");
    assert_refused(damaged("\"id\": 2", "\"id\": 1"), 8, "two questions have the id 1");
    assert_refused(damaged("\"name\": \"bat\"", "\"name\": \"an Owl\""), 13, "listed twice");
    assert_refused(damaged("[1,2]", "[1,9]"), 12, "no question has the id 9");
    assert_refused(damaged("400", "-4"), 12, "a whole number");
    assert_refused(damaged("[\"Moon\"]", "[\"Sun\"]"), 20, "“Sun” is not among the things");
    assert_refused(damaged("{\"if\": \"yes\"},\n", ""), 19, "a “Yes” branch belongs here");
    assert_refused(
        damaged("{\"if\": \"yes\"}", "{\"question\": \"Is it alive?\"}, {}"),
        20,
        "the tree ends here",
    );
    assert_refused(damaged("[\"Moon\"]}", "[\"Moon\"]}, {}"), 20, "already complete");
    assert_refused(damaged("[true, false]", "[true]"), 17, "for each thing");
    assert_refused(damaged("\"rival\": \"owl\"", "\"rival\": \"bat\""), 0, "game 1");
    assert_refused(&WHOLE[..WHOLE.find("\"tree\"").unwrap()], 15, "cut off");
}

#[test]
fn the_largest_built_in_tree_comes_back_whole() {
    let anything = Pack::from_id("anything").unwrap().load();
    assert!(compact::same(&read(json::write(&anything)), &anything));
}

#[test]
fn a_backup_holds_own_trees_whole_and_only_the_additions_to_built_in_ones() {
    let mut animals = Pack::FIRST.load();
    teach(&mut animals, "snark", "cat", &[]);
    let entries =
        [(None, read(WHOLE)), (Some(Pack::FIRST), animals), (None, tree(Kind::Guide, "On? Wait _"))];
    let trees = entries.iter().cloned().map(|(base, knowledge)| backup::Tree {
        base,
        is_built_in: base.is_some(),
        knowledge,
        unfinished: Vec::new(),
        unticked: Vec::new(),
    });
    let file =
        backup::Backup { trees: trees.collect(), ..Default::default() }.write(&Editions::embedded()).unwrap();
    assert!(file.len() < 2 * WHOLE.len());

    let Ok(Contents::Backup(restored)) =
        formats::import(file.as_bytes(), Choices::default(), &Editions::embedded())
    else {
        panic!()
    };
    assert_eq!(restored.trees.len(), entries.len());
    assert!(
        restored.trees.iter().zip(&entries).all(|(a, b)| a.base == b.0 && compact::same(&a.knowledge, &b.1))
    );
    assert_refused(file, 0, "a backup of 3 trees");
}
