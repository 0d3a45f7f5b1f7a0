//! Format version 2. Besides its trees, the player had unticked a thing, given up a daily puzzle, left a
//! third answer in a guide's outline, and deleted a tree.

use twigged::Guide;
use twigged::internals::play::asker::challenge::{Challenge, PREFIX};
use twigged::internals::play::asker::{SCORES, Scores};
use twigged::internals::store::Keep;

use super::*;

fn orchard() -> Knowledge {
    formats::read(include_bytes!("../fixtures/v2/export.json")).unwrap()
}

fn check_printer(printer: &Knowledge) {
    let guide = Guide::try_from(printer).unwrap();
    let top = guide.tree.root().unwrap();
    assert_eq!((&*guide.title, &*guide.introduction), ("Printer", "Have the **serial number** ready."));
    assert_eq!(guide.note(top), "1. Close the lid\n2. Read the logo");
    assert_eq!(Branch::BOTH.map(|answer| guide.label(top, answer)), ["Windows", "Mac"]);
    for answer in [true, false] {
        assert_eq!(guide.tree.walk(|_| answer).unwrap().leaf.note, "Write to help@example.com.");
    }
}

fn check_all(trees: &[(Option<Pack>, Knowledge)], exported: &Knowledge) {
    let [(Some(Pack::FIRST), animals), (None, printer), (None, orchard)] = trees else {
        panic!("expected Animals and two trees of the player's own")
    };
    check_animals(animals);
    check_printer(printer);
    check_orchard(orchard, exported);
}

fn check_backup(backup: &Backup) {
    check_all(&trees(backup), &orchard());
    assert_eq!(backup.trees[0].unticked, ["jubjub bird"]);
    let [unfinished] = &backup.trees[1].unfinished[..] else { panic!("expected one unfinished outline") };
    assert!(
        unfinished.text.contains("// Checked in spring.") && unfinished.text.ends_with("Linux: Ask around")
    );
    let scores = Scores::read(&backup.logs.iter().find(|(name, _)| name == SCORES).unwrap().1);
    let puzzle = backup.logs.iter().find_map(|(name, _)| scores.of(name)).unwrap();
    assert_eq!((puzzle.marks.len(), puzzle.is_solved(), puzzle.is_on_time), (1, false, true));
}

#[test]
fn stored_state_opens() {
    let mut store = open_storage(include_str!("../fixtures/v2/storage.json"));
    check_backup(&store.backup());
    assert_eq!(store.set_aside(), []);

    let deleted = store.recently_deleted().into_iter().find(|deleted| deleted.title == "Tools").unwrap();
    store.bring_back(&deleted, Keep::Nothing).unwrap();
    assert!(
        trees(&store.backup()).iter().any(|(_, tree)| lean(tree, "saw", "Is it sharp?") == Some(Branch::Yes))
    );
}

#[test]
fn a_backup_opens() {
    check_backup(&open_backup(include_bytes!("../fixtures/v2/backup.json")));
}

#[test]
fn links_open() {
    let trees = open_links(include_str!("../fixtures/v2/links.txt"));
    check_first_lesson(&trees[0].1);
    check_all(&trees[1..], &orchard().undated());
}

#[test]
fn an_exported_guide_opens() {
    check_printer(&formats::read(include_bytes!("../fixtures/v2/guide.json")).unwrap());
    check_printer(&formats::read(include_bytes!("../fixtures/v2/guide.outline.txt")).unwrap());
}

#[test]
fn a_challenge_opens() {
    let (_, payload) = include_str!("../fixtures/v2/challenge.txt").split_once(PREFIX).unwrap();
    let (_, round) = Challenge::read(payload).unwrap().open(&Editions::embedded()).unwrap();
    assert_eq!(round.secret, "snark");
}
