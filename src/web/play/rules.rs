//! A mode's written rules.

use crate::web::ui::{Marked, Picture};
use leptos::prelude::*;

/// Each of the texts may mark words with `<b>` and `<kbd>`.
#[component]
pub fn RuleSheet(
    picture: &'static str,
    /// What the picture shows.
    label: String,
    rules: Vec<String>,
    keys: String,
) -> impl IntoView {
    view! {
        <Picture class="picture" svg=picture label />
        <ul>{rules.into_iter().map(|text| view! { <li><Marked text /></li> }).collect_view()}</ul>
        <p class="keys"><Marked text=keys /></p>
    }
}
