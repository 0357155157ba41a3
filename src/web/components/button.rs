//! Buttons, and links that look like them.

use super::icon;
use leptos::prelude::*;

/// Classes: `button` (add `primary`, `danger` or `quiet`), `tool` (icon over label), and
/// `icon-button` (the label is for screen readers).
#[must_use]
pub struct Button {
    class: &'static str,
    label: Signal<String>,
    icon: Option<&'static str>,
    keys: Option<&'static str>,
    enabled: Option<Signal<bool>>,
    pressed: Option<Signal<bool>>,
}

impl Button {
    pub fn new(class: &'static str, label: impl Into<Signal<String>>) -> Self {
        Self {
            class,
            label: label.into(),
            icon: None,
            keys: None,
            enabled: None,
            pressed: None,
        }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// The shortcut, as `aria-keyshortcuts` spells it.
    pub fn keys(self, keys: &'static str) -> Self {
        Self {
            keys: Some(keys),
            ..self
        }
    }

    /// A button that is not enabled keeps the focus, which `disabled` would throw away.
    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self {
            enabled: Some(Signal::derive(enabled)),
            ..self
        }
    }

    pub fn pressed(self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self {
            pressed: Some(Signal::derive(pressed)),
            ..self
        }
    }

    pub fn on_press(self, action: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(action))
    }

    fn build(self, action: Box<dyn Fn()>) -> AnyView {
        let Self {
            class,
            label,
            keys,
            enabled,
            pressed,
            ..
        } = self;
        let is_off = move || enabled.is_some_and(|enabled| !enabled.get());
        view! {
            <button
                type="button"
                class=class
                aria-keyshortcuts=keys
                aria-disabled=move || is_off().then_some("true")
                aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
                on:click=move |_| if !untrack(is_off) { action() }
            >
                {self.icon.map(icon)}
                <span class="label">{label}</span>
            </button>
        }
        .into_any()
    }
}

/// `href` is relative to the app's root, as in `levels/`.
pub fn link(
    class: &'static str,
    href: &str,
    picture: Option<&'static str>,
    label: &str,
) -> AnyView {
    view! {
        <a class=class href=href.to_owned()>
            {picture.map(icon)}
            <span class="label">{label.to_owned()}</span>
        </a>
    }
    .into_any()
}
