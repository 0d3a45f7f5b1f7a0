//! `twigged play`: games with a person, or with a program over JSON lines.

mod console;
mod person;
mod protocol;
mod save;
mod teach;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::output::{Outcome, Refusal};
use super::source::{Assumptions, load_assuming};
use crate::knowledge::{Edit, GameId};
use crate::play::{Engine, Game, Mode};
use console::Console;
use save::SaveFile;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A tree in any format, or builtin:animals or builtin:anything. It is never changed
    file: PathBuf,
    /// Walk the tree, instead of weighing every answer
    #[arg(long)]
    classic: bool,
    /// Keep the tree, with all that it learns, in this JSON file
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// Answer each line of JSON on standard input with one line
    #[arg(long)]
    json: bool,
    /// Learn nothing from the games
    #[arg(long)]
    frozen: bool,
    #[command(flatten)]
    assumptions: Assumptions,
}

pub(super) fn run(args: Args, out: &mut dyn Write) -> Outcome {
    if args.file == Path::new("-") {
        return Err(Refusal::new("play reads the answers from standard input, so the tree must be a file"));
    }
    let knowledge = load_assuming(&args.file, &args.assumptions)?;
    let save = args.save.map(|path| SaveFile::begin(&path, &args.file, &knowledge)).transpose()?;
    // A program gets the same games on every run, unless they are kept and so need ids of their own.
    let seed = if args.json && save.is_none() { 0 } else { RandomState::new().hash_one(()) };
    let mut session = Session {
        engine: Engine::new(knowledge),
        mode: if args.classic { Mode::Classic } else { Mode::Guesser },
        is_frozen: args.frozen,
        save,
        game_ids: fastrand::Rng::with_seed(seed),
    };
    let input = &mut io::stdin().lock();
    if args.json {
        protocol::serve(&mut session, input, out)
    } else {
        person::play(&mut session, Console::new(input, out))
    }
}

/// What lasts from one game to the next.
struct Session {
    engine: Engine,
    mode: Mode,
    is_frozen: bool,
    save: Option<SaveFile>,
    game_ids: fastrand::Rng,
}

impl Session {
    fn new_game(&mut self) -> Game {
        Game::new(self.mode, GameId(self.game_ids.u64(..)))
    }

    /// Makes a change and saves it, unless frozen.
    fn apply(&mut self, edit: Edit) -> Outcome {
        if self.is_frozen || !self.engine.apply(edit).map_err(Refusal::new)? {
            return Ok(());
        }
        self.save.as_ref().map_or(Ok(()), |save| save.write(self.engine.knowledge()))
    }

    fn learn_win(&mut self, game: &Game) -> Outcome {
        let lesson = self.engine.lesson_of_win(game, today());
        lesson.map_or(Ok(()), |lesson| self.apply(Edit::Learn(lesson)))
    }
}

/// Days since 1970.
fn today() -> u32 {
    const SECONDS_A_DAY: u64 = 24 * 60 * 60;
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| (since.as_secs() / SECONDS_A_DAY) as u32)
}
