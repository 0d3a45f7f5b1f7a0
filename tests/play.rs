//! Games and lessons, played through the engine.

#![cfg(feature = "game")]

mod support;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::{chain, grown, taught, tree, words};
use twigged::Branch;
use twigged::internals::formats::{self, Format};
use twigged::internals::play::{Engine, Game, Mode, Phase, Prompt, Suggester};
use twigged::knowledge::Answer::{self, No, Probably, Unsure, Yes};
use twigged::knowledge::{Distinction, Edit, GameId, Kind, Knowledge, Name};

const PETS: &str = "flies? hoots? owl bee barks? dog cat";

fn play(engine: &Engine, answers: &[Answer]) -> Game {
    let mut game = Game::new(Mode::Classic, GameId(engine.knowledge().games().len() as u64));
    for &answer in answers {
        assert!(engine.answer(&mut game, answer));
    }
    game
}

/// The words of the current prompt, or the name of the phase.
fn showing(engine: &Engine, game: &Game) -> String {
    match engine.phase(game) {
        Phase::Playing(Prompt::Ask(question)) => engine.knowledge().question_text(question).to_owned(),
        Phase::Playing(Prompt::Guess(thing)) | Phase::Outcome(thing) => {
            engine.knowledge().thing_text(thing).to_owned()
        }
        other => format!("{other:?}").split('(').next().unwrap().to_owned(),
    }
}

/// Teaches a lesson, and returns the edit that takes it back.
fn teach(engine: &mut Engine, game: &Game, thing: &str, question: &str, answer: Branch) -> Edit {
    let rival = engine.rival(game, engine.knowledge().find_thing(thing));
    let distinction = rival.map(|rival| Distinction {
        question: question.into(),
        answer,
        rival: engine.knowledge().thing_text(rival).into(),
    });
    let lesson = engine.lesson(game, Name::new(thing), distinction, 0);
    let receipt = engine.knowledge().receipt_for(&lesson);
    engine.apply(Edit::Learn(lesson)).unwrap();
    Edit::Forget(receipt)
}

#[test]
fn a_lesson_splits_the_leaf_and_can_be_forgotten() {
    let mut engine = Engine::new(taught(PETS));
    let game = play(&engine, &[No, No, No]);
    assert_eq!(showing(&engine, &game), "Stumped");
    let forget = teach(&mut engine, &game, "cow", "purrs?", Branch::No);
    assert_eq!(words(engine.knowledge()), "flies? hoots? owl bee barks? dog purrs? cat cow");
    assert_eq!(showing(&engine, &play(&engine, &[No, No, No])), "cow");

    let mut reloaded = Engine::new(engine.knowledge().clone());
    for engine in [&mut engine, &mut reloaded] {
        engine.apply(forget.clone()).unwrap();
        assert_eq!(words(engine.knowledge()), PETS);
        assert_eq!(engine.knowledge().find_thing("cow"), None);
        assert_eq!(engine.knowledge().find_question("purrs?"), None);
    }
}

#[test]
fn the_guesser_follows_lessons_and_their_retraction() {
    let mut engine = Engine::new(taught(PETS));
    let suspects = |engine: &Engine| engine.leaders(&Game::new(Mode::Guesser, GameId(9)), 9);
    let before = suspects(&engine);
    let game = play(&engine, &[No, No, No]);
    for is_consulted in [false, true] {
        let forget = teach(&mut engine, &game, "cow", "purrs?", Branch::No);
        if is_consulted {
            assert_eq!(suspects(&engine).len(), 5);
        }
        engine.apply(forget.clone()).unwrap();
        assert_eq!(suspects(&engine), before);
    }
}

#[test]
fn an_answer_taken_back_no_longer_steers() {
    let engine = Engine::new(taught(PETS));
    let mut game = play(&engine, &[Yes, Yes]);
    game.rewind(0);
    engine.answer(&mut game, No);
    assert_eq!(showing(&engine, &game), "barks?");
}

#[test]
fn each_side_of_a_question_shows_what_is_typical_of_it() {
    let engine = Engine::new(taught("flies? a? cat b? owl owl c? cat d? cat dog"));
    let sides = engine.sides(&play(&engine, &[])).unwrap();
    let shown = sides.map(|side| (side.count, engine.knowledge().thing_text(side.examples[0])));
    assert_eq!(shown, [(2, "owl"), (2, "cat")]);
}

#[test]
fn a_soft_answer_leaves_a_fork_to_try_after_a_miss() {
    let engine = Engine::new(taught(PETS));
    assert_eq!(showing(&engine, &play(&engine, &[Probably, Yes, No])), "barks?");
    assert_eq!(showing(&engine, &play(&engine, &[Yes, Yes, No])), "Stumped");
    // "Don't know" is the more doubtful, so its fork comes first though it is the older.
    assert_eq!(showing(&engine, &play(&engine, &[Unsure, Probably, No])), "hoots?");
}

#[test]
fn the_other_side_of_a_fork_repeats_no_question_or_guess() {
    let engine = Engine::new(taught("flies? big? eagle bat big? eagle mouse"));
    assert_eq!(showing(&engine, &play(&engine, &[Probably, No, No])), "mouse");
    assert_eq!(showing(&engine, &play(&engine, &[Probably, Yes, No])), "Stumped");
}

#[test]
fn after_twenty_turns_the_player_has_won_and_may_let_it_go_on() {
    let engine = Engine::new(taught(&chain(30)));
    let mut game = play(&engine, &[No; 20]);
    assert_eq!(showing(&engine, &game), "Conceded");
    game.keep_trying();
    engine.answer(&mut game, Yes);
    engine.answer(&mut game, Yes);
    assert_eq!(showing(&engine, &game), "Won");
    assert!(!engine.lesson(&game, Name::new("t20"), None, 0).guessed);
}

#[test]
fn a_known_thing_can_be_taught_at_a_second_place_and_forgotten_there() {
    let mut engine = Engine::new(taught(PETS));
    let game = play(&engine, &[No, No, No]);
    let forget = teach(&mut engine, &game, "bee", "stings?", Branch::Yes);
    assert_eq!(words(engine.knowledge()), "flies? hoots? owl bee barks? dog stings? bee cat");
    engine.apply(forget.clone()).unwrap();
    assert_eq!(words(engine.knowledge()), PETS);
}

#[test]
fn a_lesson_parts_things_that_share_a_leaf() {
    let mut engine = Engine::new(grown(&["owl +flies?", "frog -flies?", "toad -flies?"]));
    let game = play(&engine, &[No, No, No]);
    teach(&mut engine, &game, "toad", "warty?", Branch::Yes);
    assert_eq!(words(engine.knowledge()), "flies? owl warty? toad frog");
}

#[test]
fn a_guide_ends_at_an_outcome_or_says_that_it_is_unfinished() {
    let engine = Engine::new(tree(Kind::Guide, "on? restart _"));
    assert!(matches!(engine.phase(&play(&engine, &[Yes])), Phase::Outcome(_)));
    assert_eq!(engine.phase(&play(&engine, &[No])), Phase::Unfinished);
}

#[test]
fn typing_finds_known_things_and_near_misses() {
    let things = Suggester::of_things(&taught("a? elephant b? sea-lion c? lion cat"));
    assert_eq!(things.complete("A Li", 5), ["lion", "sea-lion"]);
    assert_eq!(things.complete(" ", 5), [""; 0]);
    assert_eq!([things.complete("lions", 5), things.complete("élé", 5)], [["lion"], ["elephant"]]);
    let questions =
        Suggester::of_questions(&taught("trumpets? elephant swims? seal roars? lion cat"), "", &[]);
    for (typed, meant) in [
        ("trumpits", Some("trumpets?")),
        ("can it swim", Some("swims?")),
        ("raors", Some("roars?")),
        ("does it swim in cold lakes", None),
        ("Roars", None),
    ] {
        assert_eq!(questions.near_miss(typed), meant, "{typed}");
    }
}

/// Plays honestly for a secret whose answer to `q{n}?` is its bit n. Returns the game and if it won.
fn play_for(engine: &Engine, mode: Mode, secret: u8) -> (Game, bool) {
    let mut game = Game::new(mode, GameId(engine.knowledge().games().len() as u64));
    loop {
        let truth = match engine.phase(&game) {
            Phase::Playing(Prompt::Ask(question)) => {
                secret >> engine.knowledge().question_text(question)[1..2].parse::<u8>().unwrap() & 1 == 1
            }
            Phase::Playing(Prompt::Guess(thing)) => {
                engine.knowledge().thing_text(thing) == secret.to_string()
            }
            phase => return (game, matches!(phase, Phase::Won(_))),
        };
        engine.answer(&mut game, Branch::from(truth).into());
    }
}

fn after_lessons(mode: Mode, secrets: &[u8]) -> (Engine, Vec<Edit>) {
    let mut forgets = Vec::new();
    let mut engine = Engine::new(taught("q0? 1 0"));
    for &secret in secrets {
        let (game, _) = play_for(&engine, mode, secret);
        let name = secret.to_string();
        let rival = engine.rival(&game, engine.knowledge().find_thing(&name));
        let rival = rival.map_or(!secret, |rival| engine.knowledge().thing_text(rival).parse().unwrap());
        let bit = (secret ^ rival).trailing_zeros();
        forgets.push(teach(&mut engine, &game, &name, &format!("q{bit}?"), (secret >> bit & 1 == 1).into()));
    }
    (engine, forgets)
}

fn written_and_read(knowledge: &Knowledge, format: Format) -> Knowledge {
    formats::read(format.write(knowledge).unwrap().as_bytes()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn after_any_lessons_every_thing_is_reached_by_its_own_answers(secrets in prop::collection::vec(any::<u8>(), 0..40)) {
        let (engine, _) = after_lessons(Mode::Classic, &secrets);
        for format in [Format::Json, Format::Qa] {
            prop_assert_eq!(words(&written_and_read(engine.knowledge(), format)), words(engine.knowledge()));
        }
        for secret in secrets.into_iter().chain([0, 1]) {
            let (game, won) = play_for(&engine, Mode::Classic, secret);
            prop_assert!(won && game.misses().count() == 0, "{secret} in {}", words(engine.knowledge()));
        }
    }

    #[test]
    fn forgetting_games_in_any_order_leaves_valid_knowledge_and_in_turn_no_trace(
        mode in prop::sample::select(vec![Mode::Classic, Mode::Guesser]),
        secrets in prop::collection::vec(0..32_u8, 20),
        order in Just((0..20).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let (mut engine, forgets) = after_lessons(mode, &secrets);
        let mut in_turn = engine.knowledge().clone();
        for at in order {
            engine.apply(forgets[at].clone()).unwrap();
            prop_assert_eq!(engine.knowledge().flaws(), []);
        }
        prop_assert_eq!(engine.knowledge().games(), []);

        for forget in forgets.into_iter().rev() {
            in_turn.apply(forget).unwrap();
        }
        prop_assert!(formats::compact::same(&in_turn, &taught("q0? 1 0")), "{}", words(&in_turn));
    }
}
