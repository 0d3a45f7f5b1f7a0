//! The size of an element, as a signal.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

/// The inner width and height of an element in pixels, which are 0 until it is shown.
pub fn size_of(element: NodeRef<Div>) -> RwSignal<[f64; 2]> {
    let size = RwSignal::new([0.0; 2]);
    Effect::new(move |_| {
        let element = element.get()?;
        let measured = element.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || {
            size.try_set([measured.client_width().into(), measured.client_height().into()]);
        });
        let observer = ResizeObserver::new(on_resize.into_js_value().unchecked_ref()).ok()?;
        observer.observe(&element);
        Some(Watching(observer))
    });
    size
}

/// Stops the observer when the effect that holds it goes.
struct Watching(ResizeObserver);

impl Drop for Watching {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}
