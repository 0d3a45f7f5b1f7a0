//! Yes/no decision trees, and the Twenty Questions game that grows them.

#[cfg(feature = "web")]
pub mod web;
