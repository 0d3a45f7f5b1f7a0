//! What the guesser asks, and in which order: reliability, kinds, Close and further questions.

#![cfg(feature = "game")]

mod support;

use twigged::Branch;
use twigged::internals::play::guesser::Guesser;
use twigged::knowledge::{
    Answer, Draft, Edit, Facts, GameId, Kind, Knowledge, Lesson, Name, Question, QuestionId, Tally, Thing,
    Traits,
};
use twigged::packs::Pack;
use twigged::play::{Engine, Game, Mode, Phase, Prompt, Turn};

/// Things that say yes to the questions whose numbers they list, and no to the others.
fn world(traits: &[Traits], things: &[&[u32]], is_sparse: bool) -> Knowledge {
    let mut draft = Draft::new(Kind::Guessing, "");
    for (number, traits) in traits.iter().cloned().enumerate() {
        draft.add_question(Question { traits, ..Question::worded(&format!("q{number}?")) }).unwrap();
    }
    for (number, yeses) in things.iter().enumerate() {
        let facts = Facts::from_iter(yeses.iter().map(|&id| (QuestionId(id), Tally::from_share(1.0, 300))));
        let facts = facts.with_unlisted(traits.len(), Tally::from_share(0.0, 300));
        let facts = if is_sparse { facts } else { facts.iter().collect() };
        draft.add_thing(Thing { facts, ..Thing::named(Name::new(&format!("t{number}"))) }).unwrap();
    }
    draft.finish().unwrap()
}

fn said(question: u32, answer: Answer) -> Turn {
    Turn { prompt: Prompt::Ask(QuestionId(question)), answer }
}

fn always_asks(guesser: &mut Guesser, turns: &[Turn], question: u32) -> bool {
    (0..20).all(|seed| guesser.next(turns, seed) == Some(Prompt::Ask(QuestionId(question))))
}

fn learn(knowledge: &mut Knowledge, thing: &str, answers: &[(&str, Answer)]) {
    let lesson = Lesson {
        id: GameId(knowledge.games().len() as u64),
        day: 0,
        guessed: true,
        turns: 5,
        thing: Name::new(thing),
        is_distinct: false,
        answers: answers.iter().map(|&(question, answer)| (question.to_owned(), answer)).collect(),
        distinction: None,
    };
    knowledge.apply(Edit::Learn(lesson)).unwrap();
}

fn vague() -> Traits {
    Traits { stray_yes: 25, stray_no: 25, ..Traits::default() }
}

#[test]
fn of_two_like_questions_the_one_that_people_agree_on_is_asked() {
    for doubtful in [vague(), Traits { unsure: 40, ..Traits::default() }] {
        let knowledge = world(&[doubtful, Traits::default()], &[&[0, 1], &[]], true);
        assert!(always_asks(&mut Guesser::new(&knowledge), &[], 1));
    }
}

#[test]
fn an_answer_to_a_vague_question_counts_for_less() {
    let mut guesser = Guesser::new(&world(&[vague(), Traits::default()], &[&[0, 1], &[]], true));
    let clashing = [said(0, Answer::Yes), said(1, Answer::No)];
    assert_eq!(guesser.leaders(&clashing, 1)[0].thing.0, 1);
}

#[test]
fn games_about_one_thing_teach_how_far_a_question_holds_for_all() {
    let usual = [(); 4].map(|()| Traits::default());
    let mut knowledge = world(&usual, &[&[], &[], &[0, 1, 2, 3]], true);
    let other = knowledge.find_thing("t1").unwrap();
    let expected = |knowledge: &Knowledge| Guesser::new(knowledge).expects(other, QuestionId(0));
    let before = expected(&knowledge);

    learn(&mut knowledge, "t0", &[("q0?", Answer::Yes), ("q1?", Answer::Yes), ("q2?", Answer::Yes)]);
    assert_eq!(expected(&knowledge), before, "a prank teaches nothing");
    for _ in 0..10 {
        learn(&mut knowledge, "t0", &[("q0?", Answer::Yes), ("q1?", Answer::No), ("q2?", Answer::No)]);
    }
    assert!(expected(&knowledge) > 3.0 * before);
}

#[test]
fn a_hedged_answer_points_to_a_thing_on_which_people_split() {
    let mut draft = Draft::new(Kind::Guessing, "");
    let question = draft.question("red?").unwrap();
    for (name, share) in [("coal", 0.0), ("apple", 0.5), ("blood", 1.0)] {
        let thing = draft.thing(name).unwrap();
        draft.add_facts(thing, Facts::from_iter([(question, Tally::from_share(share, 20))]));
    }
    assert_eq!(Guesser::new(&draft.finish().unwrap()).leaders(&[said(0, Answer::Unsure)], 1)[0].thing.0, 1);
}

#[test]
fn a_question_waits_for_its_kind() {
    let kind = Traits { settles: "animal".to_owned(), ..Traits::default() };
    let of_kind = Traits { needs: "animal".to_owned(), ..Traits::default() };
    // The second question would split the things evenly, and the first does not.
    let things: [&[u32]; 6] = [&[0, 1], &[0, 1], &[0, 1], &[0], &[], &[]];
    let mut guesser = Guesser::new(&world(&[kind, of_kind.clone()], &things, true));
    assert!(always_asks(&mut guesser, &[], 0));
    assert!(always_asks(&mut guesser, &[said(0, Answer::Yes)], 1));
    assert!(matches!(guesser.next(&[said(0, Answer::No)], 0), Some(Prompt::Guess(_))));

    let mut without_kind = Guesser::new(&world(&[vague(), of_kind], &things, true));
    assert!(always_asks(&mut without_kind, &[], 1), "nothing waits for a kind that no question settles");
}

#[test]
fn a_likely_kind_is_settled_for_the_sake_of_the_questions_that_wait() {
    let kind = Traits { settles: "animal".to_owned(), ..vague() };
    let of_kind = Traits { needs: "animal".to_owned(), ..Traits::default() };
    // The last question tells more than the first, but less than the one that waits.
    let things: [&[u32]; 7] = [&[0, 1, 2], &[0, 1], &[0, 1], &[0, 2], &[0], &[], &[2]];
    let mut guesser =
        Guesser::new(&world(&[kind, of_kind, Traits { unsure: 25, ..Traits::default() }], &things, true));
    assert!(always_asks(&mut guesser, &[], 0));
    assert!(always_asks(&mut guesser, &[said(0, Answer::Unsure)], 1));
}

#[test]
fn unlisted_facts_are_weighed_as_listed_ones_are() {
    let mut random = fastrand::Rng::with_seed(3);
    let rows: Vec<Vec<u32>> = (0..40).map(|_| (0..12).filter(|_| random.f32() < 0.4).collect()).collect();
    let (rows, traits) = (Vec::from_iter(rows.iter().map(Vec::as_slice)), vec![Traits::default(); 12]);
    let [mut sparse, mut dense] =
        [true, false].map(|is_sparse| Guesser::new(&world(&traits, &rows, is_sparse)));
    for _ in 0..20 {
        let turns = Vec::from_iter((0..4).map(|id| said(3 * id, Branch::from(random.bool()).into())));
        let [one, other] = [&mut sparse, &mut dense].map(|it| it.leaders(&turns, 1)[0].chance);
        assert!((one - other).abs() < 0.005, "{one} {other}");
    }
}

#[test]
fn a_built_in_thing_is_weighed_on_a_question_that_was_taught_later() {
    let mut knowledge = world(&[Traits::default()], &[&[], &[], &[0]], true);
    knowledge.apply(support::lesson(1, "newcomer", "taught?", "t1")).unwrap();
    let mut guesser = Guesser::new(&knowledge);
    let leaders = guesser.leaders(&[said(0, Answer::No), said(1, Answer::Yes)], 4);
    let place = |name| leaders.iter().position(|it| knowledge.thing_text(it.thing) == name);
    assert!(place("newcomer") < place("t0") && place("t0") < place("t1"), "{leaders:?}");
}

fn built_in(id: &str) -> Engine {
    Engine::new(Pack::from_id(id).unwrap().load())
}

#[test]
fn close_steers_from_a_dog_to_its_breeds() {
    let animals = Pack::FIRST.load();
    let (dog, breed) =
        (animals.find_thing("dog").unwrap(), animals.find_question("Is it in the dog family?").unwrap());
    let mut guesser = Guesser::new(&animals);
    let mut dogs_among_leaders = |answer| {
        let leaders = guesser.leaders(&[Turn { prompt: Prompt::Guess(dog), answer }], 10);
        assert!(leaders.iter().all(|it| it.thing != dog));
        leaders.iter().filter(|it| animals.facts_of(it.thing).get(breed).lean() == Some(Branch::Yes)).count()
    };
    assert!(dogs_among_leaders(Answer::CLOSE) >= 7 && dogs_among_leaders(Answer::No) <= 2);
}

/// The questions asked of somebody who answers from the tree's own facts, but for the answers that
/// they `insist` on, and whether the secret is found.
fn asked_about(engine: &Engine, secret: &str, insist: &[(&str, Answer)], seed: u64) -> (Vec<String>, bool) {
    let (knowledge, mut game) = (engine.knowledge(), Game::new(Mode::Guesser, GameId(seed)));
    let secret = knowledge.find_thing(secret).unwrap();
    let facts = knowledge.facts_of(secret);
    while let Phase::Playing(prompt) = engine.phase(&game) {
        let answer = match prompt {
            Prompt::Ask(id) => match insist.iter().find(|said| said.0 == knowledge.question_text(id)) {
                Some(said) => said.1,
                None => facts.get(id).lean().map_or(Answer::Unsure, Answer::from),
            },
            Prompt::Guess(thing) => Branch::from(thing == secret).into(),
        };
        engine.answer(&mut game, answer);
    }
    let asked = game.answers().into_iter().map(|(question, _)| knowledge.question_text(question).to_owned());
    (asked.collect(), engine.phase(&game) == Phase::Won(secret))
}

#[test]
fn anything_settles_the_kind_early_and_then_keeps_to_it() {
    let engine = built_in("anything");
    for (secret, kind, out_of_place) in [
        ("mother", "person", "lay eggs"),
        ("Taylor Swift", "person", "a man or a boy"),
        ("Brazil", "place", "live in the jungle"),
        ("coffee", "drink", "Are they"),
        ("Pikachu", "character", "lay eggs"),
    ] {
        for seed in 0..5 {
            let (asked, is_won) = asked_about(&engine, secret, &[], seed);
            let after_woman = asked.iter().skip_while(|it| secret == "Taylor Swift" && !it.contains("woman"));
            assert!(is_won && asked.iter().take(6).any(|it| it.contains(kind)), "{secret}: {asked:?}");
            assert!(after_woman.clone().all(|it| !it.contains(out_of_place)), "{secret}: {asked:?}");
        }
    }
}

#[test]
fn a_wrong_answer_about_the_kind_is_doubted_and_forgiven() {
    let engine = built_in("anything");
    let is_found = |secret: &&str| asked_about(&engine, secret, &[("Is it an animal?", Answer::No)], 1).1;
    assert!(["cat", "elephant", "cow", "lion", "horse", "shark"].into_iter().filter(is_found).count() >= 4);
}

#[test]
fn a_character_is_found_for_a_player_who_says_that_people_made_it() {
    let engine = built_in("anything");
    for (secret, seed) in ["Homer Simpson", "Shrek", "Elsa", "Mario"].into_iter().zip(0..) {
        let (asked, is_won) = asked_about(&engine, secret, &[("Is it made by people?", Answer::Yes)], seed);
        assert!(is_won, "{secret}: {asked:?}");
    }
}

#[test]
fn a_further_question_is_one_that_tells_the_thing_from_its_neighbours() {
    let usual = [(); 3].map(|()| Traits::default());
    // The second question parts the things that say yes to the first, and the third parts the others.
    let mut knowledge = world(&usual, &[&[0, 1], &[0], &[2], &[]], false);
    let mut guesser = Guesser::new(&knowledge);
    learn(&mut knowledge, "newcomer", &[("q0?", Answer::Yes)]);
    let game = &knowledge.games()[0];
    assert_eq!(guesser.follow_up(game, &knowledge.facts_of(game.thing)), Some(QuestionId(1)));
}
