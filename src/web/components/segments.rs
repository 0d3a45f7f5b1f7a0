//! A choice among a few options, side by side.

use leptos::prelude::*;

/// Radio buttons drawn as one bar. `legend` also tells this group from others on the screen.
pub fn segments(
    legend: &'static str,
    options: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let options = options.into_iter().enumerate().map(|(index, label)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run(index)
                />
                <span dir="auto">{label}</span>
            </label>
        }
    });
    view! { <div class="segments" role="radiogroup" aria-label=legend>{options.collect_view()}</div> }
        .into_any()
}
