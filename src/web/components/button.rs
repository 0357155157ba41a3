//! Buttons, and links that look like them.

use super::icon;
use crate::web::prelude::*;

/// Classes: `button` (add `primary`, `danger` or `quiet`), `tool` (icon over label), and
/// `icon-button` (the label is for screen readers).
#[must_use]
pub struct Button(Tag);

/// A button with nothing in it yet.
pub fn bare_button(class: &str) -> Tag {
    tag("button", class).attr("type", "button")
}

impl Button {
    pub fn new(class: &str, label: &str) -> Self {
        Self(bare_button(class).child(tag("span", "label").text(label)))
    }

    /// A button whose label changes.
    pub fn live(class: &str, label: impl Fn() -> String + 'static) -> Self {
        Self(bare_button(class).child(tag("span", "label").live_text(label)))
    }

    pub fn icon(self, path: &str) -> Self {
        icon(path).prepend_to(self.0.element());
        self
    }

    /// The shortcut, as `aria-keyshortcuts` spells it.
    pub fn keys(self, keys: &str) -> Self {
        Self(self.0.attr("aria-keyshortcuts", keys))
    }

    /// A button that is not enabled keeps the focus, which `disabled` would throw away.
    pub fn enabled(self, enabled: impl Fn() -> bool + 'static) -> Self {
        Self(self.0.flag("aria-disabled", move || !enabled()))
    }

    pub fn pressed(self, pressed: impl Fn() -> bool + 'static) -> Self {
        Self(self.0.state("aria-pressed", pressed))
    }

    pub fn on_press(self, action: impl Fn() + 'static) -> View {
        self.build(Thunk::of(action))
    }

    fn build(self, action: Thunk) -> View {
        let button = self.0.clone();
        let press = move |_| {
            if !button.element().has_attribute("aria-disabled") {
                action.call();
            }
        };
        self.0.on("click", press).view()
    }
}

/// `href` is relative to the app's root, as in `levels/`.
pub fn link(class: &str, href: &str, picture: Option<&str>, label: &str) -> View {
    let parts = [
        picture.map_or_else(nothing, icon),
        tag("span", "label").text(label),
    ];
    tag("a", class).attr("href", href).children(parts)
}
