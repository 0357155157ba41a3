//! What the drawings share: their units, their frame and their lettering.

use crate::engine::{Cell, Mode};
use crate::web::locale::Locale;
use leptos::prelude::*;

/// The side of a cell.
pub const CELL: usize = 100;
/// Room for the outer half of a wall.
const MARGIN: usize = 6;

/// A cell's top left corner.
pub fn corner(cell: Cell) -> (usize, usize) {
    (usize::from(cell.col) * CELL, usize::from(cell.row) * CELL)
}

#[component]
pub fn Canvas(mode: Mode, width: usize, height: usize, children: Children) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let (width, height) = (width + 2 * MARGIN, height + 2 * MARGIN);
    view! {
        <svg
            class="drawing"
            viewBox=format!("-{MARGIN} -{MARGIN} {width} {height}")
            role="img"
            aria-label=locale.say(&mode)
        >
            {children()}
        </svg>
    }
}

#[component]
pub fn Lettering(
    /// `middle` centres it on `x`, and `bold` is for what the puzzle gives.
    #[prop(optional)]
    class: Option<&'static str>,
    x: usize,
    y: usize,
    size: usize,
    /// The width that it shrinks to fit.
    #[prop(optional)]
    within: Option<usize>,
    text: String,
) -> impl IntoView {
    let size = within.map_or(size, |width| {
        size.min(width * 100 / hundredths_of_em(&text).max(1))
    });
    view! { <text class=class x=x y=y font-size=size>{text}</text> }
}

/// A generous guess at the width of some digits and signs.
fn hundredths_of_em(text: &str) -> usize {
    text.chars().map(|c| if c == ' ' { 32 } else { 66 }).sum()
}
