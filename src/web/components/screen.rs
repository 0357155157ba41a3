//! The frame of every screen but the board.

use super::{icons, link};
use crate::web::app;
use crate::web::prelude::*;

/// Names the tab and its entry in the history.
pub fn set_title(name: &str) {
    app().title.set(format!("{name} · Gridproof"));
}

/// A screen's heading, which takes the focus when the screen opens.
pub fn heading(words: &str) -> View {
    tag("h1", "").attr("tabindex", "-1").text(words)
}

pub fn back_to_lobby() -> View {
    link("icon-button", "./", Some(icons::BACK), "Lobby")
}

/// A titled screen with a way back to the lobby.
pub fn screen(class: &str, name: &str, body: impl IntoIterator<Item = View>) -> View {
    frame(class, name).children(body)
}

fn frame(class: &str, name: &str) -> Tag {
    set_title(name);
    let header = tag("header", "screen-head").children([back_to_lobby(), heading(name)]);
    tag("main", &format!("screen {class}")).child(header)
}
