//! A game in a frame on someone else's page.

use super::PlayState;
use crate::web::browser::boot;
use crate::web::browser::events::use_window_event;
use crate::web::state::Links;
use crate::web::ui::set_if_changed;
use leptos::ev;
use leptos::prelude::*;

/// A reader may be long in coming to a frame, so there the clock waits for them.
pub fn use_is_attended(links: Links) -> ReadSignal<bool> {
    let is_attended = RwSignal::new(!links.is_embedded() || document().has_focus() == Ok(true));
    if links.is_embedded() {
        for name in ["pointerdown", "keydown", "focusin"] {
            let event = ev::Custom::<ev::Event>::new(name);
            use_window_event(event, move |_| set_if_changed(is_attended, true));
        }
    }
    is_attended.read_only()
}

/// Not of one that was won before the frame opened.
pub fn tell_parent_of_wins(play: PlayState) {
    let win = Memo::new(move |_| play.ending.get().filter(|it| it.won && it.recorded));
    Effect::new(move || {
        if let Some(win) = win
            .get()
            .filter(|_| play.links.is_embedded() && !play.is_reopened())
        {
            let (mode, code) = (play.info.mode.id(), play.code.get_value());
            let (seconds, mistakes) = (win.time_ms / 1000, win.mistakes);
            let daily = play
                .origin
                .day()
                .map_or("null".into(), |day| format!("\"{day}\""));
            boot::tell_parent(&format!(
                r#"{{"type":"win","mode":"{mode}","code":"{code}","daily":{daily},"seconds":{seconds},"mistakes":{mistakes}}}"#
            ));
        }
    });
}
