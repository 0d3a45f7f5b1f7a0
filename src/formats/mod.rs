//! Files: reading those that people have, and writing those that they want. One module a format.

#[cfg(feature = "game")]
pub mod compact;
#[cfg(feature = "game")]
pub mod link;
