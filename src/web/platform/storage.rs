//! localStorage, with a copy in memory of whatever it refuses, so that play goes on.

use super::page;
use crate::progress::{Store, journal};
use crate::web::{app, settings};
use leptos::prelude::{ArcTrigger, Notify, Track, window};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;

/// Other apps may share the origin.
const NAMESPACE: &str = "gridproof:";
const BLOCKED: &str = "This browser is blocking storage. You can play, but nothing will be saved once you close this tab.";
const FULL: &str = "This browser's storage is full. You can play, but your latest moves and results are not being saved.";

#[derive(Default)]
struct State {
    refused: RefCell<Vec<(String, String)>>,
    warned: Cell<bool>,
    anything_changed: ArcTrigger,
    settings_changed: ArcTrigger,
}

thread_local! {
    static STATE: State = State::default();
}

pub struct Storage;

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        let held = STATE.with(|state| {
            state
                .refused
                .borrow()
                .iter()
                .find(|(held, _)| held == key)
                .cloned()
        });
        held.map(|(_, value)| value)
            .or_else(|| local()?.get_item(&format!("{NAMESPACE}{key}")).ok()?)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let stored =
            local().map(|local| local.set_item(&format!("{NAMESPACE}{key}"), value).is_ok());
        let kept = stored == Some(true);
        hold(key, (!kept).then_some(value));
        if !kept {
            warn(if stored.is_some() { FULL } else { BLOCKED });
        }
        kept
    }

    fn remove(&self, key: &str) {
        local().and_then(|local| local.remove_item(&format!("{NAMESPACE}{key}")).ok());
        hold(key, None);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys: Vec<String> = STATE.with(|state| {
            state
                .refused
                .borrow()
                .iter()
                .map(|(key, _)| key.clone())
                .collect()
        });
        let held = keys.len();
        if let Some(local) = local() {
            for name in (0..local.length().unwrap_or(0)).filter_map(|at| local.key(at).ok()?) {
                let key = name
                    .strip_prefix(NAMESPACE)
                    .filter(|key| !keys[..held].iter().any(|held| held == key));
                keys.extend(key.map(str::to_owned));
            }
        }
        keys.retain(|key| key.starts_with(prefix));
        keys
    }
}

fn hold(key: &str, value: Option<&str>) {
    STATE.with(|state| {
        let mut refused = state.refused.borrow_mut();
        refused.retain(|(held, _)| held != key);
        refused.extend(value.map(|value| (key.to_owned(), value.to_owned())));
    });
    changed(key);
}

fn changed(key: &str) {
    STATE.with(|state| state.anything_changed.notify());
    if key.starts_with(settings::PREFIX) || key.is_empty() {
        notify_settings();
    }
}

fn warn(notice: &str) {
    if !STATE.with(|state| state.warned.replace(true)) {
        app().notices.warn(notice.into());
    }
}

/// Subscribes to every change, from this tab or another.
pub fn track() {
    STATE.with(|state| state.anything_changed.track());
}

pub fn track_settings() {
    STATE.with(|state| state.settings_changed.track());
}

pub fn notify_settings() {
    STATE.with(|state| state.settings_changed.notify());
}

/// Follows what other tabs store.
pub fn watch() {
    if local().is_none() {
        warn(BLOCKED);
    }
    page::listen("storage", |event| {
        // No key means that everything was cleared.
        let name = event
            .unchecked_into::<web_sys::StorageEvent>()
            .key()
            .unwrap_or_else(|| NAMESPACE.into());
        let Some(key) = name.strip_prefix(NAMESPACE) else {
            return;
        };
        if key.starts_with(journal::PREFIX) || key.is_empty() {
            app().records.reload();
        }
        changed(key);
    });
}

/// Asks the browser not to evict the records. Some browsers ask the player, so this waits until
/// there is a result to keep.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined()
        && let Ok(asked) = manager.persist()
    {
        wasm_bindgen_futures::spawn_local(async {
            drop(wasm_bindgen_futures::JsFuture::from(asked).await)
        });
    }
}
