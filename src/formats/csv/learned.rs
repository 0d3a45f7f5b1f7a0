//! A guide learned from a table of examples.

use csv::StringRecord;

use super::column::{Column, Words};
use super::sheet::Sheet;
use super::{asking, faults, heading, purpose};
use crate::formats::ReadError;
use crate::formats::doubt::{Doubts, Topic};
use crate::formats::error::quoted;
use crate::knowledge::wording::{counted, grouped};
use crate::knowledge::{Draft, Flaw, Kind, Knowledge, Leaf};
use crate::learn::{Accuracy, Examples, Limits, Test, Value};
use crate::tree::{Node, NodeId, PreorderBuilder, Tree};

/// A table's examples, and the tree that they taught.
#[derive(Debug)]
pub struct Learned {
    /// The position among the table's columns of the one that is decided.
    pub target: usize,
    /// The rows that have a class.
    pub examples: Examples<String>,
    /// The limits that the tree keeps to.
    pub limits: Limits,
    /// The guide's tree, before it was put into words.
    pub tree: Tree<Test, String>,
    has_header: bool,
    columns: Vec<Column>,
    /// The position in `columns` of each column of the examples.
    features: Vec<usize>,
}

impl Learned {
    pub(super) fn new(
        mut sheet: Sheet,
        target: usize,
        limits: Limits,
        doubts: &mut Doubts,
    ) -> Result<Self, ReadError> {
        let is_feature = |&at: &usize| at != target && !purpose::is_notes(&sheet.columns[at]);
        let features: Vec<_> = (0..sheet.columns.len()).filter(is_feature).collect();
        if features.is_empty() {
            return Err(sheet.at_header("the table needs a column to decide, and at least one to ask about"));
        }
        doubts.0.append(&mut sheet.doubts.0);
        for (row, words) in sheet.layout.remarks() {
            doubts.left_out(faults::line_of(sheet.text, row.offset), words);
        }
        let columns: Vec<_> = features.iter().map(|&at| Some(&sheet.columns[at])).collect();
        let (examples, rows) = examples(&sheet, &columns, &sheet.columns[target], &[], doubts)?;
        let ids: Vec<_> =
            examples.id_columns().map(|id| quoted(&sheet.columns[features[id]].heading)).collect();
        if !ids.is_empty() {
            let what = "nothing is asked about columns that only tell the rows apart";
            doubts.add(Topic::Ids, || sheet.at_header(format!("{what}: {}", ids.join(", "))));
        }
        let tree = examples.learn(limits);
        if limits.depth.is_none() && limits.least_examples <= 1 {
            let outcomes = examples.ends(&tree).map(|end| tree.leaf(end?));
            for ((outcome, class), row) in outcomes.zip(examples.row_classes()).zip(rows) {
                if let Some(outcome) = outcome.filter(|&outcome| outcome != class) {
                    let what = "but nothing tells it from rows that say";
                    doubts.add(Topic::Contradictions, || {
                        sheet.at_row(
                            row,
                            format!(
                                "this row says {}, {what} {}, as the guide does",
                                quoted(class),
                                quoted(outcome)
                            ),
                        )
                    });
                }
            }
        }
        Ok(Self {
            target,
            examples,
            limits,
            tree,
            has_header: sheet.has_header,
            columns: sheet.columns,
            features,
        })
    }

    /// A test of these examples, in the guide's words.
    pub fn question(&self, test: &Test) -> String {
        asking::question(&self.columns[self.features[test.column]], &test.condition, Kind::Guide)
    }

    /// A class for a person to read. A bare yes, no or number says little, so it has its heading: “Survived: 1”.
    pub fn outcome(&self, class: &str) -> String {
        let column = &self.columns[self.target];
        if column.is_headed && column.words().is_none() {
            [&heading::label(&column.heading), ": ", class].concat()
        } else {
            class.to_owned()
        }
    }

    /// An outcome on which the examples disagree has a note that says so.
    pub(super) fn guide(&self, title: &str) -> Result<Knowledge, ReadError> {
        let mut tallies = vec![Accuracy::default(); self.tree.id_limit()];
        for (end, class) in self.examples.ends(&self.tree).flatten().zip(self.examples.row_classes()) {
            tallies[end.index()].right += usize::from(self.tree.leaf(end) == Some(class));
            tallies[end.index()].total += 1;
        }
        let mut draft = Draft::new(Kind::Guide, title);
        let mut tree = PreorderBuilder::default();
        let mut add = |id: NodeId, node: &Node<Test, String>| -> Result<_, Flaw> {
            Ok(match node {
                Node::Question(test) => Node::Question(draft.question(&self.question(test))?),
                Node::Leaf(class) => {
                    let (outcome, Accuracy { right, total }) = (draft.thing(class)?, tallies[id.index()]);
                    // The outcome stays the table's own label, which programs match.
                    let in_full = self.outcome(class);
                    if in_full != *class {
                        draft.add_note(outcome, &in_full)?;
                    }
                    if right < total {
                        let note = format!(
                            "True of {} of the {} like this.",
                            grouped(right),
                            counted(total, "example")
                        );
                        draft.add_note(outcome, &note)?;
                    }
                    Node::Leaf(Leaf::witnessed(outcome))
                }
            })
        };
        for visit in self.tree.preorder() {
            let node = visit.id.zip(visit.node).map(|(id, node)| add(id, node)).transpose();
            tree.push(node.map_err(ReadError::new)?).map_err(ReadError::new)?;
        }
        draft.set_tree(tree.finish());
        Ok(draft.finish()?)
    }

    /// Whether the top row of another table is a header. A few rows say less of that than this table does.
    pub(super) fn is_header(&self, top: &StringRecord, seems_so: bool) -> bool {
        let is_heading =
            |cell| self.columns.iter().any(|column| heading::key(&column.heading) == heading::key(cell));
        self.has_header && (seems_so || 2 * top.iter().filter(|cell| is_heading(cell)).count() > top.len())
    }

    /// How many rows of another table it decides rightly. Columns are matched by heading, if both have them.
    pub(super) fn try_on(&self, mut sheet: Sheet, doubts: &mut Doubts) -> Result<Accuracy, ReadError> {
        let twin_of = |sheet: &Sheet, at: usize| {
            let own = &self.columns[at];
            let is_twin = |other: &Column| match sheet.has_header && own.is_headed {
                true => heading::key(&other.heading) == heading::key(&own.heading),
                false => other.at == own.at,
            };
            // Of columns with one heading, the second matches the second.
            let earlier = self.columns[..at].iter().filter(|other| is_twin(other)).count();
            (0..sheet.columns.len()).filter(|&at| is_twin(&sheet.columns[at])).nth(earlier)
        };
        let lacks = |sheet: &Sheet, at: usize| {
            sheet.at_header(format!("the table has no column {}", quoted(&self.columns[at].heading)))
        };
        let mut is_asked = vec![false; self.features.len()];
        self.tree
            .nodes()
            .filter_map(|(id, _)| self.tree.question(id))
            .for_each(|test| is_asked[test.column] = true);
        let mut twins = Vec::new();
        for (&at, is_asked) in self.features.iter().zip(is_asked) {
            let twin = is_asked.then(|| twin_of(&sheet, at).ok_or_else(|| lacks(&sheet, at))).transpose()?;
            if let Some(twin) = twin {
                sheet.columns[twin].read_like(&self.columns[at]);
            }
            twins.push(twin);
        }
        let target = twin_of(&sheet, self.target).ok_or_else(|| lacks(&sheet, self.target))?;
        doubts.0.append(&mut sheet.doubts.0);
        let columns: Vec<_> = twins.iter().map(|&twin| Some(&sheet.columns[twin?])).collect();
        let (tried, _) = examples(&sheet, &columns, &sheet.columns[target], self.examples.classes(), doubts)?;
        Ok(tried.accuracy(&self.tree))
    }
}

/// The rows that have a class as examples, and their positions in the sheet.
fn examples(
    sheet: &Sheet,
    columns: &[Option<&Column>],
    target: &Column,
    known_classes: &[String],
    doubts: &mut Doubts,
) -> Result<(Examples<String>, Vec<usize>), ReadError> {
    columns.iter().flatten().for_each(|column| sheet.doubt_cells(column, doubts));
    let classes = Words::classes(target, known_classes);
    // A data frame saves its row numbers with no heading.
    let is_index =
        |it: &Column| it.at == 0 && sheet.has_header && (!it.is_headed || it.heading.starts_with("Unnamed"));
    let names =
        columns.iter().map(|column| column.map_or("", |it| if is_index(it) { "row" } else { &it.heading }));
    let (mut examples, mut rows, mut values) = (Examples::of_file(names), Vec::new(), Vec::new());
    let heading = quoted(&target.heading);
    for row in 0..sheet.len() {
        let Some(class) = classes.get(row) else {
            doubts.add(Topic::NoClass, || {
                sheet.at_row(row, format!("this row has nothing under {heading}, so it was left out"))
            });
            continue;
        };
        values.clear();
        values.extend(columns.iter().map(|column| Value::from(column.map(|it| it.value(row)))));
        examples.add(&values, class.clone()).map_err(|error| sheet.at_row(row, error))?;
        rows.push(row);
    }
    if examples.is_empty() {
        return Err(sheet.at_header(format!("no row has anything under {heading}")));
    }
    Ok((examples, rows))
}
