//! Yes and no, as people label them: read as labelled, or refused, and never taken from the order.

use twigged::internals::formats::{Topic, qa};

use crate::support::{taught, words};
use crate::{assert_doubted, assert_plain, assert_refused, read, shape};

const PETS: &str = "Barks? dog cat";
const WORDS: &str =
    "Yes/No Ja/Nein oui/non Sí/No SI/NO sim/não Да/Нет はい/いいえ نعم/لا true/false ✓/✗ ✔️/❌";

fn pairs(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.split(' ').map(|pair| pair.split_once('/').unwrap())
}

#[test]
fn every_reader_knows_the_same_words() {
    for (yes, no) in pairs(WORDS) {
        assert_plain(&format!("Barks?\n  {no}: cat\n  {yes}: dog\n"), PETS);
        assert_plain(&format!("Barks?\n  {no}\n    cat\n  {yes}\n    dog\n"), PETS);
        assert_plain(&format!("Q:Barks?\nA:{no}: cat\nA:{yes}: dog\n"), PETS);
        assert_plain(&format!(r#"{{"q": "Barks?", "{no}": "cat", "{yes}": "dog"}}"#), PETS);
        assert_plain(&format!("name,Barks?\ncat,{no}\ndog,{yes}\n"), PETS);
    }
}

#[test]
fn letters_and_digits_are_labels_in_pairs() {
    for (yes, no) in pairs("1/0 T/F J/N S/N ✓/x") {
        assert_plain(&format!("Barks?\n  {no}: cat\n  {yes}: dog\n"), PETS);
        assert_plain(&format!(r#"{{"q": "Barks?", "{no}": "cat", "{yes}": "dog"}}"#), PETS);
    }
    assert_plain(r#"{"t": "Barks?", "n": {"t": "cat"}, "y": {"v": "dog"}}"#, PETS);
    assert_plain("Full?\n  Yes: F: is full\n  No: 1 - 0", "Full? F: is full 1 - 0");
}

#[test]
fn markup_and_invisible_marks_do_not_hide_a_label() {
    let forms = [
        "- **@** → #",
        "- **@:** #",
        "* __@__: **#**",
        "**@: #**",
        "*@* #",
        "`@` => #",
        "\"@\": #",
        "[@]: #",
        "@ = #",
        "-@: #",
        "-> @: #",
        "--@--> #",
        "a) @: #",
        "@ ➡️ #",
        "**If @**, #",
        "\u{200f}@: #",
        "\u{200e}- \u{2067}@\u{2069}: #",
    ];
    for form in forms {
        let line = |label, name| form.replace('@', label).replace('#', name);
        assert_plain(&format!("**Barks?**\n  {}\n  {}\n", line("No", "cat"), line("Yes", "dog")), PETS);
    }
    assert_plain("Barks?\n  ❌ No: cat\n  ✅ Yes: dog", PETS);
    assert_plain("Barks?\n  Otherwise: cat\n  If yes: dog", PETS);
    assert_plain("\u{200f}Q:Barks?\n\u{200f}A:dog\nA\u{200f}:cat", PETS);
}

#[test]
fn a_markdown_list_may_stand_level_with_its_question() {
    let list = "- **Yes** → Worn?\n  - **No** → Call\n  - **Yes** → **Mend**\n- **No** → Relax\n";
    for top in ["### Drips?\n", "#\u{a0}Drips?\n", "Drips?\n\n", "# The tap\n\n**Drips?**\n"] {
        assert_plain(&[top, list].concat(), "Drips? Worn? Mend Call Relax");
    }
    assert_eq!(read("# Which pet?\n- Barks?\n  - Yes: dog\n  - No: cat").title(), "Which pet?");
    assert_plain("#1 in the charts?\n  Yes: hit\n  No: flop", "#1 in the charts? hit flop");
}

#[test]
fn labels_without_a_mark_are_followed_and_named() {
    for lines in ["No, cat\n  Yes, dog", "no cat\n  yes dog", "cat (no)\n  dog (yes)", "❌ cat\n  ✅ dog"] {
        let file = format!("Barks?\n  {lines}");
        assert_eq!(shape(&file), PETS);
        assert_doubted(&file, Topic::Labels, 2, "taken as labels");
    }
    assert_eq!(shape("Broken?\n  Yes: Mend it\n  No problem"), "Broken? Mend it No problem");
}

#[test]
fn labels_that_are_not_understood_are_refused() {
    assert_refused(
        "Guessing tree:\nBarks?\n  Hapana: cat\n  Ndiyo: dog",
        3,
        "“Hapana” is not a word for yes or no",
    );
    assert_refused("Barks?\n  Yes: dog\n  Maybe: fox", 3, "“Maybe”");
    assert_refused("Barks?\n  **Not sure** → fox\n  **No** → cat", 2, "“Not sure”");
    assert_refused("Q:Barks?\nA:No: cat\nA:No: owl", 3, "second No");
    assert_doubted("Q:Barks?\nA:No: cat\nA:dog", Topic::Labels, 2, "“No: cat”");
    assert_doubted("Q:Barks?\nA:cat (no)\nA:dog (yes)", Topic::Labels, 2, "“cat (no)”");
    assert_doubted("Barks?\n  Never ever at all: cat\n  dog", Topic::Sides, 2, "taken as Yes");
}

#[test]
fn names_that_look_like_labels_come_back_whole() {
    let tree = taught("Barks? No:cat Yes:dog");
    assert_eq!(shape(qa::write(&tree)), words(&tree));
}
