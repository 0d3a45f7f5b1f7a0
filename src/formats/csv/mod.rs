//! Tables: things with their answers, categories and numbers, or examples with a column to decide.

mod asking;
mod cell;
mod column;
mod decisions;
mod derived;
mod faults;
mod frame;
mod heading;
mod layout;
mod learned;
mod links;
mod markdown;
mod marks;
mod notation;
mod number;
mod open;
mod orientation;
mod purpose;
mod reader;
mod sheet;
mod writer;

pub(super) use layout::Layout;
pub use learned::Learned;
pub(super) use links::Links;
pub use open::{Table, learn_file, test_file};
pub(super) use open::{read, read_markdown};
pub use writer::write;

/// How many answers one cell is worth.
pub const ANSWERS_PER_CELL: u16 = 1;

/// What a written header has above the names.
const CORNER: &str = "thing";

/// What it has above a guide's outcomes. A plain “outcome” heads many a table of examples.
const GUIDE_CORNER: &str = "guide outcome";

fn is_corner(cell: &str) -> bool {
    cell == CORNER || cell == GUIDE_CORNER
}
