//! Reading a signal that outlives the screens, without leaking.

use leptos::prelude::on_cleanup;
use leptos::reactive::graph::{Observer, Source, ToAnySource};

/// Ends the current reader's subscription to `source` when that reader goes.
///
/// Leptos leaves a disposed reader in its sources' lists. Those of a lasting source would grow with
/// every screen shown, and make each change slower.
pub fn end_with_reader(source: &dyn ToAnySource) {
    if let Some(reader) = Observer::get() {
        let source = source.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}
