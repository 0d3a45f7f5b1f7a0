//! Format version 1.

use twigged::knowledge::Kind;

use super::*;

fn check_all(trees: &[(Option<Pack>, Knowledge)]) {
    let [(Some(Pack::FIRST), animals), (None, lamp), (None, orchard)] = trees else {
        panic!("expected Animals and two trees of the player's own")
    };
    check_animals(animals);
    let outcome = lamp.tree().walk(|_| true).unwrap().leaf.things().next().unwrap();
    assert_eq!((lamp.kind(), lamp.note_of(outcome)), (Kind::Guide, "Let it cool first."));
    check_orchard(orchard, &formats::read(include_bytes!("../fixtures/v1/export.json")).unwrap());
}

#[test]
fn stored_state_opens() {
    let mut store = open_storage(include_str!("../fixtures/v1/storage.json"));
    check_all(&trees(&store.backup()));
    assert_eq!(store.set_aside(), []);
}

#[test]
fn a_backup_opens() {
    check_all(&trees(&open_backup(include_bytes!("../fixtures/v1/backup.json"))));
}

#[test]
fn links_open() {
    let trees = open_links(include_str!("../fixtures/v1/links.txt"));
    check_first_lesson(&trees[0].1);
    check_all(&trees[1..]);
}
