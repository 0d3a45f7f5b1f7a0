//! Which rows of the outline are on screen, and where.

use super::{Point, Shape};

/// The height of a row in pixels, as the stylesheet has it.
pub const ROW: f64 = 44.0;

/// Firefox cannot scroll anything much taller. A longer outline moves faster than its scrollbar.
const TALLEST: f64 = 15_000_000.0;

/// The width of one indent.
const INDENT: f64 = 20.0;

/// One row to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    /// The position in the layout.
    pub at: usize,
    /// Pixels from the top of the scrolled content.
    pub top: f64,
    /// Pixels from the side.
    pub indent: f64,
}

/// The outline of a shape on a screen.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'s> {
    /// What is listed.
    pub shape: &'s Shape,
    /// The size of the screen.
    pub screen: Point,
    /// How far it is scrolled.
    pub scroll: f64,
}

impl Rows<'_> {
    /// The height of the scrolled content.
    pub fn height(&self) -> f64 {
        self.full_height().min(TALLEST)
    }

    /// The rows on screen, a few beyond, and always the `selected` one. In a deep tree, the indents
    /// start from a level near those on screen.
    pub fn visible(&self, selected: usize) -> Vec<Row> {
        const BEYOND: usize = 8;
        let scroll = self.scroll.min(self.height() - self.screen[1]).max(0.0);
        let top = scroll * self.speed();
        let (first, last) = ((top / ROW) as usize, ((top + self.screen[1]) / ROW) as usize);
        let count = self.shape.layout.spots().len();

        let most_indents = ((self.screen[0] * 0.4 / INDENT) as u32).max(4);
        let deepest = (first..=last).map(|at| self.shape.spot(at).depth).max().unwrap_or(0);
        let hidden = deepest.saturating_sub(most_indents).next_multiple_of(most_indents / 2);

        let near = first.saturating_sub(BEYOND)..count.min(last + BEYOND);
        let stray = Some(selected).filter(|at| !near.contains(at) && *at < count);
        let row = |at: usize| Row {
            at,
            top: (scroll + at as f64 * ROW - top).min(self.height() - ROW).max(0.0),
            indent: f64::from(self.shape.spot(at).depth.saturating_sub(hidden).min(most_indents)) * INDENT,
        };
        near.chain(stray).map(row).collect()
    }

    /// The nearest scroll that shows a row, or one that centres it if it is far away.
    pub fn scroll_to(&self, at: usize) -> f64 {
        let (top, row) = (self.scroll * self.speed(), at as f64 * ROW);
        let nearest = top.max(row + ROW - self.screen[1]).min(row);
        let is_far = (nearest - top).abs() > self.screen[1];
        (if is_far { row - (self.screen[1] - ROW) / 2.0 } else { nearest } / self.speed()).max(0.0)
    }

    fn full_height(&self) -> f64 {
        self.shape.layout.spots().len() as f64 * ROW
    }

    fn speed(&self) -> f64 {
        if self.full_height() > TALLEST {
            (self.full_height() - self.screen[1]) / (TALLEST - self.screen[1])
        } else {
            1.0
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Folds;
    use super::super::samples::chain;
    use super::*;

    #[test]
    fn any_row_of_a_long_deep_outline_can_be_shown() {
        for depth in [3, 20_000, 180_000] {
            let shape = Shape::new(&chain(depth), &Folds::default(), None);
            let mut rows = Rows { shape: &shape, screen: [360.0, 500.0], scroll: 0.0 };
            for at in [depth * 2, 0, depth, depth + 1] {
                rows.scroll = rows.scroll_to(at).min(rows.height() - 500.0).max(0.0);
                let visible = rows.visible(0);
                let row = visible.iter().find(|row| row.at == at).unwrap();
                assert!((-1.0..=501.0 - ROW).contains(&(row.top - rows.scroll)));
                assert!(visible.len() < 32 && visible.iter().all(|row| row.indent < 150.0));
                assert!(visible.iter().any(|row| row.at == 0));
            }
        }
    }
}
