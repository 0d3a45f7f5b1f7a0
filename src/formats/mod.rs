//! Files: reading those that people have, and writing those that they want. One module a format.
//!
//! Only [`json`] is built without the `game` feature.

mod error;
pub mod json;
pub(crate) mod size;

#[cfg(feature = "game")]
pub(crate) mod advice;
#[cfg(feature = "game")]
mod answer_words;
#[cfg(feature = "game")]
pub(crate) mod backup;
#[cfg(feature = "game")]
mod capitals;
#[cfg(feature = "game")]
mod chart;
#[cfg(feature = "game")]
pub(crate) mod compact;
#[cfg(feature = "game")]
pub(crate) mod csv;
#[cfg(feature = "game")]
mod diagram;
#[cfg(feature = "game")]
pub(crate) mod dot;
#[cfg(feature = "game")]
pub(crate) mod doubt;
#[cfg(feature = "game")]
mod export;
#[cfg(feature = "game")]
mod foreign;
#[cfg(feature = "game")]
pub(crate) mod html;
#[cfg(feature = "game")]
pub(crate) mod import;
#[cfg(feature = "game")]
mod key;
#[cfg(feature = "game")]
mod label;
#[cfg(feature = "game")]
pub(crate) mod link;
#[cfg(feature = "game")]
pub(crate) mod mermaid;
#[cfg(feature = "game")]
pub(crate) mod messages;
#[cfg(feature = "game")]
mod nested;
#[cfg(feature = "game")]
pub(crate) mod outline;
#[cfg(feature = "game")]
mod plain;
#[cfg(feature = "game")]
pub(crate) mod preview;
#[cfg(feature = "game")]
pub(crate) mod qa;
#[cfg(feature = "game")]
mod shape;
#[cfg(feature = "game")]
pub(crate) mod svg;
#[cfg(feature = "game")]
pub(crate) mod text;
#[cfg(feature = "game")]
pub(crate) mod title;

pub use error::ReadError;
pub use size::TooLarge;
pub(crate) use size::{MOST_BYTES, check_size, readable};
#[cfg(feature = "game")]
pub(crate) use {
    doubt::{Doubt, Topic},
    import::{Choices, Contents, Reading, import, link_in},
    preview::{Glimpse, SamplePath},
    text::harmless,
    title::title_from_file_name,
};
#[cfg(feature = "game")]
pub use {export::Format, import::read};

/// `write!` to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = write!($out, $($format)*);
    }};
}
use put;
