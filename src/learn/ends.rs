//! Following rows down a tree to their leaves.
//!
//! A column with thousands of categories makes long *runs* of questions, each under the last one's no.
//! A row looks its category up once for a whole run.

use std::collections::HashMap;

use super::examples::Table;
use super::{Condition, Test, Value};
use crate::tree::{Branch, NodeId, Tree};

/// A shorter run is quicker to walk.
const LONG_RUN: usize = 8;

/// The run's question about each category, and its last question.
struct Run<'t>(HashMap<&'t str, NodeId>, NodeId);

pub(super) struct Ends<'t, L> {
    table: &'t Table,
    tree: &'t Tree<Test, L>,
    /// By the node at which each long run starts.
    runs: Vec<Option<Box<Run<'t>>>>,
}

impl<'t, L> Ends<'t, L> {
    pub fn new(table: &'t Table, tree: &'t Tree<Test, L>) -> Self {
        let asked = |id: NodeId| match tree.question(id)? {
            Test { column, condition: Condition::Is(category), .. } => Some((id, *column, category.as_str())),
            _ => None,
        };
        let next = |&(id, column, _): &_| asked(tree.child(id, Branch::No)?).filter(|next| next.1 == column);
        let mut runs = Vec::from_iter((0..tree.id_limit()).map(|_| None));
        let mut is_within = vec![false; tree.id_limit()];
        for first in tree.preorder().filter_map(|visit| asked(visit.id?)) {
            if is_within[first.0.index()] {
                continue;
            }
            let run = Vec::from_iter(std::iter::successors(Some(first), next));
            run.iter().for_each(|asked| is_within[asked.0.index()] = true);
            if run.len() >= LONG_RUN {
                // Backwards, so that the first question about a category is the one kept.
                let by_category = run.iter().rev().map(|&(id, _, category)| (category, id)).collect();
                runs[first.0.index()] = Some(Box::new(Run(by_category, run[run.len() - 1].0)));
            }
        }
        Self { table, tree, runs }
    }

    /// The leaf at which a row ends, or `None` if it meets an empty place.
    pub fn of(&self, row: usize) -> Option<NodeId> {
        let mut id = self.tree.root()?;
        while let Some(test) = self.tree.question(id) {
            let value =
                self.table.columns.get(test.column).map_or(Value::Missing, |column| column.value(row));
            let (asker, is_yes) = match (self.runs[id.index()].as_deref(), value) {
                (None, _) => (id, test.condition.holds_for(value)),
                (Some(Run(askers, last)), Value::Category(category)) => {
                    askers.get(category).map_or((*last, false), |&asker| (asker, true))
                }
                (Some(Run(_, last)), _) => (*last, false),
            };
            id = self.tree.child(asker, is_yes.into())?;
        }
        Some(id)
    }
}
