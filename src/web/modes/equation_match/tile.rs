//! A tile's drawing, 100 units to a side.

use crate::engine::Direction;
use crate::modes::equation_match::{Edge, Tile};
use leptos::prelude::*;

/// The length of an edge between its corners, and with one of them.
const BETWEEN_CORNERS: i32 = 52;
const WITH_CORNER: i32 = 71;

/// What a Check found of a seam.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Correct,
    Wrong,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong => "wrong",
        }
    }
}

#[component]
pub fn TileFace(
    tile: Tile,
    letter: char,
    /// Clockwise from the top.
    verdicts: Signal<[Option<Verdict>; 4]>,
) -> impl IntoView {
    let edge = |side| {
        let edge = tile.edge(side);
        (edge != Edge::Blank).then(|| view! { <EdgeText edge side /> })
    };
    let marks = move || {
        let sides = Direction::ALL.into_iter().zip(verdicts.get());
        sides
            .filter_map(|(side, verdict)| verdict.map(|verdict| view! { <Mark verdict side /> }))
            .collect_view()
    };
    view! {
        <svg viewBox="0 0 100 100" aria-hidden="true">
            <rect class="face" x="1.5" y="1.5" width="97" height="97" rx="6" />
            <text class="letter" x="50" y="55">{letter}</text>
            {Direction::ALL.map(edge)}
            {marks}
        </svg>
    }
}

/// A long text spreads into the corner clockwise of it, so that no two can meet. Both sides read
/// upwards, so one tilt of the head serves for a whole seam.
#[component]
fn EdgeText(edge: Edge, side: Direction) -> impl IntoView {
    let (text, is_answer) = (edge.text(), matches!(edge, Edge::Answer { .. }));
    let natural: i32 = text.chars().map(|c| if c == ' ' { 2 } else { 10 }).sum();
    let width = natural.min(WITH_CORNER);
    let shift = (width - BETWEEN_CORNERS).max(0) / 2;
    let (turn, x, y) = match side {
        Direction::Up => (0, 50 + shift, 19),
        Direction::Right => (-90, 50 - shift, 93),
        Direction::Down => (0, 50 - shift, 93),
        Direction::Left => (-90, 50 + shift, 19),
    };
    let pill = is_answer.then(|| {
        view! { <rect x=x - width / 2 - 4 y=y - 15 width=width + 8 height="18" rx="9" /> }
    });
    view! {
        <g
            class=if is_answer { "answer" } else { "equation" }
            transform=format!("rotate({turn} 50 50)")
        >
            {pill}
            <text x=x y=y textLength=width lengthAdjust="spacingAndGlyphs">{text}</text>
        </g>
    }
}

/// A line along the edge, and a tick or a cross inside it.
#[component]
fn Mark(verdict: Verdict, side: Direction) -> impl IntoView {
    let (line, centre) = match side {
        Direction::Up => ("M8 1H92", "M50 31"),
        Direction::Right => ("M99 8V92", "M69 50"),
        Direction::Down => ("M8 99H92", "M50 69"),
        Direction::Left => ("M1 8V92", "M31 50"),
    };
    let sign = match verdict {
        Verdict::Correct => "m-5 0 3 4 7-8",
        Verdict::Wrong => "m-4-4 8 8m0-8-8 8",
    };
    view! { <path class=verdict.id() d=[line, centre, sign].concat() /> }
}
