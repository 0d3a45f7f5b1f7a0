//! Tables with categories and numbers: as things to guess, and as examples of a decision.

use fastrand::Rng;
use twigged::internals::formats::{self, Choices, Glimpse, Topic, csv};
use twigged::knowledge::{Kind, Knowledge};
use twigged::learn::{Accuracy, Limits};

use crate::support::words;
use crate::{assert_refused, read, read_with, shape};

const WALK: &str = "sky,warmth,walk\nclear,20.5,go\nclear,4,stay\nrain,21,stay\nrain,3,stay\nclear,18,go\n";
const WALK_TREE: &str = "Is the sky clear? Is the warmth over 10? go stay stay";

fn learn(table: &str, target: &str) -> (Knowledge, csv::Learned) {
    csv::learn_file(table.as_bytes(), target, Limits::NONE).unwrap().0
}

fn questions(table: &str) -> String {
    Vec::from_iter(read(table).questions().map(|(_, question)| question.text.clone())).join(" ")
}

#[track_caller]
fn assert_doubts(table: &str, expected: &[(Topic, usize)]) {
    let doubts = read_with(table, Choices::default()).doubts;
    let found = Vec::from_iter(doubts.iter().map(|doubt| (doubt.topic, doubt.first.line.unwrap())));
    assert_eq!(found, expected, "{doubts:?}");
}

#[test]
fn examples_read_alike_however_they_are_saved() {
    let spaced = WALK.replace(',', " , ");
    let tables = [
        WALK.to_owned(),
        WALK.replace(',', ";").replace('.', ","),
        WALK.replace(',', "\t"),
        WALK.replace("20.5", "\"20,5\""),
        WALK.replace("\nclear,4", "\nCLEAR,4").replace("3,stay", "3,Stay"),
        format!("Walks,,\nBy Sam\n\n{WALK}Total,66.5,\n"),
        format!("{WALK}{WALK}Source: my diary\n"),
        WALK.lines().zip(["", "7", "3", "9", "1", "4"]).map(|(line, id)| format!("{id},{line}\n")).collect(),
        WALK.lines().map(|line| format!(",{line},,\n")).collect(),
        WALK.replace(',', " | ").replacen('\n', "\n---|---|---\n", 1),
        spaced,
    ];
    for table in tables {
        assert_eq!(words(&learn(&table, "Walk").0), WALK_TREE, "{table}");
        assert_eq!(shape(&table), WALK_TREE, "{table}");
    }
}

#[test]
fn units_and_times_of_day_are_numbers() {
    for (cells, amount) in [
        (["5g", "6 G", "150g", "170g"], "100g"),
        (["\"0,5 kg\"", "1 kg", "2 kg", "3 kg"], "1.5 kg"),
        (["140 g", "150 g", "1.2 kg", "2 kg"], "700 g"),
        (["1 year", "18 months", "8 years", "10 years"], "5 years"),
        (["7 am", "9am", "1 pm", "6 PM"], "11:40"),
        (["7:45", "08:05", "8:20", "9:00"], "8:10"),
        (["12:10 AM", "11:59 am", "12:00 PM", "1:00 pm"], "11:59"),
    ] {
        let [a, b, c, d] = cells;
        let table = format!("load,plan\n{a},go\n{b},go\n{c},stay\n{d},stay\n");
        assert_eq!(shape(&table), format!("Is the load over {amount}? stay go"));
        assert_eq!(csv::test_file(table.as_bytes(), &learn(&table, "plan").1).unwrap().0.right, 4);
    }
    assert_eq!(shape("era,plan\n1960s,go\n1970s,stay\n1980s,go\n1960s,go\n"), "Is the era 1970s? stay go");
    assert_eq!(shape("form,plan\n7B,go\n8B,stay\n9B,go\n8B,stay\n7B,go\n"), "Is the form “8B”? stay go");
}

#[test]
fn every_spelling_of_yes_is_one_outcome() {
    assert_eq!(
        words(&learn("heat,swim\n9,No\n20,Yes\n22,Y\n4,n\n25,TRUE\n", "swim").0),
        "Is the heat over 15? Yes No"
    );
}

#[test]
fn timestamps_name_no_things() {
    let rows =
        ["Amy,yes", "Ben,no"].map(|row| format!("2026/12/01 9:0{} AM GMT,{row}\n", row.len())).concat();
    assert_eq!(shape(format!("Timestamp,Pupil,Has a bike?\n{rows}")), "Has a bike? Amy Ben");
}

#[test]
fn a_table_with_no_header_has_numbered_columns() {
    let body = WALK.split_once('\n').unwrap().1;
    for target in ["3", "column 3"] {
        assert_eq!(words(&learn(body, target).0), "Is column 1 clear? Is column 2 over 10? go stay stay");
    }
    assert_eq!(shape("5.1  3 a\n4.9  3 a\n7.0  2 b\n6.4  3 b\n"), "Is column 1 over 6? b a");
    assert_eq!(shape("x,s,e\ny,s,p\nx,k,e\ny,k,p\nx,s,e\n"), "Is column 1 “x”? e p");
    assert_eq!(learn("0,1,kind\n5,2,a\n6,2,b\n7,3,b\n", "kind").1.examples.len(), 3);
}

#[test]
fn questions_are_worded_for_their_column() {
    let cases = [
        ("Outlook", "sunny", "rain", "Is the outlook sunny?"),
        ("weight", "3", "2", "Is the weight over 2.5?"),
        ("Petal.Width", "1.9", "0.6", "Is the petal width over 1?"),
        ("bodyMass", "\"1,200.5\"", "$900", "Is the body mass over 1000?"),
        ("pH", "8", "6", "Is the pH over 7?"),
        ("x1", "8", "6", "Is x1 over 7?"),
        ("x1", "1", "0", "Is x1 equal to 1?"),
        ("BODY_MASS", "8", "6", "Is the body mass over 7?"),
        ("wheels", "4", "2", "Is the number of wheels over 3?"),
        ("Patrons", "Some", "None", "Are the patrons Some?"),
        ("odor", "p", "a", "Is the odor “p”?"),
        ("How old is it?", "9", "3", "How old is it: over 6?"),
        ("is_windy", "TRUE", "false", "Is windy?"),
        ("Is it late?", "x", "", "Is it late?"),
        ("Is it late?", "y", "x", "Is it late?"),
    ];
    for (heading, yes, no, question) in cases {
        let table = format!("{heading},class\n{yes},a\n{no},b\n{yes},a\n{no},b\n");
        assert_eq!(words(&learn(&table, "class").0), format!("{question} a b"));
    }
}

#[test]
fn repeated_labels_make_a_guide_that_decides_every_row() {
    let table = "deed,Enemy in sight?,Hurt?\nattack,yes,no\nwait,yes,yes\nwait,no,no\nattack,no,yes\n";
    assert_eq!(read(table).kind(), Kind::Guide);
    assert_eq!(shape(table), "Enemy in sight? Hurt? wait attack Hurt? attack wait");
    assert_doubts(table, &[(Topic::Target, 1)]);

    let votes = read_with(table, Choices { kind: Some(Kind::Guessing), ..Choices::default() });
    assert_eq!((votes.knowledge.things().count(), votes.doubts[0].topic), (2, Topic::Repeats));
}

#[test]
fn the_last_column_is_decided_unless_another_is_chosen() {
    let table = "Case,Sky,Road,Cycle\nC1,clear,dry,Yes\nC2,clear,icy,No\nC3,rain,dry,No\nC4,rain,icy,No\n";
    assert_eq!(shape(table), "Is the sky clear? Is the road dry? Yes No No");
    assert_doubts(table, &[(Topic::Target, 1), (Topic::Ids, 1)]);

    let limits = Limits { depth: Some(1), ..Limits::NONE };
    let guide = read_with(table, Choices { target: Some(1), limits, ..Choices::default() }).knowledge;
    assert_eq!(words(&guide), "Cycle? clear rain");
    assert_eq!(guide.things().nth(1).unwrap().1.note, "True of 2 of the 3 examples like this.");
    assert_eq!(Glimpse::of(&guide).len(), 3);
}

#[test]
fn what_is_odd_about_the_examples_is_told() {
    let target = (Topic::Target, 1);
    assert_doubts(&format!("{WALK}rain,NA,stay\n?,,stay\n"), &[target]);
    assert_doubts(&format!("{WALK}rain,3,go\n"), &[target, (Topic::Contradictions, 5)]);
    assert_doubts(&format!("{WALK}rain,3,?\n"), &[target, (Topic::NoClass, 7)]);
    assert_doubts(&format!("{WALK}rain,1O,stay\n"), &[target, (Topic::Slips, 7)]);
    assert_doubts(&WALK.replace("20.5", "\"20,500\""), &[target, (Topic::Commas, 2)]);
    assert_refused(format!("{WALK}rain,3\n"), 7, "has 2 cells");
    assert_refused(format!("{WALK}rain,3,5,go\n"), 7, "column 4");
    assert_refused(format!("{WALK}rain,3,\"go\nrain,3,go\n"), 7, "never closed");
    assert_refused("Hello Sam, how are you\nI am fine, thanks\nSee you soon, bye\n", 0, "not in a format");
    assert_refused(
        "3/1/27, 10:15 - Sam: try my tree\n".repeat(3) + "3/1/27, 10:16 - Al: ok\n3/1/27, 10:17 - Al: wow\n",
        0,
        "not in a format",
    );
    let error = csv::learn_file(WALK.as_bytes(), "run", Limits::NONE).unwrap_err();
    assert!(error.message.ends_with("no column “run”. The columns are “sky”, “warmth”, “walk”"), "{error}");
}

#[test]
fn test_rows_are_matched_by_heading_and_spelling() {
    let learned = learn(WALK, "walk").1;
    let tried = |table: &str| csv::test_file(table.as_bytes(), &learned).map(|(it, _)| (it.right, it.total));
    assert_eq!(tried("Walk;extra;WARMTH;sky\nGO;a;10,5;Clear\nstay;b;30;fog\nrun;c;?;clear\n"), Ok((2, 3)));
    assert_eq!(tried("clear,11,go\nclear,1,stay\n"), Ok((2, 2)));
    assert_eq!(tried("sky,warmth,walk\nclear,11,go\n"), Ok((1, 1)));
    assert!(tried("sky,walk\nclear,go\n").unwrap_err().message.contains("no column “warmth”"));
}

#[test]
fn categories_and_counts_become_questions_about_things() {
    let fruit =
        "fruit,colour,has a stone\ncherry,red,yes\nstrawberry,red,no\nlemon,yellow,no\nolive,green,yes\n";
    assert_eq!(questions(fruit), "Is its colour red? Is its colour yellow? Is its colour green? has a stone");
    let vehicles = "#;vehicle;floats;wheels;Top speed\n1;car;0;4;180\n2;bicycle;0;2;40,5\n3;canoe;1;0;?\n";
    assert_eq!(
        questions(vehicles),
        "floats Does it have any wheels? Does it have more than 2 wheels? Is its top speed over 100?"
    );
    for (table, things) in [(fruit, 4), (vehicles, 3)] {
        assert_eq!((read(table).kind(), read(table).tree().leaves().count()), (Kind::Guessing, things));
        assert_doubts(table, &[]);
    }
}

#[test]
fn one_repeated_name_among_many_leaves_a_table_of_things() {
    let rows =
        ('a'..='t').chain(['a']).map(|name| format!("{name}ox,{},{}\n", name as u8 % 5, name as u8 % 2));
    let table = format!("animal,legs,hair\n{}", String::from_iter(rows));
    assert_eq!(read(&table).kind(), Kind::Guessing);
    assert_doubts(&table, &[(Topic::Repeats, 22)]);
}

#[test]
fn a_guide_decides_the_rows_that_it_learned_from_in_any_order_of_columns() {
    let kinds: [&[&str]; 4] =
        [&["yes", "No", ""], &["red", "Green", "dark blue", "?"], &["1,5", "-2", "30", "NA"], &["0", "1"]];
    for mut random in (0..100).map(Rng::with_seed) {
        let kinds = Vec::from_iter((0..random.usize(1..5)).map(|_| kinds[random.usize(..4)]));
        let mut rows = vec![Vec::from_iter(
            ["size", "tint", "mass", "age"].into_iter().take(kinds.len()).chain(["class"]),
        )];
        for _ in 0..random.usize(12..40) {
            let picks = Vec::from_iter(kinds.iter().map(|kind| random.usize(..kind.len())));
            let class = ["ash", "oak", "elm"][picks.iter().sum::<usize>() % 3];
            rows.push(kinds.iter().zip(picks).map(|(kind, at)| kind[at]).chain([class]).collect());
        }
        let table = String::from_iter(rows.iter().map(|row| row.join(";") + "\n"));
        rows.iter_mut().for_each(|row| row.reverse());
        let reversed = String::from_iter(rows.iter().map(|row| row.join("\t") + "\n"));
        let (accuracy, _) = csv::test_file(reversed.as_bytes(), &learn(&table, "class").1).unwrap();
        assert_eq!((accuracy.right, accuracy.total), (rows.len() - 1, rows.len() - 1), "{table}");
    }
}

#[test]
fn no_damage_to_a_table_causes_a_panic() {
    let pieces = [
        ",", ";", "\n", "\"", " ", "?", "1", "-", "é", "|", "\t", "name", "Total", "1e308", "x", "_",
        "\u{200b}",
    ];
    let learned = learn(WALK, "walk").1;
    for mut random in (0..2000).map(Rng::with_seed) {
        let mut parts = Vec::from_iter(
            WALK.split_inclusive([',', '\n']).flat_map(|it| <[_; 2]>::from(it.split_at(it.len() - 1))),
        );
        parts.truncate(random.usize(4..60));
        for _ in 0..random.usize(1..8) {
            let at = random.usize(..parts.len());
            parts[at] = if random.bool() { "" } else { pieces[random.usize(..pieces.len())] };
        }
        let table = parts.concat();
        let kind = [None, Some(Kind::Guide), Some(Kind::Guessing)][random.usize(..3)];
        let editions = twigged::internals::packs::Editions::none();
        _ = formats::import(table.as_bytes(), Choices { kind, ..Choices::default() }, &editions);
        _ = csv::learn_file(table.as_bytes(), "2", Limits::NONE);
        _ = csv::test_file(table.as_bytes(), &learned);
    }
}

#[test]
fn a_files_ids_are_told_by_their_values_too() {
    for [a, b, c] in [["D1", "D2", "D3"], ["1", "2", "3"]] {
        let learned = learn(&format!("day,wet,plan\n{a},yes,go\n{b},yes,go\n{c},no,stay\n"), "plan").1;
        assert_eq!(Vec::from_iter(learned.examples.id_columns()), [0], "{a}");
    }
}

#[test]
fn a_running_number_with_a_repeat_is_never_asked_about() {
    let rows = "1,5,a\n2,7,a\n3,5,a\n3,5,a\n4,7,b\n5,7,b\n6,5,b\n7,7,b\n";
    for heading in ["#", "No.", "entry"] {
        let learned = learn(&format!("{heading},size,class\n{rows}"), "class").1;
        assert_eq!(Vec::from_iter(learned.examples.id_columns()), [0], "{heading}");
    }
    let ages = learn("age,size,class\n1,5,a\n1,7,a\n2,5,a\n2,5,a\n3,7,b\n3,7,b\n4,5,b\n4,7,b\n", "class");
    assert_eq!(words(&ages.0), "Is the age over 2.5? b a");
}

#[test]
fn the_likeliest_column_is_decided() {
    let cases = [
        ("cough,ache,fever,flu\nyes,no,high,yes\nno,no,low,no\nno,yes,high,yes\nyes,yes,low,no\n", 3),
        ("deed,near,hurt,armed\nrun,no,yes,no\nhit,yes,no,no\nrun,yes,yes,no\nhit,no,no,yes\n", 0),
        ("type,cap,site\nsafe,flat,wood\ntoxic,bell,lawn\nsafe,flat,path\ntoxic,flat,wood\n", 0),
        ("p,x,u\ne,x,g\ne,b,m\np,b,u\ne,b,g\n", 0),
        ("sick,age,visits\nyes,70,2\nno,30,3\nno,41,4\nyes,66,2\n", 0),
        ("wet,warmth,plan\nyes,7,read\nno,30,swim\nno,12,walk\nyes,16,read\n", 2),
    ];
    for (table, target) in cases {
        let learned = read_with(table, Choices::default()).table.unwrap().learned.unwrap();
        assert_eq!(learned.target, target, "{table}");
    }
}

#[test]
fn a_table_with_no_header_keeps_its_names() {
    let table = "ant,0,6\nbat,1,2\ncow,0,4\nfly,1,6\n";
    let known = read(table);
    assert_eq!((known.kind(), known.tree().leaves().count()), (Kind::Guessing, 4));
    assert!(known.find_thing("ant").is_some());
    assert_doubts(table, &[(Topic::Orientation, 1)]);
}

#[test]
fn a_bare_outcome_names_its_column_and_is_still_tested() {
    for (heading, label) in
        [("survived", "Survived"), ("PlayTennis", "Play tennis"), ("Go?", "Go"), ("pH", "pH")]
    {
        let table = format!("age,{heading}\n8,1\n60,0\n9,1\n");
        let (guide, learned) = learn(&table, heading);
        assert!(words(&guide).ends_with("? 0 1"), "{}", words(&guide));
        assert_eq!(guide.things().next().unwrap().1.note, format!("{label}: 0"));
        assert_eq!(csv::test_file(table.as_bytes(), &learned).unwrap().0.right, 3);
    }
}

#[test]
fn an_outcome_in_two_places_counts_once() {
    assert_eq!((read(WALK).things().count(), read(WALK).distinct_things()), (3, 2));
}

#[test]
fn a_percentage_is_rounded_but_never_up_to_all() {
    let percents = [(12, 14), (7, 8), (999, 1000), (3, 3), (0, 0)]
        .map(|(right, total)| Accuracy { right, total }.percent());
    assert_eq!(percents, [86, 88, 99, 100, 0]);
}

#[test]
fn a_bare_outcome_is_shown_with_its_heading_and_a_threshold_with_its_sign() {
    for (cells, question) in [
        (["60%", "90%"], "Are the days of school over 80%?"),
        (["£2.50", "£3.50"], "Are the days of school over £3?"),
    ] {
        let rows = format!("{},No\n{},Yes\n", cells[0], cells[1]).repeat(2);
        let guide = formats::read(format!("Days of school,Play\n{rows}").as_bytes()).unwrap();
        let shown = Vec::from_iter(Glimpse::of(&guide).into_iter().map(|line| line.words));
        assert_eq!(shown, [question, "Play: Yes", "Play: No"]);
        assert!(guide.things().all(|(_, outcome)| ["Yes", "No"].contains(&outcome.name.text())));
    }
}
