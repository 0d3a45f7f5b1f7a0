//! Telling a typed name from the known ones.

use twigged::Branch::Yes;
use twigged::internals::formats::{self, compact, json};
use twigged::internals::packs::{Editions, Pack};
use twigged::internals::play::{Event, Mode, Suggester, View};
use twigged::knowledge::{Article, Description, Edit, Knowledge, Likeness};

use super::Tab;
use super::support::taught;

fn told(knowledge: Knowledge, name: &str) -> Tab {
    let mut tab = Tab::new(Mode::Classic, knowledge);
    tab.send(Event::Tell).enter(name);
    tab
}

#[test]
fn a_thing_can_take_a_name_that_is_only_another_things_other_name() {
    let mut tab = Tab::classic("digital? game doll");
    let game = Description { aliases: vec!["Minecraft".into()], ..Description::named("video game") };
    tab.edit(Edit::Describe(tab.known().find_thing("game").unwrap(), game));
    let before = tab.known().clone();
    tab.answer("yn").enter("Minecraft");
    assert!(
        matches!(tab.view(), View::Choosing { is_likely: false, namesakes, .. } if namesakes[0].was_refused)
    );
    tab.send(Event::Pick(None)).teach("blocky?", Yes).reload();
    assert_eq!(tab.shape(), "digital? blocky? Minecraft video game doll");
    assert!(compact::same(&json::read(&json::write(tab.known())).unwrap(), tab.known()));
    assert!(compact::same(tab.send(Event::Back).known(), &before));
}

#[test]
fn such_a_thing_stays_its_own_in_a_built_in_tree_however_it_is_stored() {
    let mut tab = told(Pack::FIRST.load(), "Hippo");
    assert!(matches!(tab.view(), View::Known { other_name: Some(name), .. } if name == "Hippo"));
    tab.send(Event::Pick(None)).teach("Is it my toy?", Yes);
    assert_eq!(tab.known().things().count(), Pack::FIRST.load().things().count() + 1);
    for write in [compact::write, compact::write_smallest] {
        let read = compact::read(
            &write(tab.known(), Editions::embedded().get_or_empty(Some(Pack::FIRST))),
            &Editions::embedded(),
        )
        .unwrap();
        assert!(compact::same(&read.knowledge, tab.known()));
    }
}

#[test]
fn two_things_share_a_name_told_apart_by_a_word_or_two() {
    let mut tab = Tab::classic("bird? turkey rock");
    tab.answer("nn").enter("Turkey").send(Event::Pick(None)).enter("the country").teach("country?", Yes);
    assert!(matches!(tab.view(), View::Taught { thing, .. } if thing.phrase() == "Turkey, the country"));

    tab.start().send(Event::Tell).enter("turkey");
    let View::Choosing { namesakes, .. } = tab.view() else { panic!("{:?}", tab.view()) };
    assert_eq!(Vec::from_iter(namesakes.iter().map(|it| it.name.text())), ["turkey", "Turkey, the country"]);
}

#[test]
fn plurals_accents_and_short_forms_are_queried_and_misspellings_doubted() {
    let file = "Q:a\nA:crème brûlée\nQ:b\nA:Saint Bernard\nQ:c\nA:wolf\nQ:d\nA:puppy\nQ:e\nA:blue\nQ:f\nA:İnek\nA:fox";
    let known = formats::read(file.as_bytes()).unwrap();
    for (typed, meant, likeness) in [
        ("foxes", "fox", Likeness::Alike),
        ("Wolves", "wolf", Likeness::Alike),
        ("puppies", "puppy", Likeness::Alike),
        ("creme brulee", "crème brûlée", Likeness::Alike),
        ("a St Bernard", "Saint Bernard", Likeness::Alike),
        ("Bluey", "blue", Likeness::Misspelt),
    ] {
        let View::Choosing { namesakes, is_likely, .. } = told(known.clone(), typed).view() else {
            panic!("{typed}")
        };
        assert_eq!(
            (namesakes[0].name.text(), namesakes[0].likeness, is_likely),
            (meant, likeness, likeness == Likeness::Alike)
        );
    }
    for same in ["inek", "cre\u{300}me bru\u{302}le\u{301}e", "\u{200b}wo\u{200d}lf"] {
        assert_eq!(told(known.clone(), same).showing(), "Known", "{same}");
    }
}

#[test]
fn a_version_1_file_that_lists_two_look_alike_spellings_opens_whole() {
    let file = "{\"type\":\"twigged-tree\",\"version\":1,\"kind\":\"guessing\",\"questions\":[{\"id\":0,\"text\":\"hot?\"}],
        \"things\":[{\"name\":\"caf\u{e9}\",\"note\":\"one\"},{\"name\":\"cafe\u{301}\",\"note\":\"two\"}],
        \"tree\":[{\"question\":\"hot?\"},{\"things\":[\"caf\u{e9}\"]},{\"things\":[\"cafe\u{301}\"]}]}";
    let mut tab = Tab::new(Mode::Classic, json::read(file).unwrap());
    let notes: Vec<_> = tab.reload().known().things().map(|(_, thing)| thing.note.clone()).collect();
    assert_eq!((notes, tab.shape()), (vec!["one".into(), "two".into()], "hot? caf\u{e9} cafe\u{301}".into()));
}

#[test]
fn a_chosen_article_goes_with_the_name_that_it_was_chosen_for() {
    let mut tab = Tab::new(Mode::Classic, taught("hot? fire ice"));
    tab.send(Event::Tell).send(Event::Type("sun".into())).send(Event::ChooseArticle(Article::The));
    let phrase = |tab: &mut Tab| {
        if let View::Naming { name, .. } = tab.view() { name.phrase() } else { String::new() }
    };
    assert_eq!(phrase(tab.reload()), "the sun");
    assert_eq!(phrase(tab.send(Event::Type("oven".into()))), "an oven");
}

#[test]
fn a_name_loses_its_lead_in_and_takes_the_known_spelling() {
    let known =
        formats::read(b"Q:a\nA:Taylor Swift\nQ:b\nA:It's a Knockout\nQ:c\nA:the Moon\nA:dog").unwrap();
    for (typed, preview, next) in [
        ("taylor swift", "Taylor Swift", "Known"),
        ("it was taylor swift", "Taylor Swift", "Known"),
        ("moon", "the Moon", "Known"),
        ("a moon", "a moon", "Known"),
        ("its a dog", "a dog", "Known"),
        ("it's a knockout", "It's a Knockout", "Known"),
        ("it was my nan", "my nan", "Distinguishing"),
        ("is it a dog?", "a dog", "Known"),
        ("dog 🐶 :) lol", "a dog", "Known"),
        ("a dog.", "a dog", "Known"),
        ("a zorgle!!", "a zorgle", "Distinguishing"),
        ("Sammy Davis Jr.", "Sammy Davis Jr.", "Distinguishing"),
    ] {
        let mut tab = Tab::new(Mode::Classic, known.clone());
        tab.send(Event::Tell).send(Event::Type(typed.into()));
        assert!(matches!(tab.view(), View::Naming { name, .. } if name.phrase() == preview), "{typed}");
        assert_eq!(tab.reload().send(Event::Submit).showing(), next, "{typed}");
    }
    assert!(told(known, "it was my nan").teach("kind?", Yes).known().thing_named("my nan").is_some());
}

#[test]
fn a_thing_is_suggested_once_whatever_its_spellings() {
    let mut tab = Tab::classic("rich? beast bean");
    let aliases = vec!["Mr. Beast".into(), "Mister Beast".into(), "Jimmy".into()];
    let beast = Description { aliases, ..Description::named("Mr Beast") };
    tab.edit(Edit::Describe(tab.known().find_thing("beast").unwrap(), beast));
    let suggester = Suggester::of_things(tab.known());
    for (typed, names) in
        [("mr beast", &["Mr Beast"][..]), ("bea", &["bean", "Mr Beast"]), ("its jim", &["Jimmy"])]
    {
        assert_eq!(suggester.complete(typed, 4), names);
    }
}
