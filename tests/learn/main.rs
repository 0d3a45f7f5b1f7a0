//! Learning a tree from examples, as a program would.

mod properties;

use twigged::learn::{
    Accuracy, Condition, DecideError, ExampleError, Examples, Growth, Limits, Test, Value, entropy,
};
use twigged::{Branch, Node, Place, Tree};

/// Quinlan's fourteen Saturday mornings.
const TENNIS: &str = "sunny hot high weak no, sunny hot high strong no, overcast hot high weak yes, \
    rain mild high weak yes, rain cool normal weak yes, rain cool normal strong no, \
    overcast cool normal strong yes, sunny mild high weak no, sunny cool normal weak yes, \
    rain mild normal weak yes, sunny mild normal strong yes, overcast mild high strong yes, \
    overcast hot normal weak yes, rain mild high strong no";

/// Rows of words, each with its class last. `?` is missing.
fn examples(columns: &str, rows: &str) -> Examples<String> {
    let mut examples = Examples::new(columns.split(' '));
    for row in rows.split(", ") {
        let (cells, class) = row.rsplit_once(' ').unwrap();
        let values = cells.split(' ').map(|cell| match (cell, cell.parse::<f64>(), cell.parse::<bool>()) {
            ("?", ..) => Value::Missing,
            (_, Ok(number), _) => number.into(),
            (.., Ok(flag)) => flag.into(),
            _ => cell.into(),
        });
        examples.add(&Vec::from_iter(values), class.to_owned()).unwrap();
    }
    examples
}

fn tennis() -> Examples<String> {
    examples("outlook temperature humidity wind", TENNIS)
}

/// The tree in preorder.
fn learned(columns: &str, rows: &str) -> String {
    let tree = examples(columns, rows).learn(Limits::NONE).to_string();
    Vec::from_iter(tree.lines().map(|line| line.rsplit(": ").next().unwrap())).join(", ")
}

#[test]
fn the_textbook_table_has_the_textbook_sums() {
    let splits = tennis().splits_at(Limits::NONE, &[]);
    let gains = Vec::from_iter(splits.iter().map(|split| format!("{} {:.3}", split.test, split.gain())));
    assert_eq!(
        gains,
        ["outlook = overcast 0.226", "humidity = high 0.152", "wind = weak 0.048", "temperature = hot 0.025"]
    );
    assert_eq!((&splits[0].yes[..], &splits[0].no[..]), (&[0, 4][..], &[5, 5][..]));
    assert_eq!(format!("{:.3}", entropy(&splits[0].before())), "0.940");
    assert_eq!(tennis().splits_at(Limits::NONE, &[Branch::No])[0].before(), [5, 5]);
    assert_eq!(tennis().splits_at(Limits::NONE, &[Branch::Yes, Branch::No]), []);
}

#[test]
fn a_tree_grows_a_step_at_a_time() {
    let examples = tennis();
    let mut growth = Growth::new(&examples, Limits::NONE);
    let root = growth.step().unwrap();
    assert_eq!(growth.next_place(), Some(Place::Under(root, Branch::Yes)));
    assert_eq!(Vec::from_iter(growth.next_rows()), [2, 6, 11, 12]);
    let leaf = growth.step().unwrap();
    assert_eq!(examples.classes()[*growth.tree().leaf(leaf).unwrap()], "yes");
    assert_eq!(growth.finish().len(), examples.learn(Limits::NONE).len());
}

#[test]
fn exclusive_or_is_learned() {
    let rows = "true true 0, true false 1, false true 1, false false 0";
    assert_eq!(learned("a b", rows), "a, b, 0, 1, b, 1, 0");
}

#[test]
fn missing_values_go_where_they_fit() {
    assert_eq!(learned("x", "2 a, 3 b, ? a"), "x > 2.5, b, a");
    assert_eq!(learned("x", "2 a, 3 b, ? b"), "x <= 2.5, a, b");
    assert_eq!(learned("x", "? b, 2 a, 3 a"), "x is known, a, b");
    assert_eq!(learned("x", "false a, ? b"), "x is known, a, b");
}

#[test]
fn ids_are_never_asked_about() {
    for (name, ids) in [("row", "1 2 3"), ("PassengerId", "70 12 45"), ("id", "k p z")] {
        let rows =
            ids.split(' ').zip(["true a", "true a", "true b"]).map(|(id, rest)| format!("{id} {rest}"));
        assert_eq!(learned(&format!("{name} wet"), &Vec::from_iter(rows).join(", ")), "a", "{ids}");
    }
    assert_eq!(learned("age", "1 a, 2 a, 3 b"), "age > 2.5, b, a");
    assert_eq!(learned("light wet", "red true stop, green true go"), "light = red, stop, go");
    assert_eq!(learned("who wet", "Ann true a, Bo false b"), "wet, a, b");
}

#[test]
fn a_programs_column_is_no_id_for_its_values_alone() {
    let hours = Vec::from_iter((0..24).map(|hour| format!("{hour} {} {}", hour % 2 == 0, hour > 17)));
    assert_eq!(learned("hour windy", &hours.join(", ")), "hour > 17.5, true, false");
    assert_eq!(learned("key", "w up, s down"), "key = w, up, down");
    assert_eq!(learned("level wet", "L1 true a, L2 true a, L3 true b"), "level = L3, b, a");
}

#[test]
fn an_infinite_number_has_a_short_threshold() {
    assert_eq!(learned("x", "40 a, inf b"), "x > 60, b, a");
    assert_eq!(learned("x", "-inf a, 0 b"), "x > -0.5, b, a");
}

#[test]
fn a_row_that_does_not_fit_is_not_decided() {
    let tree = examples("wet heat", "true 1 a, true 9 b").learn(Limits::NONE);
    assert_eq!(tree.decide(&[true.into()]), Err(DecideError::NoValue("heat".into())));
    assert_eq!(tree.decide(&[9.into(), true.into()]), Err(DecideError::Kind("heat".into())));
    assert_eq!(tree.decide(&[true.into(), Value::Missing]).unwrap(), "a");
}

#[test]
fn a_column_may_have_hundreds_of_categories() {
    let rows = Vec::from_iter((0..3000).map(|row| format!("town{} {}", row % 300, row % 300 % 7)));
    let examples = examples("town", &rows.join(", "));
    assert_eq!(examples.accuracy(&examples.learn(Limits::NONE)).share(), 1.0);
}

#[test]
fn held_out_rows_show_what_was_only_memorised() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut rule, mut noise) = (Examples::new(["x"]), Examples::new(["x"]));
    for x in (0..1000).map(|_| random.f64()).collect::<Vec<_>>() {
        rule.add(&[x.into()], x > 0.3).unwrap();
        noise.add(&[x.into()], random.bool()).unwrap();
    }
    assert_eq!(noise.accuracy(&noise.learn(Limits::NONE)), Accuracy { right: 1000, total: 1000 });
    assert!(noise.held_out_accuracy(Limits::NONE).share() < 0.6);
    assert!(rule.held_out_accuracy(Limits::NONE).right > 990);
}

#[test]
fn a_row_that_does_not_fit_is_refused_and_changes_nothing() {
    let mut examples = Examples::new(["a", "b"]);
    assert!(examples.learn(Limits::NONE).is_empty());
    assert_eq!(examples.held_out_accuracy(Limits::NONE).total, 0);
    examples.add(&[None::<bool>.into(), 1.into()], 'x').unwrap();
    assert_eq!(examples.add(&[true.into()], 'y'), Err(ExampleError::Length { found: 1, expected: 2 }));
    assert_eq!(examples.add(&[true.into(), "one".into()], 'y'), Err(ExampleError::Kind("b".into())));
    examples.add(&["word".into(), f64::NAN.into()], 'z').unwrap();
    assert_eq!((examples.len(), examples.classes()), (2, &['x', 'z'][..]));
}

#[test]
fn a_tree_of_any_depth_is_saved_and_loaded() {
    let (mut tree, mut place) = (Tree::new(), Place::Root);
    for step in 0..100_000 {
        let test = Test { column: 0, name: "x".into(), condition: Condition::AtMost(step.into()) };
        let id = tree.add(place, Node::Question(test)).unwrap();
        tree.add_yes(id, Node::Leaf(step)).unwrap();
        place = Place::Under(id, Branch::No);
    }
    let loaded: Tree<Test, i32> = serde_json::from_str(&serde_json::to_string(&tree).unwrap()).unwrap();
    assert!(loaded == tree);
    assert_eq!(loaded.decide(&[99_998.5.into()]), Ok(&99_999));

    for (json, cause) in
        [("[]", "ends before"), (r#"[{"question":1},null]"#, "ends before"), ("[null,null]", "goes on")]
    {
        assert!(serde_json::from_str::<Tree<u8, u8>>(json).unwrap_err().to_string().contains(cause));
    }
}
