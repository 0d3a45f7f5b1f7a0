//! The drawn tree: twigs in SVG, with labels over them for what is on screen.

use std::sync::Arc;

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::item::{Placement, Press, item, item_id, on_plain_key};
use super::{Aim, TreeView};
use crate::tree::layout::Spot;
use crate::view::{Camera, Gesture, Move, Point, Scene, Shape};
use crate::web::browser::size::size_of;
use crate::web::components::Icon;

const MINUS: Icon = Icon::from_path("M5 12h14");
const FIT: Icon = Icon::from_path("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");

/// The zoom of one press of a button or key.
const ZOOM_STEP: f64 = 1.4;

impl TreeView {
    /// The tree as a picture to pan and zoom, which fills the element around it.
    /// With `takes_focus`, it is where the screen's focus starts and returns.
    pub fn drawing(self, takes_focus: bool) -> AnyView {
        let element = NodeRef::<Div>::new();
        let camera = RwSignal::new(Camera::default());
        self.aim_camera(camera, size_of(element));

        let zoom = move |factor: f64| {
            let spot = *self.shape.get_untracked().spot(self.selected.get_untracked());
            let mut camera = camera.write();
            // A silhouette spans many doublings.
            let factor = if camera.label_scale().is_some() { factor } else { factor * factor };
            camera.zoom_on(&spot, factor);
        };
        let on_key = move |event: KeyboardEvent| {
            on_plain_key(&event, &|key| {
                match key {
                    "arrowup" => self.step(Move::Along(-1)),
                    "arrowdown" => self.step(Move::Along(1)),
                    "+" | "=" => zoom(ZOOM_STEP),
                    "-" => zoom(1.0 / ZOOM_STEP),
                    "0" => self.aim.set(Aim::Fit),
                    key => return self.on_key(key),
                }
                true
            });
        };

        let point_of = move |event: &MouseEvent| -> Point {
            let frame = element.get_untracked().map(|element| element.get_bounding_client_rect());
            let [left, top] = frame.map_or([0.0; 2], |frame| [frame.left(), frame.top()]);
            [f64::from(event.client_x()) - left, f64::from(event.client_y()) - top]
        };
        // Once the pointer is captured, events no longer say which label it went down on.
        let touch = StoredValue::new((Gesture::default(), None::<Press>));
        let on_down = move |event: PointerEvent| {
            if let Some(element) = element.get_untracked().filter(|_| event.button() == 0) {
                _ = element.set_pointer_capture(event.pointer_id());
                let mut touch = touch.write_value();
                touch.0.press(event.pointer_id(), point_of(&event), event.is_primary());
                touch.1 = Press::of(&event);
            }
        };
        let on_move = move |event: PointerEvent| {
            camera.maybe_update(|camera| {
                touch.write_value().0.drag(event.pointer_id(), point_of(&event), camera)
            });
        };
        let on_up = move |event: PointerEvent| {
            if !touch.write_value().0.release(event.pointer_id()) {
                return;
            }
            let (shape, camera, press) =
                (self.shape.get_untracked(), camera.get_untracked(), touch.read_value().1);
            if camera.label_scale().is_none() {
                if let Some(at) = Scene::new(&shape, &camera).nearest(&shape, &camera, point_of(&event)) {
                    self.jump_to(shape.spot(at).place);
                }
            } else if let Some(press) = press {
                press.act(self);
            }
        };
        // A screen reader clicks without any pointer.
        let on_click = move |event: MouseEvent| {
            if let Some(press) = Press::of(&event).filter(|_| event.detail() == 0) {
                press.act(self);
            }
        };
        let on_wheel = move |event: WheelEvent| {
            event.prevent_default();
            let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
            let by = [-event.delta_x() * unit, -event.delta_y() * unit];
            // A pinch on a trackpad arrives as the wheel with Ctrl.
            if event.ctrl_key() || event.meta_key() {
                camera.write().zoom_at(point_of(&event), 1.0 + by[1].clamp(-25.0, 33.0) / 100.0);
            } else {
                camera.write().pan(by);
            }
        };

        view! {
            <div class="drawing">
                <div
                    node_ref=element
                    class="drawing-surface"
                    role="tree"
                    tabindex="0"
                    aria-label="Picture of the tree"
                    aria-activedescendant=move || self.marked().map(item_id)
                    data-focus=takes_focus
                    on:keydown=on_key
                    on:pointerdown=on_down
                    on:pointermove=on_move
                    on:pointerup=on_up
                    on:pointercancel=move |event: PointerEvent| _ = touch.write_value().0.release(event.pointer_id())
                    on:click=on_click
                    on:wheel=on_wheel
                >
                    {move || self.picture(&camera.get())}
                </div>
                <div class="drawing-zoom" data-repeats>
                    <button aria-label="Zoom out" title="Zoom out" on:click=move |_| zoom(1.0 / ZOOM_STEP)>{MINUS.view()}</button>
                    <button aria-label="Zoom in" title="Zoom in" on:click=move |_| zoom(ZOOM_STEP)>{Icon::PLUS.view()}</button>
                    <button aria-label="Fit to screen" title="Fit to screen" on:click=move |_| self.aim.set(Aim::Fit)>{FIT.view()}</button>
                </div>
            </div>
        }
        .into_any()
    }

    /// Moves the camera whenever the tree, the selection or the size of the screen changes.
    fn aim_camera(self, camera: RwSignal<Camera>, screen: RwSignal<Point>) {
        Effect::new(move |before: Option<Option<Arc<Shape>>>| {
            let (shape, at, aim, screen) =
                (self.shape.get(), self.selected.get(), self.aim.get(), screen.get());
            if screen.contains(&0.0) {
                return None;
            }
            *self.aim.write_untracked() = Aim::Follow;
            let spot = shape.spot(at);
            let mut camera = camera.write();
            let is_resized = camera.screen() != screen;
            camera.measure(screen, &shape.layout);
            match (aim, before.flatten()) {
                (Aim::Fit, Some(_)) => camera.fit(),
                (Aim::Start, _) | (_, None) => camera.start_at(spot),
                (_, Some(before))
                    if (is_resized || !Arc::ptr_eq(&before, &shape)) && camera.fits_easily() =>
                {
                    camera.fit()
                }
                (Aim::Centre, _) => camera.centre_on(spot),
                (Aim::Follow, Some(before)) => {
                    if let Some(was_at) = before.layout.position(spot.place) {
                        camera.hold_still(before.spot(was_at), spot);
                    }
                    camera.keep_in_view(&Spot { depth: spot.depth.max(shape.spot(at + 1).depth), ..*spot });
                    camera.keep_in_view(spot);
                }
            }
            Some(shape)
        });
    }

    fn picture(self, camera: &Camera) -> AnyView {
        let (shape, selected) = (self.shape.get(), self.selected.get());
        let Scene { twigs, path, leaves, mut spots } = Scene::new(&shape, camera);
        let scale = camera.label_scale();
        spots.retain(|&at| scale.is_some() && at != selected);
        spots.push(selected);
        let percent = (scale.unwrap_or(1.0) * 100.0) as i32;
        let label = |at: usize| {
            let [x, y] = camera.project(shape.spot(at)).map(|pixels| pixels.round().clamp(-1e4, 1e4) as i32);
            let transform = format!("translate({x}px,{y}px) scale({percent}%)");
            self.with(|known| {
                item(known, &shape, at, self.marked(), Placement { transform, indent: 0.0, step: 0.0 })
            })
        };
        let line = |class: &'static str, data: String| view! { <path class=class d=data /> }.into_any();
        let mut lines: Vec<_> = ["bough", "bough two", "bough three", "bough four"]
            .into_iter()
            .zip(twigs)
            .map(|(class, data)| line(class, data))
            .collect();
        lines.extend([line("bough lit", path), line("foliage", leaves)]);
        view! {
            <div class=if scale.is_some() { "picture" } else { "picture silhouette" }>
                <svg aria-hidden="true">{lines}</svg>
                {spots.into_iter().map(label).collect::<Vec<_>>()}
            </div>
        }
        .into_any()
    }
}
