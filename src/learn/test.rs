//! What a learned tree asks, and the values that answer it.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::tree::{Tree, Unfinished};

/// One cell of a row. `into()` makes one from a `bool`, a number, text, or an `Option` of those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'v> {
    /// Not known. It answers no to every test.
    Missing,
    /// Yes or no.
    Flag(bool),
    /// A measure or a count. NaN is the same as missing.
    Number(f64),
    /// One of several kinds, compared exactly.
    Category(&'v str),
}

impl Value<'_> {
    pub(super) fn is_known(self) -> bool {
        !matches!(self, Self::Missing) && !matches!(self, Self::Number(number) if number.is_nan())
    }
}

impl From<bool> for Value<'_> {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl<'v> From<&'v str> for Value<'v> {
    fn from(category: &'v str) -> Self {
        Self::Category(category)
    }
}

impl<'v> From<&'v String> for Value<'v> {
    fn from(category: &'v String) -> Self {
        Self::Category(category)
    }
}

impl<T: Into<Self>> From<Option<T>> for Value<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Missing, Into::into)
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value<'_> {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
from_numbers!(f64, f32, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

/// What a [`Test`] asks of a value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// The flag is set.
    IsTrue,
    /// It is this category.
    Is(String),
    /// The number is greater than this.
    Over(f64),
    /// The number is no greater than this. It is asked where missing numbers belong with the high ones.
    AtMost(f64),
    /// It is not missing.
    IsKnown,
}

impl Condition {
    /// Whether a value meets it. One that is missing, or of another kind, does not.
    #[inline]
    pub fn holds_for(&self, value: Value) -> bool {
        match (self, value) {
            (Self::IsTrue, Value::Flag(flag)) => flag,
            (Self::Is(wanted), Value::Category(category)) => wanted == category,
            (Self::Over(threshold), Value::Number(number)) => number > *threshold,
            (Self::AtMost(threshold), Value::Number(number)) => number <= *threshold,
            (Self::IsKnown, value) => value.is_known(),
            _ => false,
        }
    }

    /// Whether a value is missing, or of the kind that it is about.
    #[inline]
    fn fits(&self, value: Value) -> bool {
        match (self, value) {
            (Self::IsTrue, Value::Flag(_))
            | (Self::Is(_), Value::Category(_))
            | (Self::Over(_) | Self::AtMost(_), Value::Number(_))
            | (Self::IsKnown, _) => true,
            _ => !value.is_known(),
        }
    }
}

/// A question about one column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    /// The column's position in a row.
    pub column: usize,
    /// The column's name.
    pub name: String,
    /// What is asked of it.
    pub condition: Condition,
}

impl Test {
    /// The answer for a row. Cells past its end are missing.
    #[inline]
    pub fn passes(&self, row: &[Value]) -> bool {
        row.get(self.column).is_some_and(|&value| self.condition.holds_for(value))
    }
}

/// `windy`, `outlook = sunny`, `weight > 2.5`, `weight <= 2.5` or `weight is known`.
impl Display for Test {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name)?;
        match &self.condition {
            Condition::IsTrue => Ok(()),
            Condition::Is(category) => write!(out, " = {category}"),
            Condition::Over(threshold) => write!(out, " > {threshold}"),
            Condition::AtMost(threshold) => write!(out, " <= {threshold}"),
            Condition::IsKnown => out.write_str(" is known"),
        }
    }
}

/// Why a row was not decided.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecideError {
    /// The row ends before the named column.
    #[error("the row is too short to have a value for “{0}”")]
    NoValue(String),
    /// The named column's value is not the flag, number or category that the tree asks about.
    #[error("the value for “{0}” is of another kind than the examples had")]
    Kind(String),
    /// The row leads to an empty place. A learned tree has none, unless there were no examples.
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
}

impl<L> Tree<Test, L> {
    /// The class of a row whose columns are in the examples' order. Allocates only for an error.
    ///
    /// # Errors
    ///
    /// If a value that is asked about is absent or of the wrong kind, or the row leads to an empty place.
    #[inline]
    pub fn decide(&self, row: &[Value]) -> Result<&L, DecideError> {
        let mut misfit = None;
        let reached = self.walk(|test| {
            if !row.get(test.column).is_some_and(|&value| test.condition.fits(value)) {
                misfit.get_or_insert(test);
            }
            test.passes(row)
        });
        match misfit {
            None => Ok(reached?.leaf),
            Some(test) if test.column < row.len() => Err(DecideError::Kind(test.name.clone())),
            Some(test) => Err(DecideError::NoValue(test.name.clone())),
        }
    }
}
