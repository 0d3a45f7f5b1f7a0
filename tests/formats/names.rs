//! Capitals that a file gives to every name, and those that mark a proper one.

use twigged::internals::formats::{Choices, Topic};
use twigged::knowledge::Kind;

use crate::{assert_doubted, read, read_with};

/// The names as they are guessed, after a trip through `Q:`/`A:` text.
fn guesses(names: &str) -> String {
    let mut lines: Vec<_> =
        names.split(", ").map(|name| format!("Q:Is it like {name}?\nA:{name}\n")).collect();
    lines.push("A:(unfinished)".to_owned());
    let phrases: Vec<_> = read(lines.concat()).things().map(|(_, thing)| thing.name.phrase()).collect();
    phrases.join(", ")
}

#[test]
fn names_that_all_have_a_capital_are_ordinary_words() {
    assert_eq!(
        guesses("Cat, An Owl, Polar Bear, Zorilla, Elf Owl, Foxes, Dog, UFO, Harry Potter, Horse"),
        "a cat, an owl, a polar bear, a zorilla, an elf owl, foxes, a dog, a UFO, Harry Potter, a horse"
    );
    let files = [
        "Q:Barks?\nA:Dog\nA:Cat",
        "Barks?\n  Yes: Dog\n  No: Cat",
        "name,Barks?\nDog,1\nCat,0",
        r#"{"q": "Barks?", "yes": "Dog", "no": "Cat"}"#,
    ];
    for file in files {
        assert_doubted(file, Topic::Capitals, 0, "“Dog” is “a dog”");
    }
}

#[test]
fn proper_names_keep_their_capitals() {
    assert_eq!(guesses("cat, Yoda, Turkey"), "a cat, Yoda, Turkey");
    for names in ["Yoda, Batman, Robin", "France, Peru", "Hund, Katze"] {
        assert_eq!(guesses(names), names);
    }
    let guide =
        read_with("Q:Barks?\nA:Dog\nA:Cat", Choices { kind: Some(Kind::Guide), ..Choices::default() });
    assert_eq!(guide.knowledge.things().next().unwrap().1.name.text(), "Dog");
}
