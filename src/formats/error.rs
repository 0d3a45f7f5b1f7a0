//! Why a file could not be read, and where.

use std::fmt::{self, Display};

use crate::knowledge::Invalid;
use crate::knowledge::wording::grouped;
pub(crate) use crate::knowledge::wording::quoted;

/// What is wrong with a file, in words for the person who chose it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// The line, counting from 1, unless the fault is in the file as a whole.
    pub line: Option<usize>,
    /// The cause, without a capital letter or a full stop.
    pub message: String,
}

impl ReadError {
    pub(crate) fn new(message: impl Display) -> Self {
        Self { line: None, message: message.to_string() }
    }

    pub(crate) fn at(line: usize, message: impl Display) -> Self {
        Self { line: Some(line), message: message.to_string() }
    }
}

impl Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {}: {}", grouped(line), self.message),
            None => out.write_str(&self.message),
        }
    }
}

impl From<Invalid> for ReadError {
    fn from(invalid: Invalid) -> Self {
        Self::new(invalid)
    }
}

/// The line that holds the byte at `offset`.
pub(crate) fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
