//! Outlines, as they are typed and as they are written.

use twigged::internals::formats::{Choices, outline};
use twigged::knowledge::Kind;

use crate::support::words;
use crate::{assert_refused, read, read_with, shape};

#[test]
fn outlines_read_alike_however_they_are_typed() {
    let files = [
        "Barks?\n  Yes: dog\n  No: Flies?\n    Yes: owl\n    No: cat\n",
        "Barks?\n\tdog\n\tFlies?\n\t\towl\n\t\tcat",
        "Barks?\n dog\n Flies?\n  owl\n  cat",
        "# Pets\n\n- Barks?\n    - no: Flies?\n        * cat\n        * YES: owl\n    - yes: dog",
        "Pets\n1. Barks?\n   1) Y -> dog\n   2) N -> Flies?\n      [yes] owl\n      [no] cat",
        "Barks?\n  Yes:\n    dog\n  No\n    Flies?\n      If yes, owl\n      If no, cat",
        " Barks?\n  Yes: dog\n   No: Flies?\n     Yes: owl\n    No: cat",
        "Barks?\n├── Yes: dog\n└── No: Flies?\n    ├── Yes: owl\n    └── No: cat",
    ];
    for file in files {
        assert_eq!(shape(file), "Barks? dog Flies? owl cat", "{file}");
    }
    assert_eq!(read(files[3]).title(), "Pets");
}

#[test]
fn commas_do_not_make_an_outline_a_table() {
    assert_eq!(
        shape("Red, or pink?\n  Yes: rose, red\n  No: lily, white"),
        "Red, or pink? rose, red lily, white"
    );
    assert_eq!(shape("Red, or pink?\n  No, lily\n  Yes, rose"), "Red, or pink? rose lily");
}

#[test]
fn a_guide_keeps_its_title_notes_and_gaps() {
    let text = "Guide: Dark lamp\n\nPlugged in?\n  Yes: Change the bulb\n    > Let it cool.\n    >\n    >   Then twist.\n  No: (unfinished)\n";
    let reading = read_with(text, Choices { kind: Some(Kind::Guessing), ..Choices::default() });
    let guide = reading.knowledge;
    assert_eq!((guide.kind(), guide.title(), reading.kind_is_open), (Kind::Guide, "Dark lamp", false));
    assert_eq!(guide.things().next().unwrap().1.note, "Let it cool.\n\n  Then twist.");
    assert_eq!(outline::write(&guide).unwrap(), text);
}

#[test]
fn a_draft_shows_its_gaps() {
    let drafted = |text| words(&outline::parse(text, Kind::Guide).knowledge);
    assert_eq!(drafted(""), "_");
    assert_eq!(drafted("On?"), "On? _ _");
    assert_eq!(drafted("On?\n  Yes:\n  No: Hot?\n    - "), "On? _ Hot? _ _");
    assert_eq!(drafted("On?\n  Yes\n  No"), "On? Yes No");
    assert_eq!(drafted("On?\n  \\Why not ask?\n  Wait"), "On? Why not ask? Wait");
}

#[test]
fn every_faulty_line_is_reported_and_the_rest_is_kept() {
    let text = "On?\n  Yes: Wait\n  Yes: Run\n  No: Hot?\n    Cool it\n    Warm it\n    Sell it\nStray";
    let outline = outline::parse(text, Kind::Guide);
    assert_eq!(words(&outline.knowledge), "On? Wait Hot? Cool it Warm it");
    assert_eq!(outline.errors.iter().map(|error| error.line.unwrap()).collect::<Vec<_>>(), [3, 7, 8]);
    let lines = outline.knowledge.tree().preorder().map(|visit| outline.lines[visit.id.unwrap().index()]);
    assert_eq!(lines.collect::<Vec<_>>(), [1, 2, 4, 5, 6]);
}

#[test]
fn doubtful_outlines_are_refused_at_their_line() {
    assert_refused("On?\n  Yes: Wait\n  Yes: Run", 3, "second Yes to the question on line 1");
    assert_refused("On?\nYes: Wait\nNo: Run", 2, "Indent it");
    assert_refused("On?\n  Yes: Wait\n    No: Run", 3, "not a question");
    assert_refused("On?\n  Wait\n    It takes a minute\n  Run", 3, "start it with >");
    assert_refused("Guessing tree:\nOn?\n  > Look at the light\n  Wait\n  Run", 2, "only in a guide");
}

#[test]
fn a_note_indented_less_than_its_outcome_is_kept_and_named() {
    let text =
        "Guide: Lamp\nOn?\n  Yes: Read\n  > Not too long\n  No: Plug in\n    > At the wall\n> Call 555\n";
    crate::assert_doubted(text, twigged::internals::formats::Topic::Notes, 7, "“Call 555” is indented less");
    let typed = outline::parse(text, Kind::Guide);
    assert_eq!((typed.errors.len(), typed.doubts.len()), (0, 1));
    assert_eq!(typed.knowledge.things().last().unwrap().1.note, "At the wall\nCall 555");
}
