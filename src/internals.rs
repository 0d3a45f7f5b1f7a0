//! The private modules, for this crate's own tests, benchmarks and tools. Any release may change them.

/// Mirrors modules of the crate, or of one of its modules.
macro_rules! mirror {
    ($($name:ident),*) => { $(pub mod $name { pub use crate::$name::*; })* };
    ($parent:ident: $($name:ident),*) => { $(pub mod $name { pub use crate::$parent::$name::*; })* };
}

#[cfg(feature = "game")]
mirror!(explain, guide, history, merging, store, view);

#[cfg(feature = "game")]
pub mod formats {
    pub use crate::formats::{doubt::*, import::*, preview::*, size::*, text::harmless, title::*, *};
    mirror!(formats: backup, compact, csv, dot, html, link, mermaid, messages, outline, qa, svg);
}

pub mod knowledge {
    pub use crate::knowledge::*;
    mirror!(knowledge: reach, spelling, wording);
}

#[cfg(feature = "game")]
pub mod packs {
    pub use crate::packs::{edition::*, *};
}

#[cfg(feature = "game")]
pub mod play {
    pub use crate::play::{remark::*, session::*, suggest::*, teaching::*, *};
    mirror!(play: asker, guesser, matcher, simulate);
}

pub mod tree {
    pub use crate::tree::{build::*, *};
    mirror!(tree: layout);
}
