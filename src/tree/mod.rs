//! A yes/no tree in a flat arena, generic over what its questions and leaves hold.
//!
//! Ids are stable and never reused. Nothing here recurses, so depth costs no stack.

pub(crate) mod build;
mod edit;
pub(crate) mod information;
pub(crate) mod layout;
mod print;
mod serial;
mod walk;

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::ops::Not;

pub(crate) use build::PreorderBuilder;
pub(crate) use edit::Patch;
pub use edit::TreeError;
pub use walk::{Reached, Step, Unfinished, Visit};

/// Names one node of one [`Tree`], and of its clones and maps. In any other tree it means nothing:
/// it may name some other node there, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// A number below [`Tree::id_limit`], for keeping data about nodes in a `Vec`.
    #[inline]
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// One of the two ways out of a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Branch {
    /// The answer was yes.
    Yes,
    /// The answer was no.
    No,
}

impl Branch {
    /// Both branches, yes first.
    pub const BOTH: [Self; 2] = [Self::Yes, Self::No];

    /// "Yes" or "No".
    pub fn label(self) -> &'static str {
        match self {
            Self::Yes => "Yes",
            Self::No => "No",
        }
    }
}

impl From<bool> for Branch {
    #[inline]
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

impl From<Branch> for bool {
    #[inline]
    fn from(branch: Branch) -> Self {
        branch == Branch::Yes
    }
}

impl Not for Branch {
    type Output = Self;

    fn not(self) -> Self {
        Self::from(self == Self::No)
    }
}

/// Where a node stands, or could stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// The top of the tree.
    Root,
    /// One branch of a question.
    Under(NodeId, Branch),
}

/// What a node holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Node<Q, L> {
    /// A question, with a yes branch and a no branch.
    Question(Q),
    /// The end of a path.
    Leaf(L),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Links {
    parent: Option<NodeId>,
    children: [Option<NodeId>; 2],
}

#[derive(Clone, Debug)]
struct Slot<Q, L> {
    links: Links,
    /// `None` once the node is removed.
    node: Option<Node<Q, L>>,
}

/// A yes/no tree with questions of type `Q` and leaves of type `L`.
///
/// A branch may be left empty while the tree is being written; [`Tree::validate`] finds those.
/// Since ids are never reused, a removed node's contents are dropped but its slot stays.
///
/// ```
/// use twigged::{Node, Tree};
///
/// let mut tree = Tree::<fn(i32) -> bool, &str>::new();
/// let cold = tree.add_root(Node::Question(|degrees| degrees < 10))?;
/// tree.add_yes(cold, Node::Leaf("coat"))?;
/// tree.add_no(cold, Node::Leaf("shirt"))?;
///
/// assert_eq!(*tree.walk(|is_true_of| is_true_of(4))?.leaf, "coat");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tree<Q, L> {
    slots: Vec<Slot<Q, L>>,
    root: Option<NodeId>,
    len: usize,
    /// While recording, how to take back each change so far.
    journal: Option<Vec<Patch<Q, L>>>,
}

impl<Q, L> Default for Tree<Q, L> {
    fn default() -> Self {
        Self { slots: Vec::new(), root: None, len: 0, journal: None }
    }
}

impl<Q, L> Tree<Q, L> {
    /// An empty tree.
    pub fn new() -> Self {
        Self::default()
    }

    /// The top node, unless the tree is empty.
    pub fn root(&self) -> Option<NodeId> {
        self.root
    }

    /// The number of questions and leaves.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the tree has no node at all.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// One more than the largest [`NodeId::index`] handed out so far.
    pub fn id_limit(&self) -> usize {
        self.slots.len()
    }

    /// What a node holds, unless it was removed.
    pub fn get(&self, id: NodeId) -> Option<&Node<Q, L>> {
        self.slots.get(id.index())?.node.as_ref()
    }

    /// The question at a node, if it is one.
    pub fn question(&self, id: NodeId) -> Option<&Q> {
        match self.get(id)? {
            Node::Question(question) => Some(question),
            Node::Leaf(_) => None,
        }
    }

    /// The leaf at a node, if it is one.
    pub fn leaf(&self, id: NodeId) -> Option<&L> {
        match self.get(id)? {
            Node::Leaf(leaf) => Some(leaf),
            Node::Question(_) => None,
        }
    }

    /// A question to change in place. [`Tree::set`] can also turn it into a leaf.
    pub fn question_mut(&mut self, id: NodeId) -> Option<&mut Q> {
        match self.get_mut(id)? {
            Node::Question(question) => Some(question),
            Node::Leaf(_) => None,
        }
    }

    /// A leaf to change in place. [`Tree::set`] can also turn it into a question.
    pub fn leaf_mut(&mut self, id: NodeId) -> Option<&mut L> {
        match self.get_mut(id)? {
            Node::Leaf(leaf) => Some(leaf),
            Node::Question(_) => None,
        }
    }

    /// The node on one branch of a question.
    pub fn child(&self, id: NodeId, branch: Branch) -> Option<NodeId> {
        self.links(id)?.children[branch as usize]
    }

    /// The node that stands at a place.
    pub fn at(&self, place: Place) -> Option<NodeId> {
        match place {
            Place::Root => self.root,
            Place::Under(parent, branch) => self.child(parent, branch),
        }
    }

    /// Where a node stands, unless it was removed.
    pub fn place_of(&self, id: NodeId) -> Option<Place> {
        Some(match self.links(id)?.parent {
            None => Place::Root,
            Some(parent) => Place::Under(parent, (self.child(parent, Branch::Yes) == Some(id)).into()),
        })
    }

    /// Every node, in the order they were added. [`Tree::preorder`] follows the shape instead.
    pub fn nodes(&self) -> impl Iterator<Item = (NodeId, &Node<Q, L>)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(index, slot)| Some((NodeId::from_index(index), slot.node.as_ref()?)))
    }

    /// Every leaf, in the order they were added.
    pub fn leaves(&self) -> impl Iterator<Item = (NodeId, &L)> {
        self.nodes().filter_map(|(id, node)| match node {
            Node::Leaf(leaf) => Some((id, leaf)),
            Node::Question(_) => None,
        })
    }

    /// A tree of the same shape and ids with other contents, which may borrow from this one.
    pub fn map<'t, R, M>(
        &'t self,
        mut question: impl FnMut(&'t Q) -> R,
        mut leaf: impl FnMut(&'t L) -> M,
    ) -> Tree<R, M> {
        let Ok(tree) =
            self.try_map(|content| Ok::<_, Infallible>(question(content)), |content| Ok(leaf(content)));
        tree
    }

    /// Like [`Tree::map`], but stops at the first error.
    ///
    /// ```
    /// use twigged::{Node, Tree};
    ///
    /// let mut written = Tree::new();
    /// let root = written.add_root(Node::Question("18"))?;
    /// written.add_yes(root, Node::Leaf("12"))?;
    /// assert!(written.try_map(|age| age.parse::<u8>(), |fare| fare.parse::<u32>()).is_ok());
    ///
    /// written.add_no(root, Node::Leaf("half"))?;
    /// assert!(written.try_map(|age| age.parse::<u8>(), |fare| fare.parse::<u32>()).is_err());
    /// # Ok::<(), twigged::TreeError>(())
    /// ```
    pub fn try_map<'t, R, M, E>(
        &'t self,
        mut question: impl FnMut(&'t Q) -> Result<R, E>,
        mut leaf: impl FnMut(&'t L) -> Result<M, E>,
    ) -> Result<Tree<R, M>, E> {
        let mut slots = Vec::with_capacity(self.slots.len());
        for slot in &self.slots {
            let node = match &slot.node {
                Some(Node::Question(content)) => Some(Node::Question(question(content)?)),
                Some(Node::Leaf(content)) => Some(Node::Leaf(leaf(content)?)),
                None => None,
            };
            slots.push(Slot { links: slot.links, node });
        }
        Ok(Tree { slots, root: self.root, len: self.len, journal: None })
    }

    fn get_mut(&mut self, id: NodeId) -> Option<&mut Node<Q, L>> {
        debug_assert!(self.journal.is_none(), "a change in place cannot be recorded");
        self.slots.get_mut(id.index())?.node.as_mut()
    }

    fn links(&self, id: NodeId) -> Option<Links> {
        self.slots.get(id.index()).filter(|slot| slot.node.is_some()).map(|slot| slot.links)
    }
}

/// Trees are equal when they have the same shape and contents, whatever their ids.
impl<Q: PartialEq, L: PartialEq> PartialEq for Tree<Q, L> {
    fn eq(&self, other: &Self) -> bool {
        self.preorder().map(|visit| visit.node).eq(other.preorder().map(|visit| visit.node))
    }
}

impl<Q: Eq, L: Eq> Eq for Tree<Q, L> {}
