//! The document: its events, its focus and its downloads.

use super::timer::{after, after_render};
use crate::web::prelude::*;
use leptos::prelude::Owner;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, EventTarget, HtmlAnchorElement, HtmlElement, HtmlInputElement, Node,
};

/// The address of the app's root, with its last slash.
pub fn root_url() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// Listens on the window until the current component goes.
pub fn listen(event: &'static str, listener: impl Fn(Event) + 'static) {
    listen_on(&window(), event, Function::new(listener));
}

/// Listens until the current component goes. What the listener makes belongs to that component.
pub fn listen_on(target: &EventTarget, event: &'static str, listener: Function<Event>) {
    let (target, owner) = (target.clone(), Owner::current().unwrap_or_default());
    let listener =
        Closure::<dyn Fn(Event)>::new(move |event| owner.with(|| untrack(|| listener.run(event))));
    target
        .add_event_listener_with_callback(event, listener.as_ref().unchecked_ref())
        .ok();
    on_cleanup(move || {
        target
            .remove_event_listener_with_callback(event, listener.as_ref().unchecked_ref())
            .ok();
    });
}

/// The input, text box or menu that an event is about.
pub fn input_of(event: &Event) -> HtmlInputElement {
    JsValue::from(event.target()).unchecked_into()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus_is_in(selector: &str) -> bool {
    is_in(document().active_element(), selector)
}

/// Whether the element, or one around it, matches.
pub fn is_in(element: Option<Element>, selector: &str) -> bool {
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

pub fn focus(selector: &str) {
    find(selector).and_then(|element| element.focus().ok());
}

/// For a view about to be replaced: if one of these has the focus, the one that takes its place
/// will have it.
pub fn keep_focus(selector: &'static str) {
    let matches = move || {
        let list = document().query_selector_all(selector).ok();
        (0..).map_while(move |index| list.as_ref()?.get(index))
    };
    let focused = document().active_element().map(Node::from);
    if let Some(place) = matches().position(|node| Some(node) == focused) {
        after_render(move || {
            let heir = matches().take(place + 1).last();
            heir.and_then(|heir| heir.unchecked_into::<HtmlElement>().focus().ok());
        });
    }
}

/// Hands text to the player as a file.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = web_sys::Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let url = web_sys::Url::create_object_url_with_blob(&blob).ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    after(
        60_000,
        Box::new(move || drop(web_sys::Url::revoke_object_url(&url))),
    );
    Some(())
}
