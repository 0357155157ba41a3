//! The host's sponsor slot, shown before a fresh puzzle in the maths modes.

use crate::modes::is_maths;
use crate::progress::saved_games::Saved;
use crate::web::browser::timer::Timer;
use crate::web::locale::{Locale, t};
use crate::web::state::{Host, Links};
use crate::web::ui::Button;
use crate::web::widgets::Screen;
use leptos::prelude::*;

/// Holds a board back until Skip. The board, and so its clock, does not exist before then.
#[component]
pub fn Sponsored(saved: Saved, children: ChildrenFn) -> impl IntoView {
    let (config, links) = (expect_context::<Host>().config(), expect_context::<Links>());
    let is_fresh = !saved.touched && saved.stats.elapsed_ms == 0;
    let is_waiting =
        RwSignal::new(config.ads && config.pre_game_ad && is_maths(saved.mode) && is_fresh);
    let skip = move || {
        links.note_move();
        is_waiting.set(false);
    };
    let slot = move || view! { <Slot seconds=config.ad_countdown_seconds on_skip=skip /> };
    view! { <Show when=move || !is_waiting.get() fallback=slot>{children()}</Show> }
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
        <Screen class="narrow sponsor" name=t!(locale, "sponsor-heading") description=t!(locale, "app-tagline")>
            // Without `allow-same-origin` the frame has an origin of its own, and none of our storage.
            <iframe
                title=t!(locale, "sponsor")
                width="300"
                height="250"
                sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"
                src="sponsor.html"
            ></iframe>
            <div class="actions">
                <Button class="button primary" label enabled=move || left.get() == 0 on_press=on_skip />
            </div>
        </Screen>
    }
}
