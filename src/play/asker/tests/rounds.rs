//! Turns, hints, endings, and keeping a game in words.

use super::*;
use crate::knowledge::Edit;
use crate::play::TURNS;

fn ask_each(round: &mut Round, typed: &[&str]) {
    typed.iter().for_each(|typed| _ = ask(round, typed));
}

fn ask_letters(round: &mut Round, count: usize) {
    ('a'..='z').take(count).for_each(|letter| _ = ask(round, &format!("end with {letter}")));
}

#[test]
fn what_tells_nothing_is_free() {
    let mut round = round("lorry");
    for (typed, used, is_free) in [("fur", 1, false), ("usa", 1, true), ("fur", 1, true), ("a cat", 2, false)]
    {
        ask(&mut round, typed);
        assert_eq!((round.view().marks.len(), round.view().why_free.is_some()), (used, is_free), "{typed}");
    }
    assert_eq!(round.view().told.len(), 3);
}

#[test]
fn answers_narrow_things_down_and_a_result_spoils_nothing() {
    let mut round = round("dog");
    ask_each(&mut round, &["animal", "does it have fur", "bark"]);
    assert_eq!(round.view().counts, [12, 6, 5, 2]);
    assert!(round.view().warmth_words().starts_with("Hot: "));
    ask_each(&mut round, &["a whale", "hound"]);
    let ending = round.view().ending.unwrap();
    assert_eq!(ending.words(), "Yes! It is a dog! You got it in 5 turns.");
    assert_eq!(ending.message, "Twigged challenge: 5/20\n🌿🌿🌿🐛🍎");
}

#[test]
fn the_last_turn_offers_only_guesses_and_then_nothing_changes() {
    let mut round = round("dog");
    ask_letters(&mut round, TURNS - 1);
    assert!(round.offers("does it bark").is_empty() && !round.view().has_hint);
    let taps = round.offers("");
    assert!(!taps.is_empty() && taps.iter().all(|offer| offer.query.form == Form::Guess));
    ask(&mut round, "whale");
    let over = round.view();
    assert_eq!(over.ending.as_ref().unwrap().words(), "No. It was a dog. You ran out of turns.");
    [Event::Ask(Query::new(Form::Guess, "dog")), Event::Hint, Event::GiveUp]
        .into_iter()
        .for_each(|event| round.handle(event));
    assert_eq!(round.view(), over);
}

#[test]
fn tapping_alone_can_win_any_game() {
    for (names, _) in THINGS {
        let mut round = round(names.split(',').next().unwrap());
        while round.view().ending.is_none() {
            let (offer, view) = (round.offers("").into_iter().next(), round.view());
            match offer {
                Some(offer) if view.marks.len() < 6 || !view.has_hint => {
                    round.handle(Event::Ask(offer.query))
                }
                _ if view.has_hint => round.handle(Event::Hint),
                _ => panic!("nothing to tap for {names}"),
            }
        }
        let view = round.view();
        assert!(view.ending.unwrap().is_solved, "{names}");
        assert!(view.told.iter().all(|told| !told.is_hint || told.reply == Reply::Yes), "{names}");
    }
}

#[test]
fn the_first_offer_wins_without_hints_and_is_never_settled() {
    for (names, _) in THINGS {
        let mut round = round(names.split(',').next().unwrap());
        while round.view().ending.is_none() {
            let offers = round.offers("");
            for offer in offers.iter().filter(|offer| offer.query.form == Form::Question) {
                let test = round.answerer.test(&offer.query);
                let fitting = round.remaining.fitting();
                assert!(fitting.iter().any(|&thing| test(thing) != test(fitting[0])), "{offer:?}");
            }
            round.handle(Event::Ask(offers[0].query.clone()));
        }
        assert!(round.view().ending.unwrap().is_solved, "{names}");
    }
}

#[test]
fn every_hint_rules_something_out_and_the_choices_are_alike() {
    let mut round = round("lion");
    take_every_hint(&mut round);
    let choices = &round.choices().words;
    assert!(choices.contains("a mountain lion") && !choices.contains("orange"), "{choices}");
}

#[test]
fn a_saved_game_keeps_its_answers_when_the_tree_changes() {
    let mut round = round("dog");
    ask_each(&mut round, &["bark", "bigger than a whale", "usa"]);
    round.handle(Event::Hint);
    let correction = round.correction(&round.view().told[0]).unwrap();
    assert_eq!(round.correction(&round.view().told[1]), None);

    let mut changed = knowledge();
    changed.apply(correction.edit(&changed, Reply::No).unwrap()).unwrap();
    changed.apply(Edit::RemoveThing(changed.find_thing("whale").unwrap())).unwrap();
    let answerer = Rc::new(Answerer::new(changed, &edition(), ""));
    let resumed = Round::new(answerer.clone(), SavedRound::read(&round.saved().lines()).unwrap()).unwrap();
    assert_eq!(resumed.view().told, round.view().told);

    let mut next = Round::new(answerer, SavedRound::new(Occasion::Challenge(2), GameId(2), "dog")).unwrap();
    assert_eq!(ask(&mut next, "bark"), "Does it bark? No");
}

#[test]
fn a_correction_can_give_each_answer() {
    let (mut round, mut changed) = (round("dog"), knowledge());
    ask(&mut round, "swim");
    let correction = round.correction(&round.view().told[0]).unwrap();
    for reply in Correction::REPLIES {
        changed.apply(correction.edit(&changed, reply).unwrap()).unwrap();
        let facts = changed.facts_of(changed.find_thing("dog").unwrap());
        assert_eq!(Reply::of(facts.get(changed.find_question("Can it swim?").unwrap())), reply);
    }
}

#[test]
fn twigged_tries_the_secret_too() {
    let mut round = round("whale");
    ask(&mut round, "whale");
    let replay = round.replay();
    assert_eq!(replay.told.last().unwrap().reply, Reply::Right);
    assert!(replay.verdict.ends_with("You beat me!"), "{}", replay.verdict);
}

#[test]
fn secrets_come_from_the_list_and_do_not_repeat() {
    let (answerer, mut recent) = (Answerer::of_edition(&edition()), Vec::new());
    for _ in 0..8 {
        recent.push(answerer.pick_secret(GameId(1), &recent).unwrap().to_owned());
    }
    assert!(answerer.pick_secret(GameId(1), &recent).is_ok());
    recent.sort();
    assert_eq!(
        recent,
        ["a cat", "a dog", "a hot dog", "a lion", "a lorry", "a poodle", "a whale", "an orange"]
    );
}

#[test]
fn a_tree_that_knows_too_little_says_so() {
    let pick = |knowledge| Answerer::new(knowledge, &Edition::empty(), "").pick_secret(GameId(1), &[]).err();
    assert_eq!(pick(knowledge()), None);
    assert_eq!(pick(Knowledge::empty(Kind::Guessing, "")), Some(NoSecret::TooFew(0)));
    assert_eq!(pick(Knowledge::empty(Kind::Guide, "")), Some(NoSecret::Guide));
}

#[test]
fn the_daily_list_cycles_and_a_missing_name_moves_no_other() {
    let answerer = Answerer::of_edition(&edition());
    let secret = |date| {
        answerer.puzzle(Day::parse(date).unwrap(), Day::FIRST).map(|round| round.secret).unwrap_or_default()
    };
    let dates = ["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"];
    assert_eq!(dates.map(secret), ["a lorry", "a lion", "", "a lorry", "a lion"]);
    assert_eq!(["2027-02-30", "1969-01-01", "today", "2027-01"].map(Day::parse), [None; 4]);
}

#[test]
fn a_hint_and_giving_up_can_be_typed() {
    for (typings, event) in [
        (["hint", "Hint, please!", "can I have a clue?"], Some(Event::Hint)),
        (["give up", "I give up.", " i give  in"], Some(Event::GiveUp)),
        (["is it a hint", "clue", ""], None),
    ] {
        assert!(typings.iter().all(|typed| Event::asked_for(typed) == event), "{typings:?}");
    }
}
