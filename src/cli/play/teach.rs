//! Asking a person what they were thinking of, and how to tell it from the wrong guess.

use super::console::{Console, Talk};
use super::{Session, today};
use crate::knowledge::wording::{as_question, capitalized};
use crate::knowledge::{Distinction, Edit, Name, ThingId};
use crate::play::{Engine, Game, Reveal, Suggester, TeachError};
use crate::tree::Branch;

/// What follows the lesson.
#[derive(PartialEq)]
pub(super) enum Next {
    NewGame,
    /// The player went back to an earlier turn.
    SameGame,
}

enum Taught {
    Question(Distinction),
    Nothing,
    /// The player wants to answer this turn again.
    BackTo(usize),
}

pub(super) fn ask_for_lesson(session: &mut Session, console: &mut Console, game: &mut Game) -> Talk<Next> {
    let engine = &session.engine;
    let (name, revealed) = loop {
        let typed = console.ask("What were you thinking of? (Enter to skip, < to go back)")?;
        if typed.is_empty() {
            return Ok(Next::NewGame);
        }
        if typed == "<" {
            game.back();
            return Ok(Next::SameGame);
        }
        let typed = corrected(console, &Suggester::of_things(engine.knowledge()), typed)?;
        match engine.reveal(game, &typed) {
            Ok(revealed) => break (Name::new(&typed), revealed),
            Err(reason) => console.say(&sentence(&reason))?,
        }
    };
    let Reveal { known, rival } = revealed;
    if let Some(thing) = known {
        show_differences(engine, console, game, thing)?;
    }
    let name = known.and_then(|id| engine.knowledge().thing(id)).map_or(name, |thing| thing.name.clone());
    let distinction =
        match rival.map(|rival| ask_for_question(engine, console, game, &name, rival)).transpose()? {
            Some(Taught::Question(distinction)) => Some(distinction),
            Some(Taught::Nothing) | None => None,
            Some(Taught::BackTo(turn)) => {
                game.rewind(turn);
                return Ok(Next::SameGame);
            }
        };
    let thanks = format!(
        "Thank you! Now I know {}about {}.",
        if known.is_some() { "more " } else { "" },
        name.phrase()
    );
    session.apply(Edit::Learn(engine.lesson(game, name, distinction, today())))?;
    console.say(&thanks).map(|()| Next::NewGame)
}

/// Offers the known spelling of what looks like a slip of the fingers.
fn corrected(console: &mut Console, suggester: &Suggester, typed: String) -> Talk<String> {
    match suggester.near_miss(&typed) {
        Some(known) if console.confirm(&format!("Did you mean “{known}”?"))? => Ok(known.to_owned()),
        _ => Ok(typed),
    }
}

fn show_differences(engine: &Engine, console: &mut Console, game: &Game, thing: ThingId) -> Talk {
    let differences = engine.differences(game, thing);
    console.say(if differences.is_empty() {
        "I know that one."
    } else {
        "I know that one. This is where we differ:"
    })?;
    for difference in differences {
        let question = as_question(engine.knowledge().question_text(difference.question));
        let (said, expected) = (difference.said.label(), difference.expected.label());
        console.say(&format!("  {question} You said {said}, and I had {expected}."))?;
    }
    Ok(())
}

fn ask_for_question(
    engine: &Engine,
    console: &mut Console,
    game: &Game,
    name: &Name,
    rival: ThingId,
) -> Talk<Taught> {
    let Some(rival) = engine.knowledge().thing(rival).map(|rival| &rival.name) else {
        return Ok(Taught::Nothing);
    };
    let (thing, other) = (name.phrase(), rival.phrase());
    let suggester = Suggester::of_questions(engine.knowledge());
    loop {
        let typed =
            console.ask(&format!("What yes/no question tells {thing} from {other}? (Enter to skip)"))?;
        if typed.is_empty() {
            return Ok(Taught::Nothing);
        }
        let question = corrected(console, &suggester, typed)?;
        let answer = Branch::from(console.confirm(&format!("And the answer for {thing}?"))?);
        if let Err(reason) = engine.check_distinction(game, &question, answer) {
            console.say(&sentence(&reason))?;
            match reason {
                TeachError::AnsweredOtherwise { turn, .. } if console.confirm("Go back to that turn?")? => {
                    return Ok(Taught::BackTo(turn));
                }
                _ => continue,
            }
        }
        let (yes, no) = if answer == Branch::Yes { (&thing, &other) } else { (&other, &thing) };
        console.say(&format!("  {}\n    Yes: {yes}\n    No: {no}", as_question(&question)))?;
        if console.confirm("Is that right?")? {
            return Ok(Taught::Question(Distinction { question, answer, rival: rival.text().to_owned() }));
        }
    }
}

fn sentence(reason: &TeachError) -> String {
    capitalized(&format!("{reason}."))
}
