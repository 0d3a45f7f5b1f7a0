//! Playing with a person: games of Twenty Questions, or a way through a guide.

use super::console::{self, Console, Stop, Talk, Typed};
use super::{Run, guide, quit, teach};
use crate::cli::output::{CommandError, CommandResult};
use crate::knowledge::wording::{as_question, capitalized, counted};
use crate::knowledge::{Answer, Kind, Knowledge, Name};
use crate::packs::EVERY_WORDING;
use crate::play::{Event, Game, MORE_QUESTIONS, Prompt, Session, TURNS, View};

const ANSWER_KEYS: &str = "Answer y (yes), n (no), p (probably), pn (probably not) or d (don't know).";
const GAME_KEYS: &str = "Type c if a guess is close, b to go back, t to tell me what it was, or q to quit.";

/// What the player said to a view.
pub(super) enum Reply {
    Events(Vec<Event>),
    NewGame,
}

impl From<Event> for Reply {
    fn from(event: Event) -> Self {
        Self::Events(vec![event])
    }
}

pub(super) fn play(run: &mut Run, mut console: Console) -> CommandResult {
    quit::ask_before_interrupting();
    console::ending(match converse(run, &mut console) {
        Ok(()) | Err(Stop::Quit) => quit::offer_to_save(run, &mut console),
        failed => failed,
    })
}

fn converse(run: &mut Run, console: &mut Console) -> Talk {
    let knowledge = run.engine.knowledge();
    let is_guide = knowledge.kind() == Kind::Guide;
    if !knowledge.title().is_empty() {
        console.say(knowledge.title())?;
    }
    if is_guide {
        guide::introduce(knowledge, console)?;
    } else {
        let things = counted(knowledge.things().count(), "thing");
        console.say(&format!("Think of something, and I will try to guess it. I know {things}."))?;
        console.say(&[ANSWER_KEYS, GAME_KEYS].join("\n"))?;
    }
    loop {
        console.say("")?;
        let mut session = run.new_session();
        loop {
            let untaught = untaught(run, &session);
            quit::set_unsaved(run.has_unsaved_lessons() || untaught.is_some());
            match (show(run, &session, console), untaught) {
                (Ok(Reply::Events(events)), _) => send(run, &mut session, events, console)?,
                (Ok(Reply::NewGame), _) => break,
                (Err(Stop::Quit), Some(thing)) => return offer_to_learn(run, session, &thing, console),
                (Err(stop), _) => return Err(stop),
            }
        }
    }
}

fn send(run: &mut Run, session: &mut Session, events: Vec<Event>, console: &mut Console) -> Talk {
    if let Err(refusal) = events.into_iter().try_for_each(|event| session.handle(event, run)) {
        console.say(&capitalized(&format!("{refusal}.")))?;
    }
    // The lessons are still here, so a file that cannot be written is no reason to stop.
    if let Err(CommandError::Because(reason)) = run.save() {
        console.say(&capitalized(&format!("{reason}.")))?;
        run.save = None;
    }
    Ok(())
}

/// The thing that the player has named, while its lesson waits for a question.
fn untaught(run: &Run, session: &Session) -> Option<Name> {
    match session.view(&run.engine) {
        View::Distinguishing { thing, .. } => Some(thing),
        _ => None,
    }
}

/// For a player who quits in the middle of a lesson.
fn offer_to_learn(run: &mut Run, mut session: Session, thing: &Name, console: &mut Console) -> Talk {
    quit::set_unsaved(run.has_unsaved_lessons());
    if console.confirm(&format!("Shall I learn {} without a question?", thing.phrase()))? {
        send(run, &mut session, vec![Event::SkipQuestion], console)?;
    }
    Ok(())
}

fn show(run: &Run, session: &Session, console: &mut Console) -> Talk<Reply> {
    let (knowledge, game) = (run.engine.knowledge(), session.game());
    let view = session.view(&run.engine);
    let has_more = matches!(view, View::Taught { .. }) && session.has_more(&run.engine);
    let ending = match view {
        View::More { question, answered, .. } => {
            return ask_more(knowledge.question_text(question), answered, console);
        }
        View::Asking(Prompt::Ask(id)) if knowledge.kind() == Kind::Guide => {
            return guide::ask(knowledge, id, game.turns_used() + 1, console);
        }
        View::Asking(prompt) => return take_turn(knowledge, game, prompt, console),
        View::Conceded { .. } if console.confirm("You win! Shall I keep trying?")? => {
            return Ok(Event::KeepTrying.into());
        }
        View::Conceded { .. } => return Ok(Event::Tell.into()),
        View::Won { .. } => {
            let cheer = if game.in_overtime() { "Got it at last" } else { "Got it" };
            format!("{cheer}, in {}!", counted(game.turns_used(), "turn"))
        }
        View::Taught { thing, result } => format!("Thank you! {}", result.words().join(&thing.phrase())),
        View::Outcome(outcome) => guide::outcome(knowledge, outcome),
        View::Unfinished => "This part of the guide is not written yet.".to_owned(),
        _ if run.is_frozen => "You stumped me!".to_owned(),
        teaching => {
            return teach::show(teaching, || session.question_suggester(&run.engine, EVERY_WORDING), console);
        }
    };
    console.say(&ending)?;
    let again = if knowledge.kind() == Kind::Guide { "Start again?" } else { "Play again?" };
    let more = if has_more { "m to tell me more about it, " } else { "" };
    loop {
        match console.ask_move(&format!("\n{again} (y/n, {more}or b to go back)"))? {
            Typed::More if has_more => return Ok(Event::More(true).into()),
            Typed::Answer(Answer::Yes) => return Ok(Reply::NewGame),
            Typed::Answer(Answer::No) => return Err(Stop::Quit),
            Typed::Back => return Ok(Event::Back.into()),
            _ => {}
        }
    }
}

fn ask_more(question: &str, answered: usize, console: &mut Console) -> Talk<Reply> {
    let prompt = format!("{:>2}/{MORE_QUESTIONS} {} (Enter to stop)", answered + 1, as_question(question));
    loop {
        match console.ask_move(&prompt)? {
            Typed::Answer(answer) => return Ok(Event::Answer(answer).into()),
            Typed::Back => return Ok(Event::Back.into()),
            Typed::Nothing => return Ok(Event::More(false).into()),
            _ => console.say(ANSWER_KEYS)?,
        }
    }
}

fn take_turn(knowledge: &Knowledge, game: &Game, prompt: Prompt, console: &mut Console) -> Talk<Reply> {
    let turn = game.turns_used() + 1;
    let count = if turn > TURNS { format!("{turn:>2}.") } else { format!("{turn:>2}/{TURNS}") };
    let mut words = prompt.text(knowledge);
    if let Prompt::Guess(thing) = prompt
        && let Some(thing) = knowledge.thing(thing).filter(|thing| !thing.emoji.is_empty())
    {
        words = format!("{words} {}", thing.emoji);
    }
    loop {
        match console.ask_move(&format!("{count} {words}"))? {
            Typed::Answer(answer) => {
                return Ok(Event::Answer(answer).into());
            }
            Typed::Back => return Ok(Event::Back.into()),
            Typed::Close if matches!(prompt, Prompt::Guess(_)) => {
                return Ok(Event::Answer(Answer::CLOSE).into());
            }
            Typed::Tell => return Ok(Event::Tell.into()),
            _ => console.say(&[ANSWER_KEYS, GAME_KEYS].join("\n"))?,
        }
    }
}
