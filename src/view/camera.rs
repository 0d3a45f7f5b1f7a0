//! Which part of a drawn tree is on screen: panning, zooming and fitting.
//!
//! The tree grows from left to right. Once it is too small for words, each direction stops
//! shrinking when it fits, so that a very broad or very deep tree fills the screen as a silhouette.

use crate::tree::layout::{LANE, Layout, Spot};

/// A distance to the right, and one downward.
pub type Point = [f64; 2];

/// Pixels from one level to the next, and from one offset to the next, at full size.
pub(super) const PITCH: Point = [224.0, 56.0 / LANE as f64];

/// Half the size of a label, as the stylesheet has it.
pub(super) const HALF_LABEL: Point = [78.0, 23.0];

/// Below this zoom, words are too small to read and are left out.
const READABLE: f64 = 0.5;
const EASY_TO_READ: f64 = 0.8;
const NEAREST: f64 = 2.0;

/// Pixels kept clear at each edge. A folded question's bud sticks out to the side.
const MARGIN: Point = [32.0, 24.0];

/// A view on a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The level and offset at the middle of the screen.
    centre: Point,
    zoom: f64,
    screen: Point,
    /// The last level and offset.
    extent: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: [0.0; 2], zoom: 1.0, screen: [0.0; 2], extent: [0.0; 2] }
    }
}

fn each(axis: impl Fn(usize) -> f64) -> Point {
    [axis(0), axis(1)]
}

fn position(spot: &Spot) -> Point {
    [spot.depth.into(), spot.offset.into()]
}

impl Camera {
    /// Takes in the size of the screen and of the tree.
    pub fn measure(&mut self, screen: Point, layout: &Layout) {
        self.screen = screen;
        self.extent = [layout.depth().into(), layout.breadth().into()];
    }

    /// The size of the screen.
    pub fn screen(&self) -> Point {
        self.screen
    }

    /// How large labels are drawn, unless they would be too small to read.
    pub fn label_scale(&self) -> Option<f64> {
        (self.zoom >= READABLE).then_some(self.zoom)
    }

    /// Where on screen the middle of a spot is.
    pub fn project(&self, spot: &Spot) -> Point {
        let (at, pitch) = (position(spot), self.pitch());
        each(|axis| (at[axis] - self.centre[axis]) * pitch[axis] + self.screen[axis] / 2.0)
    }

    /// The level and offset at a point on screen.
    pub(super) fn unproject(&self, point: Point) -> Point {
        let pitch = self.pitch();
        each(|axis| (point[axis] - self.screen[axis] / 2.0) / pitch[axis] + self.centre[axis])
    }

    /// Pixels per level and per offset.
    pub(super) fn pitch(&self) -> Point {
        each(|axis| PITCH[axis] * self.zoom.max(self.least_zoom(axis)))
    }

    /// Drags the tree by some pixels, though never out of reach.
    pub fn pan(&mut self, by: Point) {
        let pitch = self.pitch();
        let overshoot = each(|axis| self.screen[axis] / 4.0 / pitch[axis]);
        self.centre = each(|axis| {
            (self.centre[axis] - by[axis] / pitch[axis])
                .max(-overshoot[axis])
                .min(self.extent[axis] + overshoot[axis])
        });
    }

    /// Zooms by a factor, keeping what is under `point` there.
    pub fn zoom_at(&mut self, point: Point, factor: f64) {
        let (held, was_readable) = (self.unproject(point), self.zoom >= READABLE);
        self.zoom = (self.zoom * factor).max(self.least_zoom(0).min(self.least_zoom(1))).min(NEAREST);
        if was_readable && self.fitting_zoom() >= READABLE {
            self.zoom = self.zoom.max(READABLE);
        }
        let (slid, pitch) = (self.unproject(point), self.pitch());
        self.pan(each(|axis| (slid[axis] - held[axis]) * pitch[axis]));
    }

    /// Zooms by a factor about a spot if that is on screen, and otherwise about the middle.
    pub fn zoom_on(&mut self, spot: &Spot, factor: f64) {
        let point = self.project(spot);
        let is_on_screen = (0..2).all(|axis| (0.0..=self.screen[axis]).contains(&point[axis]));
        self.zoom_at(if is_on_screen { point } else { each(|axis| self.screen[axis] / 2.0) }, factor);
    }

    /// Shows the whole tree.
    pub fn fit(&mut self) {
        self.centre = each(|axis| self.extent[axis] / 2.0);
        self.zoom = match self.fitting_zoom() {
            zoom if zoom >= READABLE => zoom.min(1.0),
            _ => self.least_zoom(0).min(self.least_zoom(1)).min(READABLE * 0.99),
        };
    }

    /// Shows the whole tree if its words can then be read with ease, and otherwise a spot.
    pub fn start_at(&mut self, spot: &Spot) {
        if self.fits_easily() {
            self.fit();
        } else {
            self.zoom = if self.screen[0] < 2.5 * PITCH[0] { EASY_TO_READ } else { 1.0 };
            self.centre_on(spot);
        }
    }

    /// Whether the whole tree can be on screen with its words easy to read.
    pub fn fits_easily(&self) -> bool {
        self.fitting_zoom() >= EASY_TO_READ
    }

    /// Puts a spot as near the middle as leaves no needless emptiness, at a size that can be read.
    pub fn centre_on(&mut self, spot: &Spot) {
        if self.zoom < READABLE {
            self.zoom = self.fitting_zoom().clamp(0.85, 1.0);
        }
        let (at, pitch) = (position(spot), self.pitch());
        self.centre = each(|axis| {
            let half = (self.screen[axis] / 2.0 - self.clearance(axis)).max(0.0) / pitch[axis];
            let half = half.min(self.extent[axis] / 2.0);
            at[axis].max(half).min(self.extent[axis] - half)
        });
    }

    /// Pans as little as brings a spot on screen.
    pub fn keep_in_view(&mut self, spot: &Spot) {
        let point = self.project(spot);
        self.pan(each(|axis| {
            let clearance = self.clearance(axis).min(self.screen[axis] / 2.0);
            point[axis].max(clearance).min(self.screen[axis] - clearance) - point[axis]
        }));
    }

    /// Moves with a spot whose position changed, so that it stays still on screen.
    pub fn hold_still(&mut self, before: &Spot, after: &Spot) {
        self.centre = each(|axis| self.centre[axis] + position(after)[axis] - position(before)[axis]);
    }

    /// How far the middle of a spot keeps from the edge.
    fn clearance(&self, axis: usize) -> f64 {
        MARGIN[axis] + HALF_LABEL[axis] * self.label_scale().unwrap_or(0.0)
    }

    /// The zoom at which the whole tree fits, labels and all.
    fn fitting_zoom(&self) -> f64 {
        let [across, down] =
            each(|axis| self.room(axis) / (self.extent[axis] * PITCH[axis] + 2.0 * HALF_LABEL[axis]));
        across.min(down)
    }

    /// The zoom at which the silhouette fits in one direction.
    fn least_zoom(&self, axis: usize) -> f64 {
        (self.room(axis) / (self.extent[axis].max(1.0) * PITCH[axis])).min(READABLE * 0.99)
    }

    fn room(&self, axis: usize) -> f64 {
        (self.screen[axis] - 2.0 * MARGIN[axis]).max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::super::samples::{chain, even};
    use super::*;

    const SCREEN: Point = [800.0, 600.0];

    fn camera_on(layout: &Layout) -> Camera {
        let mut camera = Camera::default();
        camera.measure(SCREEN, layout);
        camera
    }

    fn is_on_screen(point: Point) -> bool {
        (0..2).all(|axis| (0.0..=SCREEN[axis]).contains(&point[axis]))
    }

    #[test]
    fn fitting_shows_everything_and_only_a_small_tree_keeps_its_words() {
        for (known, readable) in [(even(0), true), (even(3), true), (even(12), false), (chain(5000), false)] {
            let layout = Layout::new(known.tree());
            let mut camera = camera_on(&layout);
            camera.fit();
            assert!(layout.spots().iter().all(|spot| is_on_screen(camera.project(spot))));
            assert_eq!(camera.label_scale().is_some(), readable);
        }
    }

    #[test]
    fn zooming_holds_what_is_under_the_pointer() {
        let layout = Layout::new(even(12).tree());
        let mut camera = camera_on(&layout);
        camera.fit();
        let spot = &layout.spots()[3000];
        let point = camera.project(spot);
        for _ in 0..30 {
            camera.zoom_at(point, 1.5);
            assert!((0..2).all(|axis| (camera.project(spot)[axis] - point[axis]).abs() < 0.01));
        }
        assert_eq!(camera.label_scale(), Some(NEAREST));
    }

    #[test]
    fn any_spot_can_be_brought_into_view_after_any_pan() {
        let layout = Layout::new(chain(300).tree());
        let mut camera = camera_on(&layout);
        for spot in layout.spots().iter().step_by(50) {
            camera.pan([1e9, -1e9]);
            camera.keep_in_view(spot);
            assert!(is_on_screen(camera.project(spot)));
            camera.fit();
            camera.centre_on(spot);
            assert!(is_on_screen(camera.project(spot)) && camera.label_scale().is_some());
        }
    }
}
