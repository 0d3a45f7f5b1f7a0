//! Growing a tree from examples, one place at a time.

use std::fmt;
use std::ops::Range;

use super::examples::Table;
use super::rows::Rows;
use super::search::Cut;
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
struct Pending {
    place: Place,
    depth: usize,
    /// Where its rows are among [`Growth::rows`].
    range: Range<usize>,
    /// A column, and how many of its categories are lined up to be singled out from here on.
    lined_up: Option<(usize, usize)>,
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
    rows: Rows<'e>,
}

impl fmt::Debug for Growth<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Growth").field("tree", &self.tree).finish_non_exhaustive()
    }
}

impl<'e> Growth<'e> {
    /// An empty tree, about to grow from all the examples.
    pub fn new<L>(examples: &'e Examples<L>, limits: Limits) -> Self {
        Self::of_rows(&examples.table, examples.table.all_rows(), limits)
    }

    pub(super) fn of_rows(table: &'e Table, rows: Vec<u32>, limits: Limits) -> Self {
        let root = Pending { place: Place::Root, depth: 0, range: 0..rows.len(), lined_up: None };
        Self {
            table,
            most_depth: limits.depth.unwrap_or(usize::MAX),
            tree: Tree::new(),
            pending: Vec::from_iter((!rows.is_empty()).then_some(root)),
            rows: Rows::new(table, &rows, limits.least_examples),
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
        self.rows.at(self.pending.last().map_or(0..0, |next| next.range.clone()))
    }

    /// The best question about each column at the next place: the one to be asked, then the runners-up.
    /// There are none where a leaf is due.
    pub fn splits(&mut self) -> Vec<Split> {
        let Some(next) = self.pending.last_mut() else { return Vec::new() };
        if let Some((column, _)) = next.lined_up.take() {
            self.rows.undo_line_up(&next.range, column);
        }
        let mut cuts = Vec::new();
        if self.rows.start(&next.range) && next.depth < self.most_depth {
            self.rows.each_cut(&next.range, None, |column, cut| cuts.push((column, cut)));
        }
        cuts.sort_by_key(|(_, cut)| cut.cost);
        let split = |(column, cut): (usize, Cut)| {
            let mut sides = [vec![0; self.table.class_count], vec![0; self.table.class_count]];
            let (test, entries) = self.rows.test(&next.range, column, &cut.yes);
            for (at, entry) in entries.iter().enumerate() {
                sides[usize::from(cut.yes.contains(&at))][self.table.classes[entry.row()] as usize] += 1;
            }
            let [no, yes] = sides;
            Split { test, yes, no }
        };
        cuts.into_iter().map(split).collect()
    }

    /// Fills the next place with a question or a leaf, unless the tree is complete.
    ///
    /// A question that gains nothing is still asked, since the next may gain all, as in exclusive-or.
    pub fn step(&mut self) -> Option<NodeId> {
        let Pending { place, depth, range, mut lined_up } = self.pending.pop()?;
        let mut divided = None;
        if lined_up.is_none() {
            let may_ask = self.rows.start(&range) && depth < self.most_depth;
            let Some((column, cut)) = may_ask.then(|| self.rows.best_cut(&range, None)).flatten() else {
                return Some(self.tree.attach(place, Node::Leaf(self.rows.commonest())));
            };
            match self.rows.line_up(&range, column, &cut, self.most_depth - depth) {
                0 => divided = Some((self.rows.divide(&range, column, &cut.yes), cut.yes.len())),
                categories => lined_up = Some((column, categories)),
            }
        }
        let (test, yes) = divided.or_else(|| Some(self.rows.first_in_line(&range, lined_up?.0)))?;
        let id = self.tree.attach(place, Node::Question(test));
        let still_lined_up = lined_up.map(|(column, left)| (column, left - 1)).filter(|it| it.1 > 0);
        for (branch, range, lined_up) in [
            (Branch::No, range.start + yes..range.end, still_lined_up),
            (Branch::Yes, range.start..range.start + yes, None),
        ] {
            self.pending.push(Pending { place: Place::Under(id, branch), depth: depth + 1, range, lined_up });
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
}
