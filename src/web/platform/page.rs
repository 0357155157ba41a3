//! Small things done to the document.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlAnchorElement, HtmlElement};

/// The address of the app's root, with its last slash.
pub fn root_url() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

pub fn listen_forever(target: &EventTarget, event: &str, listener: impl FnMut(Event) + 'static) {
    let listener = Closure::<dyn FnMut(Event)>::new(listener).into_js_value();
    target
        .add_event_listener_with_callback(event, listener.unchecked_ref())
        .ok();
}

/// Listens on the window until the current component goes.
pub fn listen(event: &str, listener: impl Fn(Event) + 'static) {
    let listener: Box<dyn Fn(Event)> = Box::new(listener);
    let handle = window_event_listener_untyped(event, listener);
    on_cleanup(move || handle.remove());
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    find(selector).and_then(|element| element.focus().ok());
}

/// Runs once the changes now under way are in the document.
pub fn after_render(action: impl FnOnce() + 'static) {
    Timeout::new(0, action).forget();
}

/// A timer that a later one replaces, and that ends with the current component.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub fn start(self, ms: u32, action: impl FnOnce() + 'static) {
        let action: Box<dyn FnOnce()> = Box::new(action);
        self.0.try_set_value(Some(Timeout::new(ms, action)));
    }

    pub fn stop(self) {
        self.0.try_set_value(None);
    }
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

/// Hands text to the player as a file.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = web_sys::Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let url = web_sys::Url::create_object_url_with_blob(&blob).ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(60_000, move || drop(web_sys::Url::revoke_object_url(&url))).forget();
    Some(())
}
