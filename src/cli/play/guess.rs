//! `twigged guess`: finding the secret that the arguments name, and playing for it.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::asking::{self, Corrections};
use super::console::{Console, Talk, ending};
use super::save::SaveFile;
use super::today;
use crate::cli::output::{CommandError, CommandResult};
use crate::cli::source::{editions, load, pack_of};
use crate::knowledge::{GameId, Knowledge, LeftOut};
use crate::packs::EVERY_WORDING;
use crate::play::asker::challenge::{self, Challenge};
use crate::play::asker::{Answerer, Day, NoSecret, Occasion, Round, SavedRound};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// A guessing tree in any format, a built-in one such as builtin:animals, or a challenge link
    #[arg(required_unless_present = "daily")]
    file: Option<PathBuf>,
    /// Play today's puzzle, or that of a date such as 2027-01-31
    #[arg(long, value_name = "DATE", conflicts_with_all = ["file", "challenge", "seed"])]
    daily: Option<Option<String>>,
    /// Print a challenge link with this secret, instead of playing
    #[arg(long, value_name = "NAME", conflicts_with_all = ["seed", "save"])]
    challenge: Option<String>,
    /// Pick the same secrets on every run
    #[arg(long)]
    seed: Option<u64>,
    /// Let wrong answers be corrected after a game, and keep the tree in this JSON file
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
}

/// A tree made ready to answer, with the notes of the built-in tree that FILE names.
pub(super) fn answerer_for(knowledge: Knowledge, file: &Path) -> Answerer {
    Answerer::new(knowledge, editions().get_or_empty(pack_of(file)), EVERY_WORDING)
}

pub(in crate::cli) fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let file = args.file.unwrap_or_default();
    if let Some(name) = args.challenge {
        let written = challenge::write(
            &load(&file)?,
            editions().get_or_empty(pack_of(&file)),
            &LeftOut::default(),
            &name,
        );
        let (_, payload) = written.map_err(CommandError::new)?;
        return Ok(writeln!(out, "{}{payload}", challenge::PREFIX)?);
    } else if file == Path::new("-") {
        return Err(CommandError::new(
            "guess reads the questions from standard input, so the tree must be a file",
        ));
    }
    let payload = file.to_str().and_then(|text| text.split_once(challenge::PREFIX)).map(|parts| parts.1);
    let given = match (args.daily, payload) {
        (Some(date), _) => Some(puzzle(date.as_deref()).map_err(CommandError::new)?),
        (_, Some(payload)) => Some(in_link(payload)?),
        _ => None,
    };
    let knowledge =
        given.as_ref().map_or_else(|| load(&file), |round| Ok(round.answerer().knowledge().clone()))?;
    let save = args.save.map(|path| SaveFile::begin(&path, &file, &knowledge)).transpose()?;
    let (mut corrections, input) = (Corrections { knowledge, save }, &mut io::stdin().lock());
    let console = &mut Console::new(input, out);
    ending(match given {
        Some(round) => asking::play(round, &mut corrections, console),
        None => play_on(&file, args.seed, &mut corrections, console),
    })
}

fn puzzle(date: Option<&str>) -> Result<Round, NoSecret> {
    let today = today();
    let day = date.map_or(Some(today), Day::parse).ok_or(NoSecret::NoDate)?;
    if day > today {
        return Err(NoSecret::NotYet);
    }
    let answerer = Answerer::of_edition(editions().get_or_empty(Some(Day::pack())));
    answerer.puzzle(day, today).and_then(|saved| Round::new(Rc::new(answerer), saved))
}

fn in_link(payload: &str) -> CommandResult<Round> {
    let (answerer, saved) =
        Challenge::read(payload).and_then(|it| it.open(&editions())).map_err(CommandError::new)?;
    Round::new(answerer, saved).map_err(CommandError::new)
}

fn play_on(file: &Path, seed: Option<u64>, corrections: &mut Corrections, console: &mut Console) -> Talk {
    let mut ids = fastrand::Rng::with_seed(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    let mut secrets = Vec::new();
    loop {
        let (answerer, id) =
            (Rc::new(answerer_for(corrections.knowledge.clone(), file)), GameId(ids.u64(..)));
        let secret = answerer.pick_secret(id, &secrets).map_err(CommandError::new)?.to_owned();
        let occasion = Occasion::Tree(String::new(), answerer.knowledge().title().to_owned());
        let round =
            Round::new(answerer, SavedRound::new(occasion, id, &secret)).map_err(CommandError::new)?;
        secrets.push(secret);
        asking::play(round, corrections, console)?;
        if !console.confirm("Play again?")? {
            return Ok(());
        }
    }
}
