//! Yes/no decision trees, and the Twenty Questions game that grows them.
//!
//! A [`Tree`] holds questions and outcomes of any type. Add to it by id, then [walk](Tree::walk) it
//! with a closure that answers from your program's data. A walk allocates nothing, and nothing
//! recurses, so a tree may be of any depth.
//!
//! ```
//! use twigged::Node::{Leaf, Question};
//! use twigged::{Branch, Tree};
//!
//! enum Test {
//!     HasWeapon,
//!     Within(u32),
//! }
//!
//! let mut tree = Tree::new();
//! let armed = tree.add_root(Question(Test::HasWeapon))?;
//! let close = tree.add_yes(armed, Question(Test::Within(2)))?;
//! tree.add_yes(close, Leaf("attack"))?;
//! tree.add_no(close, Leaf("approach"))?;
//! tree.add_no(armed, Leaf("flee"))?;
//! tree.validate()?;
//!
//! let (has_weapon, distance) = (true, 5);
//! let decision = tree.walk(|test| match test {
//!     Test::HasWeapon => has_weapon,
//!     Test::Within(reach) => distance <= *reach,
//! })?;
//! assert_eq!(*decision.leaf, "approach");
//!
//! let answers: Vec<_> = tree.path(decision.id).iter().map(|step| step.branch).collect();
//! assert_eq!(answers, [Branch::Yes, Branch::No]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`learn`] grows such a tree from examples.
//! [`Guide`] loads a decision guide that was written in the page. [`knowledge`] is the model behind
//! both guides and guessing trees, and [`formats::json`] reads and writes it.
//!
//! # Features
//!
//! With `default-features = false` the crate has all of the above, and no browser or terminal
//! dependency.
//!
//! | Feature | Adds |
//! |---|---|
//! | `game` | Twenty Questions in `play`, the built-in trees in `packs`, and the other file formats |
//! | `cli` (default) | `game` and the `twigged` program |
//! | `web` | `game` and the page |

// Each shell uses only part of the core, so only a build with both can tell what is dead.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "game")]
mod explain;
pub mod formats;
mod guide;
#[cfg(feature = "game")]
mod history;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
pub mod knowledge;
pub mod learn;
#[cfg(feature = "game")]
mod merging;
#[cfg(feature = "game")]
pub mod packs;
#[cfg(feature = "game")]
pub mod play;
#[cfg(feature = "game")]
mod store;
pub mod tree;
#[cfg(feature = "game")]
mod view;

#[cfg(feature = "web")]
mod web;
mod word_list;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_terminal;
pub use guide::{Guide, GuideError, Outcome};
pub use tree::{Branch, Node, NodeId, Place, Reached, Step, Tree, TreeError, Unfinished};
#[cfg(feature = "web")]
#[doc(hidden)]
pub use web::start as start_page;
