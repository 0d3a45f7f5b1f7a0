//! One small adapter per browser capability.

pub mod updates;
