//! Learning a decision tree from examples, by information gain.
//!
//! ```
//! use twigged::learn::{Examples, Limits};
//!
//! let mut examples = Examples::new(["outlook", "humidity"]);
//! examples.add(&["sunny".into(), 85.into()], "stay in")?;
//! examples.add(&["sunny".into(), 65.into()], "play")?;
//! examples.add(&["cloudy".into(), 90.into()], "play")?;
//! examples.add(&["cloudy".into(), 70.into()], "play")?;
//!
//! let tree = examples.learn(Limits::NONE);
//! assert_eq!(*tree.decide(&["sunny".into(), 95.into()])?, "stay in");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every threshold and category is tried, and with no [`Limits`] the tree decides rightly all examples
//! that do not contradict each other. The same examples always give the same tree. [`Growth`] grows it a
//! step at a time, and tells why each question was chosen.

mod accuracy;
mod column;
mod counted;
mod ends;
mod examples;
mod growth;
pub(crate) mod ids;
mod rows;
mod search;
mod singling;
mod sorted;
mod split;
mod test;
pub(crate) mod threshold;

pub use accuracy::Accuracy;
pub use examples::{ExampleError, Examples};
pub use growth::{Growth, Limits};
pub use split::{Split, entropy};
pub use test::{Condition, DecideError, Test, Value};
