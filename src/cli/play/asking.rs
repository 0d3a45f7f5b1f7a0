//! One game in which a person at the terminal asks.

use super::console::{Console, Talk};
use super::save::SaveFile;
use crate::cli::output::CommandError;
use crate::knowledge::Knowledge;
use crate::knowledge::wording::grouped;
use crate::play::TURNS;
use crate::play::asker::{Correction, Ending, Event, NO_HINT, Offer, Round, Told, View};

const KEYS: &str = "Type a question or a guess, or the number of an offer. Enter alone offers some questions.\n\
                    Type hint (it costs a turn), answers, give up, or q to quit.";

/// The tree that wrong answers are put right in, and where it is kept.
pub(super) struct Corrections {
    pub knowledge: Knowledge,
    pub save: Option<SaveFile>,
}

pub(super) fn play(mut round: Round, corrections: &mut Corrections, console: &mut Console) -> Talk {
    let count = grouped(round.view().counts[0]);
    console.say(&format!("I am thinking of one of {count} things. You have {TURNS} turns.\n{KEYS}"))?;
    loop {
        let event = next_event(&round, console)?;
        round.handle(event);
        let view = round.view();
        if let Some(ending) = &view.ending {
            look_back(&round, &view, ending, console)?;
            return correct(&round, &view.told, corrections, console);
        }
        if let Some(told) = &view.latest {
            let note = view.why_free.map_or_else(|| format!("({})", view.warmth_words()), str::to_owned);
            console.say(&format!("{} {note}", line(told)))?;
        }
    }
}

fn line(told: &Told) -> String {
    let label = told.reply.label();
    let stop = if label.ends_with('!') { "" } else { "." };
    format!("{}{} {label}{stop}", if told.is_hint { "Hint: " } else { "" }, told.query.text())
}

fn next_event(round: &Round, console: &mut Console) -> Talk<Event> {
    let (view, mut offers) = (round.view(), Vec::<Offer>::new());
    if view.is_last_turn() {
        console.say("One turn left, so make a guess.")?;
    }
    loop {
        let typed = console.ask(&format!("{}/{TURNS}>", view.marks.len() + 1))?;
        if let Some(offer) = numbered(&offers, &typed) {
            return Ok(Event::Ask(offer.query.clone()));
        }
        match Event::asked_for(&typed) {
            Some(Event::Hint) if !view.has_hint => {
                console.say(NO_HINT)?;
                continue;
            }
            Some(event) => return Ok(event),
            None => {}
        }
        match typed.to_lowercase().as_str() {
            "answers" => view.told.iter().try_for_each(|told| console.say(&line(told)))?,
            "help" | "?" => console.say(KEYS)?,
            // A stray number must not guess a thing of that name.
            number if number.parse::<usize>().is_ok() => {
                console.say(&format!(
                    "There is no offer {number}. To guess that number, type: is it {number}"
                ))?;
            }
            _ => {
                offers = round.offers(&typed);
                match offers.first() {
                    Some(offer) if offer.is_sure => return Ok(Event::Ask(offer.query.clone())),
                    Some(_) => list(offers.iter().map(Offer::label), console)?,
                    None => console.say("I can't answer that one, so it costs nothing. Try other words.")?,
                }
            }
        }
    }
}

fn list(lines: impl Iterator<Item = String>, console: &mut Console) -> Talk {
    (1..).zip(lines).try_for_each(|(number, line)| console.say(&format!("{number:>3}. {line}")))
}

fn numbered<'a, T>(items: &'a [T], typed: &str) -> Option<&'a T> {
    items.get(typed.parse::<usize>().ok()?.checked_sub(1)?)
}

/// Each answer after the number of its turn. Free ones are counted apart, as f1 and so on.
fn with_numbers(told: &[Told]) -> impl Iterator<Item = (String, &Told)> {
    let mut counts = [0; 2];
    told.iter().map(move |told| {
        let is_free = usize::from(told.mark().is_none());
        counts[is_free] += 1;
        (format!("{}{}", ["", "f"][is_free], counts[is_free]), told)
    })
}

fn look_back(round: &Round, view: &View, ending: &Ending, console: &mut Console) -> Talk {
    console.say(&format!("{}\n", ending.words()))?;
    for ((number, told), &left) in with_numbers(&view.told).zip(&view.counts[1..]) {
        console.say(&format!("{number:>3}. {} ({} left)", line(told), grouped(left)))?;
    }
    console.say(&format!("{}\n\n{}\n", round.replay().verdict, ending.message))
}

fn correct(round: &Round, told: &[Told], corrections: &mut Corrections, console: &mut Console) -> Talk {
    let Corrections { knowledge, save: Some(save) } = corrections else { return Ok(()) };
    loop {
        let typed = console.ask("If an answer was wrong, type its number. Otherwise press Enter.")?;
        if typed.is_empty() {
            return Ok(());
        }
        let doubted = with_numbers(told).find(|it| it.0.eq_ignore_ascii_case(&typed));
        let Some(correction) = doubted.and_then(|it| round.correction(it.1)) else {
            console.say("That is not the number of an answer that I can correct.")?;
            continue;
        };
        list(Correction::REPLIES.iter().map(|reply| reply.label().to_owned()), console)?;
        let reply = numbered(&Correction::REPLIES, &console.ask("Which is right?")?);
        match reply.and_then(|&reply| correction.edit(knowledge, reply)) {
            Some(edit) => {
                knowledge.apply(edit).map_err(CommandError::new)?;
                save.write(knowledge)?;
                console.say("Thank you. I will remember that.")?;
            }
            None => console.say("Nothing was changed.")?,
        }
    }
}
