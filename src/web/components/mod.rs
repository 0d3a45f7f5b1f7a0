//! Pieces that several screens share. None of them holds a rule of the game.

mod dialog;
mod exports;
mod file_picker;
mod icon;
mod segments;
mod text_field;
mod toast;
mod tree_view;

pub use dialog::dialog;
pub use exports::{download_open_tree, exports};
pub use file_picker::file_picker;
pub use icon::Icon;
pub use segments::segments;
pub use text_field::{TextField, sentence};
pub use toast::{toast, toast_with_undo, toasts};
pub use tree_view::TreeView;
