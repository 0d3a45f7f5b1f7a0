use super::*;

fn lamp() -> Knowledge {
    read("Guide: Lamp\nOn?\n  Yes: Read\n").knowledge
}

fn typed(text: &str) -> OutlineText {
    let mut outline_text = OutlineText::of(&lamp()).unwrap();
    outline_text.set_text(text.to_owned());
    outline_text
}

#[test]
fn sound_text_becomes_the_guide_and_keeps_its_title() {
    let mut outline_text = typed("On?\n\tno: Plug it in");
    let guide = outline_text.apply_text(&lamp()).unwrap();
    let expected = "Guide: Lamp\n\nOn?\n  Yes: (unfinished)\n  No: Plug it in\n";
    assert_eq!(outline::write(&guide).unwrap(), expected);
    assert!(!outline_text.is_ahead() && !outline_text.is_behind(&guide) && outline_text.is_behind(&lamp()));
}

#[test]
fn half_a_first_question_never_renames_the_guide() {
    for above in ["Is it pl", "# Before you start", "> Take care\nIs it pl"] {
        let guide = typed(&format!("{above}\nOn?\n  Yes: Read")).apply_text(&lamp()).unwrap();
        assert_eq!((guide.title(), guide.introduction()), ("Lamp", above.trim_start_matches("> ")));
    }
}

#[test]
fn an_outcome_keeps_its_emoji_when_it_is_moved_reworded_or_cut_and_pasted() {
    let mut guide = lamp();
    let (id, thing) = guide.things().next().unwrap();
    guide.apply(Edit::Describe(id, Description { emoji: "📖".to_owned(), ..thing.into() })).unwrap();
    let mut outline_text = OutlineText::of(&guide).unwrap();
    for (text, expected) in [
        ("On?\n  Yes: Read\n  No: Sleep", ["📖", ""]),
        ("On?\n  Yes: Sew\n  No: Read", ["", "📖"]),
        ("On?\n  Yes: Sew\n  No: Read a book", ["", "📖"]),
        ("On?\n  Yes: Sew\n  No: Late?\n    Yes: Sleep", ["", ""]),
        ("On?\n  Yes: Read a book\n  No: Late?\n    Yes: Sleep", ["📖", ""]),
    ] {
        outline_text.set_text(text.to_owned());
        guide = outline_text.apply_text(&guide).unwrap();
        assert_eq!(guide.things().map(|(_, it)| it.emoji.as_str()).collect::<Vec<_>>(), expected, "{text}");
    }
}

#[test]
fn a_change_of_layout_alone_is_no_change_to_the_guide() {
    let mut outline_text = typed("On?\n\n    - yes: Read");
    assert!(outline_text.apply_text(&lamp()).is_none() && !outline_text.is_ahead());
}

#[test]
fn text_with_errors_waits_and_survives_being_stored() {
    for text in ["On?\n  Yes: a; b\n  Yes: c", "Guessing tree: Pets\nBarks?\n  dog\n  cat"] {
        let mut outline_text = typed(text);
        assert!(outline_text.apply_text(&lamp()).is_none() && outline_text.is_ahead());
        assert_eq!(OutlineText::resume(&outline_text.save()), Some(outline_text));
    }
    assert_eq!(OutlineText::resume("1;zz"), None);
}

#[test]
fn a_change_made_elsewhere_is_overwritten_only_by_choice() {
    let edited = read("Guide: Lamp\nOn?\n  Yes: Sew\n").knowledge;
    let mut outline_text = typed("Off?");
    assert!(outline_text.apply_text(&edited).is_none());
    outline_text.overrule(&edited);
    assert!(outline_text.apply_text(&edited).is_some());
}

#[test]
fn a_new_title_leaves_the_text_but_for_a_line_with_the_old_one() {
    let renamed = read("Guide: Torch\nOn?\n  Yes: Read\n").knowledge;
    for (text, expected) in [
        ("// Ask Sam\nOn?\n  Yes: Read", "// Ask Sam\nOn?\n  Yes: Read"),
        ("// Ask Sam\nGuide: Lamp\nOn?\nstray?", "// Ask Sam\nGuide: Torch\nOn?\nstray?"),
        ("# Lamp\nOn?\n", "# Lamp\nOn?\n"),
    ] {
        let mut outline_text = OutlineText::resume(&typed(text).save()).unwrap();
        outline_text.follow_title(&renamed);
        assert_eq!((outline_text.text(), outline_text.is_behind(&renamed)), (expected, false));
    }
    let (mut outline_text, edited) = (typed("Off?"), read("Guide: Torch\nOn?\n  Yes: Sew\n").knowledge);
    outline_text.follow_title(&edited);
    assert!(outline_text.is_behind(&edited));
}
