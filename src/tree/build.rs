//! Building a tree from the two ways that files list one: in preorder, or flat with links.

use super::{Branch, Node, NodeId, Place, Tree, TreeError};

/// Builds a tree from its nodes in preorder, yes first.
#[derive(Debug)]
pub struct PreorderBuilder<Q, L> {
    tree: Tree<Q, L>,
    pending: Vec<Place>,
}

impl<Q, L> Default for PreorderBuilder<Q, L> {
    fn default() -> Self {
        Self { tree: Tree::new(), pending: vec![Place::Root] }
    }
}

impl<Q, L> PreorderBuilder<Q, L> {
    /// Fills the next place, or leaves it unfinished for `None`. Fails once the tree is complete.
    pub fn push(&mut self, node: Option<Node<Q, L>>) -> Result<Option<NodeId>, TreeError> {
        let place = self.pending.pop().ok_or(TreeError::Occupied)?;
        Ok(node.map(|node| {
            let id = self.tree.attach(place, node);
            if self.tree.question(id).is_some() {
                self.pending.extend([Place::Under(id, Branch::No), Place::Under(id, Branch::Yes)]);
            }
            id
        }))
    }

    /// The place that the next node would fill, or `None` once the tree is complete.
    pub fn next_place(&self) -> Option<Place> {
        self.pending.last().copied()
    }

    /// The tree so far. Places not yet reached are unfinished.
    pub fn finish(self) -> Tree<Q, L> {
        self.tree
    }
}

/// A node in a list, whose branches are positions in that list.
#[derive(Clone, Debug)]
pub struct FlatNode<Q, L> {
    /// What the node holds.
    pub node: Node<Q, L>,
    /// The position of the yes branch.
    pub yes: Option<usize>,
    /// The position of the no branch.
    pub no: Option<usize>,
}

/// Why a list of nodes is no tree. The numbers are positions in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// A link points past the end of the list.
    #[error("node {target} is linked to but does not exist")]
    Missing {
        /// The node that holds the link, or `None` for the link to the root.
        from: Option<usize>,
        /// The position linked to.
        target: usize,
    },
    /// Two links lead to this node: it is shared, or part of a cycle.
    #[error("node {0} is reached twice, so the nodes form a loop or share a branch")]
    ReachedTwice(usize),
    /// No path from the root leads to this node.
    #[error("node {0} is not connected to the first question")]
    Unreachable(usize),
    /// This leaf has a branch.
    #[error("node {0} has a branch but is not a question")]
    BranchOnLeaf(usize),
}

impl<Q, L> Tree<Q, L> {
    /// Builds a tree from nodes that link to each other by position.
    pub fn from_flat(nodes: Vec<FlatNode<Q, L>>, root: Option<usize>) -> Result<Self, ShapeError> {
        let mut unused: Vec<_> = nodes.into_iter().map(Some).collect();
        let mut tree = Self::new();
        let mut pending = Vec::from_iter(root.map(|root| (None, root, Place::Root)));
        while let Some((from, target, place)) = pending.pop() {
            let slot = unused.get_mut(target).ok_or(ShapeError::Missing { from, target })?;
            let FlatNode { node, yes, no } = slot.take().ok_or(ShapeError::ReachedTwice(target))?;
            if matches!(node, Node::Leaf(_)) && yes.or(no).is_some() {
                return Err(ShapeError::BranchOnLeaf(target));
            }
            let id = tree.attach(place, node);
            for (branch, child) in [(Branch::No, no), (Branch::Yes, yes)] {
                pending.extend(child.map(|child| (Some(target), child, Place::Under(id, branch))));
            }
        }
        match unused.iter().position(Option::is_some) {
            Some(stray) => Err(ShapeError::Unreachable(stray)),
            None => Ok(tree),
        }
    }
}
