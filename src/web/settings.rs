//! The player's choices. Each has its own key in storage, so two tabs can't undo each other's.

use super::app;
use super::platform::storage::{self, Storage};
use crate::config::THEMES;
use crate::progress::Store;
use crate::web::prelude::*;

pub const PREFIX: &str = "setting:";

pub const SOUND: Switch = Switch("sound", || true);
pub const SHOW_ERRORS: Switch = Switch("show-errors", || true);
pub const SAME_NUMBERS: Switch = Switch("same-numbers", || false);
pub const PARTICLES: Switch = Switch("particles", || true);
pub const REDUCE_MOTION: Switch = Switch("reduce-motion", system_reduces_motion);
pub const COLOUR_BLIND: Switch = Switch("colour-blind", || false);
pub const SLASH_DIVIDES: Switch = Switch("slash-divides", || false);
pub const PRACTICE: Switch = Switch("practice", || false);
pub const PLAN_AHEAD: Switch = Switch("plan-ahead", || false);

pub const THEME: &str = "theme";
pub const SKIN: &str = "skin";
pub const NAME: &str = "name";

/// A remembered value. Reading one subscribes to them all.
pub fn get(name: &str) -> Option<String> {
    storage::track_settings();
    Storage.get(&format!("{PREFIX}{name}"))
}

pub fn set(name: &str, value: &str) {
    Storage.set(&format!("{PREFIX}{name}"), value);
}

/// A setting that is on or off, with its value until the player chooses.
#[derive(Clone, Copy)]
pub struct Switch(&'static str, fn() -> bool);

impl Switch {
    pub fn get(self) -> bool {
        get(self.0)
            .and_then(|value| value.parse().ok())
            .unwrap_or_else(self.1)
    }

    pub fn set(self, on: bool) {
        set(self.0, if on { "true" } else { "false" });
    }
}

pub fn theme() -> &'static str {
    let chosen = get(THEME);
    let known = THEMES.iter().find(|(id, _)| Some(*id) == chosen.as_deref());
    known.map_or(app().config.default_theme, |(id, _)| id)
}

fn motion_query() -> Option<web_sys::MediaQueryList> {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()?
}

fn system_reduces_motion() -> bool {
    motion_query().is_some_and(|query| query.matches())
}

/// Keeps the root element's attributes, which the styles read, in step with the settings.
pub fn apply_to_page() {
    if let Some(query) = motion_query() {
        super::platform::page::listen_on(
            &query,
            "change",
            Function::new(|_| storage::notify_settings()),
        );
    }
    effect(|| {
        let Some(root) = document().document_element() else {
            return;
        };
        let set = |name, value: &str| root.set_attribute(name, value).ok();
        set("data-theme", theme());
        set("data-skin", &get(SKIN).unwrap_or_default());
        set(
            "data-palette",
            if COLOUR_BLIND.get() {
                "colour-blind"
            } else {
                "usual"
            },
        );
        set(
            "data-motion",
            if REDUCE_MOTION.get() {
                "reduce"
            } else {
                "full"
            },
        );
        super::platform::boot::theme_applied(app().config.default_theme);
    });
}
