//! A tile's drawing, 100 units to a side.

use crate::engine::Direction;
use crate::modes::equation_match::{Edge, Tile};
use leptos::prelude::*;

/// The widest that a text may be: beside the letter, and on a line of its own.
const BESIDE_LETTER: i32 = 72;
const ALONE: i32 = 84;
/// The middles of the four lines of text.
const LINES: [i32; 4] = [16, 39, 61, 84];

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

/// Every edge is a level line of text, with a plug on its side.
#[component]
pub fn TileFace(
    tile: Tile,
    letter: char,
    /// The board's column.
    col: u8,
    /// Clockwise from the top.
    verdicts: Signal<[Option<Verdict>; 4]>,
) -> impl IntoView {
    let edge = |side| {
        let edge = tile.edge(side);
        (edge != Edge::Blank).then(|| view! { <EdgeText edge side col /> })
    };
    let marks = move || {
        let sides = Direction::ALL.into_iter().zip(verdicts.get());
        let mark = |(side, verdict)| Some(view! { <Mark verdict=verdict? side col /> });
        sides.filter_map(mark).collect_view()
    };
    view! {
        <svg viewBox="0 0 100 100" aria-hidden="true">
            <rect class="face" x="1.5" y="1.5" width="97" height="97" rx="6" />
            <text class="letter" x="11" y="22">{letter}</text>
            {Direction::ALL.map(edge)}
            {marks}
        </svg>
    }
}

/// Left and right swap lines from column to column, so that edges which meet read as one line.
fn line_of(side: Direction, col: u8) -> i32 {
    let turn = usize::from(col % 2);
    LINES[match side {
        Direction::Up => 0,
        Direction::Left => 1 + turn,
        Direction::Right => 2 - turn,
        Direction::Down => 3,
    }]
}

#[component]
fn EdgeText(edge: Edge, side: Direction, col: u8) -> impl IntoView {
    let (text, is_answer) = (edge.text(), matches!(edge, Edge::Answer { .. }));
    let natural: i32 = text.chars().map(|c| if c == ' ' { 2 } else { 10 }).sum();
    let room = if side == Direction::Up {
        BESIDE_LETTER
    } else {
        ALONE
    };
    let (width, y) = (natural.min(room), line_of(side, col));
    let (x, plug) = match side {
        Direction::Up => (50.max(23 + width / 2), "M38 0h24l-4 5H42z".into()),
        Direction::Down => (50, "M38 100h24l-4-5H42z".into()),
        Direction::Left => (10 + width / 2, format!("M0 {}l7 5v12l-7 5z", y - 11)),
        Direction::Right => (90 - width / 2, format!("M100 {}l-7 5v12l7 5z", y - 11)),
    };
    let pill = is_answer.then(|| {
        view! { <rect x=x - width / 2 - 3 y=y - 9 width=width + 6 height="18" rx="6" /> }
    });
    view! {
        <g class=if is_answer { "answer" } else { "equation" }>
            {pill}
            <path d=plug />
            <text x=x y=y + 6 textLength=width lengthAdjust="spacingAndGlyphs">{text}</text>
        </g>
    }
}

/// A tick or a cross on a disc, on the seam. Both its tiles draw it.
#[component]
fn Mark(verdict: Verdict, side: Direction, col: u8) -> impl IntoView {
    let (x, y) = match side {
        Direction::Up => (50, 0),
        Direction::Right => (100, line_of(side, col)),
        Direction::Down => (50, 100),
        Direction::Left => (0, line_of(side, col)),
    };
    let sign = match verdict {
        Verdict::Correct => "m-4 0 3 3 5-6",
        Verdict::Wrong => "m-3-3 6 6m0-6-6 6",
    };
    view! {
        <g class=verdict.id() transform=format!("translate({x} {y})")>
            <circle r="7" />
            <path d=sign />
        </g>
    }
}
