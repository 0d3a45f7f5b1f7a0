//! How large knowledge may be. Each limit is far above real use, and keeps hostile input cheap.

/// Characters in a title, a name, a question or a label.
pub const TEXT: usize = 2_000;

/// Characters in a note or an introduction.
pub const NOTE: usize = 20_000;

/// Questions and leaves in a tree; also its things, and its distinct questions.
pub const NODES: usize = 1_000_000;

/// Stated facts and answers in games, all together.
pub const FACTS: usize = 20_000_000;
