//! The list of trees.

use super::*;
use crate::formats::compact::same;

#[test]
fn trees_can_be_renamed_copied_deleted_and_brought_back() {
    let (memory, tree, mut tab) = pets();
    teach(&mut tab, 0..2);
    let copy = tab.duplicate(tree).unwrap();
    tab.rename(copy, "Zoo").unwrap();
    assert!(tab.rename(copy, " ").is_err());
    assert_eq!(titles(&memory.tab(Some(tree))), ["Pets", "Zoo"]);
    assert_eq!(memory.tab(Some(copy)).entry(tree).things, 3);

    let deleted = tab.delete(tree, KEEP).unwrap().unwrap();
    assert_eq!((tab.current(), titles(&tab)), (Some(ANIMALS), vec!["Zoo".to_owned()]));
    tab.bring_back(&deleted, KEEP).unwrap();
    tab.open(tree).unwrap();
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

    tab.delete(ANIMALS, Keep::Nothing).unwrap();
    other.sync();
    assert_eq!((games(&tab), games(&other), memory.used()), (0, 0, 0));
}

#[test]
fn no_two_trees_are_listed_alike() {
    let (memory, tree, mut tab) = pets();
    let copies = [(); 2].map(|()| tab.duplicate(tree).unwrap());
    let second = tab.add(just_a_cat("Pets"));
    tab.add(just_a_cat("Pets"));
    tab.add(just_a_cat("Zoo"));
    retitle(&mut tab, "Animals");
    assert_eq!(tab.rename(copies[0], "Pets "), Err(StoreError::NameTaken("Pets".to_owned())));
    assert_eq!(titles(&tab), ["Pets", "Pets (copy)", "Pets (copy 2)", "Pets (2)", "Pets (3)", "Animals (2)"]);

    tab.delete(second, KEEP).unwrap();
    assert_eq!(titles(&memory.tab(None))[3], "Pets (3)", "a name does not pass to another tree");
}

#[test]
fn a_tree_is_known_again_under_another_title() {
    let (_, tree, mut tab) = pets();
    assert_eq!(tab.twin_of(&just_a_cat("Zoo")).map(|twin| twin.id), Some(tree));
    assert_eq!(tab.adopt(&just_a_cat("Pets")), tree);
    teach(&mut tab, 0..1);
    assert_eq!(tab.twin_of(&just_a_cat("Pets")), None);
}

#[test]
fn a_copy_of_a_built_in_tree_is_stored_and_backed_up_as_its_difference() {
    let memory = Memory::default();
    let mut tab = memory.tab(None);
    teach(&mut tab, 0..3);
    let copy = tab.duplicate(ANIMALS).unwrap();
    let mut tab = memory.tab(Some(copy));
    teach(&mut tab, 3..4);
    assert_eq!((tab.current(), tab.pack(), games(&tab)), (Some(copy), Some(Pack::FIRST), 4));
    assert!(memory.used() < 3_000 && tab.backup().write(&Editions::embedded()).unwrap().len() < 2_000);
}

#[test]
fn an_outcome_in_several_places_is_counted_once() {
    let text = "Guide: Lamp\nOn?\n  Yes: Read\n  No: Day?\n    Yes: Read\n    No: Sleep\n";
    let (memory, guide) = (Memory::default(), crate::formats::read(text.as_bytes()).unwrap());
    let mut tab = memory.tab(None);
    let tree = tab.add(guide.clone());
    assert_eq!([tab.entry(tree).things, memory.tab(None).entry(tree).things], [2, 2]);
    assert_eq!(memory.tab(None).adopt(&guide), tree);
}
