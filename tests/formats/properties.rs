//! Any tree comes back from the formats that are also read, and no damaged file causes a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use twigged::internals::formats::{self, Choices, Format, compact, csv, json, mermaid, outline, qa};
use twigged::internals::knowledge::wording::is_blank;
use twigged::internals::tree::PreorderBuilder;
use twigged::knowledge::{
    Answer, Distinction, Draft, Edit, GameId, Kind, Knowledge, Labels, Leaf, Lesson, Name, Question, Thing,
};
use twigged::{Branch, Node, Place};

use crate::support::words;
use crate::{read, read_with};

/// Pieces of text that mean something in one format or another.
const PIECES: &[&str] = &[
    "cat",
    "Big",
    "?",
    " ",
    "Q:",
    "A:",
    "#Q:",
    "//",
    "#",
    "Yes:",
    "no",
    "- ",
    "1. ",
    "> ",
    "\\",
    "\"",
    "'",
    ",",
    ";",
    "|",
    "=1+1",
    "@",
    "{",
    "[",
    "<img src=x onerror=f()>",
    "\"]; a --> b",
    "\x1b[31m",
    "\u{9b}",
    "猫",
    "שלום",
    "🐈",
    "0.5",
    "thing",
    "Guide:",
    "(unfinished)",
    "```",
    "├",
    "sep=",
];

fn text() -> impl Strategy<Value = String> {
    let pieces = prop::collection::vec(select(PIECES), 1..4);
    pieces.prop_map(|pieces| pieces.concat()).prop_filter("blank", |text| !is_blank(text))
}

/// A tree with one thing at each leaf, and perhaps unfinished branches.
fn drawn(kind: Kind) -> impl Strategy<Value = Knowledge> {
    let note = prop::collection::vec(text(), 0..3);
    (text(), prop::collection::vec((0..7, text(), note), 1..25)).prop_map(move |(title, places)| {
        let (mut draft, mut builder) = (Draft::new(kind, &title), PreorderBuilder::default());
        for (role, text, note) in places {
            let node = match (builder.next_place(), role) {
                (None, _) => break,
                (Some(Place::Under(..)), 0) => None,
                (_, 1..=3) => Some(Node::Question(draft.question(&text).unwrap())),
                _ => {
                    let thing = Thing { note: note.join("\n"), ..Thing::named(Name::new(&text)) };
                    let id = draft.find_thing(&text).unwrap_or_else(|| draft.add_thing(thing).unwrap());
                    Some(Node::Leaf(Leaf::witnessed(id)))
                }
            };
            builder.push(node).unwrap();
        }
        draft.set_tree(builder.finish());
        draft.finish().unwrap()
    })
}

/// A guessing tree after some lessons, with games, derived places and shared leaves.
fn played() -> impl Strategy<Value = Knowledge> {
    let answers = prop::collection::vec((text(), select(&Answer::ALL[..])), 0..4);
    let lessons = prop::collection::vec((text(), answers, prop::option::of((text(), any::<bool>()))), 0..8);
    (drawn(Kind::Guessing), lessons).prop_map(|(mut knowledge, lessons)| {
        for (id, (thing, answers, taught)) in (0..).zip(lessons) {
            let rival = knowledge.first_guess_for(&[]).map_or("", |id| knowledge.thing_text(id)).to_owned();
            let distinction =
                taught.map(|(question, yes)| Distinction { question, answer: yes.into(), rival });
            let thing = Name::new(&thing);
            let lesson = Lesson {
                id: GameId(id),
                day: 9,
                guessed: id % 2 == 0,
                turns: 4,
                thing,
                is_distinct: false,
                answers,
                distinction,
            };
            knowledge.apply(Edit::Learn(lesson)).unwrap();
        }
        knowledge
    })
}

/// A guide with an introduction, labels, and notes that are often shared.
fn annotated() -> impl Strategy<Value = Knowledge> {
    const MORE: &[&str] = &[
        "No",
        "Yes",
        "Ja",
        "n",
        ":",
        ": ",
        "：",
        "“",
        "”",
        "*",
        "**",
        "__",
        "? (",
        ")",
        "(same note)",
        "Continue",
    ];
    let words = || {
        let pieces = prop::collection::vec(prop_oneof![select(PIECES), select(MORE)], 1..4);
        prop_oneof![Just("Call".to_owned()), pieces.prop_map(|pieces| pieces.concat()), text()]
            .prop_filter("blank", |text| !is_blank(text))
    };
    let note = move || {
        let line = prop_oneof![
            words(),
            select(&["", "  ", "\t1. a  ", "(same note)", "\\(same note)"][..]).prop_map(String::from)
        ];
        prop::collection::vec(line, 0..3).prop_map(|lines| lines.join("\n"))
    };
    let label = move || prop::option::of(words()).prop_map(Option::unwrap_or_default);
    let places = prop::collection::vec((0..7, words(), note(), label(), label()), 0..25);
    (words(), note(), places).prop_map(|(title, introduction, places)| {
        let (mut draft, mut builder) = (Draft::new(Kind::Guide, &title), PreorderBuilder::default());
        draft.set_introduction(&introduction).unwrap();
        for (role, text, note, yes, no) in places {
            let node = match (builder.next_place(), role) {
                (None, _) => break,
                (Some(Place::Under(..)), 0) => None,
                (_, 1..=3) => {
                    let labels =
                        Some(Labels::new(&yes, &no)).filter(|it| it.of(Branch::Yes) != it.of(Branch::No));
                    let question =
                        Question { note, labels: labels.unwrap_or_default(), ..Question::worded(&text) };
                    Some(Node::Question(draft.add_question(question).unwrap()))
                }
                _ => {
                    let thing = Thing { note, ..Thing::named(Name::new(&text)) };
                    Some(Node::Leaf(Leaf::witnessed(draft.add_thing(thing).unwrap())))
                }
            };
            builder.push(node).unwrap();
        }
        draft.set_tree(builder.finish());
        draft.finish().unwrap()
    })
}

fn any_drawn() -> impl Strategy<Value = Knowledge> {
    prop_oneof![drawn(Kind::Guessing), drawn(Kind::Guide)]
}

fn any_knowledge() -> impl Strategy<Value = Knowledge> {
    prop_oneof![played(), drawn(Kind::Guide)]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn json_keeps_everything(knowledge in any_knowledge()) {
        let file = json::write(&knowledge);
        prop_assert!(compact::same(&read(&file), &knowledge));
        prop_assert_eq!(json::write(&read(&file)), file);
    }

    #[test]
    fn an_outline_keeps_shape_title_kind_and_notes(knowledge in any_drawn()) {
        prop_assert_eq!(json::write(&read(outline::write(&knowledge).unwrap())), json::write(&knowledge));
        let body = outline::parse(&outline::write_body(&knowledge).unwrap(), knowledge.kind());
        prop_assert_eq!((words(&body.knowledge), body.errors), (words(&knowledge), vec![]));
    }

    #[test]
    fn an_outline_keeps_all_of_a_guide(guide in annotated()) {
        let text = outline::write(&guide).unwrap();
        prop_assert_eq!(json::write(&read(&text)), json::write(&guide), "{}", text);
        let body = outline::write_body(&guide).unwrap();
        let typed = outline::parse(&body, Kind::Guide);
        prop_assert_eq!((outline::write_body(&typed.knowledge).unwrap(), typed.errors), (body, vec![]));
    }

    #[test]
    fn qa_text_keeps_the_shape(knowledge in any_drawn()) {
        prop_assume!(knowledge.things().all(|(_, thing)| thing.name.text() != "(unfinished)"));
        let back = read_with(&qa::write(&knowledge), Choices { kind: Some(knowledge.kind()), ..Choices::default() });
        prop_assert_eq!(words(&back.knowledge), words(&knowledge));
    }

    #[test]
    fn a_flowchart_keeps_the_shape(knowledge in drawn(Kind::Guide)) {
        prop_assume!(knowledge.things().all(|(_, thing)| thing.name.text() != "(unfinished)"));
        // Where scripts are mixed, a line break does not show whether there was a space.
        let letters = |tree| formats::harmless(&words(tree)).replace(' ', "");
        let back = read(mermaid::write(&knowledge));
        prop_assert_eq!(letters(&back), letters(&knowledge));
    }

    #[test]
    fn a_table_keeps_a_guide(knowledge in drawn(Kind::Guide)) {
        prop_assume!(knowledge.things().count() > 0);
        prop_assume!(knowledge.things().all(|(_, thing)| thing.name.text() != "(unfinished)"));
        let back = read(csv::write(&knowledge).unwrap());
        prop_assert_eq!((back.kind(), words(&back)), (Kind::Guide, words(&knowledge)));
    }

    #[test]
    fn no_format_loses_a_thing(knowledge in played()) {
        prop_assume!(knowledge.things().count() > 0);
        for format in [Format::Qa, Format::Outline, Format::Csv] {
            let back = read(format.write(&knowledge).unwrap());
            prop_assert!(knowledge.things().all(|(_, thing)| back.find_thing(thing.name.text()).is_some()));
        }
    }

    #[test]
    fn a_table_keeps_names_questions_and_shares(knowledge in played()) {
        prop_assume!(knowledge.things().count() > 0);
        let table = csv::write(&knowledge).unwrap();
        prop_assert_eq!(csv::write(&read(&table)).unwrap(), table);
    }

    #[test]
    fn a_damaged_file_is_refused_or_valid(
        knowledge in any_knowledge(),
        format in select(&Format::ALL[..5]),
        damage in prop::collection::vec((any::<Index>(), 0..40usize, prop::option::of(select(PIECES))), 1..4),
    ) {
        prop_assume!(format != Format::Csv || knowledge.things().count() > 0);
        let mut file = format.write(&knowledge).unwrap().into_bytes();
        for (place, removed, inserted) in damage {
            let start = place.index(file.len() + 1);
            file.splice(start..file.len().min(start + removed), inserted.unwrap_or("\n").bytes());
        }
        match formats::read(&file) {
            Ok(read) => prop_assert_eq!(read.flaws(), []),
            Err(error) => prop_assert!(error.line <= Some(1 + file.iter().filter(|&&byte| byte == b'\n').count())),
        }
    }

    #[test]
    fn a_file_that_lost_its_last_lines_is_refused(knowledge in any_knowledge(), kept in any::<Index>()) {
        for file in [json::write(&knowledge), qa::write(&knowledge)] {
            let lines: Vec<_> = file.lines().collect();
            prop_assert!(formats::read(lines[..kept.index(lines.len())].join("\n").as_bytes()).is_err());
        }
    }
}
