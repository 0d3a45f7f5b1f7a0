//! A game as text, so that it outlives a reload or an edit.
//!
//! Prompts are saved as hashes of their words, because ids do not survive either.

use std::collections::HashMap;

use super::classic::Walker;
use super::{Engine, Game, Mode, Prompt, Turn};
use crate::knowledge::{Answer, GameId, Kind};

const VERSION: &str = "1";

impl Engine {
    /// The game as one line of text.
    pub fn save(&self, game: &Game) -> String {
        let flags = [(game.mode == Mode::Classic, 'c'), (game.in_overtime, 'o'), (game.stopped, 's')];
        let flags: String = flags.into_iter().filter_map(|(set, flag)| set.then_some(flag)).collect();
        let mut text = format!("{VERSION};{:x};{flags};{};", game.id.0, game.head_start);
        self.write_turns(&mut text, game.turns.iter().copied());
        text.push(';');
        let corrections =
            game.corrections.iter().map(|&(question, answer)| Turn { prompt: Prompt::Ask(question), answer });
        self.write_turns(&mut text, corrections);
        text
    }

    /// As much of a saved game as still makes sense, or `None` if the text is no saved game.
    pub fn resume(&self, text: &str) -> Option<Game> {
        let fields: Vec<&str> = text.split(';').collect();
        let &[VERSION, id, flags, head_start, turns, corrections] = fields.as_slice() else { return None };
        let mode = if flags.contains('c') { Mode::Classic } else { Mode::Guesser };
        let mut game = Game::new(mode, GameId(u64::from_str_radix(id, 16).ok()?));
        let (turns, corrections) = (read_turns(turns)?, read_turns(corrections)?);

        // A lesson reshapes the tree, so the game that taught it no longer walks it.
        let must_walk = self.walks(&game) && self.record_of(&game).is_none();
        game.turns = if must_walk { self.walk_again(&turns) } else { self.look_up(&turns) };
        game.head_start = head_start.parse::<usize>().ok()?.min(game.turns.len());
        game.in_overtime = flags.contains('o') && game.is_out_of_turns();
        game.stopped = flags.contains('s');
        for turn in self.look_up(&corrections) {
            if let Prompt::Ask(question) = turn.prompt {
                game.correct(question, Some(turn.answer));
            }
        }
        Some(game)
    }

    fn write_turns(&self, text: &mut String, turns: impl Iterator<Item = Turn>) {
        use std::fmt::Write;
        for turn in turns {
            // Writing to a string cannot fail.
            let _ = write!(text, "{}{:x} ", turn.answer as u8, self.fingerprint(turn.prompt));
        }
    }

    /// The longest beginning of the game that the tree would still play the same way.
    fn walk_again(&self, saved: &[(u32, Answer)]) -> Vec<Turn> {
        let mut walker = Walker::new(self.knowledge());
        let is_playable =
            |prompt: &Prompt| self.knowledge().kind() == Kind::Guessing || matches!(prompt, Prompt::Ask(_));
        let turns = saved.iter().map_while(|&(fingerprint, answer)| {
            let prompt = walker
                .prompt()
                .filter(is_playable)
                .filter(|&prompt| self.fingerprint(prompt) == fingerprint)?;
            walker.advance(answer);
            Some(Turn { prompt, answer })
        });
        turns.collect()
    }

    /// The turns whose question or thing still exists.
    fn look_up(&self, saved: &[(u32, Answer)]) -> Vec<Turn> {
        if saved.is_empty() {
            return Vec::new();
        }
        let questions = self.knowledge().questions().map(|(id, _)| Prompt::Ask(id));
        let things = self.knowledge().things().map(|(id, _)| Prompt::Guess(id));
        let mut prompts: HashMap<u32, Option<Prompt>> =
            saved.iter().map(|&(fingerprint, _)| (fingerprint, None)).collect();
        for prompt in questions.chain(things) {
            prompts.entry(self.fingerprint(prompt)).and_modify(|found| *found = Some(prompt));
        }
        let turns = saved
            .iter()
            .filter_map(|&(fingerprint, answer)| Some(Turn { prompt: prompts[&fingerprint]?, answer }));
        turns.collect()
    }

    /// FNV-1a, whose values, unlike those of std's hashers, will never change.
    fn fingerprint(&self, prompt: Prompt) -> u32 {
        let (tag, text) = match prompt {
            Prompt::Ask(question) => (b'?', self.knowledge().question_text(question)),
            Prompt::Guess(thing) => (b'!', self.knowledge().thing_text(thing)),
        };
        text.bytes()
            .chain([tag])
            .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

fn read_turns(text: &str) -> Option<Vec<(u32, Answer)>> {
    let turns = text.split_terminator(' ').map(|turn| {
        let (answer, fingerprint) = turn.split_at_checked(1)?;
        Some((u32::from_str_radix(fingerprint, 16).ok()?, *Answer::ALL.get(answer.parse::<usize>().ok()?)?))
    });
    turns.collect()
}
