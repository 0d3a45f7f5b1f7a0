//! What people type, put to the trees that ship.

use super::*;
use crate::packs::{Editions, Pack};

fn rounds_on(pack: &str) -> impl Fn(&str) -> Round {
    let answerer = Rc::new(Answerer::of_edition(Editions::embedded().get_or_empty(Pack::from_id(pack))));
    move |secret| {
        Round::new(answerer.clone(), SavedRound::new(Occasion::Challenge(1), GameId(7), secret)).unwrap()
    }
}

/// Those of the typings for which Enter would ask at once, or those for which it would not.
fn where_sure(is_sure: bool, round: &Round, typings: &str) -> Vec<String> {
    let firsts = typings.split(", ").map(|typed| (typed, round.offers(typed).into_iter().next()));
    let found = firsts.filter(|it| it.1.as_ref().is_some_and(|offer| offer.is_sure) == is_sure);
    found.map(|it| format!("{it:?}")).collect()
}

#[test]
fn only_the_same_question_is_asked_at_once() {
    let (anything, characters) = (rounds_on("anything")("apple"), rounds_on("characters")("Batman"));
    let same = "is it man made, is it warm blooded, does it have 4 legs, has it got feathers, male?, living?, \
        are you alive, is it a living thing, is it nocturnal, r u real, can it talk, does it have fethers, \
        is it an amphibian, can i ride it, it is mammal?, it is seal?, is it a girl";
    let different = "do you have antlers, does it eat plants, can it sting, Can you hold it?, can it drink, \
        is it black or white, does it eat a kind of fish, is it not bigger than a cat, bigger than me, \
        does it not start with b, does it have sleeves, orange, is it a thing";
    let wrong = [
        where_sure(false, &anything, same),
        where_sure(true, &anything, different),
        where_sure(
            false,
            &characters,
            "is it a girl, is it from dreamworks, spongebob, is it the rock, link",
        ),
        where_sure(true, &characters, "is he a fox, are they scary, is he black, are they from america"),
    ];
    assert_eq!(wrong.concat(), [""; 0]);
}

#[test]
fn words_are_not_offered_as_the_names_that_they_resemble() {
    let round = rounds_on("anything")("apple");
    for (typed, silly) in [
        ("is it real", "Madrid"),
        ("are you alive", "Alice"),
        ("bigger than me", "mermaid"),
        ("is it a pokemon", "Pokemon"),
    ] {
        let offers = round.offers(typed);
        assert!(offers.iter().all(|it| !it.query.text().contains(silly)), "{offers:?}");
    }
}

#[test]
fn plain_facts_are_said_plainly() {
    let anything = [
        ("otter", "is it warm blooded", "Yes"),
        ("platypus", "is it a mammal", "Yes"),
        ("dragonfly", "has a shell?", "No"),
        ("rock", "is it a mineral", "Yes"),
        ("rock", "is it real", "Yes"),
        ("key", "is it metal", "Yes"),
        ("rock", "can it talk", "No"),
        ("teacher", "can it talk", "Yes"),
        ("stadium", "is it a shop", "No"),
        ("Tweety", "is it real", "No"),
        ("Tweety", "is it alive", "It is made up"),
        ("Tweety", "is it made by people", "It is made up"),
        ("Tweety", "can you touch it", "It is made up"),
        ("Tweety", "is it an animal", "Yes, in stories"),
        ("Tweety", "is it a person", "No"),
        ("Dwayne Johnson", "the rock", "Yes!"),
    ];
    let characters = [
        ("Donkey from Shrek", "is it from disney", "No"),
        ("Donkey from Shrek", "is it a girl", "No"),
        ("Donkey from Shrek", "donkey", "Yes!"),
        ("Patrick Star", "are they an actor", "No"),
        ("SpongeBob", "spongebob", "Yes!"),
    ];
    let mut wrong = Vec::new();
    for (pack, cases) in [("anything", &anything[..]), ("characters", &characters)] {
        let round = rounds_on(pack);
        for (secret, typed, reply) in cases {
            let said = ask(&mut round(secret), typed);
            wrong.extend((!said.ends_with(&format!("? {reply}"))).then(|| format!("{secret}: {said}")));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

/// The label of the first offer, with "!" before it if Enter would ask it at once.
fn first(round: &Round, typed: &str) -> String {
    let offer = &round.offers(typed)[0];
    [if offer.is_sure { "!" } else { "" }, &offer.label()].concat()
}

#[test]
fn a_question_that_looks_like_a_name_is_not_taken_as_a_guess() {
    let (characters, animals) = (rounds_on("characters")("Batman"), rounds_on("animals")("cat"));
    let on_characters =
        ["is he happy", "is she grumpy?", "is it Happy", "happy", "is he batman", "is he goofy"];
    assert_eq!(
        on_characters.map(|typed| first(&characters, typed)),
        [
            "Is it Happy? (a guess)",
            "Is it Grumpy? (a guess)",
            "!Is it Happy?",
            "!Is it Happy?",
            "!Is it Batman?",
            "Are they known for being funny?"
        ]
    );
    assert_eq!(
        ["is it a pet", "is it a cat", "is it a bird"].map(|typed| first(&animals, typed)),
        ["!Is it often kept as a pet?", "!Is it a cat?", "!Is it a bird?"]
    );
    assert_eq!(animals.offers("is it a pet")[1].label(), "Is it a pet? (a guess)");
}

#[test]
fn a_word_for_a_woman_fits_no_man() {
    for round in ["characters", "anything"].map(rounds_on) {
        for (secret, typed, reply) in [
            ("Tom Cruise", "is she an actress", "? No"),
            ("Emma Watson", "is she an actress", "? Yes"),
            ("Emma Watson", "is she an actor", "? Yes"),
            ("Zeus", "is it a kind of goddess", "? No"),
        ] {
            let said = ask(&mut round(secret), typed);
            assert!(said.contains(reply), "{secret}: {said}");
        }
    }
}

#[test]
fn an_opposite_is_turned_round_or_named() {
    let round = rounds_on("anything");
    let typings = ["is it dead", "is it not alive", "is it cheap", "is it living"];
    assert_eq!(
        typings.map(|typed| first(&round("apple"), typed)),
        [
            "Is it alive? (the opposite)",
            "Is it alive? (the opposite)",
            "Is it expensive? (the opposite)",
            "!Is it alive?"
        ]
    );
    assert_eq!(first(&round("apple"), "is it smaller than your hand"), "!Is it smaller than your hand?");
    assert!(round("apple").offers("is it not dead").iter().any(|it| it.label() == "Is it alive?"));
    assert_eq!(
        ["ant", "elephant", "love"].map(|secret| ask(&mut round(secret), "is it small")),
        ["Yes", "No", "That doesn't apply"].map(|reply| format!("Is it smaller than your hand? {reply}"))
    );
}

#[test]
fn no_hint_is_useless_and_hints_alone_bring_the_secret_among_the_offers() {
    let round = rounds_on("characters");
    for secret in ["Mr Bean", "Batman", "Taylor Swift", "Pikachu"] {
        let mut round = round(secret);
        take_every_hint(&mut round);
        assert!(round.offers("").iter().any(|offer| offer.query.words == secret), "{secret}");
    }
}

#[test]
fn four_things_to_choose_from_come_late_in_a_game() {
    let (round, mut endings) = (rounds_on("characters"), 0);
    for secret in ["Mr Bean", "Taylor Swift", "Tom Cruise", "Emma Watson"] {
        let mut round = round(secret);
        "bcfjpquvxz".chars().for_each(|letter| _ = ask(&mut round, &format!("end with {letter}")));
        take_every_hint(&mut round);
        let forms = Vec::from_iter(round.view().told[10..].iter().map(|told| told.query.form));
        assert_eq!(forms[..3], [Form::Question, Form::Question, Form::Starts], "{:?}", round.view());
        endings += usize::from(forms[3..] == [Form::Among]);
    }
    assert!(endings > 0);
}

#[test]
fn a_kind_is_offered_as_it_was_typed_and_a_choice_by_its_first_half() {
    let round = rounds_on("characters");
    let (mut batman, typings) = (round("Batman"), ["is it a boy", "is it a girl", "is it a boy or a girl"]);
    for typed in typings {
        assert!(batman.offers(typed).iter().all(|it| !it.label().contains("kind of")), "{typed}");
    }
    assert_eq!(first(&batman, typings[2]), "Are they a man or a boy?");
    assert!(ask(&mut batman, typings[0]).ends_with("boy? Yes"));
}
