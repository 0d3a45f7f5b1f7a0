//! How Twigged feels, and a short line to say so.

use crate::knowledge::GameId;

/// How Twigged looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Waiting for the player.
    Listening,
    /// Far from an answer.
    Thinking,
    /// Closing in.
    Sure,
    /// Making a guess.
    Guessing,
    /// It has won.
    Gloating,
    /// Things are going badly.
    Drooping,
    /// Keeping a secret.
    Secretive,
    /// Glad for the player, or of a lesson.
    Pleased,
    /// It has lost.
    Beaten,
}

/// A mood and a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    /// How it looks.
    pub mood: Mood,
    /// What it says.
    pub line: &'static str,
}

/// All that Twigged might say at one kind of moment.
#[derive(Clone, Copy, Debug)]
pub struct Lines(pub Mood, pub &'static [&'static str]);

impl Lines {
    /// The remark for one turn of a game. Each game goes through the lines in an order of its own, so
    /// a reload changes nothing, and none comes twice running.
    pub fn pick(self, game: GameId, turn: usize) -> Remark {
        let mut lines = self.1.to_vec();
        fastrand::Rng::with_seed(game.0).shuffle(&mut lines);
        Remark { mood: self.0, line: lines.into_iter().cycle().nth(turn).unwrap_or_default() }
    }
}
