//! The values that knowledge is made of.

pub(super) mod answer;
pub(super) mod facts;
pub(super) mod labels;
pub(super) mod name;
pub(super) mod record;
pub(super) mod registry;
pub(super) mod thing;
pub(super) mod traits;
pub(super) mod translation;
