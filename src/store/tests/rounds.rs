//! Scores, and the games in which the player guesses.

use super::*;
use crate::play::asker::tests::{ask, round_for};
use crate::play::asker::{Day, Event, Occasion, Points, Puzzle, Round, SCORES, SavedRound, Scores};

fn play(tab: &mut TreeStore, occasion: Occasion, typed: &[&str]) -> SavedRound {
    let fresh = round_for(occasion, "dog");
    let mut round = Round::new(fresh.answerer().clone(), tab.resume_round(fresh.saved())).unwrap();
    for typed in typed {
        ask(&mut round, typed);
        tab.keep_round(round.saved());
    }
    round.saved().clone()
}

fn daily(is_on_time: bool) -> Occasion {
    Occasion::Daily(Day::FIRST, is_on_time)
}

fn scores(tab: &TreeStore) -> Scores {
    Scores::read(&tab.log(SCORES))
}

#[test]
fn two_tabs_that_add_at_once_lose_nothing() {
    let (disk, apart) = (Memory::default(), Memory::default());
    play(&mut disk.tab(None), daily(true), &["fur"]);
    // The second tab has not seen what the first does next.
    apart.0.borrow_mut().items = disk.items();
    play(&mut disk.tab(None), daily(true), &["bark"]);
    play(&mut apart.tab(None), daily(true), &["swim"]);
    disk.0.borrow_mut().items.extend(apart.items());

    assert_eq!(play(&mut disk.tab(None), daily(true), &["a dog"]).used(), 4);
    assert_eq!(disk.items().len(), 2, "one key for the game, and one for the scores");
}

#[test]
fn a_puzzle_begun_before_midnight_keeps_the_streak() {
    let mut tab = Memory::default().tab(None);
    play(&mut tab, daily(true), &["fur"]);
    assert_eq!(scores(&tab).puzzle(Day::FIRST, &tab.log_names()), Puzzle::UnderWay);
    play(&mut tab, daily(false), &["a dog"]);
    assert_eq!(scores(&tab).streak(Day(Day::FIRST.0 + 1)), 1);
}

#[test]
fn an_old_game_keeps_only_its_result_and_cannot_be_played_again() {
    let mut tab = Memory::default().tab(None);
    play(&mut tab, daily(true), &["fur", "a dog"]);
    (0..30).for_each(|link| _ = play(&mut tab, Occasion::Challenge(link), &["a dog"]));
    let old = play(&mut tab, daily(false), &[]);
    assert!(old.is_over() && old.told.is_empty() && old.result().marks.len() == 2);
    assert_eq!((tab.rounds().len(), scores(&tab).you_guess()), (30, Points { you: 31, twigged: 0 }));
}

#[test]
fn full_storage_keeps_what_it_had_and_gets_the_rest_later() {
    let disk = Memory::default();
    let mut tab = disk.tab(None);
    play(&mut tab, daily(true), &["fur"]);
    disk.limit(Some(disk.used()));
    play(&mut tab, daily(true), &["bark", "swim"]);
    assert_eq!(play(&mut disk.tab(None), daily(true), &[]).used(), 1);
    disk.limit(None);
    tab.flush();
    assert_eq!(play(&mut disk.tab(None), daily(true), &[]).used(), 3);
}

#[test]
fn a_backup_brings_scores_and_games_under_way_once() {
    let (_, _, mut old) = pets();
    play(&mut old, daily(true), &["a dog"]);
    let occasion = old.occasion();
    play(&mut old, occasion, &["fur"]);
    let file = old.backup().write(&Editions::embedded()).unwrap();

    let mut new = Memory::default().tab(None);
    play(&mut new, Occasion::Challenge(1), &["a dog"]);
    let restored = [(); 2].map(|()| backups::restore(&mut new, &file));
    assert!(restored[0].has_new_scores && !restored[1].has_new_scores);
    assert_eq!((scores(&new).you_guess().you, scores(&new).streak(Day::FIRST)), (2, 1));
    assert_eq!(new.rounds_of_open_tree(), []);
    new.open(restored[0].changed[0]).unwrap();
    assert_eq!(new.rounds_of_open_tree()[0].used(), 1);
}

#[test]
fn a_tree_carries_on_its_unfinished_game_and_then_picks_another_secret() {
    let mut tab = Memory::default().tab(None);
    let secret = |tab: &TreeStore, shown| tab.round(shown, GameId(1)).unwrap().saved().secret.clone();
    let mut round = tab.round(None, GameId(2)).unwrap();
    let (name, first) = (round.saved().name(), round.saved().secret.clone());
    round.handle(Event::Hint);
    tab.keep_round(round.saved());
    assert_eq!(secret(&tab, None), first);
    round.handle(Event::GiveUp);
    tab.keep_round(round.saved());
    assert_eq!(secret(&tab, Some(&name)), first);
    assert_ne!(tab.round(None, GameId(2)).unwrap().saved().secret, first);
}
