//! The rows of a table that reach one place in its tree, spelled out or summed up.

use crate::formats::csv::Learned;
use crate::knowledge::Knowledge;
use crate::knowledge::wording::{QUESTION_MARKS, counted, grouped};
use crate::learn::Value;
use crate::tree::{Branch, Place, Tree};

/// How much of a large table is spelled out: rows in a pile, cells in a row, and classes in a count.
const MOST_ROWS: usize = 16;
const MOST_CELLS: usize = 5;
const MOST_CLASSES: usize = 6;

/// The rows at one place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pile {
    /// How many, as in "9 rows".
    pub size: String,
    /// The commonest classes, each with its position among all and its count. Things have none.
    pub classes: Vec<(usize, String)>,
    /// The first few rows, each with its class's position. None if a count says more.
    pub rows: Vec<(Option<usize>, String)>,
    /// How many rows are not spelled out, if some are.
    pub more: usize,
    /// The outcome or things, if the tree ends here.
    pub leaf: Option<String>,
}

/// Where some answers lead.
pub(super) fn follow<Q, L>(tree: &Tree<Q, L>, answers: &[Branch]) -> Place {
    answers
        .iter()
        .fold(Place::Root, |place, &answer| tree.at(place).map_or(place, |id| Place::Under(id, answer)))
}

pub(super) fn things_at(knowledge: &Knowledge, place: Place) -> Pile {
    let tree = knowledge.tree();
    let leaves = tree.preorder_from(place).filter_map(|visit| tree.leaf(visit.id?));
    let mut is_here = vec![false; knowledge.thing_limit()];
    leaves.flat_map(|leaf| leaf.things()).for_each(|thing| is_here[thing.index()] = true);
    let things = Vec::from_iter(knowledge.things().filter(|(id, _)| is_here[id.index()]));
    let rows = things.iter().take(MOST_ROWS).map(|(_, thing)| (None, thing.name.bare().to_owned()));
    let more = things.len().saturating_sub(MOST_ROWS);
    Pile { size: counted(things.len(), "thing"), rows: rows.collect(), more, ..Pile::default() }
}

/// The examples that give these answers. `asked` leads to the question whose column must be shown.
pub(super) fn examples_at(learned: &Learned, answers: &[Branch], asked: Option<&[Branch]>) -> Pile {
    let (tree, examples) = (&learned.tree, &learned.examples);
    let mut is_here = vec![false; tree.id_limit()];
    for id in tree.preorder_from(follow(tree, answers)).filter_map(|visit| visit.id) {
        is_here[id.index()] = true;
    }
    let ends = examples.ends(tree).enumerate();
    let rows =
        Vec::from_iter(ends.filter(|(_, end)| end.is_some_and(|id| is_here[id.index()])).map(|it| it.0));

    let mut counts = Vec::from_iter((0..examples.classes().len()).map(|class| (0, class)));
    rows.iter().for_each(|&row| counts[examples.class_of(row)].0 += 1);
    counts.retain(|count| count.0 > 0);
    if counts.len() > MOST_CLASSES {
        counts.sort_unstable_by_key(|&(count, class)| (usize::MAX - count, class));
    }
    let outcome = |class: usize| learned.outcome(&examples.classes()[class]);
    let classes = counts.iter().take(MOST_CLASSES);
    let classes = classes.map(|&(count, class)| (class, format!("{} × {}", grouped(count), outcome(class))));
    let mut size = counted(rows.len(), "row");
    if counts.len() > MOST_CLASSES {
        size += &format!(", with {}", counted(counts.len(), "outcome"));
    }

    let column = asked.and_then(|asked| tree.question(tree.at(follow(tree, asked))?)).map(|test| test.column);
    let spelled = |&row: &usize| {
        let cells = examples.cells(row).enumerate().filter(|&(at, _)| at < MOST_CELLS || Some(at) == column);
        let cells = Vec::from_iter(cells.map(|(_, (heading, value))| cell(heading, value)));
        let class = examples.class_of(row);
        (Some(class), format!("{} → {}", cells.join(", "), outcome(class)))
    };
    let shown = if rows.len() <= MOST_ROWS { &rows[..] } else { &[] };
    Pile { size, classes: classes.collect(), rows: shown.iter().map(spelled).collect(), ..Pile::default() }
}

fn cell(heading: &str, value: Value) -> String {
    // A heading may be a question, and "not windy" reads better than "not Is it windy?".
    let heading = heading.trim_end_matches(QUESTION_MARKS);
    let heading =
        ["Is it ", "is it "].iter().find_map(|start| heading.strip_prefix(start)).unwrap_or(heading);
    match value {
        Value::Missing => format!("{heading} unknown"),
        Value::Flag(true) => heading.to_owned(),
        Value::Flag(false) => format!("not {heading}"),
        Value::Number(number) => format!("{heading} {number}"),
        Value::Category(name) => name.to_owned(),
    }
}
