//! Printing a tree as an indented outline.

use std::fmt::{self, Display};

use super::{Node, Place, Tree};

impl<Q: Display, L: Display> Display for Tree<Q, L> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for visit in self.preorder() {
            out.write_str(&"  ".repeat(visit.depth))?;
            if let Place::Under(_, branch) = visit.place {
                write!(out, "{}: ", branch.label())?;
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
