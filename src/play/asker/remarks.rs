//! What the sprig says while it keeps a secret.

use super::{Ending, Form, Mark, Reply, Round, Told};
use crate::play::{Lines, Mood, Remark, TURNS};

const OPENING: Lines = Lines(
    Mood::Secretive,
    &[
        "I've got one. Ask away!",
        "You'll never get this one.",
        "My leaves are sealed.",
        "Ready when you are.",
    ],
);
const COLD: Lines = Lines(
    Mood::Secretive,
    &[
        "My secret is safe.",
        "Keep them coming.",
        "I'm giving nothing away.",
        "Hee hee.",
        "What else?",
        "A long way to go.",
    ],
);
const WARM: Lines = Lines(
    Mood::Thinking,
    &[
        "Hmm. You're good at this.",
        "You're on to something.",
        "I don't like where this is going.",
        "Getting warmer…",
    ],
);
const HOT: Lines = Lines(
    Mood::Drooping,
    &["Is it hot in here?", "My leaves are trembling.", "You have all that you need…", "Please don't guess."],
);
const LEAP: Lines =
    Lines(Mood::Drooping, &["Ouch. Good question.", "How did you think of that?", "That was a big one."]);
const MISS: Lines = Lines(Mood::Gloating, &["Not that!", "Nice try.", "Ha! Guess again."]);
const CLOSE: Lines =
    Lines(Mood::Drooping, &["Phew! That was near.", "So close!", "You're in the right patch."]);
const WHICH: Lines = Lines(Mood::Drooping, &["But which kind?", "Yes… but which one?"]);
const OTHER_NAME: Lines = Lines(Mood::Thinking, &["One of its other names does."]);
const FREE: Lines =
    Lines(Mood::Thinking, &["Try another.", "Ask me something else.", "You've stumped me there."]);
const AGAIN: Lines = Lines(Mood::Secretive, &["I haven't changed my mind.", "Same as before!"]);
const HINT: Lines = Lines(Mood::Secretive, &["Psst…", "Just between us…", "You didn't hear it from me."]);
const LAST: Lines = Lines(Mood::Gloating, &["Last turn. What is it?", "One guess left!"]);
const QUICK: Lines =
    Lines(Mood::Beaten, &["Did you peek?", "That fast? I'm wilting.", "I thought that was a hard one!"]);
const SOLVED: Lines = Lines(Mood::Pleased, &["You twigged it!", "Well worked out!", "You got me!"]);
const KEPT: Lines = Lines(Mood::Gloating, &["I kept my secret!", "One to me!", "Tricky, wasn't it?"]);

/// A win in this many turns is a quick one.
const FEW_TURNS: usize = TURNS / 2;

impl Round {
    pub(super) fn remark(&self, latest: Option<&Told>, ending: Option<&Ending>) -> Remark {
        let lines = match (ending, latest) {
            (Some(Ending { is_solved: false, .. }), _) => KEPT,
            (Some(_), _) if self.saved.result().marks.len() <= FEW_TURNS => QUICK,
            (Some(_), _) => SOLVED,
            (None, None) => OPENING,
            _ if self.is_last_turn() => LAST,
            _ if self.repeated.is_some() => AGAIN,
            (None, Some(told)) => match (told.mark(), told.query.form) {
                (None, _) => FREE,
                (Some(Mark::Hint), _) => HINT,
                _ if told.reply == Reply::Close => CLOSE,
                (Some(Mark::Miss), _) => MISS,
                (Some(Mark::Yes), Form::Guess | Form::Kind) => WHICH,
                (Some(Mark::Sometimes), Form::Starts | Form::Ends) => OTHER_NAME,
                _ if self.remaining.has_leapt(told.reply) => LEAP,
                _ => match self.remaining.warmth() {
                    0.8.. => HOT,
                    0.45.. => WARM,
                    _ => COLD,
                },
            },
        };
        lines.pick(self.saved.id, self.saved.told.len())
    }
}
