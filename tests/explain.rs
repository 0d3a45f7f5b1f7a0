//! The reasons given for a question are those that it was chosen by, and their sums add up.

#![cfg(feature = "game")]

mod support;

use fastrand::Rng;
use support::{chain, grown, taught, tree};
use twigged::Branch;
use twigged::internals::explain::{Steps, Why, decimal, in_game, in_tree};
use twigged::internals::formats::{self, Choices, Contents, Reading};
use twigged::internals::packs::Editions;
use twigged::knowledge::{Answer, Draft, GameId, Kind, Knowledge, Tally};
use twigged::packs::Pack;
use twigged::play::{Engine, Game, Mode, Phase, Prompt};

const LESSON: &str = include_str!("../docs/lesson.md");

fn at_root(knowledge: &Knowledge) -> Why {
    in_tree(knowledge, knowledge.tree().root().unwrap()).unwrap()
}

fn sum(why: &Why) -> Vec<String> {
    why.sum.iter().map(|line| format!("{} | {} | {}", line.label, line.terms, decimal(line.result))).collect()
}

fn ranking(why: &Why) -> Vec<String> {
    why.contenders.iter().map(|it| format!("{} | {} | {}", it.question, it.split, decimal(it.bits))).collect()
}

fn read(table: &str) -> Reading {
    match formats::import(table.as_bytes(), Choices::default(), &Editions::embedded()).unwrap() {
        Contents::Tree(reading) => reading,
        Contents::Backup(_) => panic!("a table is no backup"),
    }
}

fn steps(reading: &Reading) -> Steps<'_> {
    Steps {
        knowledge: &reading.knowledge,
        learned: reading.table.as_ref().and_then(|it| it.learned.as_deref()),
    }
}

fn lesson_table() -> Reading {
    read(LESSON.split("```csv\n").nth(1).unwrap().split("```").next().unwrap())
}

#[test]
fn a_question_in_a_tree_has_its_split_its_runners_up_and_its_sum() {
    let why =
        at_root(&grown(&["owl +flies? -big?", "bee +flies? -big?", "cat -flies? -big?", "ox -flies? +big?"]));
    assert_eq!(ranking(&why), ["Flies? | 2 yes, 2 no | 1.000", "Big? | 1 yes, 3 no | 0.811"]);
    assert_eq!(sum(&why)[0], "Entropy before | log₂ 4 | 2.000");
    assert_eq!(
        sum(&why)[3..],
        ["Weighted entropy after | 2/4 × 1.000 + 2/4 × 1.000 | 1.000", "Bits gained | 2.000 − 1.000 | 1.000"]
    );
    assert!(!why.has_scores() && why.notes.is_empty());
}

#[test]
fn a_runner_up_with_more_bits_is_explained() {
    let why = at_root(&grown(&["owl +big?", "bee -big? +hums?", "cat -big? -hums?"]));
    assert_eq!(ranking(&why), ["Big? | 1 yes, 2 no | 0.918", "Hums? | 1 yes, 1 no, 1 not known | 1.000"]);
    assert!(why.has_scores() && why.notes.contains("no answer"));

    let why = at_root(&taught("a? one b? c? two three c? four five"));
    assert!(why.notes.contains("put here by a person"), "{why}");
}

#[test]
fn odd_trees_have_a_reason_or_none() {
    let guide = tree(Kind::Guide, "a? go stay");
    assert_eq!(in_tree(&guide, guide.tree().root().unwrap()), None);
    for words in ["a? _ _", "a? cat _", "a? cat cat", "a? a? cat dog b? _ cat"] {
        let known = taught(words);
        for why in known.tree().nodes().filter_map(|(id, _)| in_tree(&known, id)) {
            assert!(why.sum.iter().all(|line| line.result.is_finite()), "{words}: {why}");
        }
    }
    let why = at_root(&taught(&chain(20_000)));
    assert!(why.summary.contains("1 yes, 20,000 no") && why.notes.contains("too deep"), "{why}");
}

#[test]
fn in_a_grown_tree_each_question_has_the_best_score_and_its_sum_ends_in_it() {
    for seed in 0..30 {
        let (mut random, mut draft) = (Rng::with_seed(seed), Draft::new(Kind::Guessing, ""));
        let questions = Vec::from_iter((0..8).map(|at| draft.question(&format!("q{at}?")).unwrap()));
        for at in 0..30 {
            let thing = draft.thing(&format!("t{at}")).unwrap();
            let shares = [0.0, 0.0, 1.0, 1.0, 0.2, 0.7];
            let facts = questions
                .iter()
                .filter_map(|&it| Some((it, Tally::from_share(*shares.get(random.usize(..7))?, 4))));
            draft.add_facts(thing, facts.collect());
        }
        let known = draft.finish().unwrap();
        for why in known.tree().nodes().filter_map(|(id, _)| in_tree(&known, id)) {
            assert!(why.contenders.is_sorted_by(|a, b| a.score >= b.score), "seed {seed}: {why}");
            let (asked, last) = (&why.contenders[0], why.sum.last().unwrap());
            assert!((last.result - asked.score.unwrap()).abs() < 0.001, "seed {seed}: {why}");
        }
    }
}

#[test]
fn a_built_in_tree_asks_the_question_that_scores_most() {
    for known in Pack::all().map(Pack::load) {
        let why = at_root(&known);
        assert!(why.contenders.is_sorted_by(|a, b| a.score >= b.score), "{why}");
        for line in why.sum.iter().filter(|line| line.label.contains("gain")) {
            assert!((line.result - why.contenders[0].bits).abs() < 1e-9, "{why}");
        }
    }
}

#[test]
fn in_a_game_the_question_asked_scores_most_unless_the_end_is_near() {
    let engine = Engine::new(Pack::from_id("animals").unwrap().load());
    for (seed, mode) in (0..12).zip([Mode::Guesser, Mode::Guesser, Mode::Classic].into_iter().cycle()) {
        let (mut random, mut game) = (Rng::with_seed(seed), Game::new(mode, GameId(seed)));
        while let Phase::Playing(prompt) = engine.phase(&game) {
            let why = in_game(&engine, &game);
            assert_eq!(why.is_some(), matches!(prompt, Prompt::Ask(_)));
            let answer = why.map_or(Answer::No, |why| {
                let is_first = why.contenders.iter().all(|it| it.score <= why.contenders[0].score);
                assert!(is_first || why.notes.contains("Few turns"), "seed {seed}: {why}");
                assert!((0.0..=3_f64.log2()).contains(&why.contenders[0].bits), "seed {seed}: {why}");
                Answer::ALL[random.usize(..Answer::ALL.len())]
            });
            engine.answer(&mut game, answer);
        }
    }
}

#[test]
fn the_lesson_has_the_figures_that_the_page_shows() {
    let why = steps(&lesson_table()).get(0).unwrap().why;
    let rows = LESSON.lines().filter(|line| line.starts_with("| ") && line.contains('.'));
    assert_eq!(
        Vec::from_iter(rows.map(|row| row.trim_matches(['|', ' ']))),
        [sum(&why), ranking(&why)].concat()
    );
}

#[test]
fn each_step_divides_the_rows_of_one_pile() {
    let reading = lesson_table();
    let steps = steps(&reading);
    assert_eq!((steps.count(), steps.start().rows.len(), steps.get(2)), (2, 8, None));
    let lines = |at| Vec::from_iter(steps.get(at).unwrap().so_far.lines.into_iter().map(|line| line.words));
    assert_eq!(lines(0), ["Is it windy?", "still to split", "“stay”"]);
    assert_eq!(lines(1), ["Is it windy?", "Is it dry?", "“fly”", "“stay”", "“stay”"]);

    let second = steps.get(1).unwrap();
    assert_eq!(second.path, [("Is it windy?".to_owned(), Branch::Yes)]);
    assert_eq!(second.sides.each_ref().map(|side| side.classes[0].1.as_str()), ["4 × fly", "1 × stay"]);
    assert_eq!(second.sides[1].rows[0].1, "windy, not dry, not the weekend → stay");
}

#[test]
fn a_large_table_is_summed_up_and_each_step_is_the_guides_own() {
    let mut random = Rng::with_seed(1);
    let rows = (0..200).map(|_| format!("{},{},c{}\n", random.u8(..9), random.u8(..9), random.u8(..9)));
    let reading = read(&format!("width,height,class\n{}", String::from_iter(rows)));
    let steps = steps(&reading);
    let start = steps.start();
    assert_eq!(
        (start.size.as_str(), start.classes.len(), start.rows.len()),
        ("200 rows, with 9 outcomes", 6, 0)
    );
    for step in (0..steps.count()).map(|at| steps.get(at).unwrap()) {
        assert_eq!(step.question, step.why.contenders[0].question);
        assert!(
            step.so_far.lines.len() <= 25 && step.so_far.lines[step.so_far.newest].words == step.question
        );
    }
}

#[test]
fn a_table_of_things_has_steps_too() {
    let reading = read("name,flies,big\nowl,yes,no\nswan,yes,yes\ncat,no,no\nant,no,no\n");
    let step = steps(&reading).get(0).unwrap();
    assert_eq!(step.sides.each_ref().map(|side| side.rows.len()), [2, 2]);
    assert_eq!(step.sides.map(|side| side.leaf), [None, Some("“cat” and “ant”".to_owned())]);
}

#[test]
fn piles_name_the_column_of_a_bare_outcome() {
    let start = steps(&read("sky,PlayTennis\nclear,yes\nrain,no\nclear,yes\nrain,no\n")).start();
    assert_eq!(start.classes[0].1, "2 × Play tennis: yes");
    assert_eq!(start.rows[1].1, "rain → Play tennis: no");
}
