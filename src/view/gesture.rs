//! Telling taps, drags and pinches apart.

use super::{Camera, Point};

/// How far a pointer may wander, in pixels, and still tap.
const WOBBLE: f64 = 8.0;

/// The pointers that are down on the drawing.
#[derive(Default)]
pub struct Gesture {
    pointers: Vec<(i32, Point)>,
    is_drag: bool,
}

impl Gesture {
    /// A pointer went down. The primary one starts afresh, in case an earlier release was missed.
    pub fn press(&mut self, id: i32, point: Point, is_primary: bool) {
        if is_primary {
            self.pointers.clear();
        }
        self.pointers.push((id, point));
        self.is_drag = self.pointers.len() > 1;
    }

    /// A pointer moved. Returns whether the camera moved with it.
    pub fn drag(&mut self, id: i32, point: Point, camera: &mut Camera) -> bool {
        let Some(at) = self.pointers.iter().position(|pointer| pointer.0 == id) else { return false };
        let before = self.pointers[at].1;
        self.is_drag |= distance(before, point) > WOBBLE;
        if !self.is_drag {
            return false;
        }
        self.pointers[at].1 = point;
        let share = self.pointers.len() as f64;
        camera.pan([(point[0] - before[0]) / share, (point[1] - before[1]) / share]);
        if let Some(&(_, other)) = self.pointers.iter().find(|pointer| pointer.0 != id) {
            let middle = [(point[0] + other[0]) / 2.0, (point[1] + other[1]) / 2.0];
            camera.zoom_at(middle, distance(point, other) / distance(before, other));
        }
        true
    }

    /// A pointer went up. Returns whether that made a tap.
    pub fn release(&mut self, id: i32) -> bool {
        let count = self.pointers.len();
        self.pointers.retain(|pointer| pointer.0 != id);
        self.pointers.len() < count && !self.is_drag
    }
}

/// At least 1, so that it can be divided by.
fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_pointer_that_hardly_moves_taps() {
        let (mut gesture, mut camera) = (Gesture::default(), Camera::default());
        for (end, is_tap) in [([3.0, 4.0], true), ([30.0, 0.0], false)] {
            gesture.press(1, [0.0; 2], true);
            assert_eq!((gesture.drag(1, end, &mut camera), gesture.release(1)), (!is_tap, is_tap));
        }
        gesture.press(1, [0.0; 2], true);
        gesture.press(2, [50.0; 2], false);
        assert_eq!([2, 1, 3].map(|id| gesture.release(id)), [false; 3]);
    }
}
