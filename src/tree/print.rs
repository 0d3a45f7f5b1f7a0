//! Printing a tree: as an indented outline, or for debugging.

use std::fmt::{self, Debug, Display};

use super::{Branch, Node, Place, Tree};

impl Display for Branch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.label())
    }
}

/// An outline with a line for each place. To print contents that are not `Display`, first
/// [`Tree::map`] them to text.
///
/// ```
/// use twigged::{Node, Tree};
///
/// let mut tree = Tree::new();
/// let root = tree.add_root(Node::Question("Cold?"))?;
/// tree.add_yes(root, Node::Leaf("coat"))?;
///
/// assert_eq!(tree.to_string(), "Cold?\n  Yes: coat\n  No: (unfinished)\n");
/// # Ok::<(), twigged::TreeError>(())
/// ```
impl<Q: Display, L: Display> Display for Tree<Q, L> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for visit in self.preorder() {
            // A format width would panic past 65,535.
            out.write_str(&"  ".repeat(visit.depth))?;
            if let Place::Under(_, branch) = visit.place {
                write!(out, "{branch}: ")?;
            }
            match visit.node {
                Some(Node::Question(question)) => writeln!(out, "{question}")?,
                Some(Node::Leaf(leaf)) => writeln!(out, "{leaf}")?,
                None => writeln!(out, "(unfinished)")?,
            }
        }
        Ok(())
    }
}

/// The nodes in preorder, with `None` at each unfinished branch: just what `==` compares.
impl<Q: Debug, L: Debug> Debug for Tree<Q, L> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Tree ")?;
        out.debug_list().entries(self.preorder().map(|visit| visit.node)).finish()
    }
}
