//! Following a guide that has an introduction, notes and labels.

use super::*;

const PRINTER: &str = r#"{"type": "twigged-tree", "version": 2, "kind": "guide", "introduction": "Keep calm.", "tree": [
    {"question": "iPad or laptop", "note": "Look at it.", "labels": {"yes": "iPad", "no": "Laptop"}},
    {"outcome": "Use AirPrint"},
    {"question": "Is it on?"}, {"outcome": "Call support"}, {"outcome": "Plug it in"}]}"#;

#[test]
fn a_person_answers_by_number_or_by_label() {
    let folder = Folder::with("labels", PRINTER);
    let output = folder.output("play tree.txt", "3\nIPAD\nb\n2\nn\nn\n");
    let said = [
        "Keep calm.",
        " 1. iPad or laptop\n    Look at it.\n    1) iPad\n    2) Laptop\n",
        "Answer 1 or 2.",
        "Use AirPrint",
        "Plug it in",
    ];
    said.iter().for_each(|words| assert!(output.contains(words), "{words} is not in {output}"));
}

#[test]
fn a_program_is_told_the_note_and_labels_where_there_are_any() {
    let first =
        json!({"ask": "iPad or laptop", "note": "Look at it.", "labels": {"yes": "iPad", "no": "Laptop"}});
    Folder::with("labels-json", PRINTER)
        .exchange("", &[(start(), first), (answer("no"), json!({"ask": "Is it on?"}))]);
}
