//! The one warning that this browser may clear someone's work.

use crate::web::address::Routing;
use crate::web::browser::boot;
use crate::web::browser::timer::Timer;
use crate::web::locale::{Locale, t};
use crate::web::parts::export::ExportButton;
use crate::web::state::{Links, Storage};
use crate::web::ui::{Button, Dialog, Dialogs, icons};
use gridproof_store::backup::{EVICTION_NOTED, MADE};
use gridproof_store::progress::Store;
use leptos::html;
use leptos::prelude::*;

const READING_SECONDS: u32 = 8;

/// It waits until there is something to lose: a draft, a pack, a hand-in, or what `has_progress` says.
#[component]
pub fn EvictionNotice(#[prop(optional, into)] has_progress: Signal<bool>) -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let (is_shown, is_explaining) = (RwSignal::new(false), RwSignal::new(false));
    let reading = Reading {
        warning: NodeRef::new(),
        timer: Timer::new(),
        storage,
    };
    if storage.get(EVICTION_NOTED).is_none() {
        let is_safe = LocalResource::new(|| async { boot::is_storage_safe().await.is_truthy() });
        let has_work = Memo::new(move |_| has_progress.get() || storage.has_any(&MADE));
        Effect::new(move || {
            // Where nothing can be stored, a banner says so already.
            if is_safe.get() == Some(false) && has_work.get() && !untrack(|| storage.is_holding()) {
                is_shown.set(true);
                reading.count_down(READING_SECONDS);
            }
        });
    }
    let dialogs = expect_context::<Dialogs>();
    let can_install = expect_context::<Links>().routing() != Routing::Fragment;
    let warning = move || match can_install {
        true => t!(locale, "eviction-warning"),
        false => t!(locale, "eviction-warning-file"),
    };
    let dismiss = move || {
        is_shown.set(false);
        dialogs.focus_home();
    };
    view! {
        <Show when=move || is_shown.get()>
            <aside
                class="eviction"
                node_ref=reading.warning
                on:click:capture=move |_| reading.end()
            >
                <p>{warning()}</p>
                <div class="actions">
                    <Show when=move || can_install>
                        <Button
                            label=t!(locale, "install")
                            on_press=move || is_explaining.set(!boot::install())
                        />
                    </Show>
                    <ExportButton />
                    <Button
                        class="icon-button"
                        label=t!(locale, "dismiss")
                        icon=icons::CLOSE
                        on_press=dismiss
                    />
                </div>
            </aside>
        </Show>
        <Show when=move || is_explaining.get()>
            <Dialog heading=t!(locale, "install") on_close=move || is_explaining.set(false)>
                <p>{t!(locale, "install-how")}</p>
                <p>{t!(locale, "install-then")}</p>
            </Dialog>
        </Show>
    }
}

/// Being drawn is not being seen: the warning may be below the fold, or its screen may give way at once.
#[derive(Clone, Copy)]
struct Reading {
    warning: NodeRef<html::Aside>,
    timer: Timer,
    storage: Storage,
}

impl Reading {
    /// Only the seconds that it spends in sight count.
    fn count_down(self, seconds: u32) {
        let tick = move || match seconds - u32::from(self.is_in_sight()) {
            0 => self.end(),
            left => self.count_down(left),
        };
        self.timer.start(1000, tick);
    }

    fn is_in_sight(self) -> bool {
        let height = window().inner_height().ok().and_then(|it| it.as_f64());
        self.warning.get_untracked().is_some_and(|warning| {
            let place = warning.get_bounding_client_rect();
            let middle = place.top() + place.height() / 2.0;
            !document().hidden() && (1.0..height.unwrap_or(0.0)).contains(&middle)
        })
    }

    fn end(self) {
        self.timer.stop();
        _ = self.storage.set(EVICTION_NOTED, "true");
    }
}
