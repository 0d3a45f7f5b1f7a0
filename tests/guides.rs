//! The example guides, loading a guide into a program, the numbered key and the reader's trail.

mod support;

use support::{taught, tree};
use twigged::internals::formats::{json, outline};
use twigged::internals::guide::examples::EXAMPLES;
use twigged::internals::guide::{Couplet, Lead, key, trail};
use twigged::knowledge::{Answer, Kind, QuestionId};
use twigged::{Guide, GuideError};

#[test]
fn the_examples_are_whole_and_have_no_problems() {
    for example in EXAMPLES {
        assert_eq!(outline::parse(example.outline, Kind::Guide).errors, []);
        let guide = example.load();
        assert_eq!(guide.check().problems, []);
        assert_eq!(outline::write(&guide).unwrap(), example.outline);
    }
}

#[test]
fn the_library_example_loads_the_guide_that_the_page_offers() {
    let loaded = Guide::from_json(include_str!("../examples/attacking_agent.json"));
    assert_eq!(loaded, Guide::try_from(&EXAMPLES[1].load()));
}

#[test]
fn a_guide_keeps_its_title_notes_and_gaps_through_json() {
    let written =
        outline::parse("Guide: Lamp\nPlugged in?\n  Yes: New bulb\n    > Let it cool.\n", Kind::Guide);
    let guide = Guide::from_json(&json::write(&written.knowledge)).unwrap();
    assert_eq!(guide.title, "Lamp");
    assert_eq!(guide.tree.to_string(), "Plugged in?\n  Yes: New bulb\n  No: (unfinished)\n");
    assert_eq!(guide.tree.walk(|_| true).unwrap().leaf.note, "Let it cool.");
}

#[test]
fn other_json_is_no_guide() {
    assert_eq!(Guide::from_json(&json::write(&taught("flies? owl cat"))), Err(GuideError::NotAGuide));
    assert!(matches!(Guide::from_json("{\"tree\": ["), Err(GuideError::Read(_))));
}

#[test]
fn a_key_numbers_questions_down_the_page() {
    let guide = tree(Kind::Guide, "on? hot? cool _ plugged? fuse plug");
    let words = guide.tree().map(|&id| guide.question_text(id), |leaf| guide.thing_text(leaf.0[0].thing));
    let expected = [
        Couplet { question: &"on?", from: None, leads: [Lead::Question(2), Lead::Question(3)] },
        Couplet { question: &"hot?", from: Some(1), leads: [Lead::Leaf(&"cool"), Lead::Unfinished] },
        Couplet { question: &"plugged?", from: Some(1), leads: [Lead::Leaf(&"fuse"), Lead::Leaf(&"plug")] },
    ];
    assert_eq!(key(&words), expected);
}

#[test]
fn a_trail_tells_the_answers_and_where_they_led() {
    let text = "Guide: Lamp\nplugged in?\n  Yes: Bulb hot?\n    Yes: New bulb\n      > Let it cool.\n";
    let guide = outline::parse(text, Kind::Guide).knowledge;
    let after = |answers: &[Answer]| {
        trail(&guide, &(0..).map(QuestionId).zip(answers.iter().copied()).collect::<Vec<_>>())
    };
    assert_eq!(after(&[Answer::Yes]), "Lamp\n\n1. plugged in? Yes");
    assert_eq!(
        after(&[Answer::Yes, Answer::Yes]),
        "Lamp\n\n1. plugged in? Yes\n2. Bulb hot? Yes\n\nOutcome: New bulb\n\nLet it cool."
    );
    assert_eq!(
        after(&[Answer::No]),
        "Lamp\n\n1. plugged in? No\n\nThis part of the guide is not written yet."
    );
}
