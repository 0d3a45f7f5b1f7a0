//! What holds of the tree for any table, checked against a slow and obvious learner's sums.

use std::sync::LazyLock;

use fastrand::Rng;
use twigged::learn::{Condition, Examples, Growth, Limits, Value, entropy};

const CLASSES: usize = 4;
const AWKWARD: [f64; 8] = [-0.0, 0.0, 1.0, 1.000_000_000_1, 1.000_000_000_2, -1e300, 1e-300, f64::INFINITY];

static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| (0..300).map(|at| format!("kind {at}")).collect());

type Row = (Vec<Value<'static>>, usize);

/// Columns of every kind, with ties and gaps. The first is constant, so that none is taken for row numbers.
fn table(random: &mut Rng) -> (Vec<Row>, Examples<usize>) {
    let kinds = Vec::from_iter((0..random.usize(1..5)).map(|_| (random.u8(..7), random.bool())));
    let mut rows = Vec::new();
    // Only a longer table has enough values for its columns to be kept sorted.
    for _ in 0..if random.u8(..6) == 0 { 220 } else { random.usize(20..60) } {
        let cells = kinds.iter().map(|&(kind, has_gaps)| match kind {
            _ if has_gaps && random.u8(..5) == 0 => Value::Missing,
            0 => random.bool().into(),
            1 => ["a", "b", "c", "d"][random.usize(..4)].into(),
            2 => random.i8(-3..4).into(),
            3 => AWKWARD[random.usize(..AWKWARD.len())].into(),
            4 if rows.len() >= 60 => Value::from(&NAMES[random.usize(..90)]),
            4 => Value::from(&NAMES[random.usize(..8)]),
            5 => (random.f64() * 80.0).round().into(),
            _ => random.f64().into(),
        });
        let cells = Vec::from_iter([Value::Missing].into_iter().chain(cells));
        rows.push((cells, random.usize(..CLASSES)));
    }
    let mut examples = Examples::new((0..=kinds.len()).map(|at| format!("x{at}")));
    rows.iter().for_each(|(cells, class)| examples.add(cells, *class).unwrap());
    (rows, examples)
}

fn for_many_tables(check: impl Fn(&[Row], &Examples<usize>, Limits)) {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let (rows, examples) = table(&mut random);
        check(&rows, &examples, Limits { depth: Some(random.usize(..8)), least_examples: random.usize(..6) });
    }
}

/// The gain of a condition, if it leaves enough rows on both sides.
fn gain(rows: &[&Row], column: usize, condition: &Condition, least: usize) -> Option<f64> {
    let (mut sides, mut all) = ([[0; CLASSES]; 2], [0; CLASSES]);
    for (cells, class) in rows {
        sides[usize::from(condition.holds_for(cells[column]))][*class] += 1;
        all[*class] += 1;
    }
    let sizes = sides.map(|side| side.iter().sum::<usize>());
    let left = (0..2).map(|at| entropy(&sides[at]) * sizes[at] as f64 / rows.len() as f64).sum::<f64>();
    (sizes[0].min(sizes[1]) >= least.max(1)).then(|| entropy(&all) - left)
}

fn best_gain(rows: &[&Row], least: usize) -> f64 {
    let cells = rows.iter().flat_map(|row| row.0.iter().enumerate());
    let gains = cells.flat_map(|(column, value)| {
        let conditions = match *value {
            Value::Number(number) => vec![Condition::Over(number), Condition::AtMost(number)],
            Value::Category(name) => vec![Condition::Is(name.to_owned())],
            Value::Flag(_) => vec![Condition::IsTrue],
            Value::Missing => vec![Condition::IsKnown],
        };
        conditions.into_iter().filter_map(move |condition| gain(rows, column, &condition, least))
    });
    gains.fold(0.0, f64::max)
}

#[test]
fn every_question_has_the_greatest_gain_and_is_the_one_announced() {
    for_many_tables(|rows, examples, limits| {
        let mut growth = Growth::new(examples, limits);
        while growth.next_place().is_some() {
            let here = Vec::from_iter(growth.next_rows().map(|row| &rows[row]));
            let splits = growth.splits();
            let id = growth.step().unwrap();
            assert_eq!(growth.tree().question(id), splits.first().map(|split| &split.test));
            for split in &splits {
                let actual = gain(&here, split.test.column, &split.test.condition, limits.least_examples);
                assert!((split.gain() - actual.unwrap()).abs() < 1e-9, "{split:?}");
            }
            if growth.tree().path(id).len() < limits.depth.unwrap() {
                let found = splits.first().map_or(0.0, |split| split.gain());
                assert!((found - best_gain(&here, limits.least_examples)).abs() < 1e-6, "{splits:?}");
            }
        }
    });
}

#[test]
fn with_no_limit_each_row_gets_the_commonest_class_of_the_rows_like_it() {
    for_many_tables(|rows, examples, _| {
        let tree = examples.learn(Limits::NONE);
        for (cells, _) in rows {
            let votes = |class| rows.iter().filter(|row| row.0 == *cells && row.1 == class).count();
            assert_eq!(Some(votes(*tree.decide(cells).unwrap())), (0..CLASSES).map(votes).max());
        }
    });
}

#[test]
fn limits_hold_and_any_question_can_be_explained() {
    for_many_tables(|_, examples, limits| {
        let tree = examples.learn(limits);
        assert!(tree.validate().is_ok() && Some(tree.depth()) <= limits.depth);
        for (id, _) in tree.nodes() {
            let answers = Vec::from_iter(tree.path(id).iter().map(|step| step.branch));
            match tree.question(id) {
                Some(test) => assert_eq!(examples.splits_at(limits, &answers)[0].test, *test),
                None => assert!(
                    examples.ends(&tree).filter(|&end| end == Some(id)).count() >= limits.least_examples
                ),
            }
        }
    });
}

#[test]
fn a_long_run_of_categories_is_what_a_fresh_search_at_each_place_would_ask() {
    for seed in 0..12 {
        let mut random = Rng::with_seed(seed);
        let (mut examples, mut rows) = (Examples::new(["shop", "wet", "count"]), Vec::new());
        for _ in 0..700 {
            let shop = random.usize(..NAMES.len());
            let name = Some(&NAMES[shop]).filter(|_| random.u64(..40) >= seed % 3);
            let row = [name.into(), (random.u64(..50) < seed % 4).into(), random.u64(..=seed % 2).into()];
            examples.add(&row, if random.u8(..8) == 0 { random.usize(..3) } else { shop % 3 }).unwrap();
            rows.push(row);
        }
        let limits = Limits { depth: (seed % 5 == 0).then_some(40), least_examples: random.usize(..3) };
        let (mut searched, mut quick) = (Growth::new(&examples, limits), Growth::new(&examples, limits));
        while quick.next_place().is_some() {
            assert!(quick.next_rows().eq(searched.next_rows()));
            let best = searched.splits().into_iter().next().map(|split| split.test);
            let (id, _) = (quick.step().unwrap(), searched.step());
            assert_eq!(quick.tree().question(id), best.as_ref());
        }
        let tree = examples.learn(limits);
        for (row, end) in rows.iter().zip(examples.ends(&tree)) {
            assert_eq!(end, Some(tree.walk(|test| test.passes(row)).unwrap().id));
        }
    }
}
