//! The host's sponsor slot, shown before a fresh puzzle in the maths modes.

use crate::web::browser::boot;
use crate::web::browser::timer::Timer;
use crate::web::entries::Loading;
use crate::web::locale::{Locale, t};
use crate::web::state::{Host, Links};
use crate::web::ui::Button;
use crate::web::widgets::{Screen, once_loaded};
use gridproof_puzzles::modes::is_maths;
use gridproof_store::progress::saved_games::Saved;
use leptos::prelude::*;

const PAGE: &str = "sponsor.html";

/// If so, the board is held back until Skip. The board, and so its clock, does not exist before then.
pub fn is_due(saved: &Saved) -> bool {
    let config = expect_context::<Host>().config();
    let is_fresh = !saved.touched && saved.stats.elapsed_ms == 0;
    let is_embedded = expect_context::<Links>().is_embedded();
    config.ads && config.pre_game_ad && !is_embedded && is_maths(saved.mode) && is_fresh
}

pub fn slot(on_done: Callback<()>) -> AnyView {
    let (config, links) = (expect_context::<Host>().config(), expect_context::<Links>());
    let seconds = config.ad_countdown_seconds;
    let skip = move || {
        links.note_move();
        on_done.run(());
    };
    // Offline, the frame would show the browser's own error page.
    let is_there = move || -> Loading<bool> {
        Box::pin(async move {
            let is_there = boot::can_reach(PAGE).await.is_truthy();
            if !is_there {
                on_done.try_run(());
            }
            is_there
        })
    };
    once_loaded(is_there, move |is_there| {
        is_there
            .then(|| view! { <Slot seconds on_skip=skip /> })
            .into_any()
    })
}

#[component]
fn Slot(seconds: u32, #[prop(into)] on_skip: Callback<()>) -> impl IntoView {
    let (locale, left, timer) = (
        expect_context::<Locale>(),
        RwSignal::new(seconds),
        Timer::new(),
    );
    Effect::new(move || {
        if let Some(next) = left.get().checked_sub(1) {
            timer.start(1000, move || left.set(next));
        }
    });
    let label = move || match left.get() {
        0 => t!(locale, "sponsor-skip"),
        seconds => t!(locale, "sponsor-wait", seconds),
    };
    view! {
        <Screen
            class="narrow sponsor"
            name=t!(locale, "sponsor-heading")
            description=t!(locale, "app-tagline")
        >
            // Without `allow-same-origin` the frame has an origin of its own, and none of our storage.
            <iframe
                title=t!(locale, "sponsor")
                width="300"
                height="250"
                sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"
                src=PAGE
            ></iframe>
            <div class="actions">
                <Button
                    class="button primary"
                    label
                    enabled=move || left.get() == 0
                    on_press=on_skip
                />
            </div>
        </Screen>
    }
}
