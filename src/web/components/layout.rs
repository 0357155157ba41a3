//! Text, and the boxes that arrange it.

use crate::web::platform::boot;
use crate::web::prelude::*;

pub fn text(class: &str, words: &str) -> View {
    tag("p", class).text(words)
}

/// A `div` of one class.
pub fn group(class: &str, children: impl IntoIterator<Item = View>) -> View {
    tag("div", class).children(children)
}

/// A `div` of our own fixed markup, such as a picture. Never pass it a player's text.
pub fn markup(class: &str, html: &str) -> View {
    tag("div", class).markup(html)
}

/// An element whose changes a screen reader reads out.
pub fn status(name: &str, class: &str) -> Tag {
    tag(name, class).attr("role", "status")
}

/// A titled part of a screen.
pub fn section(heading: &str, body: impl IntoIterator<Item = View>) -> View {
    tag("section", "section")
        .child(tag("h2", "").text(heading))
        .children(body)
}

/// Labelled figures in a row.
pub fn figure_row(figures: &[(&str, String)]) -> View {
    let figure = |(label, value): &(&str, String)| {
        group("", [tag("dt", "").text(label), tag("dd", "").text(value)])
    };
    tag("dl", "figures").children(figures.iter().map(figure))
}

/// A name with a line of explanation under it.
pub fn described(name: &str, detail: &str) -> View {
    group("described", [text("name", name), text("detail", detail)])
}

/// The room that a board fills.
pub fn stage(board: View) -> Tag {
    let stage = tag("div", "stage").child(board);
    let element = stage.element().clone();
    effect(move || boot::measure_stage(&element));
    stage
}
