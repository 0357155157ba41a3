//! localStorage, with a copy in memory of whatever it refuses, so that play goes on.

use super::Notices;
use crate::engine::{Message, msg};
use crate::progress::{NotKept, Store};
use crate::web::ui::lasting;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use std::collections::{BTreeMap, BTreeSet};
use wasm_bindgen_futures::JsFuture;

/// Other apps may share the origin.
const NAMESPACE: &str = "gridproof:";

/// It reads as empty until the page is hydrated.
#[derive(Clone, Copy)]
pub struct Storage {
    is_open: StoredValue<bool>,
    refused: StoredValue<BTreeMap<String, String>>,
    has_warned: StoredValue<bool>,
    changed: RwSignal<()>,
    notices: Notices,
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage {
    pub(super) fn new() -> Self {
        let storage = Self {
            is_open: StoredValue::new(false),
            refused: StoredValue::default(),
            has_warned: StoredValue::new(false),
            changed: lasting(()),
            notices: expect_context(),
        };
        Self::on_other_tab("", move || storage.changed.notify());
        storage
    }

    pub fn open(self) {
        self.is_open.set_value(true);
        self.changed.notify();
        if local().is_none() {
            self.warn(msg!("storage-blocked"));
        }
    }

    /// Subscribes to every change, from this tab or another.
    pub fn track(self) {
        self.changed.track();
    }

    /// Hears what other tabs store under a prefix, for as long as the current component lives.
    pub fn on_other_tab(prefix: &'static str, listener: impl Fn() + 'static) {
        let listener: Box<dyn Fn()> = Box::new(listener);
        _ = use_event_listener(use_window(), ev::storage, move |event| {
            // No key means that everything was cleared.
            let is_ours = |name: String| name.starts_with(&format!("{NAMESPACE}{prefix}"));
            if event.key().is_none_or(is_ours) {
                listener();
            }
        });
    }

    /// Whether anything is stored under a prefix. It may be asked before the page is hydrated.
    #[cfg(feature = "web")]
    pub fn browser_has(prefix: &str) -> bool {
        stored_keys().any(|key| key.starts_with(prefix))
    }

    /// Asks the browser not to evict the records. Some browsers ask the player, so this waits until
    /// there is a result to keep.
    pub fn ask_to_persist() {
        let manager = window().navigator().storage();
        if !manager.is_undefined()
            && let Ok(asked) = manager.persist()
        {
            spawn_local(async { drop(JsFuture::from(asked).await) });
        }
    }

    fn warn(self, trouble: Message) {
        if !std::mem::replace(&mut *self.has_warned.write_value(), true) {
            self.notices.warn(&trouble);
        }
    }
}

fn stored_keys() -> impl Iterator<Item = String> {
    let names = local().into_iter().flat_map(|local| {
        (0..local.length().unwrap_or(0)).filter_map(move |at| local.key(at).ok()?)
    });
    names.filter_map(|name| Some(name.strip_prefix(NAMESPACE)?.to_owned()))
}

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        if !self.is_open.get_value() {
            return None;
        }
        let held = self.refused.read_value().get(key).cloned();
        held.or_else(|| local()?.get_item(&format!("{NAMESPACE}{key}")).ok()?)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotKept> {
        let name = format!("{NAMESPACE}{key}");
        let stored = local().ok_or(NotKept::Blocked)?.set_item(&name, value);
        stored.map_err(|_| NotKept::Full)?;
        self.refused.write_value().remove(key);
        self.changed.notify();
        Ok(())
    }

    fn set_or_hold(&self, key: &str, value: &str) {
        if let Err(cause) = self.set(key, value) {
            self.refused.write_value().insert(key.into(), value.into());
            self.warn(match cause {
                NotKept::Full => msg!("storage-full"),
                NotKept::Blocked => msg!("storage-blocked"),
            });
            self.changed.notify();
        }
    }

    fn remove(&self, key: &str) {
        local().and_then(|local| local.remove_item(&format!("{NAMESPACE}{key}")).ok());
        self.refused.write_value().remove(key);
        self.changed.notify();
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        if !self.is_open.get_value() {
            return Vec::new();
        }
        let mut keys = BTreeSet::new();
        for key in stored_keys().chain(self.refused.read_value().keys().cloned()) {
            if key.starts_with(prefix) {
                keys.insert(key);
            }
        }
        keys.into_iter().collect()
    }
}
