//! Growing a tree from examples, one place at a time.

use std::ops::Range;

use super::examples::Table;
use super::ids::{self, Role};
use super::search::{Cut, Search};
use super::sorted::{Entry, Sorted, is_constant, partition};
use super::{Examples, Split, Test};
use crate::tree::{Branch, Node, NodeId, Place, Tree};

/// Where to stop. A smaller tree often does better on new rows, if the examples are noisy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The most questions on any path.
    pub depth: Option<usize>,
    /// The fewest examples that a question may leave on either side.
    pub least_examples: usize,
}

impl Limits {
    /// Grow until every leaf has one class, or nothing tells its rows apart.
    pub const NONE: Self = Self { depth: None, least_examples: 0 };
}

/// A place that is still empty.
#[derive(Clone)]
struct Pending {
    place: Place,
    depth: usize,
    /// Where its rows are, in [`Growth::rows`] and in every sorted column.
    range: Range<usize>,
}

/// A tree being learned. Its leaves are positions in [`Examples::classes`].
///
/// ```
/// use twigged::learn::{Examples, Growth, Limits};
///
/// let mut examples = Examples::new(["wet", "cold"]);
/// for (wet, cold) in [(true, true), (true, false), (false, true), (false, false)] {
///     examples.add(&[wet.into(), cold.into()], if cold { "coat" } else { "shirt" })?;
/// }
/// let mut growth = Growth::new(&examples, Limits::NONE);
/// let gains: Vec<_> = growth.splits().iter().map(|split| (split.test.to_string(), split.gain())).collect();
/// assert_eq!(gains, [("cold".to_owned(), 1.0), ("wet".to_owned(), 0.0)]);
///
/// growth.step();
/// assert_eq!(Vec::from_iter(growth.next_rows()), [0, 2]);
/// # Ok::<(), twigged::learn::ExampleError>(())
/// ```
pub struct Growth<'e> {
    table: &'e Table,
    most_depth: usize,
    tree: Tree<Test, usize>,
    pending: Vec<Pending>,
    rows: Vec<Entry>,
    /// In the order that settles ties.
    columns: Vec<Sorted<'e>>,
    search: Search<'e>,
    /// By row, for the split being made.
    says_yes: Vec<bool>,
    spare: Vec<Entry>,
}

impl<'e> Growth<'e> {
    /// An empty tree, about to grow from all the examples.
    pub fn new<L>(examples: &'e Examples<L>, limits: Limits) -> Self {
        Self::of_rows(&examples.table, examples.table.all_rows(), limits)
    }

    pub(super) fn of_rows(table: &'e Table, rows: Vec<u32>, limits: Limits) -> Self {
        let roles = (0..table.columns.len()).map(|at| (at, ids::role(&table.columns, at)));
        let mut columns: Vec<_> = roles
            .filter(|&(_, role)| role != Role::Id)
            .map(|(at, role)| Sorted::new(at, &table.columns[at], &rows, role == Role::LastResort))
            .collect();
        let rows: Vec<_> = rows.into_iter().map(|row| Entry::new(0, row)).collect();
        let mut search = Search::new(&table.classes, table.class_count, rows.len(), limits.least_examples);
        // Among few rows many columns tie, and the one that says most about all rows is least likely a fluke.
        search.start(&rows);
        columns.sort_by_cached_key(|sorted| {
            (sorted.is_last_resort, search.best(sorted, &sorted.entries).map_or(i64::MAX, |cut| cut.cost))
        });
        let root = Pending { place: Place::Root, depth: 0, range: 0..rows.len() };
        Self {
            table,
            most_depth: limits.depth.unwrap_or(usize::MAX),
            tree: Tree::new(),
            pending: Vec::from_iter((!rows.is_empty()).then_some(root)),
            says_yes: vec![false; table.classes.len()],
            spare: vec![Entry::default(); rows.len()],
            rows,
            columns,
            search,
        }
    }

    /// The tree so far.
    pub fn tree(&self) -> &Tree<Test, usize> {
        &self.tree
    }

    /// The place that the next step fills, unless the tree is complete. Places come in preorder.
    pub fn next_place(&self) -> Option<Place> {
        self.pending.last().map(|next| next.place)
    }

    /// The rows that reach the next place, in their order among the examples.
    pub fn next_rows(&self) -> impl Iterator<Item = usize> {
        self.rows[self.pending.last().map_or(0..0, |next| next.range.clone())].iter().map(|entry| entry.row())
    }

    /// The best question about each column at the next place: the one to be asked, then the runners-up.
    /// There are none where a leaf is due.
    pub fn splits(&mut self) -> Vec<Split> {
        let Some(next) = self.pending.last().cloned() else { return Vec::new() };
        let mut cuts = Vec::new();
        self.each_cut(&next, |column, cut| cuts.push((column, cut)));
        cuts.sort_by_key(|(_, cut)| cut.cost);
        let split = |(column, cut): (usize, Cut)| {
            let mut sides = [vec![0; self.table.class_count], vec![0; self.table.class_count]];
            for (at, entry) in self.columns[column].entries[next.range.clone()].iter().enumerate() {
                sides[usize::from(cut.yes.contains(&at))][self.table.classes[entry.row()] as usize] += 1;
            }
            let [no, yes] = sides;
            Split { test: self.test(&next, column, &cut), yes, no }
        };
        cuts.into_iter().map(split).collect()
    }

    /// Fills the next place with a question or a leaf, unless the tree is complete.
    ///
    /// A question that gains nothing is still asked, since the next may gain all, as in exclusive-or.
    pub fn step(&mut self) -> Option<NodeId> {
        let next = self.pending.pop()?;
        let mut best: Option<(usize, Cut)> = None;
        self.each_cut(&next, |column, cut| {
            if best.as_ref().is_none_or(|(_, best)| cut.cost < best.cost) {
                best = Some((column, cut));
            }
        });
        let Some((column, cut)) = best else {
            return Some(self.tree.attach(next.place, Node::Leaf(self.search.commonest())));
        };
        let id = self.tree.attach(next.place, Node::Question(self.test(&next, column, &cut)));
        self.divide(&next.range, column, &cut);
        let middle = next.range.start + cut.yes.len();
        for (branch, range) in [(Branch::No, middle..next.range.end), (Branch::Yes, next.range.start..middle)]
        {
            self.pending.push(Pending { place: Place::Under(id, branch), depth: next.depth + 1, range });
        }
        Some(id)
    }

    /// Takes the remaining steps, and then removes each question whose answer makes no difference.
    pub fn finish(mut self) -> Tree<Test, usize> {
        while self.step().is_some() {}
        let mut tree = self.tree;
        let ids: Vec<_> = tree.nodes().map(|(id, _)| id).collect();
        for id in ids.into_iter().rev() {
            let [yes, no] = Branch::BOTH.map(|branch| tree.leaf(tree.child(id, branch)?));
            if yes.is_some() && yes == no {
                tree.dissolve(id, Branch::Yes).expect("only a question has children");
            }
        }
        tree
    }

    /// Takes a step and turns to one side of its question, if it asks one.
    pub(super) fn follow(&mut self, answer: Branch) -> bool {
        let asks = self.step().is_some_and(|id| self.tree.question(id).is_some());
        if asks && answer == Branch::No {
            self.pending.pop();
        }
        asks
    }

    /// Visits the best cut in each column that may be asked about at a place.
    fn each_cut(&mut self, next: &Pending, mut visit: impl FnMut(usize, Cut)) {
        self.search.start(&self.rows[next.range.clone()]);
        if self.search.is_pure() || next.depth >= self.most_depth {
            return;
        }
        let mut has_feature = false;
        for (column, sorted) in self.columns.iter().enumerate() {
            if sorted.is_last_resort && has_feature {
                break;
            }
            if let Some(cut) = self.search.best(sorted, &sorted.entries[next.range.clone()]) {
                has_feature |= !sorted.is_last_resort;
                visit(column, cut);
            }
        }
    }

    fn test(&self, next: &Pending, column: usize, cut: &Cut) -> Test {
        let sorted = &self.columns[column];
        let condition = sorted.condition(&sorted.entries[next.range.clone()], &cut.yes);
        Test { column: sorted.at, name: sorted.column.name.clone(), condition }
    }

    /// Puts the rows that say yes before those that say no, in every column.
    fn divide(&mut self, range: &Range<usize>, column: usize, cut: &Cut) {
        for (at, entry) in self.columns[column].entries[range.clone()].iter().enumerate() {
            self.says_yes[entry.row()] = cut.yes.contains(&at);
        }
        partition(&mut self.rows[range.clone()], &self.says_yes, &mut self.spare);
        for entries in self.columns.iter_mut().map(|sorted| &mut sorted.entries[range.clone()]) {
            // A constant column is constant on both sides, so its rows are never looked at again.
            if !is_constant(entries) {
                partition(entries, &self.says_yes, &mut self.spare);
            }
        }
    }
}
