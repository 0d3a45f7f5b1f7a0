//! Yes/no decision trees, and the Twenty Questions game that grows them.

#[cfg(feature = "cli")]
pub mod cli;
pub mod formats;
pub mod knowledge;
#[cfg(feature = "game")]
pub mod packs;
#[cfg(feature = "game")]
pub mod play;
#[cfg(feature = "game")]
pub mod store;
pub mod tree;
#[cfg(feature = "game")]
pub mod view;

#[cfg(feature = "web")]
pub mod web;

pub use tree::{Branch, Node, NodeId, Place, Reached, Step, Tree, TreeError, Unfinished};
