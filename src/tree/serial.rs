//! Serde for a tree, as a flat list, since formats limit nesting and recursion would use up the stack.

use serde::de::Error;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Node, PreorderBuilder, Tree};

/// The nodes in preorder, with `None` at each unfinished branch. Ids are not kept.
///
/// ```
/// use twigged::{Node, Tree};
///
/// let mut tree = Tree::new();
/// let root = tree.add_root(Node::Question(10))?;
/// tree.add_yes(root, Node::Leaf('a'))?;
///
/// let json = serde_json::to_string(&tree)?;
/// assert_eq!(json, r#"[{"question":10},{"leaf":"a"},null]"#);
/// assert_eq!(serde_json::from_str::<Tree<i32, char>>(&json)?, tree);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<Q: Serialize, L: Serialize> Serialize for Tree<Q, L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Binary formats need the length first.
        let mut list = serializer.serialize_seq(Some(self.preorder().count()))?;
        self.preorder().try_for_each(|visit| list.serialize_element(&visit.node))?;
        list.end()
    }
}

impl<'de, Q: Deserialize<'de>, L: Deserialize<'de>> Deserialize<'de> for Tree<Q, L> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut builder = PreorderBuilder::default();
        for node in Vec::<Option<Node<Q, L>>>::deserialize(deserializer)? {
            builder.push(node).map_err(|_| Error::custom("the list goes on after the tree is complete"))?;
        }
        match builder.next_place() {
            None => Ok(builder.finish()),
            Some(_) => Err(Error::custom("the list ends before the tree is complete")),
        }
    }
}
