//! A Mermaid flowchart, which GitHub and many wikis draw.

mod blocks;
mod cursor;
mod reader;
mod syntax;
mod words;
mod writer;

pub(super) use blocks::find;
pub(super) use reader::read;
pub(super) use writer::MOST_EDGES;
pub use writer::write;
