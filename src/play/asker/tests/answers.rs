//! What is offered for some typing, and what Twigged says to it.

use super::*;

#[test]
fn facts_give_five_answers() {
    check(&[
        ("whale", "can it swim", "Can it swim? Yes"),
        ("dog", "does it swim", "Can it swim? Mostly"),
        ("cat", "is it orange", "Is it orange? Sometimes"),
        ("cat", "swim", "Can it swim? Not usually"),
        ("cat", "bark", "Does it bark? No"),
    ]);
}

#[test]
fn an_opposite_question_gets_the_opposite_answer() {
    check(&[
        ("lorry", "lifeless?", "Is it lifeless? Yes"),
        ("cat", "are you lifeless", "Is it lifeless? No"),
    ]);
}

#[test]
fn a_no_that_would_mislead_is_not_given() {
    check(&[
        ("lorry", "does it have fur", "Does it have fur? No"),
        ("lorry", "from the usa", "Are they from the USA? That doesn't apply"),
        ("Ada", "from the usa", "Are they from the USA? No"),
        ("Ada", "is it orange", "Is it orange? That doesn't apply"),
        ("Ada", "can it swim", "Can it swim? I don't know"),
        ("Ada", "can it say words", "Can it say words? Yes"),
    ]);
}

#[test]
fn a_guess_goes_by_any_name() {
    check(&[
        ("lorry", "truck", "Is it a truck? Yes!"),
        ("lorry", "I think it's a LORRY!", "Is it a lorry? Yes!"),
        ("lorry", "are you lorries", "Is it a lorry? Yes!"),
        ("poodle", "is it a poodel", "Is it a poodle? Yes!"),
        ("orange", "is it an orange", "Is it an orange? Yes!"),
        ("orange", "is it orange", "Is it orange? Yes"),
        ("animal", "is it an animal", "Is it an animal? Yes!"),
        ("whale", "is it a lorry", "Is it a lorry? No"),
        ("lion", "mountain lion", "Is it a mountain lion? No, but close"),
    ]);
}

#[test]
fn a_kind_goes_by_the_notes_or_by_clear_evidence() {
    check(&[
        ("poodle", "is it a type of dog", "Is it a kind of dog? Yes"),
        ("poodle", "is it a dog", "Is it a dog? Yes"),
        ("dog", "is it a kind of dog", "Is it a kind of dog? Yes!"),
        ("hot dog", "is it a kind of dog", "Is it a kind of dog? No"),
        ("hot dog", "is it food", "Is it a kind of food? Yes"),
        ("mountain lion", "is it a sort of lion", "Is it a kind of lion? Yes"),
        ("lorry", "is it a kind of lion", "Is it a kind of lion? No"),
        ("lion", "is it a cat", "Is it a cat? I don't know"),
        ("cat", "is it a kind of lion", "Is it a kind of lion? I don't know"),
    ]);
}

#[test]
fn sizes_are_compared_only_where_they_differ() {
    check(&[
        ("lion", "is it bigger than a cat", "Is it bigger than a cat? Yes"),
        ("lion", "smaller then cat", "Is it smaller than a cat? No"),
        ("dog", "larger than a kitty", "Is it bigger than a kitty? Mostly"),
        ("poodle", "bigger than a cat", "Is it bigger than a cat? About the same size"),
        ("love", "bigger than a cat", "Is it bigger than a cat? That doesn't apply"),
    ]);
}

#[test]
fn a_letter_of_another_name_is_sometimes() {
    check(&[
        ("lorry", "does it start with l?", "Does it start with L? Yes"),
        ("lorry", "begins with the letter 'T'", "Does it start with T? Sometimes"),
        ("lorry", "is the first letter a", "Does it start with A? No"),
        ("lorry", "does it end in y", "Does it end with Y? Yes"),
    ]);
}

#[test]
fn only_an_offer_that_says_what_was_typed_is_sure() {
    let is_sure = |typed| round("dog").offers(typed)[0].is_sure;
    assert!(["does it bark", "a cat", "bigger than a lion"].into_iter().all(is_sure));
    assert!(!["does it not bark", "poo", "heavier than a lion", ""].into_iter().any(is_sure));
}

#[test]
fn offers_are_the_same_whatever_the_secret() {
    let (mut one, mut other) = (round("dog"), round("poodle"));
    for asked in ["is it an animal", "fur", "bark"] {
        for typed in ["", "is it a", "po", "do", "is it bigger than"] {
            assert_eq!(one.offers(typed), other.offers(typed));
        }
        assert_eq!(ask(&mut one, asked), ask(&mut other, asked));
    }
    assert_eq!(one.offers(""), other.offers(""));
    assert_eq!(one.offers("").iter().filter(|offer| offer.query.form == Form::Guess).count(), 2);
}

#[test]
fn no_typing_causes_a_panic() {
    let pieces = [
        "is",
        "it",
        "a",
        "kind of",
        "bigger than",
        "start with",
        "dog",
        "é",
        "😀",
        "\t",
        "?",
        "'",
        "ß",
        "\u{200b}",
        "İ",
        "-",
    ];
    let (mut random, fresh) = (fastrand::Rng::with_seed(1), round("dog"));
    for _ in 0..2_000 {
        let words: Vec<_> = (0..random.usize(..5)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let mut round = fresh.clone();
        fresh
            .offers(&words.join(["", " "][random.usize(..2)]))
            .into_iter()
            .for_each(|it| round.handle(Event::Ask(it.query)));
        round.view();
    }
}
