//! The rows to learn from, each with its class.

use std::collections::HashMap;
use std::hash::Hash;

use super::column::{Cells, Column};
use super::ends::Ends;
use super::ids::{self, Role};
use super::{Accuracy, Growth, Limits, Split, Test, Value, accuracy};
use crate::tree::{Branch, NodeId, Tree};

/// Why an example was not added. The others are as they were.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExampleError {
    /// The row does not have one value for each column.
    #[error("the row has {found} values, but there are {expected} columns")]
    Length {
        /// The number of values.
        found: usize,
        /// The number of columns.
        expected: usize,
    },
    /// The named column would mix flags, numbers and categories.
    #[error("the value for “{0}” is of another kind than the earlier ones")]
    Kind(String),
}

/// The examples with their classes as numbers, so that the learner is compiled only once.
#[derive(Clone, Debug)]
pub(super) struct Table {
    pub columns: Vec<Column>,
    /// By row.
    pub classes: Vec<u32>,
    pub class_count: usize,
    /// Whether ids are also told by their values alone, since a file brings columns that nobody chose.
    pub is_from_file: bool,
}

impl Table {
    pub fn all_rows(&self) -> Vec<u32> {
        (0..self.classes.len() as u32).collect()
    }
}

/// Rows of [`Value`]s, each with a class of type `L`.
#[derive(Clone, Debug)]
pub struct Examples<L> {
    pub(super) table: Table,
    classes: Vec<L>,
    by_class: HashMap<L, u32>,
}

impl<L: Clone + Eq + Hash> Examples<L> {
    /// No examples yet, with columns of these names.
    pub fn new(columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let columns = columns.into_iter().map(|name| Column { name: name.into(), cells: Cells::Unknown(0) });
        let table =
            Table { columns: columns.collect(), classes: Vec::new(), class_count: 0, is_from_file: false };
        Self { table, classes: Vec::new(), by_class: HashMap::new() }
    }

    /// The same for the columns of a file.
    pub(crate) fn of_file(columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let mut examples = Self::new(columns);
        examples.table.is_from_file = true;
        examples
    }

    /// Adds a row, with the class that the tree should decide for it.
    ///
    /// # Errors
    ///
    /// If the row has the wrong length, or a value of another kind than its column has had.
    pub fn add(&mut self, row: &[Value], class: L) -> Result<(), ExampleError> {
        let columns = &mut self.table.columns;
        if row.len() != columns.len() {
            return Err(ExampleError::Length { found: row.len(), expected: columns.len() });
        }
        if let Some((column, _)) = columns.iter().zip(row).find(|(column, value)| !column.accepts(**value)) {
            return Err(ExampleError::Kind(column.name.clone()));
        }
        columns.iter_mut().zip(row).for_each(|(column, &value)| column.push(value));
        let class = *self.by_class.entry(class).or_insert_with_key(|class| {
            self.classes.push(class.clone());
            self.classes.len() as u32 - 1
        });
        self.table.classes.push(class);
        self.table.class_count = self.classes.len();
        Ok(())
    }

    /// The tree that these examples teach. It is empty if there are none.
    pub fn learn(&self, limits: Limits) -> Tree<Test, L> {
        Growth::new(self, limits).finish().map(Test::clone, |&class| self.classes[class].clone())
    }
}

impl<L> Examples<L> {
    /// The number of rows.
    pub fn len(&self) -> usize {
        self.table.classes.len()
    }

    /// Whether there is no row.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each class once, in the order met. [`Split`] and [`Growth`] name a class by its position here.
    pub fn classes(&self) -> &[L] {
        &self.classes
    }

    /// The class of each row.
    pub fn row_classes(&self) -> impl Iterator<Item = &L> {
        self.table.classes.iter().map(|&class| &self.classes[class as usize])
    }

    /// The position of a row's class in [`Examples::classes`].
    pub(crate) fn class_of(&self, row: usize) -> usize {
        self.table.classes[row] as usize
    }

    /// A row's values, each with the name of its column.
    pub(crate) fn cells(&self, row: usize) -> impl Iterator<Item = (&str, Value<'_>)> {
        self.table.columns.iter().map(move |column| (column.name.as_str(), column.value(row)))
    }

    /// The leaf at which each row ends, or `None` if it meets an empty place.
    pub fn ends<'t, M>(&'t self, tree: &'t Tree<Test, M>) -> impl Iterator<Item = Option<NodeId>> {
        let ends = Ends::new(&self.table, tree);
        (0..self.len()).map(move |row| ends.of(row))
    }

    /// The columns that are never asked about: those named like `id` or `case_no` that only tell the rows apart.
    pub fn id_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.table.columns.len()).filter(|&at| ids::role(&self.table, at) == Role::Id)
    }

    /// How many of these rows a tree decides rightly.
    pub fn accuracy(&self, tree: &Tree<Test, L>) -> Accuracy
    where
        L: PartialEq,
    {
        let rows = self.ends(tree).zip(self.row_classes());
        let right = rows.filter(|&(end, class)| end.and_then(|id| tree.leaf(id)) == Some(class)).count();
        Accuracy { right, total: self.len() }
    }

    /// How well trees with these limits do on rows that they did not learn from.
    ///
    /// Each fifth of the rows is decided by a tree learned from the rest, until 5,000 have been tried.
    pub fn held_out_accuracy(&self, limits: Limits) -> Accuracy {
        accuracy::held_out(&self.table, limits)
    }

    /// [`Growth::splits`] at the place that these answers lead to, or nothing if the tree ends above it.
    pub fn splits_at(&self, limits: Limits, answers: &[Branch]) -> Vec<Split> {
        let mut growth = Growth::new(self, limits);
        if answers.iter().all(|&answer| growth.follow(answer)) { growth.splits() } else { Vec::new() }
    }
}
