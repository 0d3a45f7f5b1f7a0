//! Recently deleted.

use super::*;
use crate::formats::compact::same;

const DAY: u64 = 24 * 60 * 60 * 1000;

fn bring_back_all(tab: &mut TreeStore) {
    for deleted in tab.recently_deleted() {
        tab.bring_back(&deleted, KEEP).unwrap();
    }
}

fn merge_in_game(tab: &mut TreeStore, number: u64) -> Deleted {
    let mut merged = tab.engine().knowledge().clone();
    merged.apply(lesson(number)).unwrap();
    tab.replace(merged, Reason::Merge, KEEP).unwrap()
}

fn game_ids(tab: &TreeStore) -> Vec<u64> {
    tab.engine().knowledge().games().iter().map(|game| game.id.0).collect()
}

#[test]
fn deleted_trees_and_resets_come_back_after_a_reload_with_what_was_taught_since() {
    let (memory, tree, mut tab) = pets();
    teach(&mut tab, 0..2);
    let before = tab.engine().knowledge().clone();
    tab.delete(tree, KEEP).unwrap();
    teach(&mut tab, 2..4);
    retitle(&mut tab, "Beasts");
    tab.delete(ANIMALS, KEEP).unwrap();
    teach(&mut tab, 4..5);

    let mut tab = memory.tab(None);
    bring_back_all(&mut tab);
    assert!(same(&tab.read(tree).unwrap(), &before));
    assert_eq!((game_ids(&tab), tab.engine().knowledge().title()), (vec![2, 3, 4], "Beasts"));
    assert_eq!((titles(&tab).len(), tab.recently_deleted()), (1, Vec::new()));
}

#[test]
fn a_deleted_tree_stays_for_thirty_days() {
    let (memory, tree, mut tab) = pets();
    tab.delete(tree, KEEP).unwrap();
    for now in [0, NOW + 30 * DAY - 1] {
        tab.expire(now);
        assert_eq!(tab.recently_deleted().len(), 1);
    }
    tab.expire(NOW + 30 * DAY);
    assert_eq!(memory.used(), 0);
}

#[test]
fn undoing_a_merge_at_once_leaves_no_trace_and_happens_once() {
    let (_, _, mut tab) = pets();
    let before = merge_in_game(&mut tab, 7);
    tab.bring_back(&before, KEEP).unwrap();
    assert!(same(tab.engine().knowledge(), &just_a_cat("Pets")));
    assert_eq!((tab.recently_deleted(), tab.bring_back(&before, KEEP)), (Vec::new(), Err(StoreError::Gone)));
}

#[test]
fn going_back_before_a_merge_keeps_later_games_and_can_itself_be_undone() {
    let (memory, tree, mut tab) = pets();
    merge_in_game(&mut tab, 7);
    teach(&mut tab, 8..9);
    let mut tab = memory.tab(Some(tree));
    bring_back_all(&mut tab);
    assert_eq!(game_ids(&tab), [8]);
    bring_back_all(&mut tab);
    assert_eq!(game_ids(&tab), [7, 8]);
}

#[test]
fn an_untouched_built_in_tree_comes_back_from_its_first_merge_on_a_later_visit() {
    let memory = Memory::default();
    let mut tab = memory.tab(Some(ANIMALS));
    let before = tab.engine().knowledge().clone();
    merge_in_game(&mut tab, 7);
    let mut tab = memory.tab(Some(ANIMALS));
    assert_eq!((game_ids(&tab), tab.recently_deleted().len()), (vec![7], 1));
    bring_back_all(&mut tab);
    assert!(same(tab.engine().knowledge(), &before));
}

#[test]
fn with_no_room_nothing_is_lost_unasked_and_deleting_still_makes_room() {
    let (memory, tree, mut tab) = pets();
    teach(&mut tab, 0..5);
    memory.limit(Some(0));
    let full = Some(StoreError::CannotKeep(WriteError::Full));
    assert_eq!(tab.delete(tree, KEEP).err(), full);
    assert_eq!(tab.replace(just_a_cat("Pets"), Reason::Rebuild, KEEP).err(), full);
    assert_eq!(games(&memory.tab(Some(tree))), 5);

    memory.limit(Some(memory.used()));
    tab.add(just_a_cat("Second"));
    assert_eq!(tab.delete(tree, KEEP).err(), full);
    let deleted = tab.delete(tree, Keep::Nothing).unwrap().unwrap();
    assert_eq!((tab.refusal(), titles(&memory.tab(None))), (None, vec!["Second".to_owned()]));
    tab.bring_back(&deleted, KEEP).unwrap();
    assert_eq!(tab.read(tree).unwrap().games().len(), 5);
}

#[test]
fn a_damaged_one_is_refused_and_can_be_discarded() {
    let (memory, tree, mut tab) = pets();
    tab.delete(tree, KEEP).unwrap();
    memory.keys().iter().for_each(|key| memory.set(key, "é").unwrap());
    let deleted = tab.recently_deleted().remove(0);
    assert_eq!(tab.bring_back(&deleted, KEEP), Err(StoreError::Damaged));
    tab.discard_deleted(&deleted);
    assert_eq!(memory.used(), 0);
}

#[test]
fn what_links_leave_out_follows_a_tree_and_goes_when_the_tree_has_gone_for_good() {
    let (memory, tree, mut tab) = pets();
    let has_list = |tree| memory.get(&left_out_key(tree)).as_deref() == Some("Grandma");
    memory.set(&left_out_key(tree), "Grandma").unwrap();
    let copy = tab.duplicate(tree).unwrap();
    assert!(has_list(copy));

    tab.delete(tree, KEEP).unwrap();
    assert!(has_list(tree));
    tab.expire(u64::MAX);
    assert!(!has_list(tree));

    let undo = tab.delete(copy, Keep::Nothing).unwrap().unwrap();
    assert!(memory.items().values().all(|value| !value.contains("Grandma")));
    assert!(has_list(tab.bring_back(&undo, KEEP).unwrap()));
}

#[test]
fn a_game_lasts_as_long_as_its_tree_can_come_back() {
    let (memory, tree, _) = pets();
    let (own, key) = (Memory::default(), settings::game_key(&tree.to_string()));
    let mut tab = memory.reloaded(&own, Some(tree));
    let games = || [&memory, &own].map(|area| area.get(&key).is_some());
    [&memory, &own].iter().for_each(|area| area.set(&key, "lemon").unwrap());

    let deleted = tab.delete(tree, KEEP).unwrap().unwrap();
    tab.bring_back(&deleted, KEEP).unwrap();
    assert_eq!(games(), [true, true]);
    let undo = tab.delete(tree, Keep::Nothing).unwrap().unwrap();
    tab.bring_back(&undo, KEEP).unwrap();
    assert_eq!(games(), [false, true]);
    tab.delete(tree, KEEP).unwrap();
    tab.expire(u64::MAX);
    assert_eq!(games(), [false, false]);
}

#[test]
fn bringing_back_the_tree_from_before_a_merge_keeps_the_merged_one() {
    let (_, _, mut tab) = pets();
    merge_in_game(&mut tab, 7);
    bring_back_all(&mut tab);
    assert!(game_ids(&tab).is_empty());
    bring_back_all(&mut tab);
    assert_eq!(game_ids(&tab), [7]);
    bring_back_all(&mut tab);
    assert!(game_ids(&tab).is_empty());
}
