//! Trees come back from the compact form and from links exactly, or with a clear error.

#![cfg(feature = "game")]

mod support;

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::edits::{edited, runs};
use support::{chain, taught, words};
use twigged::Branch;
use twigged::formats::link::{self, LinkError};
use twigged::formats::{compact, json};
use twigged::knowledge::{Answer, Description, Distinction, Edit, GameId, Kind, Knowledge, Name, QuestionId};
use twigged::packs::Pack;
use twigged::play::{Engine, Game, Mode, Phase, Prompt};

static ANIMALS: LazyLock<Knowledge> = LazyLock::new(|| Pack::Animals.load());

/// Animals after games about animals that it lacks, each ending in a lesson. Each secret
/// answers like a known animal, whose every guess is turned down.
fn animals_after_lessons(count: usize) -> Knowledge {
    let mut engine = Engine::new(ANIMALS.clone());
    let mut random = fastrand::Rng::with_seed(7);
    let adjectives = ["pygmy", "giant", "spotted", "arctic", "crested", "golden"];
    let habits =
        ["eat fruit", "dig burrows", "live on islands", "hunt in pairs", "sleep all winter", "build nests"];
    let when = ["", " at night", " when young", " in the wild", " every year", " near rivers"];
    for lesson in 0..count {
        let (_, model) = ANIMALS.things().nth(random.usize(..ANIMALS.thing_limit())).unwrap();
        let mut game = Game::new(Mode::Guesser, GameId(random.u64(..1 << 40)));
        while let Phase::Playing(prompt) = engine.phase(&game) {
            let says_yes = matches!(prompt, Prompt::Ask(question) if model.facts.get(question).lean() == Some(Branch::Yes));
            engine.answer(&mut game, Branch::from(says_yes).into());
        }
        let question = format!("Does it {}{}?", habits[lesson % 6], when[lesson / 6 % 6]);
        let distinction = Distinction { question, answer: Branch::Yes, rival: model.name.text().to_owned() };
        let name = Name::new(&format!("{} {}", adjectives[random.usize(..6)], model.name.bare()));
        engine.apply(Edit::Learn(engine.lesson(&game, name, Some(distinction), 20_820))).unwrap();
    }
    engine.knowledge().clone()
}

#[test]
fn a_few_dozen_lessons_fit_a_chat_message() {
    for (lessons, limit) in
        [(24, link::FITS_ANY_CHAT), (36, link::FITS_MOST_CHATS), (60, link::FITS_MOST_CHATS)]
    {
        let known = animals_after_lessons(lessons);
        let payload = link::write(&known, Some(Pack::Animals));
        println!("{lessons} lessons: {} characters", payload.len());
        assert!(payload.len() < limit);
        assert_eq!(json::write(&link::read(&payload).unwrap().knowledge), json::write(&known));
    }
}

#[test]
fn renaming_in_a_built_in_tree_stores_only_the_new_words() {
    let mut known = ANIMALS.clone();
    known.apply(Edit::Reword(QuestionId(3), "Could it carry you?".into())).unwrap();
    known.apply(Edit::Describe(known.find_thing("cat").unwrap(), Description::named("moggy"))).unwrap();
    known.apply(Edit::SetFact(known.find_thing("dog").unwrap(), QuestionId(5), Answer::Probably)).unwrap();
    assert!(compact::write(&known, Some(Pack::Animals)).len() < 400);
}

#[test]
fn a_link_cut_or_altered_anywhere_is_refused() {
    let payload = link::write(&taught("flies? hoots? owl bat cat"), None);
    for at in 0..payload.len() {
        assert_eq!(link::read(&payload[..at]).unwrap_err(), LinkError::Broken);
        for other in ["", "A", "z", "-", " ", "é", "AA"] {
            let altered = [&payload[..at], other, &payload[at + 1..]].concat();
            assert!(altered == payload || link::read(&altered).unwrap_err() == LinkError::Broken);
        }
    }
    assert!(link::read(&format!("{payload}).")).is_ok());
}

#[test]
fn a_pasted_link_is_recognised_but_not_a_file_that_mentions_one() {
    assert_eq!(link::find(" https://example.org/twigged/#/open/AbcZ\n"), Some("AbcZ"));
    assert_eq!(link::find("Q:See https://example.org/#/open/AbcZ\nA:cat"), None);
}

#[test]
fn a_tree_20_000_deep_comes_back() {
    let deep = taught(&chain(20_000));
    assert_eq!(words(&compact::read(&compact::write(&deep, None)).unwrap().knowledge), words(&deep));
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn any_tree_comes_back_the_same(is_guide: bool, run in runs(60)) {
        let known = edited(Knowledge::empty(if is_guide { Kind::Guide } else { Kind::Guessing }, "T"), &run);
        prop_assert_eq!(json::write(&link::read(&link::write(&known, None)).unwrap().knowledge), json::write(&known));
    }
}

proptest! {
    #![proptest_config(config(8))]

    #[test]
    fn any_change_to_a_built_in_tree_comes_back_the_same(run in runs(20)) {
        let known = edited(ANIMALS.clone(), &run);
        let back = link::read(&link::write(&known, Some(Pack::Animals))).unwrap();
        prop_assert_eq!(back.pack, Some(Pack::Animals));
        prop_assert!(compact::same(&back.knowledge, &known));
    }
}
