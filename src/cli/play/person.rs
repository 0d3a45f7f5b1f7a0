//! Playing with a person: games of Twenty Questions, or a way through a guide.

use super::console::{Console, Stop, Talk, Typed};
use super::{Session, teach};
use crate::cli::output::Outcome;
use crate::knowledge::wording::{as_question, counted};
use crate::knowledge::{Answer, Kind, Knowledge, ThingId};
use crate::play::{Game, Phase, Prompt, TURNS};

const GAME_KEYS: &str = "Answer y (yes), n (no), p (probably), pn (probably not) or d (don't know).\n\
    Type b to go back, t to tell me what it was, or q to quit.";
const GUIDE_KEYS: &str = "Answer y (yes) or n (no). Type b to go back, or q to quit.";

pub(super) fn play(session: &mut Session, mut console: Console) -> Outcome {
    let games = session.engine.knowledge().games().len();
    if let Err(Stop::Failed(refusal)) = converse(session, &mut console) {
        return Err(refusal);
    }
    let has_learned = session.engine.knowledge().games().len() > games;
    let farewell = match &session.save {
        Some(save) if has_learned => format!("What I learned is in {}.", save.path().display()),
        None if has_learned => "Nothing was saved. To keep what I learn, play with --save OUT.".to_owned(),
        _ => return Ok(()),
    };
    if let Err(Stop::Failed(refusal)) = console.say(&farewell) { Err(refusal) } else { Ok(()) }
}

fn converse(session: &mut Session, console: &mut Console) -> Talk {
    let knowledge = session.engine.knowledge();
    let is_guide = knowledge.kind() == Kind::Guide;
    if !knowledge.title().is_empty() {
        console.say(knowledge.title())?;
    }
    if !is_guide {
        let things = counted(knowledge.things().count(), "thing");
        console.say(&format!("Think of something, and I will try to guess it. I know {things}."))?;
    }
    console.say(if is_guide { GUIDE_KEYS } else { GAME_KEYS })?;
    loop {
        console.say("")?;
        play_one(session, console)?;
        if !console.confirm(if is_guide { "\nStart again?" } else { "\nPlay again?" })? {
            return Ok(());
        }
    }
}

fn play_one(session: &mut Session, console: &mut Console) -> Talk {
    let mut game = session.new_game();
    loop {
        let knowledge = session.engine.knowledge();
        match session.engine.phase(&game) {
            Phase::Playing(prompt) => take_turn(session, console, &mut game, prompt)?,
            Phase::Won(_) => {
                let turns = counted(game.turns_used(), "turn");
                let cheer = if game.in_overtime() { "Got it at last" } else { "Got it" };
                console.say(&format!("{cheer}, in {turns}!"))?;
                return Ok(session.learn_win(&game)?);
            }
            Phase::Conceded if console.confirm("You win! Shall I keep trying?")? => game.keep_trying(),
            Phase::Conceded => game.stop(),
            Phase::Stumped if session.is_frozen => return console.say("You stumped me!"),
            Phase::Stumped => {
                if teach::ask_for_lesson(session, console, &mut game)? == teach::Next::NewGame {
                    return Ok(());
                }
            }
            Phase::Taught(_) => return Ok(()),
            Phase::Outcome(outcome) => return console.say(&outcome_text(knowledge, outcome)),
            Phase::Unfinished => return console.say("This part of the guide is not written yet."),
        }
    }
}

fn take_turn(session: &Session, console: &mut Console, game: &mut Game, prompt: Prompt) -> Talk {
    let knowledge = session.engine.knowledge();
    let is_guide = knowledge.kind() == Kind::Guide;
    let turn = game.turns_used() + 1;
    let count = if is_guide || turn > TURNS { format!("{turn:>2}.") } else { format!("{turn:>2}/{TURNS}") };
    let words = match prompt {
        Prompt::Ask(question) => as_question(knowledge.question_text(question)),
        Prompt::Guess(thing) => guess_text(knowledge, thing),
    };
    match console.ask_move(&format!("{count} {words}"))? {
        Typed::Answer(answer) if !is_guide || matches!(answer, Answer::Yes | Answer::No) => {
            session.engine.answer(game, answer);
        }
        Typed::Back => game.back(),
        Typed::Tell if !is_guide => game.stop(),
        _ => console.say(if is_guide { GUIDE_KEYS } else { GAME_KEYS })?,
    }
    Ok(())
}

fn guess_text(knowledge: &Knowledge, id: ThingId) -> String {
    let guess = knowledge.thing(id).map(|thing| format!("Is it {}? {}", thing.name.phrase(), thing.emoji));
    guess.unwrap_or_default().trim_end().to_owned()
}

fn outcome_text(knowledge: &Knowledge, id: ThingId) -> String {
    let note = knowledge.thing(id).into_iter().flat_map(|outcome| outcome.note.lines());
    let note: String = note.flat_map(|line| ["\n    ", line]).collect();
    format!("\n →  {}{note}", knowledge.thing_text(id))
}
