//! Trees come back from the compact form and from links exactly, or with a clear error.

#![cfg(feature = "game")]

mod support;

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::edits::{edited, runs};
use support::{chain, taught, words};
use twigged::Branch;
use twigged::internals::formats::link::{self, LinkError, Reach};
use twigged::internals::formats::{compact, json, link_in, messages};
use twigged::internals::packs::{Edition, Editions, Pack};
use twigged::knowledge::{Answer, Description, Distinction, Edit, GameId, Kind, Knowledge, Name, QuestionId};
use twigged::play::{Engine, Game, Mode, Phase, Prompt};

static ANIMALS: LazyLock<Knowledge> = LazyLock::new(|| Pack::FIRST.load());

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
        let payload = link::write(&known, Editions::embedded().get_or_empty(Some(Pack::FIRST)));
        println!("{lessons} lessons: {} characters", payload.len());
        assert!(payload.len() < limit);
        assert_eq!(
            json::write(&link::read(&payload, &Editions::embedded()).unwrap().knowledge),
            json::write(&known.undated())
        );
    }
}

#[test]
fn renaming_in_a_built_in_tree_stores_only_the_new_words() {
    let mut known = ANIMALS.clone();
    known.apply(Edit::Reword(QuestionId(3), "Could it carry you?".into())).unwrap();
    known.apply(Edit::Describe(known.find_thing("cat").unwrap(), Description::named("moggy"))).unwrap();
    known.apply(Edit::SetFact(known.find_thing("dog").unwrap(), QuestionId(5), Answer::Probably)).unwrap();
    assert!(compact::write(&known, Editions::embedded().get_or_empty(Some(Pack::FIRST))).len() < 400);
}

#[test]
fn a_link_cut_or_altered_anywhere_is_refused() {
    let payload = link::write(&taught("flies? hoots? owl bat cat"), &Edition::empty());
    for at in 0..payload.len() {
        assert_eq!(link::read(&payload[..at], &Editions::embedded()).unwrap_err(), LinkError::Broken);
        for other in ["", "A", "z", "-", " ", "é", "AA"] {
            let altered = [&payload[..at], other, &payload[at + 1..]].concat();
            assert!(
                altered == payload
                    || link::read(&altered, &Editions::embedded()).unwrap_err() == LinkError::Broken
            );
        }
    }
    assert!(link::read(&format!("{payload})."), &Editions::embedded()).is_ok());
}

#[test]
fn a_pasted_link_is_recognised_but_not_a_file_that_mentions_one() {
    assert_eq!(link::find(" https://example.org/twigged/#/open/AbcZ\n"), Some("AbcZ"));
    assert_eq!(link::find("Q:See https://example.org/#/open/AbcZ\nA:cat"), None);
}

#[test]
fn a_link_opens_whatever_follows_it() {
    let payload = link::write(&taught("flies? hoots? owl bat cat"), &Edition::empty());
    let endings =
        "%20 %3E 。 %E3%80%82 ?utm_source=x &fbclid=aZ / %22 %0A ). ’ _ ** #top %20Zoe%20made%20it thanks %";
    for ending in endings.split(' ') {
        assert!(link::read(&format!("{payload}{ending}"), &Editions::embedded()).is_ok(), "{ending}");
    }
}

#[test]
fn a_link_is_found_inside_a_message() {
    let known = taught(&chain(40));
    let payload = link::write(&known, &Edition::empty());
    let address = format!("https://example.org/twigged/#/open/{payload}");
    let lines: Vec<_> = address.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
    for message in [
        format!("Try mine! {address} It knows Zoe's cat."),
        format!("Hi, Sam,\r\n\r\nCan you beat it?\r\n<{address}>\r\n\r\nLove, Jo\r\n"),
        format!("见{address}。谢谢"),
        format!("[my tree]({address})"),
        format!("[12:01] A: {address}"),
        format!("<a href=\"{address}\">mine</a>"),
        format!("\u{feff}[InternetShortcut]\nURL={address}\n"),
        format!("Look:\n{}\nBye", lines.join("\n")),
        format!("> {}\n", lines.join("\n> ")),
        format!("https://mail.example/?url=https%3A%2F%2Fexample.org%2F%23%2Fopen%2F{payload}&data=1"),
        format!("{} was cut, so here it is again: {address}", &address[..70]),
    ] {
        let found = link::find(&message).unwrap_or_else(|| panic!("no link in {message}"));
        assert_eq!(
            words(&link::read(found, &Editions::embedded()).unwrap().knowledge),
            words(&known),
            "{message}"
        );
    }
    let cut = format!("Try {}… now", &address[..70]);
    assert_eq!(link::read(link::find(&cut).unwrap(), &Editions::embedded()).unwrap_err(), LinkError::Broken);
}

#[test]
fn a_tree_that_mentions_a_whole_link_is_not_taken_for_it() {
    let address =
        format!("https://example.org/#/open/{}", link::write(&taught("flies? owl cat"), &Edition::empty()));
    for tree in [
        format!("Q:Seen {address} yet?\nA:cat\nA:dog\n"),
        format!("Guide: Help\nIs it on?\n  Yes: Follow {address}\n  No: Turn it on\n"),
        format!("Is it on?\n  - **Yes:** Follow {address}\n  - **No:**\n      too deep\n  a third\n"),
        format!("Is it on?\n  Follow {address}\n  Turn it on\n"),
        format!(r#"{{"question":"On?","yes":"{address}","no":"off"}}"#),
        format!(r#"{{"question":"On?","yes":"{address}""#),
        format!("name,Is it on?\n{address},yes\n\"lamp,no\n"),
    ] {
        assert_eq!(link::find(&tree), None, "{tree}");
    }
}

#[test]
fn an_address_shows_who_can_open_it() {
    for (reach, hosts) in [
        (
            Reach::ThisComputer,
            "127.0.0.1:8080 127.1.2.3 localhost LOCALHOST:1 app.localhost [::1]:80 0.0.0.0",
        ),
        (Reach::ThisNetwork, "192.168.1.4:8080 10.0.0.2 laptop.local laptop [fd00::1]"),
        (Reach::Anyone, "example.org localhost.example.org 127.0.0.1.example.org 203.0.113.9"),
    ] {
        for host in hosts.split(' ') {
            assert_eq!(link::reach(&format!("http://{host}/twigged/#/open/AZ")), reach, "{host}");
        }
    }
    assert_eq!(link::reach("file:///home/jo/twigged/index.html"), Reach::ThisComputer);
}

#[test]
fn no_date_travels_in_a_link() {
    let known = animals_after_lessons(3);
    for pack in [Some(Pack::FIRST), None] {
        let back =
            link::read(&link::write(&known, Editions::embedded().get_or_empty(pack)), &Editions::embedded())
                .unwrap()
                .knowledge;
        assert_eq!(back.games().iter().map(|game| game.day).collect::<Vec<_>>(), [0, 0, 0]);
    }
}

#[test]
fn leaving_any_one_lesson_out_keeps_the_link_short_and_the_other_things_in_place() {
    let known = animals_after_lessons(24);
    let taught = known.taught_things(Some(&ANIMALS));
    assert!(taught.len() > 20 && taught.len() <= 24);
    let path = |known: &Knowledge, leaf| -> Vec<_> {
        known.tree().ancestors(leaf).map(|step| (*step.question, step.branch)).collect()
    };
    let mut longest = 0;
    for left_out in &taught {
        let shared = known.leaving_out(&[left_out.id], Some(&ANIMALS));
        for (thing, _) in shared.things() {
            let before: Vec<_> = known.leaves_of(thing).flat_map(|leaf| path(&known, leaf)).collect();
            assert!(
                shared.leaves_of(thing).any(|leaf| path(&shared, leaf).iter().all(|it| before.contains(it)))
            );
        }
        longest =
            longest.max(link::write(&shared, Editions::embedded().get_or_empty(Some(Pack::FIRST))).len());
    }
    println!("24 lessons less one: at most {longest} characters");
    assert!(longest < link::FITS_MOST_CHATS);

    let all: Vec<_> = taught.iter().map(|thing| thing.id).collect();
    assert!(compact::same(&known.leaving_out(&all, Some(&ANIMALS)), &ANIMALS));
}

#[test]
fn a_tree_20_000_deep_comes_back() {
    let deep = taught(&chain(20_000));
    assert_eq!(
        words(
            &compact::read(&compact::write(&deep, &Edition::empty()), &Editions::embedded())
                .unwrap()
                .knowledge
        ),
        words(&deep)
    );
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn any_tree_comes_back_the_same(is_guide: bool, run in runs(60)) {
        let known = edited(Knowledge::empty(if is_guide { Kind::Guide } else { Kind::Guessing }, "T"), &run);
        prop_assert_eq!(json::write(&link::read(&link::write(&known, &Edition::empty()),&Editions::embedded()).unwrap().knowledge), json::write(&known.undated()));
    }
}

proptest! {
    #![proptest_config(config(8))]

    #[test]
    fn any_change_to_a_built_in_tree_comes_back_the_same(run in runs(20)) {
        let known = edited(ANIMALS.clone(), &run);
        let back = link::read(&link::write(&known, Editions::embedded().get_or_empty(Some(Pack::FIRST))),&Editions::embedded()).unwrap();
        prop_assert_eq!(back.pack, Some(Pack::FIRST));
        prop_assert!(compact::same(&back.knowledge, &known.undated()));
    }
}

#[test]
fn each_link_in_a_chat_is_found_with_its_sender() {
    let trees = ["a", "b", "c", "d", "e"].map(|name| taught(&format!("Big? {name} mouse")));
    let [a, b, c, d, e] = trees
        .each_ref()
        .map(|tree| format!("https://example.org/{}{}", link::PREFIX, link::write(tree, &Edition::empty())));
    let (start, end) = c.split_at(c.len() - 9);
    let chat = format!(
        "[1/2/27, 9:41 AM] Ana María: mine is {a}, Miss\nBen\n{b}\nFrom: Cy <cy@example.org>\nHello\n\
         > {start}\n> {end}\n\nand here is one that came with no name {d}\nAna again: {a}\nDi - {}",
        &e[..e.len() - 4]
    );
    let found = messages::split(chat.as_bytes());
    let senders: Vec<_> = found.iter().map(|message| message.sender.as_str()).collect();
    assert_eq!(senders, ["Ana María", "Ben", "Cy", "Link 4", "Ana again", "Di"]);
    let read = found.iter().map(|message| twigged::formats::read(message.link.as_bytes()).ok());
    let expected = trees[..4].iter().chain(&trees[..1]).map(|tree| Some(words(tree))).chain([None]);
    assert_eq!(Vec::from_iter(read.map(|tree| tree.as_ref().map(words))), Vec::from_iter(expected));
    assert_eq!(messages::split(format!("Guide: Links\nOn?\n  Yes: {a}\n  No: {b}").as_bytes()), []);
}

fn senders(chat: &str) -> Vec<String> {
    let payload = link::write(&taught("Big? cat mouse"), &Edition::empty());
    let chat = chat.replace('@', &format!("https://example.org/{}{payload}", link::PREFIX));
    messages::split(chat.as_bytes()).into_iter().map(|message| message.sender).collect()
}

#[test]
fn a_repeated_link_is_listed_once_for_each_sender() {
    assert_eq!(senders("Amy: @\nDee: @\n> Amy: @\n@"), ["Amy", "Dee"]);
}

#[test]
fn a_time_is_no_part_of_a_name() {
    let times = [
        "  10:03 AM",
        " [10:03]",
        "\n10:03 AM",
        " — Today at 9:03 PM",
        ", [02.01.27 10:03]",
        " 1/2/27, 9:03",
    ];
    for time in times {
        assert_eq!(senders(&format!("Ben{time}\n@")), ["Ben"], "{time}");
    }
    assert_eq!(senders("Table 2  10:03\n@\nTable 3: @"), ["Table 2", "Table 3"]);
}

#[test]
fn the_page_finds_a_link_in_just_the_files_that_are_read_as_one() {
    let payload = link::write(&ANIMALS, &Edition::empty());
    let message = format!("Try https://example.org/{}{payload}", link::PREFIX);
    let utf16 = Vec::from_iter(format!("\u{feff}{message}").encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(link_in(&utf16), Some(payload));
    assert_eq!(link_in(format!("Guide: Lamp\nOn?\n  Yes: Read\n  Yes: {message}").as_bytes()), None);
}

#[test]
fn a_name_on_its_own_line_is_not_mistaken_for_the_remark_under_it() {
    let tops =
        ["N\n10:02 AM", "N\nYesterday 10:02", "N  10:02 AM", "[10:02 AM] N", "N — Today at 9:03 PM", "N"];
    for top in tops {
        let chat = [("Ann Lee", "here's mine miss\n"), ("Ben Roy", "done!\n"), ("Cy Wu", "My tree: ")];
        let chat = chat.map(|(name, remark)| format!("{}\n{remark}@\n", top.replace('N', name)));
        assert_eq!(senders(&chat.concat()), ["Ann Lee", "Ben Roy", "Cy Wu"], "{top}");
    }
    assert_eq!(senders("Ann\n10:02\nsee you at 3:15\n@"), ["Ann"]);
    assert_eq!(senders("[1/2/27, 9:41] Ann: mine, @\n[1/2/27, 9:42] Ben: done, @"), ["Ann", "Ben"]);
}

#[test]
fn links_in_a_table_go_by_their_rows_names() {
    let tables = [
        "Timestamp,Name,Link\n1/2/2027 10:02:11,Ann Lee,@\n1/2/2027 10:03:11,Ben Roy,@\n",
        "1/2/2027 10:02:11,Ann Lee,@\n1/2/2027 10:03:11,Ben Roy,@",
        "\"Tree name\",\"Your link\",\"Done?\",\"Your name\"\nPets,\"here: @\",yes,Ann Lee\nCars,@,no,Ben Roy",
        "Class,First name,Surname,URL\n7b,Ann,Lee,@\n7b,Cy,Wu,\n7b,Di,Fox,\n7b,Ed,Ng,\n7b,Ben,Roy,@",
        "Wann,Wer,Baum\nJan 2 10:02,Ann Lee,@\nJan 2 10:03,Ben Roy,@",
    ];
    for table in tables {
        for separator in [",", "\t", ";"] {
            assert_eq!(senders(&table.replace(',', separator)), ["Ann Lee", "Ben Roy"], "{table}");
        }
    }
    assert_eq!(senders("Timestamp,Name,Link\n1/2/2027 10:02:11,\"Lee, Ann\",@"), ["Lee, Ann"]);
    assert_eq!(senders("Name,Flies?,Notes\nowl,yes,@\ndog,no,@"), [""; 0]);
}
