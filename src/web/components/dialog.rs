//! Modal dialogs. One is open for as long as its view exists.

use super::{Button, group, icons, text};
use crate::web::app::{App, app};
use crate::web::platform::{page, timer};
use crate::web::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};

/// `close` must remove the view; Esc and the close button call it. The focus starts on the
/// element of class `primary`, and goes back to where it was.
pub fn dialog(
    heading: &str,
    close: impl Fn() + 'static,
    body: impl IntoIterator<Item = View>,
) -> View {
    build(heading, Callback::new(move |()| close()), all(body))
}

fn build(heading: &str, close: Callback<()>, body: View) -> View {
    let dialog = tag("dialog", "").attr("aria-label", heading);
    let (element, opener) = (dialog.element().clone(), document().active_element());
    let App {
        open_dialogs,
        first_opener,
        ..
    } = app();
    if !page::focus_is_in("dialog") {
        first_opener.set(opener.clone());
    }
    *open_dialogs.write() += 1;
    effect(move || {
        element
            .unchecked_ref::<HtmlDialogElement>()
            .show_modal()
            .ok();
        focus(element.query_selector("textarea, .primary").ok().flatten());
    });
    on_cleanup(move || {
        *open_dialogs.write() -= 1;
        timer::after_render(move || hand_back([opener, first_opener.get()]));
    });

    let dismiss = Button::new("icon-button", "Close").icon(icons::CLOSE);
    let header = tag("header", "").children([
        tag("h2", "").text(heading),
        dismiss.on_press(move || close.run(())),
    ]);
    dialog
        .on("close", move |_| close.run(()))
        .children([header, body])
}

/// An opener may have gone by now, with a dialog that this one replaced or a row that it deleted.
fn hand_back(openers: [Option<Element>; 2]) {
    for element in openers
        .into_iter()
        .chain([page::find("h1").map(Element::from)])
    {
        if !page::focus_is_in("body *") {
            focus(element);
        }
    }
}

fn focus(element: Option<Element>) {
    element.and_then(|element| element.unchecked_into::<HtmlElement>().focus().ok());
}

/// Asks, while `asking` is true, before doing something that can't be undone.
pub fn confirm(
    asking: RwSignal<bool>,
    heading: &str,
    detail: &str,
    verb: &'static str,
    action: impl Fn() + 'static,
) -> View {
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
