//! `Q:`/`A:` text and nested JSON, which hold only a shape.

use twigged::internals::formats::{Choices, Format, SamplePath, Topic, qa};
use twigged::knowledge::Kind;

use crate::support::{chain, grown, taught, words};
use crate::{assert_doubted, assert_refused, read, read_with, shape};

const PETS: &str = "Barks? dog Flies? owl cat";

#[test]
fn every_form_of_qa_text_reads_alike() {
    let files = [
        "Q:Barks?\nA:dog\nQ:Flies?\nA:owl\nA:cat\n",
        "  q : Barks? \n\ta: dog\n\nQ:  Flies?\nA: owl\na:cat",
        "Q:\nBarks?\nA:\ndog\nQ:\n\nFlies?\nA:\nowl\nA:\ncat\n\x1a",
        "// By a pupil\n#Q:Barks?\nIs it a dog\n#Q:Flies?\n// birds\nis it an owl?\ncat\n",
        "My pets\nClass 7b\nQ:Barks?\nA:dog\nQ:Flies?\nA:owl\nA:cat\n",
    ];
    for file in files {
        assert_eq!(shape(file), PETS, "{file}");
    }
    assert_eq!(read(files[4]).title(), "My pets");
    assert_eq!(shape("A:cat"), "cat");
    assert_eq!(shape("Q:\nIs it a band?\nA:\nA: Teens\nA:\ncat"), "Is it a band? A: Teens cat");
}

#[test]
fn dukes_guesses_keep_their_articles() {
    let knowledge = read("#Q:Fast?\nIs it a Ferrari\nIs it the moon?\n");
    let phrases: Vec<_> =
        knowledge.things().map(|(_, thing)| (thing.name.text(), thing.name.phrase())).collect();
    assert_eq!(phrases, [("Ferrari", "a Ferrari".to_owned()), ("moon", "the moon".to_owned())]);
}

#[test]
fn broken_qa_text_is_refused_at_its_line() {
    assert_refused("Q:Barks?\nA:dog\nQ:Flies?\nA:owl\n", 4, "“Flies?” on line 3");
    assert_refused("Q:Barks?\nA:dog\nA:cat\n\nA:owl\n", 5, "already complete");
    assert_refused("Q:Barks?\ndog\nA:cat\n", 2, "does not start with Q: or A:");
    assert_refused("Q:Barks?\nA:\nA:cat\n", 2, "blank");
    assert_refused("Q:\nBarks?\nA:\nA:\ncat\n", 3, "blank");
    assert_refused(format!("Q:Barks?\nA:{}\nA:cat\n", "g".repeat(2001)), 2, "longer than 2,000");
}

#[test]
fn a_swap_mirrors_the_tree_and_samples_the_same_thing() {
    let file = "Q:Barks?\nA:dog\nQ:Flies?\nA:owl\nA:cat\n";
    let swapped = read_with(file, Choices { swap: true, ..Choices::default() }).knowledge;
    assert_eq!(words(&swapped), "Barks? Flies? cat owl dog");

    let [plain, mirrored] = [read(file), swapped].map(|knowledge| SamplePath::of(&knowledge).unwrap());
    assert_eq!((plain.end.as_str(), mirrored.end.as_str()), ("Owl", "Owl"));
    assert_eq!(
        plain.steps,
        mirrored
            .steps
            .into_iter()
            .map(|(text, branch, _)| (text, !branch, (!branch).to_string()))
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_guide_keeps_equal_outcomes_apart() {
    let file = "Q:On?\nA:Wait\nA:wait\n";
    assert_eq!(read(file).things().count(), 1);
    assert_eq!(
        read_with(file, Choices { kind: Some(Kind::Guide), ..Choices::default() }).knowledge.things().count(),
        2
    );
}

#[test]
fn qa_text_loses_no_thing_and_says_what_it_changes() {
    let crowded = grown(&["owl +Flies?", "cat -Flies?", "ant -Flies?", "dog -Flies?"]);
    assert_eq!(
        qa::write(&crowded),
        "Q:Flies?\nA:owl\nQ:Is it a cat?\nA:cat\nQ:Is it an ant?\nA:ant\nA:dog\n"
    );
    assert!(Format::Qa.drops(&crowded).contains("“Is it …?”"));

    let unfinished = taught("Barks? _ (unfinished)");
    assert_eq!(shape(qa::write(&unfinished)), "Barks? _ (unfinished).");
    assert!(Format::Qa.drops(&unfinished).contains("Unfinished"));
    assert_eq!(Format::Qa.drops(&taught(PETS)), "");
}

#[test]
fn nested_json_is_read_whatever_its_keys() {
    let files = [
        r#"{"q": "Barks?", "yes": "dog", "no": {"q": "Flies?", "yes": "owl", "no": "cat"}}"#,
        r#"{"No": {"No": {"x": "cat"}, "Yes": {"x": "owl"}, "x": "Flies?"}, "Yes": {"x": "dog"}, "x": "Barks?"}"#,
        r#"{"id": "n1", "value": "Barks?", "left": {"value": "dog", "left": null, "right": null},
            "right": {"value": "Flies?", "left": {"value": "owl", "left": {}, "right": {}}, "right": "cat"}}"#,
        r#"{"title": "Pets", "root": {"type": "question", "question": "Barks?", "animal": null,
            "yes_node": {"type": "leaf", "question": "", "animal": "dog"},
            "noNode": {"frage": "Flies?", "by": "Sam", "ifYes": "owl", "ifNo": "cat"}}}"#,
        r#"[{"text": "Barks?", "true": "dog", "false": {"text": "Flies?", "y": "owl", "n": "cat"}}]"#,
    ];
    for file in files {
        assert_eq!(shape(file), PETS, "{file}");
    }
    assert_eq!(read(files[3]).title(), "Pets");
}

#[test]
fn broken_nested_json_is_refused_at_its_line() {
    assert_refused(
        "{\"q\": \"Barks?\", \"yes\": \"dog\",\n\"no\": {\"q\": \"Flies?\", \"yes\": \"owl\"}}",
        2,
        "its No",
    );
    assert_refused("{\"q\": \"Barks?\",\n\"yes\": 1, \"no\": 0}", 2, "found “1”");
    assert_refused("{\"q\": \"Barks?\",\n\"yes\": \"dog\",\n\"no\": \"ca", 3, "cut off");
    assert_refused("{\"q\": \"Barks?\", \"yes\": \"dog\", \"no\": \"cat\"}\nextra", 2, "trailing");
    assert_refused("{\"q\": \"Barks?\", \"yes\": \"dog\", \"no\":\n{\"legs\": 4}}", 2, "no question or name");
    assert_refused(r#"{"q": "Barks?", "yes": "\ud800", "no": "cat"}"#, 1, "whole characters");
}

#[test]
fn a_third_branch_is_refused_by_its_key() {
    let with = |extra: &str| format!("{{\"q\": \"Barks?\", \"yes\": \"dog\", \"no\": \"cat\",\n{extra}}}");
    assert_refused(with(r#""maybe": {"q": "Red?", "yes": "fox", "no": "seal"}"#), 2, "“maybe”");
    assert_refused(with(r#""sometimes": "fox""#), 2, "“sometimes”");
    assert_refused(with(r#""middle": {"text": "fox"}"#), 2, "“middle”");
    assert_refused(with(r#""more": [{"yes": "fox", "no": "seal"}]"#), 2, "“more”");
    assert_refused(with(r#""ja": "fox""#), 2, "“ja” is a second Yes");
    assert_doubted(&with(r#""other": "fox", "id": 3, "isLeaf": false"#), Topic::LeftOut, 2, "“other”");
    assert_doubted(&with(r#""threshold": 2.5"#), Topic::LeftOut, 2, "“threshold”");
}

#[test]
fn a_question_with_unknown_branches_does_not_become_a_thing() {
    let with = |no: &str| format!("{{\"q\": \"Barks?\", \"yes\": \"dog\", \"no\":\n{no}}}");
    assert_refused(with(r#"{"text": "Red?", "ndiyo": "fox", "hapana": "seal"}"#), 2, "“Red?” lacks");
    assert_refused(with(r#"{"q": "Red?", "ndiyo": "fox", "hapana": "seal"}"#), 2, "“Red?” lacks");
    assert_refused(with(r#"{"text": "it is red", "kids": [{"text": "fox"}]}"#), 2, "“kids”");
}

#[test]
fn a_second_tree_in_a_wrapper_is_named() {
    let tree = r#"{"q": "Barks?", "yes": "dog", "no": "cat"}"#;
    assert_doubted(&format!("{{\"tree\": {tree},\n\"spare\": {tree}}}"), Topic::LeftOut, 2, "“spare”");
}

#[test]
fn sides_that_are_assumed_are_named_until_they_are_swapped() {
    let sided = r#"{"data": "it has wheels", "right": {"data": "a cart"}, "left": {"data": "a sledge"}}"#;
    let no_first = "Q:Is it a cat?\nA:dog\nA:cat\n";
    let unlabelled = "Barks?\n  cat\n  dog\n";
    assert_doubted(sided, Topic::Sides, 1, "“left” was taken as yes");
    assert_doubted(no_first, Topic::Sides, 0, "“Is it a cat?”");
    assert_doubted(unlabelled, Topic::Sides, 2, "“cat” has no Yes: or No:");
    for file in [sided, no_first, unlabelled] {
        assert_eq!(read_with(file, Choices { swap: true, ..Choices::default() }).doubts, []);
    }
}

#[test]
fn depth_is_no_obstacle() {
    const DEPTH: usize = 20_000;
    let deep = taught(&chain(DEPTH));
    let opening: String = (0..DEPTH).map(|n| format!(r#"{{"q":"q{n}?","yes":"t{n}","no":"#)).collect();
    assert!(shape(format!("{opening}\"last\"{}", "}".repeat(DEPTH))) == words(&deep));

    for format in Format::ALL {
        match (format, format.write(&deep)) {
            (Format::Outline | Format::Csv, written) => assert!(written.is_err()),
            (Format::Json | Format::Qa, written) => assert!(shape(written.unwrap()) == words(&deep)),
            (_, written) => assert!(written.unwrap().len() < 1000 * DEPTH),
        }
    }
}
