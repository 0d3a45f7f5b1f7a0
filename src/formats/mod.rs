//! Files: reading those that people have, and writing those that they want. One module a format.
//!
//! Only [`json`] is built without the `game` feature.

mod error;
pub mod json;

#[cfg(feature = "game")]
pub mod backup;
#[cfg(feature = "game")]
pub mod compact;
#[cfg(feature = "game")]
pub mod csv;
#[cfg(feature = "game")]
mod diagram;
#[cfg(feature = "game")]
pub mod dot;
#[cfg(feature = "game")]
mod export;
#[cfg(feature = "game")]
mod import;
#[cfg(feature = "game")]
pub mod link;
#[cfg(feature = "game")]
pub mod mermaid;
#[cfg(feature = "game")]
mod nested;
#[cfg(feature = "game")]
pub mod outline;
#[cfg(feature = "game")]
mod preview;
#[cfg(feature = "game")]
pub mod qa;
#[cfg(feature = "game")]
mod shape;
#[cfg(feature = "game")]
pub mod svg;
#[cfg(feature = "game")]
mod text;

pub use error::ReadError;
#[cfg(feature = "game")]
pub use {
    export::{Format, TooLarge},
    import::{Choices, Contents, Reading, Source, check_size, import, read},
    preview::SamplePath,
    text::harmless,
};

/// The size of the largest file that is read.
pub const MOST_BYTES: usize = 128_000_000;

/// `write!` to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = write!($out, $($format)*);
    }};
}
use put;
