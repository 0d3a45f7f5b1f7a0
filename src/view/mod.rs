//! Looking at a tree, worked out without a browser: what is folded and selected, what lies in view,
//! what a search finds, what a card offers, and the figures for the charts.

mod camera;
pub mod card;
mod gesture;
pub mod keys;
mod label;
mod rows;
mod scene;
mod search;
mod shape;
pub mod stats;
mod unsaved;

pub use camera::{Camera, Point};
pub use gesture::Gesture;
pub use label::{Label, Sort};
pub use rows::{ROW, Rows};
pub use scene::Scene;
pub use search::{Hit, SearchIndex, Target};
pub use shape::{Folds, Move, Shape, Trail};
pub use unsaved::{Field, Found, Item, ItemKind, Unsaved};

#[cfg(test)]
mod samples {
    use crate::knowledge::{Draft, Kind, Knowledge, Leaf};
    use crate::tree::{Node, PreorderBuilder};

    /// A guessing tree from its words in preorder. Questions end in `?`, and `_` is unfinished.
    pub fn taught<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> Knowledge {
        let mut draft = Draft::new(Kind::Guessing, "");
        let mut builder = PreorderBuilder::default();
        for word in words {
            let node = match word.as_ref() {
                "_" => None,
                word if word.ends_with('?') => Some(Node::Question(draft.question(word).unwrap())),
                word => Some(Node::Leaf(Leaf::witnessed(draft.thing(word).unwrap()))),
            };
            builder.push(node).unwrap();
        }
        draft.set_tree(builder.finish());
        draft.finish().unwrap()
    }

    /// Each question has a thing on its yes side and the next question on its no side.
    pub fn chain(depth: usize) -> Knowledge {
        taught((0..depth).flat_map(|n| [format!("q{n}?"), format!("t{n}")]).chain(["last".to_owned()]))
    }

    /// Every thing is `depth` questions down.
    pub fn even(depth: u32) -> Knowledge {
        taught((0..1u32 << depth).flat_map(|n| {
            let above = (0..n.trailing_zeros().min(depth)).rev().map(|bit| format!("bit {bit}?"));
            above.chain([format!("t{n}")])
        }))
    }
}
