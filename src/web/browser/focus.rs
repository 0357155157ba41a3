//! Where the keyboard's focus is.

use super::timer::after_render;
use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

pub fn give_to(element: &Element) {
    if may_move() {
        element.unchecked_ref::<HtmlElement>().focus().ok();
    }
}

/// An embedded board never takes the focus from the page around it.
pub fn may_move() -> bool {
    let is_embedded = || {
        document()
            .document_element()
            .is_some_and(|it| it.has_attribute("data-embedded"))
    };
    cfg!(feature = "site") || !is_embedded() || document().has_focus() == Ok(true)
}

/// Whether no control has the focus, as when the one that had it has gone.
pub fn is_lost() -> bool {
    document().active_element() == document().body().map(Element::from)
}

/// A button that a pointer presses leaves the focus on the board, so that Enter and Space go there
/// and do not press the button again. It is a handler for `mousedown`.
pub fn keep_off_buttons(event: MouseEvent) {
    let within = |element: &Element, kinds| element.closest(kinds).is_ok_and(|it| it.is_some());
    let pressed = event.target().and_then(|target| target.dyn_into().ok());
    if pressed.is_some_and(|it| within(&it, "button") && !within(&it, "dialog")) {
        event.prevent_default();
        if let Some(control) = document()
            .active_element()
            .filter(|it| within(it, "button, a, select"))
        {
            control.unchecked_ref::<HtmlElement>().blur().ok();
        }
    }
}

pub trait Focus: Copy {
    fn focus(self);

    /// For an element that the changes now under way will show.
    fn focus_after_render(self);

    /// Whether the focus is on the element or inside it.
    fn has_focus(self) -> bool;
}

impl<E: ElementType + 'static> Focus for NodeRef<E>
where
    E::Output: JsCast + Clone + AsRef<Element>,
{
    fn focus(self) {
        if let Some(element) = self.try_get_untracked().flatten() {
            give_to(element.as_ref());
        }
    }

    fn focus_after_render(self) {
        after_render(move || self.focus());
    }

    fn has_focus(self) -> bool {
        let focused = document().active_element();
        let element = self.try_get_untracked().flatten();
        element
            .is_some_and(|element| AsRef::<Element>::as_ref(&element).contains(focused.as_deref()))
    }
}
