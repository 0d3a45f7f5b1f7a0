//! Twigged's moods follow the game, and its lines vary but keep still for a reload.

use std::collections::HashSet;

use twigged::internals::play::{Event, Mood, Remark};
use twigged::knowledge::Answer;

use super::Tab;
use super::support::chain;

fn remark(tab: &Tab) -> Remark {
    tab.session.remark(&tab.open.engine, &tab.view())
}

#[test]
fn the_mood_follows_the_game() {
    let mut tab = Tab::guesser();
    assert_eq!(remark(&tab).mood, Mood::Listening);
    assert_eq!(remark(tab.answer("y")).mood, Mood::Thinking);
    assert_eq!(remark(tab.reach_guess("y")).mood, Mood::Guessing);
    assert_eq!(remark(tab.answer("y")).mood, Mood::Gloating);
    assert_eq!(remark(tab.send(Event::Tell)).mood, Mood::Beaten);
    assert_eq!(remark(tab.enter("owl").send(Event::SkipQuestion)).mood, Mood::Pleased);

    let mut tab = Tab::classic("yellow? banana red? apple plum");
    assert_eq!(remark(tab.answer("pn")).mood, Mood::Drooping);
    assert_eq!(remark(tab.send(Event::Back).send(Event::Answer(Answer::CLOSE))).mood, Mood::Sure);
}

#[test]
fn a_line_outlasts_back_and_a_reload_and_never_comes_twice_running() {
    let mut tab = Tab::classic(&chain(25));
    while tab.showing() != "Conceded" {
        let said = remark(&tab);
        assert_ne!(remark(tab.answer("n")).line, said.line);
        assert_eq!(remark(tab.send(Event::Back).reload()), said);
        tab.answer("n");
    }
}

#[test]
fn games_open_with_different_lines() {
    let mut tab = Tab::classic("yellow? banana apple");
    let openings: HashSet<_> = (0..20).map(|_| remark(tab.start()).line).collect();
    assert!(openings.len() > 3, "{openings:?}");
}
