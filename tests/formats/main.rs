//! Files as people have them: each is read rightly, or refused with its cause and line.

#![cfg(feature = "game")]

mod drawings;
mod examples;
mod flowcharts;
mod guide_outlines;
mod json;
mod keys;
mod labels;
mod limits;
mod lists;
mod names;
mod outlines;
mod pages;
mod properties;
mod shapes;
#[path = "../support/mod.rs"]
mod support;
mod tables;

use twigged::internals::formats::{self, Choices, Contents, Reading, Topic};
use twigged::internals::packs::Editions;
use twigged::knowledge::Knowledge;

#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Knowledge {
    formats::read(text.as_ref()).unwrap()
}

#[track_caller]
fn read_with(text: &str, choices: Choices) -> Reading {
    match formats::import(text.as_bytes(), choices, &Editions::embedded()).unwrap() {
        Contents::Tree(reading) => reading,
        Contents::Backup(_) => panic!("not one tree"),
    }
}

/// The tree in a file, as [`support::words`] gives it.
#[track_caller]
fn shape(text: impl AsRef<[u8]>) -> String {
    support::words(&read(text))
}

/// Checks that a file is read with one doubt, at a line (0 for none), whose message holds `words`.
#[track_caller]
fn assert_doubted(text: &str, topic: Topic, line: usize, words: &str) {
    let doubts = read_with(text, Choices::default()).doubts;
    let [doubt] = &doubts[..] else { panic!("{doubts:?}") };
    assert_eq!((doubt.topic, doubt.first.line.unwrap_or(0)), (topic, line), "{doubt}");
    assert!(doubt.to_string().contains(words), "{doubt}");
}

/// Checks that a file is read as this tree, with nothing assumed.
#[track_caller]
fn assert_plain(text: &str, tree: &str) {
    let reading = read_with(text, Choices::default());
    assert_eq!((support::words(&reading.knowledge).as_str(), reading.doubts), (tree, vec![]), "{text}");
}

/// Checks that a file is refused at a line (0 for none), with a message that holds `cause`.
#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, line: usize, cause: &str) {
    let error = formats::read(text.as_ref()).map(|read| support::words(&read)).unwrap_err();
    assert!(error.message.contains(cause), "{error}");
    assert_eq!(error.line.unwrap_or(0), line, "{error}");
}

#[test]
fn what_is_no_tree_is_refused_with_its_cause() {
    assert_refused("", 0, "empty");
    assert_refused("\u{feff} \r\n\t", 0, "empty");
    assert_refused(b"\x89PNG\r\n\x1a\n", 0, "a picture");
    assert_refused(b"PK\x03\x04", 0, "spreadsheet");
    assert_refused("<question text=\"Big?\"/>", 0, "Q:/A: text");
    assert_refused("Dear Sam,\nthanks for the tree.\n", 0, "Q:/A: text");
    assert_refused("Is it big?\nY Is it grey?\nN mouse\nYY elephant\nYN whale\n", 0, "Q:/A: text");
    assert_refused(r#"{"name": "left-pad", "version": "1.0.0"}"#, 0, "no tree");
    assert_refused(b"Q\0:\0B\0i\0g\0?\0\n\0", 1, "UTF-8");
    assert_refused(b"\xff\xfeQ\0:\0\n\0\0\xd8", 2, "UTF-8");
    assert!(formats::check_size(formats::MOST_BYTES as u64 + 1).unwrap_err().message.contains("128 MB"));
}

#[test]
fn trees_in_other_notations_are_refused_by_name() {
    let files = [
        ("digraph {\n  a -> b [label=yes];\n}", "DOT graph", "as a Mermaid flowchart"),
        ("/* Taps */\nstrict digraph G\n{\n  a -> b\n}", "DOT graph", "as a Mermaid flowchart"),
        ("# Login\n```mermaid\nstateDiagram-v2\n  a --> b\n```", "other than a flowchart", "flowchart TD"),
        ("|--- weight <= 2.50\n|   |--- class: 1\n|--- weight >  2.50\n", "scikit-learn", "CSV table"),
        ("Rules:\n|--- x <= 2.50\n|   |--- value: [1.5]\n", "scikit-learn", "CSV table"),
        ("% Pets\n@relation pets\n@attribute barks {y,n}\n@data\ny\nn\n", "ARFF", "CSV table"),
        ("@ATTRIBUTE legs {2,4}\n@ATTRIBUTE pet {a,b}\n@DATA\n2,a\n4,b\n", "ARFF", "CSV table"),
        ("question: Wheels?\nyes:\n  answer: car\nno:\n  answer: boat\n", "YAML", "Convert it to JSON"),
        ("---\nroot:\n  text: Wheels?\n  id: 1\n  'yes': car\n  'no': boat\n", "YAML", "Convert it to JSON"),
    ];
    for (file, name, advice) in files {
        assert_refused(file, 0, name);
        assert_refused(file, 0, advice);
    }
}

#[test]
fn json_with_other_branches_than_yes_and_no_is_told_what_to_do() {
    let files = [
        (r#"{"q": "Colour?", "options": {"red": "a", "blue": "b", "green": "c"}}"#, "3 branches"),
        (
            r#"{"tree": {"name": "colour", "children": [{"name": "a"}, {"name": "b"}, {"name": "c"}]}}"#,
            "3 branches",
        ),
        (r#"{"q": "Colour?", "options": {"red": {"name": "a"}, "blue": {"name": "b"}}}"#, "“Colour?” lacks"),
        (r#"{"q": "Red?", "yes": "a", "no": "b", "maybe": "c"}"#, "another branch"),
    ];
    for (file, cause) in files {
        assert_refused(file, 1, cause);
        assert_refused(file, 1, "one answer at a time");
    }
}

#[test]
fn lines_between_the_title_and_the_tree_are_named() {
    assert_doubted("Pets\nBy Sam\nMay\nQ:Barks?\nA:dog\nA:cat", Topic::LeftOut, 2, "1 more");
    assert_doubted("Pets\nBy Sam\nBarks?\n  Yes: dog\n  No: cat", Topic::LeftOut, 2, "“By Sam”");
    assert_doubted(
        "Guessing tree: Pets\nTake care\nBarks?\n  Yes: dog\n  No: cat",
        Topic::LeftOut,
        2,
        "“Take care”",
    );
    assert_doubted("Pets\nBy Sam\nname,Barks?\ndog,1\ncat,0", Topic::LeftOut, 2, "“By Sam”");
}

#[test]
fn a_thing_keeps_the_notes_from_all_its_places() {
    let files = [
        "Guessing tree:\nBig?\n  Yes: dog\n    > loyal\n  No: dog\n    > loud\n",
        "name,Big?,Notes\ndog,1,loyal\ndog,0,loud\ndog,0,loud\n",
        "name,Big?,Notes,Comment\ndog,1,loyal,loud\ncat,0,,\n",
        r#"{"q": "Big?", "yes": {"name": "dog", "note": "loyal"}, "no": {"description": "loud", "name": "dog"}}"#,
    ];
    for file in files {
        assert_eq!(read(file).things().next().unwrap().1.note, "loyal\nloud", "{file}");
    }
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    let files = [
        "Q:Big?\nA:élan\nA:猫\n",
        "Big?\n  élan\n  猫\n",
        "name,Big?\nélan,yes\n猫,no\n",
        "{\"q\": \"Big?\",\n\"yes\": \"élan\", \"no\": \"猫\"}",
    ];
    for clean in files {
        let marked = format!("\u{feff}{clean}");
        let variants = [
            clean.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            clean.replace('\n', " \n\n").into_bytes(),
            format!("\n\n{}", clean.trim_end()).into_bytes(),
            format!("// My tree\n{clean}").into_bytes(),
            format!("```text\n{clean}\n```\n").into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ];
        for variant in variants {
            assert_eq!(shape(&variant), "Big? élan 猫", "{:?}", String::from_utf8_lossy(&variant));
        }
    }
}
