//! Several tabs on one tree.

use super::*;
use crate::formats::compact::same;

/// Runs `work` on a copy of storage, as a tab does whose writes have not reached the others yet.
/// The function returned delivers them.
fn out_of_touch(memory: &Memory, tree: TreeId, work: impl FnOnce(&mut TreeStore)) -> impl FnOnce() {
    let (before, view) = (memory.items(), Memory(Rc::new(RefCell::new(memory.0.borrow().clone()))));
    work(&mut view.tab(Some(tree)));
    move || {
        let after = view.items();
        before.keys().filter(|key| !after.contains_key(*key)).for_each(|key| memory.remove(key));
        for (key, value) in after.iter().filter(|(key, _)| !before.contains_key(*key)) {
            memory.set(key, value).unwrap();
        }
    }
}

#[test]
fn a_lesson_is_stored_before_any_flush() {
    let (memory, tree, mut tab) = pets();
    tab.apply(lesson(1)).unwrap();
    assert_eq!(games(&memory.tab(Some(tree))), 1);
}

#[test]
fn a_forgotten_game_is_forgotten_before_any_flush() {
    let (memory, tree, mut tab) = pets();
    tab.apply(lesson(1)).unwrap();
    let Edit::Learn(taught) = lesson(1) else { panic!("not a lesson") };
    tab.apply(Edit::Forget(just_a_cat("Pets").receipt_for(&taught))).unwrap();
    assert_eq!(games(&memory.tab(Some(tree))), 0);
}

#[test]
fn a_tree_deleted_elsewhere_stays_open_here_through_a_reload() {
    let (memory, tree, mut tab) = pets();
    teach(&mut tab, 0..3);
    memory.tab(None).delete(tree, KEEP).unwrap();
    tab.flush();
    assert_eq!((tab.id(), tab.standing(), tab.openings()), (tree, Standing::DeletedElsewhere, 0));
    assert_eq!((games(&tab), titles(&tab).len()), (3, 0));

    let mut reloaded = memory.tab(Some(tree));
    reloaded.visit_deleted(tree).unwrap();
    teach(&mut reloaded, 3..4);
    assert_eq!(games(&memory.tab(Some(tree))), 4);
    let deleted = reloaded.recently_deleted().remove(0);
    assert_eq!((reloaded.bring_back(&deleted, KEEP), titles(&reloaded).len()), (Ok(tree), 1));
}

#[test]
fn tabs_that_teach_in_turn_agree_without_reading_the_tree_again() {
    let (memory, tree, first) = pets();
    let mut tabs = [first, memory.tab(Some(tree))];
    for number in 0..100 {
        teach(&mut tabs[number as usize % 2], number..number + 1);
        tabs.iter_mut().for_each(TreeStore::sync);
    }
    let fresh = memory.tab(Some(tree));
    assert_eq!(games(&fresh), 100);
    assert!(
        tabs.iter()
            .all(|tab| tab.openings() == 0 && same(tab.engine().knowledge(), fresh.engine().knowledge()))
    );
    assert!(memory.keys().len() < 45, "old records are cleared away");
}

#[test]
fn a_stale_tab_catches_up_before_it_teaches() {
    let (memory, tree, mut stale) = pets();
    let mut busy = memory.tab(Some(tree));
    teach(&mut busy, 0..70);
    retitle(&mut busy, "Zoo");
    teach(&mut stale, 70..71);
    let fresh = memory.tab(Some(tree));
    assert_eq!((games(&fresh), titles(&fresh)), (71, vec!["Zoo".to_owned()]));
}

#[test]
fn a_stale_edit_keeps_lessons_that_it_has_not_seen() {
    let (memory, tree, mut stale) = pets();
    teach(&mut memory.tab(Some(tree)), 0..25);
    retitle(&mut stale, "Zoo");
    let fresh = memory.tab(Some(tree));
    assert_eq!((games(&fresh), titles(&fresh)), (25, vec!["Zoo".to_owned()]));
}

#[test]
fn a_stale_edit_becomes_a_copy_instead_of_replacing_a_newer_one() {
    let (memory, tree, mut stale) = pets();
    retitle(&mut memory.tab(Some(tree)), "Farm");
    retitle(&mut stale, "Zoo");
    assert_eq!(titles(&memory.tab(Some(tree))), ["Farm", "Zoo (from another tab)"]);
    assert_eq!(stale.take_copies(), ["Zoo (from another tab)"]);
    assert_eq!(stale.engine().knowledge().title(), "Farm");
}

#[test]
fn edits_saved_at_the_same_moment_are_both_kept() {
    let (memory, tree, mut tab) = pets();
    let deliver = out_of_touch(&memory, tree, |other| {
        ["Zoo", "Big zoo", "Huge zoo"].into_iter().for_each(|title| retitle(other, title))
    });
    retitle(&mut tab, "Farm");
    deliver();
    tab.sync();
    assert_eq!(titles(&tab), ["Huge zoo", "Farm (from another tab)"]);
}

#[test]
fn lessons_folded_at_the_same_moment_end_up_in_one_tree() {
    let (memory, tree, mut tab) = pets();
    let deliver = out_of_touch(&memory, tree, |other| teach(other, 0..25));
    teach(&mut tab, 25..50);
    deliver();
    tab.sync();
    assert_eq!((games(&tab), titles(&tab).len()), (50, 1));
}

#[test]
fn the_guesser_follows_undo_and_redo() {
    let (_, _, mut tab) = pets();
    let game = crate::play::Game::new(crate::play::Mode::Guesser, GameId(9));
    let suspects = |tab: &TreeStore| tab.engine().leaders(&game, 9).len();
    teach(&mut tab, 0..1);
    assert_eq!(suspects(&tab), 2);
    assert_eq!((tab.undo(), suspects(&tab)), (true, 1));
    assert_eq!((tab.redo(), suspects(&tab)), (true, 2));
}

#[test]
fn an_undone_lesson_stays_undone_everywhere() {
    let (memory, tree, mut tab) = pets();
    let mut other = memory.tab(Some(tree));
    teach(&mut tab, 0..2);
    other.sync();
    assert!(!other.undo(), "it is not this tab's to undo");
    assert!(tab.undo());
    tab.flush();
    other.sync();
    assert_eq!([games(&other), games(&memory.tab(Some(tree)))], [1, 1]);
    teach(&mut tab, 1..2);
    assert_eq!(games(&memory.tab(Some(tree))), 2, "the same game can be taught again");
}

#[test]
fn a_lesson_for_a_tree_just_deleted_elsewhere_brings_it_back() {
    let (memory, tree, mut tab) = pets();
    memory.tab(None).delete(tree, KEEP).unwrap();
    teach(&mut tab, 0..1);
    assert_eq!(games(&memory.tab(Some(tree))), 1);
}

#[test]
fn no_run_of_tabs_and_full_storage_loses_a_lesson() {
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (memory, tree, first) = pets();
        let mut tabs = [first, memory.tab(Some(tree)), memory.tab(Some(tree))];
        let mut taught = 0;
        for step in 0..150 {
            let tab = &mut tabs[random.usize(..3)];
            match random.u8(..20) {
                0 => memory.limit(Some(memory.used() + random.usize(..300))),
                1..=2 => memory.limit(None),
                3 => tab.apply(Edit::Retitle(format!("Title {step}"))).unwrap(),
                4..=6 => tab.sync(),
                7..=11 => tab.flush(),
                _ => {
                    tab.apply(lesson(taught)).unwrap();
                    taught += 1;
                }
            }
        }
        memory.limit(None);
        tabs.iter_mut().for_each(TreeStore::flush);
        let mut kept: Vec<_> = memory
            .tab(Some(tree))
            .backup()
            .trees
            .iter()
            .flat_map(|tree| tree.knowledge.games())
            .map(|game| game.id.0)
            .collect();
        kept.sort_unstable();
        kept.dedup();
        assert_eq!(kept.len() as u64, taught, "seed {seed}");
        assert!(tabs.iter().all(|tab| tab.refusal().is_none()));
    }
}
