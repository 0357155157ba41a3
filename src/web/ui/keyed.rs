//! A view that starts afresh for each value.

use leptos::prelude::*;

/// Leptos would patch the old view's elements into the new one, and so carry over their focus and
/// their state. This drops them, and only when the value really changes.
#[component]
pub fn Keyed<T, View>(
    #[prop(into)] value: Signal<T>,
    children: impl Fn(T) -> View + Clone + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let value = Memo::new(move |_| value.get());
    move || {
        let (value, children) = (value.get(), children.clone());
        move || untrack(|| children(value.clone()).into_any())
    }
}
