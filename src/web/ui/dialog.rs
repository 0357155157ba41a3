//! Modal dialogs. One is open for as long as its component exists.

use super::{Button, icons, lasting};
use crate::web::browser::focus;
use crate::web::browser::timer::after_render;
use crate::web::locale::{Locale, t};
use leptos::html;
use leptos::prelude::*;
use web_sys::Element;

/// The context that knows of every open dialog.
#[derive(Clone, Copy)]
pub struct Dialogs {
    open: RwSignal<usize>,
    /// What had the focus before any dialog did.
    first_opener: StoredValue<Option<Element>, LocalStorage>,
    /// The screen's heading, where the focus goes if every opener has gone.
    home: StoredValue<Option<Element>, LocalStorage>,
    /// What each dialog shows under its heading, since nothing behind it can be reached.
    notices: StoredValue<ViewFn>,
}

impl Dialogs {
    pub fn new() -> Self {
        Self {
            open: lasting(0),
            first_opener: StoredValue::new_local(None),
            home: StoredValue::new_local(None),
            notices: StoredValue::default(),
        }
    }

    pub fn any_open(self) -> bool {
        self.open.get() > 0
    }

    pub fn set_home(self, heading: Element) {
        self.home.set_value(Some(heading));
    }

    pub fn focus_home(self) {
        self.home.get_value().inspect(focus::give_to);
    }

    pub fn set_notices(self, notices: impl Into<ViewFn>) {
        self.notices.set_value(notices.into());
    }

    fn opened(self, opener: Option<Element>) {
        if self.first_opener.read_value().is_none() {
            self.first_opener.set_value(opener);
        }
        self.open.update(|open| *open += 1);
    }

    /// An opener may have gone, with a dialog that this one replaced or a row that it deleted.
    fn closed(self, opener: Option<Element>) {
        self.open.update(|open| *open -= 1);
        after_render(move || {
            let is_last = self.open.get_untracked() == 0;
            let first = self.first_opener.write_value().take_if(|_| is_last);
            for heir in [opener, first, self.home.get_value()].iter().flatten() {
                if focus::is_lost() {
                    focus::give_to(heir);
                }
            }
        });
    }
}

/// The focus starts on the control with `autofocus`, and goes back to where it was.
#[component]
pub fn Dialog(
    heading: String,
    /// Must remove the dialog. Escape and the close button call it.
    #[prop(into)]
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (locale, dialogs) = (expect_context::<Locale>(), expect_context::<Dialogs>());
    let opener = StoredValue::new_local(document().active_element());
    dialogs.opened(opener.get_value());
    on_cleanup(move || dialogs.closed(opener.try_get_value().flatten()));

    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = dialog.get() {
            dialog.show_modal().ok();
        }
    });
    view! {
        <dialog node_ref=dialog aria-label=heading.clone() on:close=move |_| on_close.run(())>
            <header>
                <h2>{heading.clone()}</h2>
                <Button
                    class="icon-button"
                    label=t!(locale, "close")
                    icon=icons::CLOSE
                    on_press=on_close
                />
            </header>
            {dialogs.notices.get_value().run()}
            {children()}
        </dialog>
    }
}

/// Asks before doing something that can't be undone.
#[component]
pub fn Confirm(
    heading: String,
    detail: String,
    verb: String,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let confirm = move || {
        on_confirm.run(());
        on_close.run(());
    };
    view! {
        <Dialog heading on_close>
            <p>{detail}</p>
            <div class="actions">
                <Button class="button danger" label=verb on_press=confirm />
                <Button
                    class="button primary"
                    label=t!(locale, "cancel")
                    autofocus=true
                    on_press=on_close
                />
            </div>
        </Dialog>
    }
}
