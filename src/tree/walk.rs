//! Moving through a tree: by answers, upward from a node, or over everything.

use std::iter::{from_fn, successors};

use super::{Branch, Node, NodeId, Place, Tree};

/// The leaf at which a walk ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Reached<'t, L> {
    /// The leaf's id. [`Tree::path`] turns it into the answers that led here.
    pub id: NodeId,
    /// What the leaf holds.
    pub leaf: &'t L,
}

/// A place with nothing in it yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a branch of the tree is unfinished")]
pub struct Unfinished(pub Place);

/// One question on a path, and the branch taken from it.
#[derive(Debug, PartialEq, Eq)]
pub struct Step<'t, Q> {
    /// The question's id.
    pub id: NodeId,
    /// The question.
    pub question: &'t Q,
    /// The answer that leads on along the path.
    pub branch: Branch,
}

/// One place met in [`Tree::preorder`].
#[derive(Debug)]
pub struct Visit<'t, Q, L> {
    /// Where this is.
    pub place: Place,
    /// How many questions lie between here and the start.
    pub depth: usize,
    /// The node's id, or `None` at an unfinished branch.
    pub id: Option<NodeId>,
    /// What the node holds, or `None` at an unfinished branch.
    pub node: Option<&'t Node<Q, L>>,
}

// These hold only references, so they are `Copy` whatever the contents. A derive would not know.
impl<L> Copy for Reached<'_, L> {}
impl<Q> Copy for Step<'_, Q> {}
impl<Q, L> Copy for Visit<'_, Q, L> {}

impl<L> Clone for Reached<'_, L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Q> Clone for Step<'_, Q> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Q, L> Clone for Visit<'_, Q, L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Q, L> Tree<Q, L> {
    /// Follows `answer` from the root to a leaf. Allocates nothing.
    ///
    /// # Errors
    ///
    /// If the answers lead to an empty place, which cannot happen once [`Tree::validate`] passes.
    #[inline]
    pub fn walk<'t>(&'t self, mut answer: impl FnMut(&'t Q) -> bool) -> Result<Reached<'t, L>, Unfinished> {
        let mut id = self.root.ok_or(Unfinished(Place::Root))?;
        loop {
            let slot = &self.slots[id.index()];
            match &slot.node {
                Some(Node::Question(question)) => {
                    let branch = Branch::from(answer(question));
                    id = slot.links.children[branch as usize].ok_or(Unfinished(Place::Under(id, branch)))?;
                }
                Some(Node::Leaf(leaf)) => return Ok(Reached { id, leaf }),
                None => unreachable!("removing a node unlinks it"),
            }
        }
    }

    /// The questions above a node, nearest first. Allocates nothing.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = Step<'_, Q>> {
        let step_into = |id| match self.place_of(id)? {
            Place::Root => None,
            Place::Under(id, branch) => Some(Step { id, question: self.question(id)?, branch }),
        };
        successors(step_into(id), move |step| step_into(step.id))
    }

    /// The questions and answers that lead from the root to a node.
    pub fn path(&self, id: NodeId) -> Vec<Step<'_, Q>> {
        let mut path: Vec<_> = self.ancestors(id).collect();
        path.reverse();
        path
    }

    /// Every place, unfinished ones too: a question, then its yes side, then its no side.
    pub fn preorder(&self) -> impl Iterator<Item = Visit<'_, Q, L>> {
        self.preorder_from(Place::Root)
    }

    /// Like [`Tree::preorder`], for one place and all below it.
    pub fn preorder_from(&self, start: Place) -> impl Iterator<Item = Visit<'_, Q, L>> {
        let mut pending = vec![(start, 0)];
        from_fn(move || {
            let (place, depth) = pending.pop()?;
            let id = self.at(place);
            let node = id.and_then(|id| self.get(id));
            if let (Some(id), Some(Node::Question(_))) = (id, node) {
                pending.extend([Branch::No, Branch::Yes].map(|branch| (Place::Under(id, branch), depth + 1)));
            }
            Some(Visit { place, depth, id, node })
        })
    }

    /// The number of questions on the longest path.
    pub fn depth(&self) -> usize {
        self.preorder().map(|visit| visit.depth).max().unwrap_or(0)
    }

    /// Checks that every walk ends at a leaf. No other fault in the shape is possible.
    ///
    /// # Errors
    ///
    /// With the first empty place. [`Tree::unfinished`] lists them all.
    pub fn validate(&self) -> Result<(), Unfinished> {
        self.unfinished().next().map_or(Ok(()), |place| Err(Unfinished(place)))
    }

    /// Every empty place, in preorder. An empty tree has one, the root.
    pub fn unfinished(&self) -> impl Iterator<Item = Place> {
        self.preorder().filter(|visit| visit.id.is_none()).map(|visit| visit.place)
    }
}
