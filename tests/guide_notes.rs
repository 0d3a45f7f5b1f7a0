//! A guide's introduction, notes and labels: how they are edited, checked and carried.

#![cfg(feature = "game")]

mod support;

use serde_json::{Value, json};
use support::{taught, words};
use twigged::internals::formats::{self, Choices, Contents, Format, compact, json};
use twigged::internals::packs::{Edition, Editions};
use twigged::internals::view::{Field, Target};
use twigged::knowledge::{
    Description, Edit, EditError, Flaw, Kind, Knowledge, Labels, ProblemKind, QuestionId, ThingId,
};
use twigged::{Branch, Guide};

const RING: &str = "Ring 555 0100 before five.";

fn file(tree: Value) -> String {
    let introduction = "Have the **serial number** ready.";
    json!({"type": "twigged-tree", "version": 2, "kind": "guide", "introduction": introduction, "tree": tree})
        .to_string()
}

fn printer() -> Knowledge {
    let tree = json!([
        {"question": "pH meter or iPhone", "note": "1. Look\n2. Say", "labels": {"yes": "Meter: \"old\"", "no": "iPhone"}},
        {"outcome": "Call support", "note": RING},
        {"question": "Is it on?", "labels": {"no": "Not yet"}},
        {"outcome": "Call support", "note": RING},
        {},
    ]);
    json::read(&file(tree)).unwrap()
}

/// A chain of questions whose outcomes all say “Call support”, with these notes.
fn with_copies(notes: &[&str]) -> Knowledge {
    let places = (0..).zip(notes).flat_map(|(at, note)| {
        [json!({"question": format!("Step {at}?")}), json!({"outcome": "Call support", "note": note})]
    });
    json::read(&file(places.chain([json!({"outcome": "Done"})]).collect())).unwrap()
}

fn findings(guide: &Knowledge) -> Vec<String> {
    guide.check().problems.iter().map(|problem| problem.message(guide)).collect()
}

#[test]
fn all_of_it_comes_back_from_json_and_from_a_link() {
    let guide = printer();
    let linked = compact::read(&compact::write_smallest(&guide, &Edition::empty()), &Editions::embedded());
    for back in [json::read(&json::write(&guide)).unwrap(), linked.unwrap().knowledge] {
        assert_eq!(back.introduction(), "Have the **serial number** ready.");
        assert!(back.questions().eq(guide.questions()));
    }
}

#[test]
fn a_program_finds_notes_and_labels_by_the_ids_of_its_own_tree() {
    let guide = Guide::try_from(&printer()).unwrap();
    let mapped = guide.tree.map(String::len, |outcome| outcome.text.clone());
    let top = mapped.root().unwrap();
    let second = mapped.child(top, Branch::No).unwrap();
    assert_eq!(guide.introduction, "Have the **serial number** ready.");
    assert_eq!((guide.note(top), guide.label(top, Branch::No)), ("1. Look\n2. Say", "iPhone"));
    assert_eq!(Branch::BOTH.map(|answer| guide.label(second, answer)), ["Yes", "Not yet"]);

    let mut relabelled = printer();
    relabelled.apply(Edit::Annotate(QuestionId(1), String::new(), Labels::default())).unwrap();
    assert_ne!(Guide::try_from(&relabelled).unwrap(), guide);
}

#[test]
fn formats_without_labels_put_them_into_the_question() {
    let text = Format::Qa.write(&printer()).unwrap();
    assert!(text.starts_with("Q:pH meter or iPhone: Meter: \"old\"? (No: iPhone)\n"), "{text}");
    assert!(text.contains("Q:Is it on? (No: Not yet)\n"), "{text}");
    let drops = Format::Qa.drops(&printer());
    assert!(drops.contains("the introduction and notes") && drops.contains("labels"), "{drops}");
}

#[test]
fn drawings_show_the_labels() {
    for format in [Format::Mermaid, Format::Dot, Format::Svg] {
        assert!(format.write(&printer()).unwrap().contains("Not yet"), "{format:?}");
    }
    assert_eq!(
        words(&formats::read(Format::Mermaid.write(&printer()).unwrap().as_bytes()).unwrap()),
        words(&printer())
    );
}

#[test]
fn a_flowchart_never_holds_words_that_mermaid_takes_for_a_setting() {
    let guide = json::read(&file(json!([{"outcome": "Set direction LR"}]))).unwrap();
    let chart = Format::Mermaid.write(&guide).unwrap();
    assert!(!chart.contains("direction LR"), "{chart}");
    assert_eq!(words(&formats::read(chart.as_bytes()).unwrap()), "Set direction LR");
}

#[test]
fn a_key_that_is_to_guess_asks_its_first_lead() {
    let choices = Choices { kind: Some(Kind::Guessing), ..Choices::default() };
    let read =
        formats::import(b"1a. Threaded ... screw\n1b. Smooth ... nail", choices, &Editions::embedded());
    assert_eq!(words(&read.and_then(Contents::into_tree).unwrap()), "Threaded? (No: Smooth) screw nail");
}

#[test]
fn what_cannot_be_answered_or_kept_is_refused() {
    let same = Edit::Annotate(QuestionId(0), String::new(), Labels::new("No", ""));
    assert_eq!(printer().apply(same).err(), Some(EditError::Flaw(Flaw::SameLabels("No".into()))));
    for edit in
        [Edit::Introduce("Hello".into()), Edit::Annotate(QuestionId(0), "Look".into(), Labels::default())]
    {
        assert_eq!(taught("barks? dog cat").apply(edit).err(), Some(EditError::Flaw(Flaw::OnlyForGuides)));
    }
    let stray = json::read(&file(json!([{"outcome": "Done", "labels": {"yes": "Mac"}}])));
    assert!(stray.unwrap_err().message.contains("both a question and an end"));
}

#[test]
fn each_field_of_a_card_saves_alone_and_is_undone() {
    let fields = [Field::Words, Field::Note, Field::YesLabel, Field::NoLabel, Field::Introduction];
    let target = Target::Question(QuestionId(0));
    for changed in fields {
        let (before, mut guide) = (printer(), printer());
        let undo = guide.apply(changed.edit(&guide, target, "mA").unwrap()).unwrap();
        for field in fields {
            let expected = if field == changed { "mA".to_owned() } else { field.saved(&before, target) };
            assert_eq!(field.saved(&guide, target), expected, "{field:?} after {changed:?}");
        }
        guide.revert(undo);
        assert!(compact::same(&guide, &before));
    }
}

#[test]
fn a_shared_note_changes_everywhere_and_an_own_note_only_here() {
    let mut guide = with_copies(&[RING, "Other", RING, RING]);
    let mut edit = |field: Field, outcome, text| {
        guide.apply(field.edit(&guide, Target::Thing(ThingId(outcome)), text).unwrap()).unwrap();
    };
    edit(Field::OwnNote, 3, "Own");
    edit(Field::Note, 2, "New");
    assert_eq!([0, 1, 2, 3].map(|at| guide.note_of(ThingId(at))), ["New", "Other", "New", "Own"]);
}

#[test]
fn a_new_copy_takes_the_note_of_the_others() {
    let mut guide = printer();
    let gap = guide.tree().preorder().find(|visit| visit.id.is_none()).unwrap().place;
    guide.apply(Edit::AddThing(gap, Description::named("call support."))).unwrap();
    assert_eq!(guide.note_of(ThingId(2)), RING);
}

#[test]
fn check_names_the_copy_that_differs_and_how() {
    assert_eq!(findings(&with_copies(&[RING; 4])), [""; 0]);
    assert_eq!(findings(&with_copies(&[""; 4])), [""; 0]);
    let differences = [
        ("", "has no note here, but says “Ring 555 0100 before five.”"),
        ("Ring 555", "stops short here, but goes on with “0100 before five.”"),
        (
            "Ring 555 0199 before five.",
            "says “Ring 555 0199 before five.” here, but “Ring 555 0100 before five.”",
        ),
    ];
    for (odd, how) in differences {
        let mut guide = with_copies(&[odd, RING, RING, RING]);
        assert_eq!(findings(&guide), [format!("“Call support” {how} in 3 other places.")]);
        let problem = guide.check().problems[0];
        assert_eq!(problem.kind(), ProblemKind::NotesDiffer);
        guide.apply(problem.fix(&guide).unwrap().edit).unwrap();
        assert_eq!((findings(&guide), guide.note_of(ThingId(0))), (vec![], RING));
    }
}

#[test]
fn check_does_not_choose_between_two_notes() {
    let guide = with_copies(&["Ring Sam", "Ring Kim"]);
    assert!(matches!(guide.check().problems[..], [problem] if problem.fix(&guide).is_none()));
}

#[test]
fn the_same_words_after_another_note_or_with_other_labels_are_no_repeat() {
    let kinds = |second: Value| {
        let end = |text| json!({"outcome": text});
        let tree = json!([{"question": "Fixed?", "note": "Restart."}, end("a"), second, end("b"), end("c")]);
        Vec::from_iter(json::read(&file(tree)).unwrap().check().problems.iter().map(|problem| problem.kind()))
    };
    assert_eq!(kinds(json!({"question": "Fixed?", "note": "Restart."})), [ProblemKind::Repeated]);
    assert_eq!(kinds(json!({"question": "Fixed?", "note": "Reinstall."})), []);
    assert_eq!(kinds(json!({"question": "Fixed?", "note": "Restart.", "labels": {"no": "Worse"}})), []);
}
