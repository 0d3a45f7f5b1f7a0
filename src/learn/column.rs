//! One column of the examples, stored by its kind.

use std::collections::HashMap;

use super::Value;

/// The first value that is not missing settles the kind.
#[derive(Clone, Debug)]
pub(super) enum Cells {
    /// So many missing values.
    Unknown(usize),
    Flags(Vec<Option<bool>>),
    /// One and the same NaN where missing.
    Numbers(Vec<f64>),
    Categories(Categories),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Categories {
    /// By row: 0 where missing, or else one more than the position in `names`.
    pub codes: Vec<u32>,
    pub names: Vec<String>,
    by_name: HashMap<String, u32>,
}

impl Categories {
    fn push(&mut self, name: &str) {
        let code = self.by_name.get(name).copied().unwrap_or_else(|| {
            self.names.push(name.to_owned());
            self.by_name.insert(name.to_owned(), self.names.len() as u32);
            self.names.len() as u32
        });
        self.codes.push(code);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Column {
    pub name: String,
    pub cells: Cells,
}

impl Column {
    pub fn accepts(&self, value: Value) -> bool {
        match (&self.cells, value) {
            (Cells::Unknown(_), _)
            | (Cells::Flags(_), Value::Flag(_))
            | (Cells::Numbers(_), Value::Number(_))
            | (Cells::Categories(_), Value::Category(_)) => true,
            _ => !value.is_known(),
        }
    }

    /// Adds a value that it [accepts](Self::accepts).
    pub fn push(&mut self, value: Value) {
        if let Cells::Unknown(rows) = self.cells
            && value.is_known()
        {
            self.cells = match value {
                Value::Flag(_) => Cells::Flags(vec![None; rows]),
                Value::Number(_) => Cells::Numbers(vec![f64::NAN; rows]),
                _ => Cells::Categories(Categories { codes: vec![0; rows], ..Categories::default() }),
            };
        }
        match (&mut self.cells, value) {
            (Cells::Unknown(rows), _) => *rows += 1,
            (Cells::Flags(flags), Value::Flag(flag)) => flags.push(Some(flag)),
            (Cells::Flags(flags), _) => flags.push(None),
            // Thresholds must be finite to be saved, and adding zero makes −0 sort as 0.
            (Cells::Numbers(numbers), Value::Number(number)) if !number.is_nan() => {
                numbers.push(number.clamp(f64::MIN, f64::MAX) + 0.0);
            }
            (Cells::Numbers(numbers), _) => numbers.push(f64::NAN),
            (Cells::Categories(categories), Value::Category(name)) => categories.push(name),
            (Cells::Categories(categories), _) => categories.codes.push(0),
        }
    }

    pub fn value(&self, row: usize) -> Value<'_> {
        match &self.cells {
            Cells::Unknown(_) => Value::Missing,
            Cells::Flags(flags) => flags[row].into(),
            Cells::Numbers(numbers) => Some(numbers[row]).filter(|number| !number.is_nan()).into(),
            Cells::Categories(Categories { codes, names, .. }) => {
                codes[row].checked_sub(1).map(|at| &names[at as usize]).into()
            }
        }
    }
}
