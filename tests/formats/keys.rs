//! Field keys, as floras and worksheets print them.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use twigged::internals::formats::{self, Topic};
use twigged::knowledge::Kind;

use crate::{assert_doubted, assert_plain, assert_refused, flowcharts, lists, read, shape};

const PARTS: &str = "Which fits? [Threaded | Smooth] Which fits? [Pointed | Flat] screw bolt nail";

/// The marks of the leads of couplets `@`.
const MARKS: [[&str; 2]; 14] = [
    ["@a.", "@b."],
    ["@A", "@B"],
    ["@.", "@'."],
    ["@", "@’"],
    ["@.", "@."],
    ["@(1).", "-"],
    ["@.", "+"],
    ["@. a.", "   b."],
    ["@.\n  a)", "  b)"],
    ["(@a)", "(@b)"],
    ["- **@a.**", "- **@b.**"],
    ["@.a", "@.b"],
    ["@a:", "@b:"],
    ["@.", ""],
];
const LEADERS: [&str; 6] = [" ........ ", "……", " . . . . ", " → ", " -> ", " ...\n     "];
const JUMPS: [&str; 6] = ["@", "go to @", "Go to step @.", "(@)", "see @", "**@**"];

const WRAPPED: &str = "# Key to nuts

1. Read both leads.
2. Choose one.

1a. Shell smooth, about
    2.5 cm long and thin-
    walled ......... Corylus avellana
    (hazel)
1b. Shell ridged, 3 - 5 cm long ... 2

2a. Round ... Juglans regia L.
2b. Long .... pecan
";

#[test]
fn endings_without_dots_are_found_too() {
    for gap in [": ", "\t", " – ", "    ", " / "] {
        let key =
            format!("1a. Threaded{gap}2\n1b. Smooth{gap}nail\n2a. Pointed{gap}screw\n2b. Flat{gap}bolt");
        assert_plain(&key, PARTS);
    }
    let table =
        "| 1a | Threaded | Go to 2 |\n| 1b | Smooth | nail |\n| 2a | Pointed | screw |\n| 2b | Flat | bolt |";
    assert_plain(table, PARTS);
    assert_plain("1a Threaded, go to 2\n1b Smooth: nail\n2a Pointed: screw\n2b Flat: bolt", PARTS);
    assert_plain("1\tThreaded\t2\n–\tSmooth\tnail\n2\tPointed\tscrew\n–\tFlat\tbolt", PARTS);
    assert_plain("1a. Red ... A\n1b. Blue ... Plant 2", "Which fits? [Red | Blue] A Plant 2");
}

#[test]
fn an_indented_lead_goes_on_to_the_couplet_under_it() {
    assert_plain("1. Threaded\n  2. Pointed ... screw\n  2. Flat ... bolt\n1. Smooth ... nail", PARTS);
    assert_plain("A. Threaded.\nB. Pointed ... screw\nBB. Flat ... bolt\nAA. Smooth ... nail", PARTS);
    assert_plain(
        "1a. Smooth ... nail\n1b. Thread: fine\n  2a. Pointed ... screw\n  2b. Flat ... bolt",
        "Which fits? [Smooth | Thread: fine] nail Which fits? [Pointed | Flat] screw bolt",
    );
}

#[test]
fn a_lettered_lead_needs_no_full_stop() {
    for gap in [" – ", " - ", " "] {
        for [a, b] in [["A1", "B1"], ["A'", "B'"], ["AA", "BB"]] {
            let key = format!(
                "A{gap}Threaded ….B\n{a}{gap}Smooth … nail\nB{gap}Pointed … screw\n{b}{gap}Flat … bolt"
            );
            assert_plain(&key, PARTS);
        }
    }
    assert_plain("A1. Threaded … B\nA2. Smooth … nail\nB1. Pointed … screw\nB2. Flat … bolt", PARTS);
}

#[test]
fn wrapped_lines_are_joined_and_directions_are_named() {
    let first = "Which fits? [Shell smooth, about 2.5 cm long and thin-walled | Shell ridged, 3 - 5 cm long]";
    assert_eq!(
        shape(WRAPPED),
        format!("{first} Corylus avellana Which fits? [Round | Long] Juglans regia L. pecan")
    );
    assert_doubted(WRAPPED, Topic::LeftOut, 3, "Read both leads");
    let guide = read(WRAPPED);
    assert_eq!((guide.kind(), guide.title()), (Kind::Guide, "Key to nuts"));
    assert_eq!(guide.things().next().unwrap().1.note, "(hazel)");
}

#[test]
fn numbered_questions_follow_their_yes_and_no() {
    let files = [
        "1. Threaded?\n a. Yes. Go to line 2.\n b. No. nail\n2. Pointed?\n a. No ... bolt\n b. Yes ... screw",
        "### Question 1: Threaded?\n- **NO** → nail\n- **YES** → Go to Question 2\n\n\
         ### Question 2: Pointed?\n- **YES** → **screw**\n- **NO** → bolt",
        "1) Threaded?\n  If yes, continue\n  If no, nail\n2) Pointed?\n  Yes: screw\n  No: bolt",
    ];
    for file in files {
        assert_plain(file, "Threaded? Pointed? screw bolt nail");
    }
    assert_plain("1. Wings\n Yes: go to 2\n No: ant\n2. Two\n Yes: fly\n No: bee", "Wings Two fly bee ant");
    assert_plain("1. Wings\n a. No wings ... ant\n b. Two ... fly", "Wings [No wings | Two] ant fly");
}

#[test]
fn a_faulty_key_is_refused_at_its_line() {
    let top = "1a. Threaded ... 2\n1b. Smooth ... nail\n2a. Pointed ... screw\n";
    let faults = [
        ("2b. Flat ... 7", 4, "no such couplet"),
        ("2b. Flat ... go to 1", 4, "loop"),
        ("2b. Flat", 4, "leads nowhere"),
        ("", 3, "only one lead"),
        ("2b. Flat ... bolt\n2c. Hooked ... hook", 5, "third lead"),
        ("2b. Flat ... bolt\nHooked ... hook", 5, "no number"),
        ("2b. Flat: bolt\n3a. Long ... rod\n3b. Short ... stud", 5, "nothing leads to"),
    ];
    for (lines, line, cause) in faults {
        assert_refused([top, lines].concat(), line, cause);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_tree_comes_back_from_a_key_in_any_style(
        forks in prop::collection::vec(any::<bool>(), 0..30),
        marks in select(&MARKS[..]),
        leader in select(&LEADERS[..]),
        jump in select(&JUMPS[..]),
    ) {
        let (mut key, mut forks, mut couplets) = (String::new(), forks.into_iter(), vec![[None; 2]]);
        let mut at = 0;
        while at < couplets.len() {
            for (side, mark) in marks.into_iter().enumerate() {
                let mut ending = format!("name {at} {side}");
                if forks.next() == Some(true) {
                    couplets[at][side] = Some(couplets.len());
                    couplets.push([None; 2]);
                    ending = jump.replace('@', &couplets.len().to_string());
                }
                key += &format!("{} Lead {at} {side}{leader}{ending}\n", mark.replace('@', &(at + 1).to_string()));
            }
            at += 1;
        }
        let (mut expected, mut pending) = (Vec::new(), vec![Ok(0)]);
        while let Some(next) = pending.pop() {
            expected.push(next.map_or_else(|name| name, |at: usize| {
                pending.extend([1, 0].map(|side| couplets[at][side].ok_or(format!("name {at} {side}"))));
                format!("Which fits? [Lead {at} 0 | Lead {at} 1]")
            }));
        }
        prop_assert_eq!(formats::read(key.as_bytes()).map(|read| crate::support::words(&read)), Ok(expected.join(" ")), "{}", key);
    }

    #[test]
    fn a_damaged_key_chart_or_list_is_refused_or_valid(
        file in select(&[WRAPPED, flowcharts::PAGE, lists::PAGE][..]),
        damage in prop::collection::vec((any::<Index>(), 0..9usize, "[-12ab.'\"|&;:<>{}\\[\\]()*#@% \n…é→]{0,4}"), 1..5),
    ) {
        let mut file: Vec<_> = file.chars().collect();
        for (place, removed, inserted) in damage {
            let start = place.index(file.len() + 1);
            file.splice(start..file.len().min(start + removed), inserted.chars());
        }
        let file = String::from_iter(file);
        match formats::read(file.as_bytes()) {
            Ok(read) => prop_assert_eq!(read.flaws(), []),
            Err(error) => prop_assert!(error.line <= Some(1 + file.lines().count())),
        }
    }
}
