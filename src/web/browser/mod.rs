//! One small adapter per browser capability.

pub mod back;
pub mod clock;
pub mod fetch;
pub mod files;
pub mod focus;
pub mod input;
pub mod paint;
pub mod share;
pub mod size;
pub mod speech;
pub mod storage;
pub mod text_area;
pub mod translation;
pub mod updates;
