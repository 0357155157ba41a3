//! Modal dialogs. One is open for as long as its view exists.

use super::{Button, group, icons, text};
use crate::web::app;
use crate::web::platform::page;
use leptos::html;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::JsCast;

/// `close` must remove the view; Esc and the close button call it. The focus starts on the
/// element of class `primary`, and goes back to where it was.
pub fn dialog(
    heading: &str,
    close: impl Fn() + 'static,
    body: impl IntoIterator<Item = AnyView>,
) -> AnyView {
    build(
        heading.to_owned(),
        Rc::new(close),
        body.into_iter().collect(),
    )
}

fn build(heading: String, close: Rc<dyn Fn()>, body: Vec<AnyView>) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    let opener = StoredValue::new_local(document().active_element());
    let open_dialogs = app().open_dialogs;
    open_dialogs.update(|count| *count += 1);
    element.on_load(|dialog| {
        queue_microtask(move || {
            dialog.show_modal().ok();
            let first = dialog.query_selector("textarea, .primary").ok().flatten();
            first.and_then(|first| first.unchecked_into::<web_sys::HtmlElement>().focus().ok());
        });
    });
    on_cleanup(move || {
        open_dialogs.update(|count| *count -= 1);
        if let Some(opener) = opener.try_get_value().flatten() {
            page::after_render(move || {
                if document()
                    .active_element()
                    .is_none_or(|active| active.tag_name() == "BODY")
                {
                    opener.unchecked_into::<web_sys::HtmlElement>().focus().ok();
                }
            });
        }
    });
    let on_escape = close.clone();
    view! {
        <dialog node_ref=element aria-label=heading.clone() on:close=move |_| on_escape()>
            <header>
                <h2>{heading.clone()}</h2>
                {Button::new("icon-button", "Close").icon(icons::CLOSE).on_press(move || close())}
            </header>
            {body}
        </dialog>
    }
    .into_any()
}

/// Asks, while `asking` is true, before doing something that can't be undone.
pub fn confirm(
    asking: RwSignal<bool>,
    heading: &str,
    detail: &str,
    verb: &'static str,
    action: impl Fn() + 'static,
) -> AnyView {
    let close = move || asking.set(false);
    let proceed = Button::new("button danger", verb).on_press(move || {
        close();
        action();
    });
    let cancel = Button::new("button primary", "Cancel").on_press(close);
    dialog(
        heading,
        close,
        [text("", detail), group("actions", [proceed, cancel])],
    )
}
