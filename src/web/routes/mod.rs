//! The screens and their addresses. `scripts/lib/routes.mjs` lists the same ones for the build.

mod daily;
mod editor;
mod leaderboard;
mod levels;
mod lobby;
mod picker;
mod play;
mod print;
mod settings;

use super::components::{link, screen, text};
use super::platform::page;
use crate::engine::Mode;
use crate::web::app;
use crate::web::platform::address::Address;
use crate::web::prelude::*;
use std::cell::Cell;

pub fn play_path(fragment: &str) -> String {
    format!("play/#{fragment}")
}

pub fn screens() -> View {
    let address = app().router.address;
    // A screen reader is told of a new screen by the focus arriving on its heading.
    let is_first = Cell::new(true);
    effect(move || {
        address.track();
        if !is_first.take() && page::find("dialog, .finish, main :focus").is_none() {
            page::focus("h1");
        }
    });
    live(move || {
        let Address { route, fragment } = address.get();
        app().notices.announce("");
        untrack(|| view_of(&route, fragment))
    })
}

fn view_of(name: &str, fragment: String) -> View {
    match (name, Mode::from_id(name)) {
        (_, Some(mode)) => picker::picker(mode),
        ("", _) if fragment.is_empty() => lobby::lobby(),
        ("", _) => play::open(fragment),
        ("play", _) => play::play(fragment),
        ("levels", _) => levels::levels(),
        ("editor", _) => editor::editor(fragment),
        ("leaderboard", _) => leaderboard::leaderboard(),
        ("print", _) => print::print(fragment),
        ("daily", _) => daily::archive(),
        ("settings", _) => settings::settings(),
        _ => screen(
            "narrow",
            "Page not found",
            [
                text("", "There is no screen at this address."),
                link("button primary", "./", None, "Go to the lobby"),
            ],
        ),
    }
}
