//! Learns from one table with one Rust learner, for `compare.py`.
//!
//! `learner LEARNER KINDS TRAINING_ROWS` reads rows of little-endian `f64` from standard input, each
//! with its class last. KINDS has `n` for each column of numbers and `c` for each of categories. It prints
//! how many of the remaining rows were decided rightly, and the CPU seconds spent learning.

use std::error::Error;
use std::io::{self, Read};
use std::time::Duration;

use cpu_time::ProcessTime;
use linfa::prelude::*;
use linfa_trees::{DecisionTree, SplitQuality};
use ndarray::{Array1, Array2, ArrayView1, ArrayView2, s};
use twigged::learn::{Examples, Limits, Value};

type Outcome = Result<(Vec<usize>, Duration), Box<dyn Error>>;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, learner, kinds, training] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: learner LEARNER KINDS TRAINING_ROWS".into());
    };
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let cells = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(f64::from_le_bytes));
    let (width, training): (_, usize) = (kinds.len(), training.parse()?);
    let table = Array2::from_shape_vec((cells.len() / (width + 1), width + 1), cells)?;

    let classes = table.column(width).mapv(|class| class as usize).to_vec();
    let (taught, tried) = (table.slice(s![..training, ..width]), table.slice(s![training.., ..width]));
    let (decided, time) = match learner.as_str() {
        "twigged" => with_twigged(kinds, taught, &classes[..training], tried)?,
        _ => with_linfa(taught, &classes[..training], tried)?,
    };
    let right = decided.iter().zip(&classes[training..]).filter(|(a, b)| a == b).count();
    println!("{right} {}", time.as_secs_f64());
    Ok(())
}

/// The time includes adding the rows one by one.
fn with_twigged(kinds: &str, taught: ArrayView2<f64>, classes: &[usize], tried: ArrayView2<f64>) -> Outcome {
    let names = Vec::from_iter((0..1000).map(|code| format!("kind {code}")));
    let values = |row: ArrayView1<f64>| {
        let value = |(&cell, kind): (&f64, char)| match kind {
            'c' => Value::from(&names[cell as usize]),
            _ => Value::from(cell),
        };
        Vec::from_iter(row.iter().zip(kinds.chars()).map(value))
    };
    let start = ProcessTime::now();
    let mut examples = Examples::new((0..kinds.len()).map(|at| format!("x{at}")));
    for (row, &class) in taught.rows().into_iter().zip(classes) {
        examples.add(&values(row), class)?;
    }
    let tree = examples.learn(Limits::NONE);
    let time = start.elapsed();
    let decided = tried.rows().into_iter().map(|row| tree.decide(&values(row)).copied());
    Ok((decided.collect::<Result<_, _>>()?, time))
}

fn with_linfa(taught: ArrayView2<f64>, classes: &[usize], tried: ArrayView2<f64>) -> Outcome {
    let examples = Dataset::new(taught.to_owned(), Array1::from(classes.to_vec()));
    let start = ProcessTime::now();
    let tree = DecisionTree::params().split_quality(SplitQuality::Entropy).fit(&examples)?;
    let time = start.elapsed();
    Ok((tree.predict(&tried).to_vec(), time))
}
