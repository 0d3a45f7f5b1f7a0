//! Games on a small tree of this module's own, which stands in for a built-in one.

mod answers;
mod built_in;
mod challenges;
mod rounds;
mod scores;

use std::rc::Rc;

use super::*;
use crate::knowledge::{
    Draft, Facts, GameId, Kind, Knowledge, Name, Question, QuestionId, Tally, Thing, Traits,
};
use crate::packs::Edition;

/// Each question's code and text, and the kind that it needs.
const QUESTIONS: [(&str, &str, &str); 14] = [
    ("animal", "Is it an animal?", ""),
    ("person", "Is it a person?", ""),
    ("coin", "Is it bigger than a coin?", ""),
    ("hand", "Is it bigger than your hand?", ""),
    ("case", "Is it bigger than a suitcase?", ""),
    ("house", "Is it bigger than a house?", ""),
    ("fur", "Does it have fur?", "animal"),
    ("bark", "Does it bark?", "animal"),
    ("swim", "Can it swim?", "animal"),
    ("usa", "Are they from the USA?", "person"),
    ("orange", "Is it orange?", ""),
    ("eaten", "Do people eat it?", ""),
    ("speaks", "Do they speak?", "person"),
    ("talk", "Can it say words?", ""),
];

/// Names, with the main one first, and facts as a source has them.
const THINGS: [(&str, &str); 12] = [
    ("a dog,hound", "animal coin hand ~case fur bark swim+"),
    ("a poodle", "animal coin hand fur bark swim+"),
    ("a cat,kitty", "animal coin hand fur swim- ~orange"),
    ("a lion", "animal coin hand case fur swim-"),
    ("a mountain lion", "animal coin hand case fur swim-"),
    ("a whale", "animal coin hand case house swim"),
    ("a hot dog", "coin eaten"),
    ("an orange", "coin eaten orange"),
    ("a lorry,truck", "coin hand case"),
    ("Ada", "person coin hand case speaks"),
    ("love", "coin- hand- case- house-"),
    ("an animal", "animal"),
];

const NOTES: &str = "secrets;0 1 2 3 5 6 7 8\ndaily;3 - 8\nkind;dog,puppy;-;0-2\nkind;food;11;\nkind;*;-;2-3\nlend;12;13\nunfit;1;10\ndoubt;1;8\nopposite;0;Is it lifeless?";

fn edition() -> Edition {
    let mut draft = Draft::new(Kind::Guessing, "Small");
    for (at, (code, text, needs)) in QUESTIONS.into_iter().enumerate() {
        let settles = if at < 2 { code } else { "" }.to_owned();
        let traits = Traits { settles, needs: needs.to_owned(), ..Traits::default() };
        draft.add_question(Question { traits, ..Question::worded(text) }).unwrap();
    }
    for (names, facts) in THINGS {
        let fact = |fact: &str| {
            let code = fact.trim_matches(['~', '+', '-']);
            let share = [("~", 0.5), ("+", 0.9), ("-", 0.1), ("", 1.0)]
                .into_iter()
                .find(|it| fact.contains(it.0))
                .unwrap()
                .1;
            (
                QuestionId(QUESTIONS.iter().position(|it| it.0 == code).unwrap() as u32),
                Tally::from_share(share, 20),
            )
        };
        let facts = Facts::from_iter(facts.split(' ').map(fact))
            .with_unlisted(QUESTIONS.len(), Tally::from_share(0.0, 20));
        let mut names = names.split(',');
        let named = Thing::named(Name::new(names.next().unwrap()));
        draft.add_thing(Thing { aliases: names.map(str::to_owned).collect(), facts, ..named }).unwrap();
    }
    let mut edition = Edition::new(None, draft.finish().unwrap(), Vec::new());
    edition.asking = NOTES.to_owned();
    edition
}

fn knowledge() -> Knowledge {
    edition().knowledge
}

pub fn round_for(occasion: Occasion, secret: &str) -> Round {
    Round::new(Rc::new(Answerer::of_edition(&edition())), SavedRound::new(occasion, GameId(7), secret))
        .unwrap()
}

fn round(secret: &str) -> Round {
    round_for(Occasion::Challenge(1), secret)
}

/// Picks the first offer, and returns it with its answer.
pub fn ask(round: &mut Round, typed: &str) -> String {
    let offer = round.offers(typed).into_iter().next().unwrap_or_else(|| panic!("no offer for {typed}"));
    round.handle(Event::Ask(offer.query));
    let told = round.view().latest.unwrap();
    format!("{} {}", told.query.text(), told.reply.label())
}

/// Checks that each rules something out, and that asking for one more costs nothing.
#[track_caller]
fn take_every_hint(round: &mut Round) {
    while round.view().has_hint {
        round.handle(Event::Hint);
        let counts = round.view().counts;
        assert!(matches!(counts[..], [.., before, after] if after < before), "{:?}", round.saved());
    }
    let before = round.view();
    round.handle(Event::Hint);
    assert_eq!(round.view(), before);
}

#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    for (secret, typed, said) in cases {
        assert_eq!(ask(&mut round(secret), typed), *said, "of {secret}");
    }
}
