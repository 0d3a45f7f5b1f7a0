//! Lists in Markdown pages, and what a tree is for when its file does not say.

use twigged::internals::formats::{Choices, Topic};
use twigged::knowledge::Kind;

use crate::{assert_plain, assert_refused, read, read_with, shape};

pub const PAGE: &str = "---
layout: page
---
# The tap

> Turn the water off.

## Drips?

- **Yes** → Worn?
  - **Yes** → Fit a **new** washer
    - Size 12
    - Rubber
  - **No** → Call a plumber
- **No** → Relax

---

| Part | Price |
|---|---|
| Washer | 1 |
";

#[test]
fn a_list_is_found_amid_its_page() {
    assert_eq!(shape(PAGE), "Drips? Worn? Fit a new washer Call a plumber Relax");
    let reading = read_with(PAGE, Choices::default());
    assert_eq!((reading.knowledge.kind(), reading.knowledge.title()), (Kind::Guide, "The tap"));
    assert_eq!(reading.knowledge.things().next().unwrap().1.note, "Size 12\nRubber");
    assert_eq!(reading.knowledge.introduction(), "Turn the water off.");
    let doubts = reading.doubts.iter().map(|doubt| (doubt.topic, doubt.more));
    assert_eq!(doubts.collect::<Vec<_>>(), [(Topic::Notes, 1), (Topic::LeftOut, 1)]);
    assert_refused("## On?\n- Yes: Read\n- No: Nap\n\n## Hot?\n- Yes: Fan\n- No: Sit", 5, "");
}

#[test]
fn words_around_a_question_are_kept_or_named() {
    let page = "# Help\n\nStuck?\n\n1. On?\n   - **Yes, it is**: Restart\n     - Works?\n       - Yes: a\n       - No: b\n   - No: c";
    assert_eq!(shape(page), "On? it is: Restart. Works? a b c");
    assert_eq!(read_with(page, Choices::default()).doubts.len(), 2);
    let numbered = "1. Barks?\n   1. Yes → dog\n   2. No → Flies?\n      1. Yes → owl\n      2. No → 2";
    assert_plain(numbered, "Barks? dog Flies? owl 2");
}

#[test]
fn drawn_branches_may_have_lines_between_them() {
    let files = [
        "```\nBarks?\n│\n├─ YES → dog\n│\n└─ NO → Flies?\n   │\n   ├─ YES → owl\n   └─ NO  → cat\n```",
        "Barks?\n|\n+-- Yes: dog\n`-- No: Flies?\n    |-- Yes: owl\n    \\-- No: cat",
    ];
    for file in files {
        assert_plain(file, "Barks? dog Flies? owl cat");
    }
}

#[test]
fn advice_opens_as_a_guide_and_things_as_a_game() {
    let kind = |yes: &str, no: &str| read(format!("Local?\n  Yes: {yes}\n  No: {no}")).kind();
    assert_eq!(kind("Use sockets", "gRPC"), Kind::Guide);
    assert_eq!(kind("Descale the kettle", "Nothing to do"), Kind::Guide);
    assert_eq!(kind("Winnie the Pooh", "fire engine"), Kind::Guessing);
    assert_eq!(kind("It is a cat", "It's a dog"), Kind::Guessing);
    assert_eq!(read(r#"{"q": "Do you need order?", "yes": "Vec", "no": "HashSet"}"#).kind(), Kind::Guide);
    let chosen = Choices { kind: Some(Kind::Guessing), ..Choices::default() };
    assert_eq!(read_with("On?\n  Use it\n  Fix it", chosen).knowledge.kind(), Kind::Guessing);
}

#[test]
fn json_may_be_in_another_language() {
    let files = [
        r#"{"pregunta": "Q?", "no": {"respuesta": "b"}, "sí": {"respuesta": "a"}}"#,
        r#"{"autor": null, "raiz": {"texto": "Q?", "ramaNo": "b", "ramaSi": "a"}}"#,
        r#"{"frage": "Q?", "nein": {"tier": "b"}, "ja": {"tier": "a"}}"#,
        r#"{"вопрос": "Q?", "нет": {"ответ": "b"}, "да": {"ответ": "a"}}"#,
    ];
    for file in files {
        assert_plain(file, "Q? a b");
    }
}

#[test]
fn continue_goes_on_to_the_next_question() {
    for [yes, no] in [["├─ Yes →", "└─ No →"], ["- Yes:", "- No:"], ["  Yes:", "  No:"]] {
        let file = format!(
            "Barks?\n{yes} dog\n{no} Continue\n\nFlies?\n{yes} go to the next question\n{no} cat\n\nHoots?\n{yes} owl\n{no} bat"
        );
        assert_plain(&file, "Barks? dog Flies? Hoots? owl bat cat");
    }
    assert_plain("Safe?\n  Yes: Continue\n  No: Stop", "Safe? Continue Stop");
    assert_refused(
        "On?\n  Yes: Continue\n  No: Continue\nHot?\n  Yes: Fan\n  No: Sit",
        4,
        "not under a question",
    );
}
