//! `play --json`, with a program.

use super::*;

#[test]
fn a_program_that_names_the_guess_after_all_has_taught_nothing_else() {
    let folder = Folder::with("after-all", PETS);
    let turns = [
        (start(), json!({"ask": "Does it bark?"})),
        (answer("yes"), json!({"guess": "dog"})),
        (answer("yes"), json!({"over": "won"})),
        (reveal("wolf"), json!({"tell_apart_from": "dog"})),
        (reveal("Dogs"), json!({"over": "learned"})),
        (start(), json!({"ask": "Does it bark?"})),
    ];
    folder.exchange("--classic --save out.json", &turns);
    let saved: Value = serde_json::from_str(&folder.output("convert out.json --to json", "")).unwrap();
    assert_eq!((saved["things"].as_array().unwrap().len(), &saved["games"][0]["guessed"]), (2, &json!(true)));
}

#[test]
fn a_program_teaches_and_the_next_game_uses_the_lesson_unless_frozen() {
    let folder = Folder::with("protocol", PETS);
    let taught =
        [(teach("Does it fly?"), json!({"over": "learned"})), (start(), json!({"ask": "Does it bark?"}))];
    let learned = [
        (answer("probably_not"), json!({"ask": "Does it fly?"})),
        (answer("yes"), json!({"guess": "owl"})),
        (answer("yes"), json!({"over": "won"})),
    ];
    folder.exchange("--classic", &[&lost_game()[..], &taught, &learned].concat());
    folder.exchange(
        "--classic --frozen",
        &[&lost_game()[..], &taught, &[(answer("no"), json!({"guess": "cat"}))]].concat(),
    );
}

#[test]
fn a_revealed_thing_is_learned_without_its_question() {
    let folder = Folder::with("revealed", PETS);
    let next_game = [&lost_game()[..2], &[(answer("no"), json!({"guess": "owl"}))]].concat();
    folder.exchange("--classic", &[lost_game(), next_game].concat());
    folder.exchange("--classic --save out.json", &lost_game());
    assert!(folder.output("convert out.json --to qa", "").contains("A:owl"));
}

#[test]
fn a_program_may_call_only_a_guess_close() {
    let turns = [
        (start(), json!({"ask": "Does it bark?"})),
        (answer("close"), error()),
        (answer("yes"), json!({"guess": "dog"})),
        (answer("close"), json!({"guess": "cat"})),
        (answer("no"), json!({"over": "stumped"})),
        (reveal("wolf"), json!({"tell_apart_from": "dog"})),
    ];
    Folder::with("protocol-close", PETS).exchange("", &turns);
}

#[test]
fn a_program_gets_up_to_five_more_questions_once_a_game_is_learned() {
    let more = json!({"do": "more"});
    let lesson = [more.clone(), start(), more.clone(), reveal("owl"), teach("flies")];
    let further = std::iter::repeat_n([more.clone(), answer("yes")], 5).flatten();
    let requests = lesson.into_iter().chain(further).chain([more, answer("yes")]);
    let requests: String = requests.map(|request| format!("{request}\n")).collect();
    let output = Folder::with("protocol-more", TABLE).output("play --json tree.txt", &requests);
    let replies: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    let learned = json!({"over": "learned"});
    assert!([0, 2, 16].iter().all(|&at| replies[at]["error"].is_string()), "{output}");
    assert!([4, 6, 8, 10, 12, 14, 15].iter().all(|&at| replies[at] == learned), "{output}");
    let asked: HashSet<_> = replies[5..15].iter().filter_map(|reply| reply["ask"].as_str()).collect();
    assert_eq!(asked.len(), 5, "{output}");
}

#[test]
fn a_bad_request_gets_an_error_and_changes_nothing() {
    let turns = [
        (answer("yes"), error()),
        (reveal("owl"), error()),
        (start(), json!({"ask": "Does it bark?"})),
        (json!("start"), error()),
        (json!(["start"]), error()),
        (json!({"do": "dance"}), error()),
        (answer("perhaps"), error()),
        (teach("Does it fly?"), error()),
        (reveal(" "), error()),
        (answer("yes"), json!({"guess": "dog"})),
        (reveal("wolf"), json!({"tell_apart_from": "dog"})),
        (teach(""), error()),
        (answer("no"), error()),
        (teach("Is it wild?"), json!({"over": "learned"})),
    ];
    Folder::with("errors", PETS).exchange("--classic", &turns);
}

#[test]
fn a_program_can_play_past_twenty_turns() {
    let tree: String = (0..25).map(|n| format!("Q:q{n}\nA:t{n}\n")).chain(["A:last".to_owned()]).collect();
    let asked =
        (0..25).map(|n| (if n == 0 { start() } else { answer("no") }, json!({"ask": format!("q{n}")})));
    let end = [(answer("no"), json!({"guess": "last"})), (answer("yes"), json!({"over": "won"}))];
    Folder::with("overtime", &tree).exchange("--classic", &asked.chain(end).collect::<Vec<_>>());
}

#[test]
fn suggest_offers_known_questions_at_any_point_and_changes_nothing() {
    let suggest = |text: &str| json!({"do": "suggest", "text": text});
    let (barks, none) = (json!({"questions": ["Does it bark?"]}), json!({"questions": []}));
    Folder::with("suggest", PETS).exchange(
        "--classic",
        &[
            (suggest("do u go woof"), barks.clone()),
            (start(), json!({"ask": "Does it bark?"})),
            (suggest("barking"), barks),
            (suggest("qwxz"), none.clone()),
            (json!({"do": "suggest"}), error()),
            (answer("no"), json!({"guess": "cat"})),
            (reveal("cow"), json!({"tell_apart_from": "cat"})),
            // It cannot tell these two apart.
            (suggest("barking"), none),
            (teach("Does it moo?"), json!({"over": "learned"})),
            (suggest("mooing"), json!({"questions": ["Does it moo?"]})),
        ],
    );
}

#[test]
fn suggest_offers_guesses_and_letters_too() {
    let offers = |text, first| (json!({"do": "suggest", "text": text}), json!({"questions": [first]}));
    let turns = [
        offers("is it a dog", "Is it a dog?"),
        offers("starts with b", "Does it start with B?"),
        offers("", "Does it bark?"),
    ];
    Folder::with("offers", PETS).exchange("", &turns);
}
