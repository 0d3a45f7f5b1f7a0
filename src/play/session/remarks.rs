//! What Twigged says at each moment of a session. No line gives away what it has in mind.

use super::{Session, View};
use crate::knowledge::Answer;
use crate::play::Mood::{Beaten, Drooping, Gloating, Guessing, Listening, Pleased, Sure, Thinking};
use crate::play::{Engine, GUESSES, Lines, Prompt, Remark, TURNS};

/// The warmth from which Twigged feels sure.
const WARM: f32 = 0.6;
/// The turn from which it worries, unless it is sure.
const LATE: usize = 15;
/// The most turns of a win that it calls quick.
const QUICK: usize = 10;

const OPENING: Lines = Lines(
    Listening,
    &[
        "Got one? Don't tell me!",
        "Ready? Here I go.",
        "Picture it clearly…",
        "No changing your mind!",
        "I'm all ears. Well, leaves.",
    ],
);
const PONDERING: Lines = Lines(
    Thinking,
    &[
        "Hmm, let me think.",
        "Interesting…",
        "That rules out a few.",
        "Let me dig a little.",
        "I'll try another branch.",
        "The plot thickens.",
        "Good to know.",
        "Curious. Very curious.",
        "I'll get to the root of this.",
        "Now, I wonder…",
        "So many things it could be!",
        "Every answer helps.",
        "Noted. Next!",
    ],
);
const CLOSING_IN: Lines = Lines(
    Sure,
    &[
        "Ooh, I have an idea.",
        "Now we're getting somewhere.",
        "My leaves are tingling.",
        "I'm on to you.",
        "An idea is sprouting…",
        "Just checking something.",
        "I can almost see it.",
        "It can't hide for long.",
        "Aha. I thought so.",
        "Nearly twigged it…",
        "Warmer and warmer.",
    ],
);
const WORRIED: Lines = Lines(
    Drooping,
    &[
        "You picked a hard one.",
        "I'm running out of turns!",
        "I'm starting to wilt.",
        "Think, twig, think!",
        "Oh dear, oh dear.",
    ],
);
const AFTER_UNSURE: Lines = Lines(
    Listening,
    &[
        "No matter. Try this one.",
        "That was a tricky one.",
        "Never mind!",
        "I'll ask another way.",
        "Fair enough.",
    ],
);
const AFTER_MISS: Lines = Lines(
    Drooping,
    &[
        "Oh. I liked that guess.",
        "Wrong tree. Sorry!",
        "Pretend I never said that.",
        "No? Back to my roots.",
        "Ouch. Let me think again.",
    ],
);
const AFTER_CLOSE: Lines = Lines(
    Sure,
    &["Close? Ooh!", "Right tree, wrong branch.", "So near! Let me see…", "Something like it, then."],
);
const SURE_GUESS: Lines = Lines(
    Guessing,
    &["I've got it!", "Wait… I know!", "Drum roll, please!", "I can see it now!", "I'd bet a leaf on this."],
);
const WILD_GUESS: Lines =
    Lines(Guessing, &["I'll go out on a limb…", "Just a hunch…", "Here goes nothing!", "Worth a try…"]);
const NEXT_GUESS: Lines =
    Lines(Guessing, &["Then how about this?", "This time, surely!", "Let me try again.", "Aha! Then…"]);
const LAST_GUESS: Lines = Lines(Guessing, &["My last chance!", "Twigs crossed…", "It's now or never!"]);
const QUICK_WIN: Lines =
    Lines(Gloating, &["And with turns to spare!", "Quick, aren't I?", "I barely rustled a leaf."]);
const WIN: Lines = Lines(
    Gloating,
    &[
        "Not bad for a twig!",
        "I knew it all along.",
        "Go on, try a harder one.",
        "Please, no applause.",
        "Unbe-leaf-able, I know.",
    ],
);
const LATE_WIN: Lines =
    Lines(Pleased, &["Phew! What a re-leaf.", "Better late than never.", "You made me work for that."]);
const LOSS: Lines = Lines(
    Beaten,
    &[
        "You're too good for me!",
        "Well played. Very well played.",
        "I'm all out of ideas.",
        "Beaten, fair and square.",
    ],
);
const CURIOUS: Lines = Lines(
    Listening,
    &[
        "Tell me more!",
        "I want to know everything.",
        "I'm taking notes.",
        "You're a good teacher.",
        "Ooh, and this?",
    ],
);
const GRATEFUL: Lines = Lines(
    Pleased,
    &[
        "I just grew a little!",
        "I feel cleverer already.",
        "That's one for my tree.",
        "I love learning things!",
    ],
);

impl Session {
    /// What Twigged says while it shows `view`.
    pub fn remark(&self, engine: &Engine, view: &View) -> Remark {
        let mut turn = self.game.turns_used();
        let lines = match view {
            View::Asking(prompt) => self.lines_for(*prompt, engine.warmth(&self.game) >= WARM),
            View::Won { .. } if self.game.in_overtime() => LATE_WIN,
            View::Won { .. } if turn <= QUICK => QUICK_WIN,
            View::Won { .. } => WIN,
            View::Conceded { .. } | View::Naming { .. } => LOSS,
            View::Taught { .. } => GRATEFUL,
            View::More { answered, .. } => {
                turn += answered;
                CURIOUS
            }
            _ => CURIOUS,
        };
        lines.pick(self.game.id(), turn)
    }

    fn lines_for(&self, prompt: Prompt, is_warm: bool) -> Lines {
        let (game, turn) = (&self.game, self.game.turns_used());
        let misses = game.misses().count();
        match (prompt, game.turns().last().filter(|_| turn > 0)) {
            (Prompt::Guess(_), _) if !game.in_overtime() && (misses + 1 == GUESSES || turn + 1 == TURNS) => {
                LAST_GUESS
            }
            (Prompt::Guess(_), _) if misses > 0 => NEXT_GUESS,
            (Prompt::Guess(_), _) if is_warm => SURE_GUESS,
            (Prompt::Guess(_), _) => WILD_GUESS,
            (_, None) => OPENING,
            (_, Some(last)) if last.close_miss().is_some() => AFTER_CLOSE,
            (_, Some(last)) if last.miss().is_some() => AFTER_MISS,
            (_, Some(last)) if last.answer == Answer::Unsure => AFTER_UNSURE,
            _ if is_warm => CLOSING_IN,
            _ if (LATE..TURNS).contains(&turn) && !game.in_overtime() => WORRIED,
            _ => PONDERING,
        }
    }
}
