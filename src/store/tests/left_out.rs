//! Things unticked on Share.

use super::backups::restore;
use super::*;
use crate::formats::link;
use crate::packs::Edition;

fn untick(tab: &TreeStore, name: &str) {
    assert!(tab.untick(tab.id(), tab.engine().knowledge(), &[name.to_owned()]));
}

fn unticked(tab: &mut TreeStore, tree: TreeId) -> Vec<String> {
    let knowledge = tab.read(tree).unwrap();
    tab.unticked(tree, &knowledge)
}

#[test]
fn unticked_things_travel_in_a_backup_and_join_those_unticked_here() {
    let (_, _, mut old) = pets();
    teach(&mut old, 0..2);
    untick(&old, "pet 0");
    old.open(ANIMALS).unwrap();
    teach(&mut old, 2..4);
    untick(&old, "pet 3");
    let file = old.backup().write(&Editions::embedded()).unwrap();

    let mut new = Memory::default().tab(None);
    teach(&mut new, 4..5);
    untick(&new, "pet 4");
    let pets = restore(&mut new, &file).changed[1];
    assert_eq!(unticked(&mut new, pets), ["pet 0"]);
    let mut names = unticked(&mut new, ANIMALS);
    names.sort();
    assert_eq!(names, ["pet 3", "pet 4"]);
    assert_eq!(restore(&mut new, &file).changed, []);
}

#[test]
fn an_unticked_thing_that_cannot_be_found_is_reported() {
    let (_, _, mut old) = pets();
    untick(&old, "cat");
    let file = old.backup().write(&Editions::embedded()).unwrap();
    for wrong in [r#""tree": 1, "thing": "cat""#, r#""tree": 0, "thing": "dog""#, r#""tree": 0"#] {
        let backup = backups::read(&file.replace(r#""tree": 0, "thing": "cat""#, wrong));
        assert_eq!((backup.trees.len(), backup.left_out.len()), (1, 1), "{wrong}");
    }
}

#[test]
fn unticked_things_follow_the_copy_made_when_two_tabs_conflict() {
    let (memory, tree, mut tab) = pets();
    untick(&tab, "cat");
    let mut stale = memory.tab(Some(tree));
    retitle(&mut tab, "Farm");
    retitle(&mut stale, "Zoo");
    let copy = tab.entries().into_iter().find(|entry| entry.title == "Zoo (from another tab)").unwrap();
    assert_eq!(unticked(&mut memory.tab(None), copy.id), ["cat"]);
}

#[test]
fn what_is_unticked_on_a_visit_is_stored_only_with_the_tree() {
    let (memory, own) = (Memory::default(), Memory::default());
    let tree = TreeId::of_link(&link::write(&just_a_cat("Shared"), &Edition::empty()), None);
    let mut tab = memory.reloaded(&own, None);
    tab.visit(tree, just_a_cat("Shared")).unwrap();
    assert!(tab.set_left_out(&serde_json::from_str(r#"{"names":["cat"],"games":[]}"#).unwrap()));
    tab.flush();
    assert_eq!(memory.used(), 0);
    teach(&mut tab, 0..1);
    assert_eq!(unticked(&mut memory.tab(None), tree), ["cat"]);
}

#[test]
fn unticked_things_stay_so_when_merged_into_another_tree() {
    let (_, pets, mut tab) = pets();
    teach(&mut tab, 0..2);
    untick(&tab, "pet 1");
    let (merged, farm) = (tab.read(pets).unwrap(), tab.add(just_a_cat("Farm")));
    tab.replace(merged, Reason::Merge, KEEP).unwrap();
    assert_eq!(unticked(&mut tab, farm), ["pet 1"]);
}
