//! Text: tidying it, and deciding when two spellings mean the same.

#[cfg(feature = "game")]
pub(super) mod namesakes;
pub mod spelling;
pub(super) mod subject;
pub mod wording;
