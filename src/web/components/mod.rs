//! The pieces that screens are made of. They take boxed closures and return `AnyView`, so that each
//! is compiled once however often it is used.

mod button;
mod dialog;
pub mod form;
pub mod icons;
pub mod notices;
pub mod paste;
mod screen;
pub mod share;
pub mod task;

pub use crate::engine::hint::counted;
pub use button::{Button, link};
pub use dialog::{confirm, dialog};
pub use icons::icon;
pub use screen::{screen, text, title};

use leptos::prelude::*;

/// A view that is made afresh whenever a signal that it reads changes.
pub fn live(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let view: Box<dyn Fn() -> AnyView + Send + Sync> = Box::new(view);
    boxed_live(view)
}

fn boxed_live(view: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    (move || view()).into_any()
}

/// A view that exists only while a condition holds.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let holds = Memo::new(move |_| condition());
    live(move || {
        if holds.get() {
            untrack(&view)
        } else {
            nothing()
        }
    })
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A `div` of one class.
pub fn group(class: &'static str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
        view! { <div class=class>{children}</div> }.into_any()
    }
    div(class, children.into_iter().collect())
}

/// The room that a board fills. `state` is a further class.
pub fn stage(board: AnyView, state: Signal<&'static str>) -> AnyView {
    let element = NodeRef::<leptos::html::Div>::new();
    element.on_load(|stage| super::platform::boot::measure_stage(&stage));
    view! { <div class=move || format!("stage {}", state.get()) node_ref=element>{board}</div> }
        .into_any()
}

/// Fixed markup of our own, such as a picture. A string is far smaller in the wasm than the same
/// elements built one by one. Never pass it a player's text.
pub fn markup(class: &'static str, html: impl Into<String>) -> AnyView {
    view! { <div class=class inner_html=html.into()></div> }.into_any()
}

/// A lower-case clause as a sentence.
pub fn sentence(clause: &str) -> String {
    crate::engine::hint::capital(clause) + "."
}
