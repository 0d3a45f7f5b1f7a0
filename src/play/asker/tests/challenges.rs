//! Secrets in links.

use super::super::challenge::{Challenge, Unsendable, write};
use super::*;
use crate::formats::link::LinkError;
use crate::knowledge::{Answer, Edit, LeftOut, Lesson};
use crate::packs::{Editions, Pack};

fn opened(payload: &str, editions: &Editions) -> Round {
    let (answerer, saved) = Challenge::read(payload).unwrap().open(editions).unwrap();
    Round::new(answerer, saved).unwrap()
}

fn teach(knowledge: &mut Knowledge, name: &str, answers: usize) {
    let answers = (0..answers).map(|number| (format!("Is {name} number {number}?"), Answer::Yes)).collect();
    let (id, thing) = (GameId(name.len() as u64), Name::new(name));
    let lesson =
        Lesson { id, day: 9, guessed: false, turns: 9, thing, is_distinct: true, answers, distinction: None };
    knowledge.apply(Edit::Learn(lesson)).unwrap();
}

#[test]
fn a_built_in_thing_makes_a_short_link_that_every_release_opens() {
    let editions = Editions::embedded();
    let edition = editions.get(Some(Pack::FIRST)).unwrap();
    let (_, payload) = write(&edition.knowledge, edition, &LeftOut::default(), "Giraffes").unwrap();
    assert!(payload.len() < 32 && !payload.to_lowercase().contains("raff"), "{payload}");
    assert_eq!(opened("Sx5cwdLXtXJ6YvBxAhVKXcs1SxAZ", &editions).saved().secret, "giraffe");
    assert_eq!(
        opened(&format!("{payload})."), &editions).saved().name(),
        opened(&payload, &editions).saved().name()
    );
    assert_eq!(ask(&mut opened(&payload, &editions), "a giraffe"), "Is it a giraffe? Yes!");
    for length in 0..payload.len() {
        assert_eq!(Challenge::read(&payload[..length]), Err(LinkError::Broken));
    }
}

#[test]
fn a_taught_thing_travels_with_its_answers_and_no_other() {
    let editions = Editions::embedded();
    let edition = editions.get(Some(Pack::FIRST)).unwrap();
    let mut mine = edition.knowledge.clone();
    teach(&mut mine, "snark", 8);
    teach(&mut mine, "boojum", 2);
    let write = |name| write(&mine, edition, &LeftOut::default(), name).map(|written| written.1);
    assert_eq!([write("boojum"), write("qqqqqq")], [Err(Unsendable::TooLittle), Err(Unsendable::Unknown)]);

    let payload = write("snark").unwrap();
    let mut round = opened(&payload, &editions);
    assert_eq!(ask(&mut round, "Is snark number 3?"), "Is snark number 3? Yes");
    assert_eq!(round.answerer().knowledge().find_thing("boojum"), None);
    assert_eq!(Challenge::read(&payload[..payload.len() - 5]), Err(LinkError::Broken));
}

#[test]
fn a_tree_of_ones_own_travels_if_it_is_small() {
    let (mut mine, none) = (knowledge(), Edition::empty());
    let (_, payload) = write(&mine, &none, &LeftOut::default(), "kitty").unwrap();
    assert_eq!(ask(&mut opened(&payload, &Editions::none()), "fur"), "Does it have fur? Yes");
    teach(&mut mine, "snark", 2_000);
    assert_eq!(write(&mine, &none, &LeftOut::default(), "cat"), Err(Unsendable::TooLong));
}

#[test]
fn a_taught_thing_that_was_answered_each_way_says_sometimes() {
    let editions = Editions::embedded();
    let edition = editions.get(Pack::from_id("animals")).unwrap();
    let (mut mine, questions) = (edition.knowledge.clone(), ["Is it often kept as a pet?", "Is it mine?"]);
    teach(&mut mine, "plecko", 8);
    for (id, answer) in [(GameId(1), Answer::No), (GameId(2), Answer::Yes)] {
        let (thing, answers) = (Name::new("plecko"), questions.map(|it| (it.to_owned(), answer)).into());
        let lesson = Lesson {
            id,
            day: 9,
            guessed: true,
            turns: 2,
            thing,
            is_distinct: false,
            answers,
            distinction: None,
        };
        mine.apply(Edit::Learn(lesson)).unwrap();
    }
    let mut sent = opened(&write(&mine, edition, &LeftOut::default(), "plecko").unwrap().1, &editions);
    let mut own =
        Round::new(Rc::new(Answerer::new(mine, edition, &edition.wordings)), sent.saved().clone()).unwrap();
    for round in [&mut sent, &mut own] {
        assert_eq!(
            ["is it a pet", "is it mine"].map(|typed| ask(round, typed)),
            questions.map(|it| format!("{it} Sometimes"))
        );
    }
}
