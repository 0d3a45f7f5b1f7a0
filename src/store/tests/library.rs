//! The list of trees, visits and backups.

use super::*;
use crate::formats::compact::same;

const ANIMALS: TreeId = TreeId::Pack(Pack::Animals);

#[test]
fn trees_can_be_renamed_copied_deleted_and_brought_back() {
    let (memory, tree, mut tab) = pets();
    teach(&mut tab, 0..2);
    let copy = tab.duplicate(tree).unwrap();
    tab.rename(copy, "Zoo").unwrap();
    assert!(tab.rename(copy, " ").is_err());
    assert_eq!(titles(&memory.tab(Some(tree))), ["Pets", "Zoo"]);
    assert_eq!(memory.tab(Some(copy)).entry(tree).things, 3);

    let deleted = tab.delete(tree);
    assert_eq!((tab.current(), titles(&tab)), (Some(ANIMALS), vec!["Zoo".to_owned()]));
    tab.restore(deleted);
    assert_eq!((tab.current(), games(&tab), titles(&tab).len()), (Some(tree), 2, 2));
}

#[test]
fn a_built_in_tree_stores_only_additions_and_can_be_reset() {
    let memory = Memory::default();
    let (mut tab, mut other) = (memory.tab(None), memory.tab(None));
    assert_eq!(memory.used(), 0);
    teach(&mut tab, 0..21);
    assert!(memory.used() < 6_000);
    other.sync();
    assert!(same(other.engine().knowledge(), tab.engine().knowledge()));

    tab.delete(ANIMALS);
    other.sync();
    assert_eq!((games(&tab), games(&other), memory.used()), (0, 0, 0));
}

#[test]
fn a_visit_stores_nothing_until_it_is_kept_and_then_only_once() {
    let (memory, _, mut tab) = pets();
    let before = memory.items();
    for _ in 0..2 {
        tab.visit(just_a_cat("Shared"), None);
        teach(&mut tab, 0..1);
        assert!(titles(&tab).len() == 2 || memory.items() == before);
        tab.keep().unwrap();
    }
    assert_eq!(titles(&tab), ["Pets", "Shared"]);
    assert_eq!(games(&memory.tab(tab.current())), 1);
}

#[test]
fn a_backup_joins_what_was_played_since_and_restores_only_once() {
    let (_, _, mut old) = pets();
    old.open(ANIMALS).unwrap();
    teach(&mut old, 0..2);
    retitle(&mut old, "My animals");
    let backup = old.everything();

    let mut new = Memory::default().tab(None);
    teach(&mut new, 2..3);
    for (pack, knowledge) in [backup.clone(), backup].concat() {
        new.adopt(pack, knowledge);
    }
    assert_eq!((games(&new), new.engine().knowledge().title()), (3, "My animals"));
    assert_eq!(titles(&new), ["Pets"]);
}

#[test]
fn a_friends_lessons_do_not_bring_back_what_was_removed_from_a_built_in_tree() {
    let (mut mine, mut friends) = (Memory::default().tab(None), Memory::default().tab(None));
    mine.apply(Edit::RemoveThing(mine.engine().knowledge().find_thing("dog").unwrap())).unwrap();
    teach(&mut friends, 0..1);
    let theirs = mine.without_built_in_part(friends.engine().knowledge()).unwrap();
    assert_eq!((theirs.find_thing("dog"), theirs.games().len()), (None, 1));
    assert!(friends.without_built_in_part(mine.engine().knowledge()).is_none(), "it has edits too");
}
