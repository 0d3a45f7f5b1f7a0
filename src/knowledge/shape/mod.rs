//! Giving things their places in the tree, and which of those a game can get to.

pub(super) mod grow;
pub(super) mod parting;
pub mod reach;
pub(super) mod seed;
pub(super) mod weigh;
