//! Changing a tree's shape, and recording changes so that they can be taken back.

use std::mem::replace;

use super::{Branch, Links, Node, NodeId, Place, Slot, Tree};

/// Why a change was refused. The tree is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    /// The id names no node, as after the node was removed.
    #[error("that part of the tree no longer exists")]
    Missing,
    /// Only a question has branches.
    #[error("only a question has branches")]
    NotAQuestion,
    /// The place holds a node already.
    #[error("that branch is already filled")]
    Occupied,
}

/// The earlier value of one field. Applying it yields the patch that reverses it.
#[derive(Clone, Debug)]
pub(crate) enum Patch<Q, L> {
    Root(Option<NodeId>),
    Links(NodeId, Links),
    Node(NodeId, Option<Node<Q, L>>),
}

impl<Q, L> Tree<Q, L> {
    /// Puts a node at an empty place, and returns its id.
    ///
    /// # Errors
    ///
    /// If the place is filled, or is under a leaf or a node that was removed.
    pub fn add(&mut self, place: Place, node: Node<Q, L>) -> Result<NodeId, TreeError> {
        if let Place::Under(parent, _) = place {
            self.question_links(parent)?;
        }
        if self.at(place).is_some() {
            return Err(TreeError::Occupied);
        }
        Ok(self.attach(place, node))
    }

    /// Starts an empty tree.
    pub fn add_root(&mut self, node: Node<Q, L>) -> Result<NodeId, TreeError> {
        self.add(Place::Root, node)
    }

    /// Fills a question's yes branch.
    pub fn add_yes(&mut self, parent: NodeId, node: Node<Q, L>) -> Result<NodeId, TreeError> {
        self.add(Place::Under(parent, Branch::Yes), node)
    }

    /// Fills a question's no branch.
    pub fn add_no(&mut self, parent: NodeId, node: Node<Q, L>) -> Result<NodeId, TreeError> {
        self.add(Place::Under(parent, Branch::No), node)
    }

    /// Puts a new question where `id` stands and moves `id` to its `branch`.
    /// The other branch starts empty.
    pub fn insert_above(&mut self, id: NodeId, question: Q, branch: Branch) -> Result<NodeId, TreeError> {
        let place = self.place_of(id).ok_or(TreeError::Missing)?;
        let above = self.attach(place, Node::Question(question));
        self.link(Place::Under(above, branch), Some(id));
        Ok(above)
    }

    /// Changes what a node holds. A question with anything under it cannot become a leaf.
    pub fn set(&mut self, id: NodeId, node: Node<Q, L>) -> Result<(), TreeError> {
        let links = self.links(id).ok_or(TreeError::Missing)?;
        if matches!(node, Node::Leaf(_)) && links.children != [None, None] {
            return Err(TreeError::NotAQuestion);
        }
        self.write(Patch::Node(id, Some(node)));
        Ok(())
    }

    /// Exchanges a question's yes and no branches.
    pub fn swap(&mut self, id: NodeId) -> Result<(), TreeError> {
        let mut links = self.question_links(id)?;
        links.children.reverse();
        self.write(Patch::Links(id, links));
        Ok(())
    }

    /// Removes a node and all below it, leaving its place empty.
    pub fn remove(&mut self, id: NodeId) -> Result<(), TreeError> {
        self.clear(self.place_of(id).ok_or(TreeError::Missing)?);
        Ok(())
    }

    /// Like [`Tree::remove`], for a place that the caller knows to be in the tree.
    pub(crate) fn clear(&mut self, place: Place) {
        let doomed: Vec<NodeId> = self.preorder_from(place).filter_map(|visit| visit.id).collect();
        self.link(place, None);
        for id in doomed {
            self.write(Patch::Node(id, None));
        }
    }

    /// Removes a question and one side of it. What is on the `kept` side takes its place.
    pub fn dissolve(&mut self, id: NodeId, kept: Branch) -> Result<(), TreeError> {
        let survivor = self.question_links(id)?.children[kept as usize];
        let place = self.place_of(id).ok_or(TreeError::Missing)?;
        self.link(Place::Under(id, kept), None);
        self.remove(id)?;
        self.link(place, survivor);
        Ok(())
    }

    /// Removes a node, all below it, and the question above it, which then has nothing to decide.
    pub fn prune(&mut self, id: NodeId) -> Result<(), TreeError> {
        match self.place_of(id).ok_or(TreeError::Missing)? {
            Place::Root => self.remove(id),
            Place::Under(parent, branch) => self.dissolve(parent, !branch),
        }
    }

    pub(crate) fn start_recording(&mut self) {
        self.journal = Some(Vec::new());
    }

    pub(crate) fn finish_recording(&mut self) -> Vec<Patch<Q, L>> {
        self.journal.take().unwrap_or_default()
    }

    /// Takes back recorded changes, and returns the record that makes them again.
    pub(crate) fn revert(&mut self, patches: Vec<Patch<Q, L>>) -> Vec<Patch<Q, L>> {
        patches.into_iter().rev().map(|patch| self.exchange(patch)).collect()
    }

    /// Like [`Tree::add`], for a place that the caller knows to be under a question.
    pub(crate) fn attach(&mut self, place: Place, node: Node<Q, L>) -> NodeId {
        let id = NodeId::from_index(self.slots.len());
        self.slots.push(Slot { links: Links::default(), node: None });
        self.write(Patch::Node(id, Some(node)));
        self.link(place, Some(id));
        id
    }

    fn question_links(&self, id: NodeId) -> Result<Links, TreeError> {
        let links = self.links(id).ok_or(TreeError::Missing)?;
        self.question(id).map(|_| links).ok_or(TreeError::NotAQuestion)
    }

    fn link(&mut self, place: Place, child: Option<NodeId>) {
        let parent = match place {
            Place::Root => {
                self.write(Patch::Root(child));
                None
            }
            Place::Under(parent, branch) => {
                let mut links = self.slots[parent.index()].links;
                links.children[branch as usize] = child;
                self.write(Patch::Links(parent, links));
                Some(parent)
            }
        };
        if let Some(child) = child {
            self.write(Patch::Links(child, Links { parent, ..self.slots[child.index()].links }));
        }
    }

    fn write(&mut self, patch: Patch<Q, L>) {
        let reverse = self.exchange(patch);
        if let Some(journal) = &mut self.journal {
            journal.push(reverse);
        }
    }

    fn exchange(&mut self, patch: Patch<Q, L>) -> Patch<Q, L> {
        match patch {
            Patch::Root(root) => Patch::Root(replace(&mut self.root, root)),
            Patch::Links(id, links) => Patch::Links(id, replace(&mut self.slots[id.index()].links, links)),
            Patch::Node(id, node) => {
                self.len += usize::from(node.is_some());
                let earlier = replace(&mut self.slots[id.index()].node, node);
                self.len -= usize::from(earlier.is_some());
                Patch::Node(id, earlier)
            }
        }
    }
}
