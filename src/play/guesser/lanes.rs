//! Arithmetic on rows of numbers, eight at a time.
//!
//! The page is optimized for size, which turns off automatic vectorization, so the hot loops are
//! spelled out here. None uses fused multiply-add: every platform must choose the same question.

use wide::f32x8;

/// How many numbers one step handles. Every row's length is a multiple of it.
pub const LANES: usize = 8;

/// The length of a row that holds `count` numbers.
#[inline(always)]
pub fn padded(count: usize) -> usize {
    (count + LANES - 1) & !(LANES - 1)
}

/// Adds `scale` times `row` to `sum`, as far as both go.
#[inline(always)]
pub fn add_scaled(sum: &mut [f32], scale: f32, row: &[f32]) {
    let scale = f32x8::splat(scale);
    let (mut sum, mut row) = (sum.as_chunks_mut::<LANES>().0, row.as_chunks::<LANES>().0);
    while let ([cells, later_cells @ ..], [more, later_more @ ..]) = (sum, row) {
        *cells = (f32x8::new(*cells) + scale * f32x8::new(*more)).to_array();
        (sum, row) = (later_cells, later_more);
    }
}

const LINEAR_PART: f32 = 0.57;

/// The entropy in bits of an answer that is yes with this chance, to within 0.03, with no logarithm.
pub fn doubt(chance: f32) -> f32 {
    let spread = (4.0 * chance * (1.0 - chance)).max(0.0);
    LINEAR_PART * spread + (1.0 - LINEAR_PART) * spread.sqrt()
}

/// [`doubt`] for eight chances.
#[inline(always)]
pub fn doubts(chance: f32x8) -> f32x8 {
    let spread = f32x8::splat(4.0) * chance * (f32x8::ONE - chance);
    f32x8::splat(LINEAR_PART) * spread + f32x8::splat(1.0 - LINEAR_PART) * spread.sqrt()
}

/// A symmetric matrix. It is filled through its lower triangle, and then mirrored.
#[derive(Clone, Debug, Default)]
pub struct Symmetric {
    size: usize,
    cells: Vec<f32>,
}

impl Symmetric {
    pub fn zeros(size: usize) -> Self {
        Self { size, cells: vec![0.0; size * padded(size)] }
    }

    pub fn row(&self, index: usize) -> &[f32] {
        &self.cells[index * padded(self.size)..][..padded(self.size)]
    }

    /// A row as far as the diagonal, rounded up to whole steps.
    #[inline(always)]
    pub fn lower_row(&mut self, index: usize) -> &mut [f32] {
        &mut self.cells[index * padded(self.size)..][..padded(index + 1)]
    }

    /// Copies the lower triangle over the upper.
    pub fn mirror(&mut self) {
        let stride = padded(self.size);
        for row in 0..self.size {
            for column in 0..row {
                self.cells[column * stride + row] = self.cells[row * stride + column];
            }
        }
    }

    /// The inverse of the positive definite matrix in the lower triangle, by the sweep operator.
    pub fn inverse(mut self) -> Self {
        let stride = padded(self.size);
        let at = |a: usize, b: usize| a.max(b) * stride + a.min(b);
        let mut swept = vec![0.0; stride];
        for pivot in 0..self.size {
            for (other, cell) in swept[..self.size].iter_mut().enumerate() {
                *cell = self.cells[at(pivot, other)];
            }
            let scale = 1.0 / swept[pivot];
            for (other, cell) in swept[..self.size].iter().enumerate() {
                add_scaled(self.lower_row(other), -cell * scale, &swept);
            }
            for (other, cell) in swept[..self.size].iter().enumerate() {
                self.cells[at(pivot, other)] = cell * scale;
            }
            self.cells[at(pivot, pivot)] = -scale;
        }
        self.cells.iter_mut().for_each(|cell| *cell = -*cell);
        self.mirror();
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubt_is_close_to_entropy() {
        for chance in (1..100).map(|percent| percent as f32 / 100.0) {
            let exact = -chance * chance.log2() - (1.0 - chance) * (1.0 - chance).log2();
            assert!((doubt(chance) - exact).abs() < 0.03, "at {chance}");
            assert_eq!(doubts(f32x8::splat(chance)).to_array()[3], doubt(chance));
        }
    }

    #[test]
    fn a_matrix_times_its_inverse_is_the_identity() {
        let size = 11;
        let mut matrix = Symmetric::zeros(size);
        for row in 0..size {
            for column in 0..=row {
                matrix.lower_row(row)[column] = 0.7_f32.powi((row - column) as i32);
            }
        }
        matrix.mirror();
        let inverse = matrix.clone().inverse();
        for (a, b) in (0..size).flat_map(|a| (0..size).map(move |b| (a, b))) {
            let product: f32 = matrix.row(a).iter().zip(inverse.row(b)).map(|(x, y)| x * y).sum();
            assert!((product - f32::from(a == b)).abs() < 1e-4, "at {a}, {b}");
        }
    }
}
