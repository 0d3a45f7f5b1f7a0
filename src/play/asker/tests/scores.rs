//! Counting results, and streaks.

use super::*;
use crate::play::{Game, Mode};

/// A letter a day from the first: solved on time, solved late, missed, or not played.
fn scores(days: &str) -> Scores {
    let line = |(day, letter)| {
        let marks = vec![Mark::Yes, if letter == 'x' { Mark::Miss } else { Mark::Hit }];
        (letter != '.').then(|| Score { marks, is_on_time: letter != 'l' }.line(&Day(day).log_name()))
    };
    Scores::read(&Vec::from_iter((Day::FIRST.0..).zip(days.chars()).filter_map(line)))
}

#[test]
fn a_streak_is_of_puzzles_solved_on_their_day() {
    for (days, streak) in
        [("sss", 3), ("ss.", 2), ("s..", 0), ("ssx", 0), ("sxs", 1), ("sls", 1), ("sssss", 5)]
    {
        assert_eq!(scores(days).streak(Day(Day::FIRST.0 + 2)), streak, "{days}");
    }
    assert_eq!(scores("slx.").you_guess(), Points { you: 2, twigged: 1 });
}

#[test]
fn a_game_counts_once_and_as_it_last_stood() {
    let (game, mut lines) =
        (Game::new(Mode::Guesser, GameId(1)), vec!["asked x ?".to_owned(), "\u{0}".to_owned()]);
    for is_guessed in [true, true, false, true] {
        lines.extend(Scores::read(&lines).line_for(&game, is_guessed));
        let expected = Points { you: u32::from(!is_guessed), twigged: u32::from(is_guessed) };
        assert_eq!(Scores::read(&lines).twigged_guesses(), expected);
    }
    assert_eq!((lines.len(), Scores::read(&lines).you_guess()), (5, Points::default()));
}
