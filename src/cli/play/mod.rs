//! `twigged play`: games with a person, or with a program over JSON lines.

mod asking;
mod console;
pub(super) mod guess;
mod guide;
mod person;
mod protocol;
mod quit;
mod save;
mod teach;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::output::{CommandError, CommandResult};
use super::source::{Assumptions, load_assuming};
use crate::knowledge::{Edit, EditError, GameId};
use crate::play::asker::{Answerer, Day};
use crate::play::{Engine, Game, Host, Mode, Session};
use console::Console;
use save::SaveFile;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A tree in any format, or builtin:animals, builtin:characters or builtin:anything. It is never changed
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

pub(super) fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    if args.file == Path::new("-") {
        return Err(CommandError::new(
            "play reads the answers from standard input, so the tree must be a file",
        ));
    }
    let knowledge = load_assuming(&args.file, &args.assumptions)?;
    let save = args.save.map(|path| SaveFile::begin(&path, &args.file, &knowledge)).transpose()?;
    // A program gets the same games on every run, unless they are kept and so need ids of their own.
    let seed = if args.json && save.is_none() { 0 } else { RandomState::new().hash_one(()) };
    let mut run = Run {
        games_at_start: knowledge.games().len(),
        engine: Engine::new(knowledge),
        source: args.file,
        mode: if args.classic { Mode::Classic } else { Mode::Guesser },
        is_frozen: args.frozen,
        save,
        is_saved: true,
        answerer: None,
        game_ids: fastrand::Rng::with_seed(seed),
    };
    let input = &mut io::stdin().lock();
    if args.json {
        protocol::serve(&mut run, input, out)
    } else {
        person::play(&mut run, Console::new(input, out))
    }
}

/// What lasts from one game to the next.
struct Run {
    engine: Engine,
    source: PathBuf,
    games_at_start: usize,
    mode: Mode,
    is_frozen: bool,
    save: Option<SaveFile>,
    /// Whether the knowledge is as it was last read or written.
    is_saved: bool,
    /// Made for the first `suggest` since the knowledge last changed.
    answerer: Option<Answerer>,
    game_ids: fastrand::Rng,
}

impl Run {
    fn new_session(&mut self) -> Session {
        Session::new(Game::new(self.mode, self.new_game_id()), &self.engine)
    }

    fn games_learned(&self) -> usize {
        self.engine.knowledge().games().len() - self.games_at_start
    }

    /// Writes any change to the file, if there is one.
    fn save(&mut self) -> CommandResult {
        if let Some(save) = self.save.as_ref().filter(|_| !self.is_saved) {
            save.write(self.engine.knowledge())?;
            self.is_saved = true;
        }
        Ok(())
    }
}

impl Host for Run {
    fn with_engine<T>(&self, look: impl FnOnce(&Engine) -> T) -> T {
        look(&self.engine)
    }

    fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        if !self.is_frozen && self.engine.apply(edit)? {
            (self.is_saved, self.answerer) = (false, None);
        }
        Ok(())
    }

    fn new_game_id(&mut self) -> GameId {
        GameId(self.game_ids.u64(..))
    }

    fn today(&self) -> u32 {
        today().0
    }
}

/// The date where the player is, as on the page.
fn today() -> Day {
    Day::of(chrono::Local::now().date_naive()).unwrap_or(Day::FIRST)
}
