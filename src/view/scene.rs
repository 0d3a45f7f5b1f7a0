//! What to draw for one view of a tree. The work depends on the screen's size, not the tree's.

use std::fmt::Write;

use super::camera::HALF_LABEL;
use super::{Camera, Point, Shape};
use crate::tree::{Branch, Place};

/// In a silhouette, the pixels within which only one twig is drawn.
const GRAIN: f64 = 3.0;

/// About the most twigs in a silhouette.
const MOST_TWIGS: f64 = 4000.0;

/// One view of a tree, as SVG path data in screen pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The lines between spots, from the thinnest to the thickest. Thicker ones lead to more things.
    pub twigs: [String; 4],
    /// The lines along the highlighted path.
    pub path: String,
    /// A small leaf for each end of the tree, when there are no labels.
    pub leaves: String,
    /// The positions in the layout of what is on screen, level by level.
    pub spots: Vec<usize>,
}

impl Scene {
    /// Draws what the camera sees.
    pub fn new(shape: &Shape, camera: &Camera) -> Self {
        let (screen, pitch, scale) = (camera.screen(), camera.pitch(), camera.label_scale());
        let [half_width, half_height] = HALF_LABEL.map(|half| half * scale.unwrap_or(0.0));
        // Casts to u32 saturate, which clips the view to the tree's first level and offset.
        let first = camera.unproject([-half_width, -half_height]).map(|bound| bound as u32);
        let last = camera
            .unproject([screen[0] + half_width, screen[1] + half_height])
            .map(|bound| bound.ceil() as u32);
        let last_level = last[0].min(shape.layout.depth());

        let levels = (first[0]..=last_level).step_by((GRAIN / pitch[0]).ceil().max(1.0) as usize);
        let grain = (levels.clone().count() as f64 * screen[1] / MOST_TWIGS).max(GRAIN);
        let stride = if scale.is_some() { 0 } else { (grain / pitch[1]) as u32 };

        let mut scene = Self::default();
        for depth in levels {
            let mut rest = shape.layout.in_view(depth, first[1]..=last[1]);
            let reach = |&at: &u32| {
                let spot = shape.spot(at as usize);
                spot.offset.max(shape.layout.parent(spot).unwrap_or(spot).offset)
            };
            while let [at, later @ ..] = rest {
                scene.add(shape, camera, *at as usize);
                rest = &later[later.partition_point(|next| reach(next) < reach(at).saturating_add(stride))..];
            }
            // A silhouette skips twigs, but never the highlighted one.
            if let Some(at) = shape.on_path_at(depth) {
                line(&mut scene.path, shape, camera, at);
            }
        }
        scene
    }

    /// The position in the layout of the drawn spot that is nearest to a point.
    pub fn nearest(&self, shape: &Shape, camera: &Camera, point: Point) -> Option<usize> {
        self.spots.iter().copied().min_by_key(|&at| {
            let [x, y] = camera.project(shape.spot(at));
            ((x - point[0]).abs() + (y - point[1]).abs()) as u32
        })
    }

    fn add(&mut self, shape: &Shape, camera: &Camera, at: usize) {
        let spot = shape.spot(at);
        let things = shape.things_below(spot.id);
        let all = shape.things_below(shape.spot(0).id);
        let thickness = (things.max(1).ilog2() * 4 / (all.max(8).ilog2() + 1)).min(3);
        line(&mut self.twigs[thickness as usize], shape, camera, at);

        let [x, y] = camera.project(spot);
        let reach = HALF_LABEL[1] * camera.label_scale().unwrap_or(0.0);
        if (-reach..=camera.screen()[1] + reach).contains(&y) {
            self.spots.push(at);
            let is_end = shape.spot(at + 1).depth <= spot.depth;
            if is_end && spot.id.is_some() && camera.label_scale().is_none() {
                // Leaves sit unevenly on their twigs, as they would otherwise line up level by level.
                let x = x - camera.pitch()[0].min(60.0) * (at * 37 % 16) as f64 / 24.0;
                // Both outlines run clockwise, so that overlapping leaves leave no holes.
                let outline = match spot.place {
                    Place::Under(_, Branch::No) => "q10 -1 11 6q-10 1 -11 -6",
                    _ => "q1 -7 11 -6q-1 7 -11 6",
                };
                let _ = write!(self.leaves, "M{} {}{outline}", x as i32, y as i32);
            }
        }
    }
}

/// The line into a spot from its question: out, along, and in again.
fn line(data: &mut String, shape: &Shape, camera: &Camera, at: usize) {
    let spot = shape.spot(at);
    let Some(parent) = shape.layout.parent(spot) else { return };
    let inset = (HALF_LABEL[0] - 4.0) * camera.label_scale().unwrap_or(0.0);
    let (from, to) = (camera.project(parent), camera.project(spot));
    let (x1, x2) = (from[0] + inset, to[0] - inset);
    // An end can be millions of pixels away, where browsers lose precision.
    const OFF_SCREEN: f64 = 200.0;
    let [y1, y2] = [from[1], to[1]].map(|y| y.max(-OFF_SCREEN).min(camera.screen()[1] + OFF_SCREEN));
    let bend = ((y2 - y1) / 2.0).clamp(-60.0, 60.0);
    let [x1, y1, middle, out, back, x2, y2] =
        [x1, y1, x1 + (x2 - x1) * 0.4, y1 + bend, y2 - bend, x2, y2].map(|pixels| pixels.round() as i32);
    let _ = write!(data, "M{x1} {y1}Q{middle} {y1} {middle} {out}V{back}Q{middle} {y2} {x2} {y2}");
}

#[cfg(test)]
mod tests {
    use super::super::Folds;
    use super::super::samples::{chain, even};
    use super::*;

    fn twig_count(scene: &Scene) -> usize {
        scene.twigs.iter().map(|data| data.matches('M').count()).sum()
    }

    #[test]
    fn little_is_drawn_at_any_zoom_of_a_broad_or_deep_tree() {
        for known in [even(14), chain(20_000)] {
            let shape = Shape::new(&known, &Folds::default(), None);
            let mut camera = Camera::default();
            camera.measure([1000.0, 700.0], &shape.layout);
            camera.fit();
            for _ in 0..25 {
                let scene = Scene::new(&shape, &camera);
                let most = if camera.label_scale().is_some() { 200 } else { 4000 };
                assert!((1..most).contains(&twig_count(&scene)), "{} twigs", twig_count(&scene));
                camera.zoom_on(shape.spot(20_000), 1.5);
            }
        }
    }

    #[test]
    fn every_label_on_screen_is_drawn() {
        let shape = Shape::new(&even(8), &Folds::default(), None);
        let mut camera = Camera::default();
        camera.measure([1000.0, 700.0], &shape.layout);
        camera.centre_on(shape.spot(200));
        let scene = Scene::new(&shape, &camera);
        for (at, spot) in shape.layout.spots().iter().enumerate() {
            let point = camera.project(spot);
            if (0..2).all(|axis| {
                (-HALF_LABEL[axis]..camera.screen()[axis] + HALF_LABEL[axis]).contains(&point[axis])
            }) {
                assert!(scene.spots.contains(&at));
            }
        }
        assert_eq!(scene.nearest(&shape, &camera, camera.project(shape.spot(200))), Some(200));
    }
}
