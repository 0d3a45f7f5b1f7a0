//! `twigged simulate`: plays a tree against a simulated player, and prints how often it wins.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::output::{CommandError, CommandResult, harmless};
use super::progress::Progress;
use super::source::load;
use crate::knowledge::wording::grouped;
use crate::knowledge::{Kind, Knowledge};
use crate::play::simulate::{Played, Player, Rules, Score};
use crate::play::{Engine, Mode, Prompt};

const GAMES_A_REPORT: usize = 100;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A guessing tree in any format, `-` for standard input, or builtin:animals, builtin:characters or builtin:anything
    file: PathBuf,
    /// Take secrets and answers from this table or tree, not from FILE. Several players take turns
    #[arg(long, value_name = "TABLE")]
    player: Vec<PathBuf>,
    /// The share of answers given the wrong way round, such as 0.05 or 5%
    #[arg(long, value_name = "RATE", default_value = "0", value_parser = rate, allow_hyphen_values = true)]
    slip: f32,
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed plays the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw secrets by how often people think of them, not evenly
    #[arg(long)]
    popular: bool,
    /// Walk the tree, without the guesser
    #[arg(long)]
    classic: bool,
    /// Learn from each game, in memory. The player teaches a question when asked for one
    #[arg(long)]
    learn: bool,
    /// Print these games, turn by turn
    #[arg(long, value_name = "GAMES")]
    show: Option<Shown>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Shown {
    All,
    Lost,
}

fn rate(text: &str) -> Result<f32, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let rate = number.trim().parse().ok().map(|number: f32| number / whole);
    rate.filter(|rate| (0.0..=1.0).contains(rate)).ok_or("give a share from 0 to 1, such as 0.05 or 5%")
}

pub(super) fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let knowledge = load_guessing(&args.file)?;
    let players: Vec<Player> = if args.player.is_empty() {
        vec![player(knowledge.clone(), &args.file)?]
    } else {
        args.player.iter().map(|file| player(load_guessing(file)?, file)).collect::<CommandResult<_>>()?
    };
    let mode = if args.classic { Mode::Classic } else { Mode::Guesser };
    let rules = Rules { mode, slip: args.slip, by_popularity: args.popular, learns: args.learn };

    let mut engine = Engine::new(knowledge);
    let mut random = fastrand::Rng::with_seed(args.seed);
    let mut score = Score::default();
    // Games that are printed show the progress themselves.
    let progress = args.show.is_none().then(Progress::new);
    for player in players.iter().cycle().take(args.games as usize) {
        if let Some(progress) = progress.as_ref().filter(|_| score.games % GAMES_A_REPORT == 0) {
            progress.show(&format!(
                "Played {} of {} games…",
                grouped(score.games),
                grouped(args.games as usize)
            ));
        }
        let played = player.play(&mut engine, rules, &mut random).map_err(CommandError::new)?;
        score.add(&played);
        if args.show == Some(Shown::All) || args.show == Some(Shown::Lost) && !played.won {
            write_game(engine.knowledge(), &played, out)?;
        }
    }
    drop(progress);
    write_score(score, out)
}

fn load_guessing(file: &Path) -> CommandResult<Knowledge> {
    let knowledge = load(file)?;
    if knowledge.kind() == Kind::Guide {
        return Err(CommandError::new(format!(
            "{}: this is a guide, which has nothing to guess",
            file.display()
        )));
    }
    Ok(knowledge)
}

fn player(beliefs: Knowledge, file: &Path) -> CommandResult<Player> {
    Player::new(beliefs)
        .ok_or_else(|| CommandError::new(format!("{}: there is no thing to think of", file.display())))
}

fn write_game(knowledge: &Knowledge, played: &Played, out: &mut dyn Write) -> CommandResult {
    writeln!(out, "{}: {}", harmless(played.secret.text()), if played.won { "won" } else { "lost" })?;
    for (turn, number) in played.game.turns().iter().zip(1..) {
        let (kind, text) = match turn.prompt {
            Prompt::Ask(question) => ("", knowledge.question_text(question)),
            Prompt::Guess(thing) => ("Guess: ", knowledge.thing_text(thing)),
        };
        writeln!(out, "{number:4}. {kind}{}  {}", harmless(text), turn.answer.label())?;
    }
    Ok(writeln!(out)?)
}

fn write_score(score: Score, out: &mut dyn Write) -> CommandResult {
    let Score { games, unknown, won, first_guess_right, turns_to_win } = score;
    let percent = |count: usize, of: usize| 100.0 * count as f64 / of as f64;
    writeln!(out, "Games              {games}")?;
    writeln!(out, "Won                {:.1}%", percent(won, games))?;
    if unknown > 0 {
        writeln!(out, "Unknown secrets    {:.1}%", percent(unknown, games))?;
    }
    if unknown > 0 && unknown < games {
        writeln!(out, "Won when known     {:.1}%", percent(won, games - unknown))?;
    }
    writeln!(out, "First guess right  {:.1}%", percent(first_guess_right, games))?;
    if won > 0 {
        writeln!(out, "Turns per win      {:.1}", turns_to_win as f64 / won as f64)?;
    }
    Ok(())
}
