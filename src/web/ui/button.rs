//! Buttons, and links that look like them.
//!
//! Classes: `button` (add `primary`, `danger` or `quiet`), `tool` (icon over label), and
//! `icon-button` (the label is for screen readers).

use super::Icon;
use crate::web::browser::focus::{Focus, may_move};
use leptos::html;
use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(default = "button")] class: &'static str,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] icon: Option<&'static str>,
    /// The shortcut, as `aria-keyshortcuts` spells it.
    #[prop(optional)]
    keys: Option<&'static str>,
    /// A button that is not enabled keeps the focus, which `disabled` would throw away.
    #[prop(into, default = true.into())]
    enabled: Signal<bool>,
    #[prop(into, optional)] pressed: MaybeProp<bool>,
    /// Takes the focus when it appears.
    #[prop(optional)]
    autofocus: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    if autofocus {
        Effect::new(move || node_ref.focus_after_render());
    }
    view! {
        <button
            type="button"
            class=class
            node_ref=node_ref
            autofocus=autofocus && may_move()
            aria-keyshortcuts=keys
            aria-disabled=move || (!enabled.get()).then_some("true")
            aria-pressed=move || pressed.get().map(|pressed| pressed.to_string())
            on:click=move |_| {
                if enabled.get_untracked() {
                    on_press.run(());
                }
            }
        >
            {icon.map(|path| view! { <Icon path /> })}
            <span class="label">{label}</span>
        </button>
    }
}

#[component]
pub fn LinkButton(
    #[prop(default = "button")] class: &'static str,
    href: String,
    label: String,
    #[prop(optional)] icon: Option<&'static str>,
    /// Takes the focus when it appears.
    #[prop(optional)]
    autofocus: bool,
) -> impl IntoView {
    let node_ref = NodeRef::<html::A>::new();
    if autofocus {
        Effect::new(move || node_ref.focus_after_render());
    }
    view! {
        <a class=class href=href node_ref=node_ref autofocus=autofocus && may_move()>
            {icon.map(|path| view! { <Icon path /> })}
            <span class="label">{label}</span>
        </a>
    }
}
