//! The host's sponsor slot, shown before a fresh puzzle in the maths modes.

use super::app;
use super::components::{Button, group, screen};
use super::platform::page;
use super::platform::timer::{self, Timer};
use crate::progress::saved_games::Saved;
use crate::web::prelude::*;

/// Holds a board back until Skip. The board, and so its clock, does not exist before then.
pub fn before(saved: &Saved, board: impl Fn() -> View + 'static) -> View {
    let config = app().config;
    let fresh = !saved.touched && saved.stats.elapsed_ms == 0;
    let waiting = RwSignal::new(config.ads && config.pre_game_ad && saved.mode.is_maths() && fresh);
    live(move || {
        if waiting.get() {
            slot(waiting)
        } else {
            untrack(&board)
        }
    })
}

fn slot(waiting: RwSignal<bool>) -> View {
    let (left, timer) = (
        RwSignal::new(app().config.ad_countdown_seconds),
        Timer::new(),
    );
    effect(move || {
        if let Some(next) = left.get().checked_sub(1) {
            timer.start(1000, move || left.set(next));
        }
    });
    let label = move || {
        if left.get() > 0 {
            format!("Skip in {}", left.get())
        } else {
            "Skip".into()
        }
    };
    let skip = Button::live("button primary", label)
        .enabled(move || left.get() == 0)
        .on_press(move || {
            waiting.set(false);
            timer::after_render(|| page::focus("h1"));
        });
    // Without `allow-same-origin` the frame has an origin of its own, and none of our storage.
    let frame = tag("iframe", "")
        .attr("title", "Sponsor")
        .attr("width", "300")
        .attr("height", "250")
        .attr(
            "sandbox",
            "allow-scripts allow-popups allow-popups-to-escape-sandbox",
        )
        .attr("src", "sponsor.html");
    screen(
        "narrow sponsor",
        "From our sponsor",
        [frame.view(), group("actions", [skip])],
    )
}
