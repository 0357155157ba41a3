//! The tiles, each an `<svg>` of 100 units a side, and the magnifier.

use super::HOW_TO_SWAP;
use super::input::{Input, letter};
use crate::engine::Direction;
use crate::modes::equation_match::{Edge, Swap};
use crate::web::boards::cells::{Cells, Look, every_place, looks, those};
use crate::web::prelude::*;

const SIDES: [&str; 4] = ["top", "right", "bottom", "left"];

pub fn board(input: Input) -> View {
    let (table, grid) = (input.live.table, input.live.table.grid);
    let cells = Cells {
        table,
        cursor: input.cursor,
        extent: grid,
        places: every_place(grid),
        look: looks(
            move || (0..grid.area()).map(|index| place(input, index)).collect(),
            move |index, place| look(input, index, place),
        ),
        press: Callback::new(move |(index, _)| input.pick(index)),
    };
    let carried = move || {
        let [x, y] = input.drag.offset.get();
        format!("{x}px {y}px")
    };
    let slide = move |way: i32| {
        let Swap(from, to) = input.slide.get().unwrap_or(Swap(0, 0));
        let (from, to) = (grid.cell(from.into()), grid.cell(to.into()));
        let percent = |from: u8, to: u8| 100 * way * (i32::from(from) - i32::from(to));
        format!(
            "{}% {}%",
            percent(from.col, to.col),
            percent(from.row, to.row)
        )
    };
    tag("div", "")
        .style("--carried", carried)
        .style("--sent", move || slide(1))
        .style("--displaced", move || slide(-1))
        .children([cells.view()])
}

/// All that can change in a cell.
#[derive(PartialEq)]
struct Place {
    dealt: u8,
    verdicts: [Option<bool>; 4],
    picked: bool,
    class: String,
}

fn place(input: Input, index: usize) -> Place {
    let (carry, slide) = (input.drag.carry.get(), input.slide.get());
    Place {
        dealt: input.live.with(|game| game.session.state()[index]),
        verdicts: Direction::ALL.map(|side| verdict(input, index, side)),
        picked: input.picked.get() == Some(index),
        class: those(&[
            (carry.is_some_and(|carry| carry.from == index), " carried"),
            (
                carry.is_some_and(|carry| carry.over == Some(index)),
                " landing",
            ),
            (
                slide.is_some_and(|swap| usize::from(swap.1) == index),
                " sent",
            ),
            (
                slide.is_some_and(|swap| usize::from(swap.0) == index),
                " displaced",
            ),
        ]),
    }
}

fn look(input: Input, index: usize, place: &Place) -> Look {
    let (name, cell) = (letter(place.dealt), input.live.table.grid.cell(index));
    let tile = input
        .live
        .peek(|game| game.session.puzzle().tiles()[usize::from(place.dealt)]);
    let mut label = format!("{}: tile {name}", cell.spoken());
    let mut html = format!(
        r#"<svg viewBox="0 0 100 100" aria-hidden="true"><rect class="face" x="1.5" y="1.5" width="97" height="97" rx="6"/><text class="letter" x="50" y="55">{name}</text>"#
    );
    for side in Direction::ALL {
        let edge = tile.edge(side);
        label += &format!(". {}: {}", SIDES[side as usize], edge.spoken());
        html += &draw_edge(edge, side);
        if let Some(right) = place.verdicts[side as usize] {
            label += if right { ", correct" } else { ", wrong" };
            html += &draw_verdict(right, side);
        }
    }
    Look {
        class: place.class.clone(),
        selected: place.picked,
        label,
        html: html + "</svg>",
    }
}

/// Whether the latest Check found this seam right, for as long as both its tiles stay put.
fn verdict(input: Input, index: usize, side: Direction) -> Option<bool> {
    let checked = input.coaching.checked.read();
    let (then, wrong) = checked.as_ref()?;
    input.live.with(|game| {
        let (board, now) = (game.session.puzzle(), game.session.state());
        let (grid, cell) = (board.grid(), board.grid().cell(index));
        let (other, seam) = (grid.index(grid.step(cell, side)?), board.seam(cell, side)?);
        (then[index] == now[index] && then[other] == now[other]).then(|| !wrong.contains(&seam))
    })
}

/// The length of an edge between its corners, and with one of them.
const BETWEEN_CORNERS: i32 = 52;
const WITH_CORNER: i32 = 71;

/// A long text spreads into the corner clockwise of it, so that no two can meet. Both sides read
/// upwards, so one tilt of the head serves for a whole seam.
fn draw_edge(edge: Edge, side: Direction) -> String {
    let text = edge.text();
    let natural: i32 = text.chars().map(|c| if c == ' ' { 2 } else { 10 }).sum();
    let width = natural.min(WITH_CORNER);
    let shift = (width - BETWEEN_CORNERS).max(0) / 2;
    let (turn, x, y) = match side {
        Direction::Up => (0, 50 + shift, 19),
        Direction::Right => (-90, 50 - shift, 93),
        Direction::Down => (0, 50 - shift, 93),
        Direction::Left => (-90, 50 + shift, 19),
    };
    let (class, pill) = match edge {
        Edge::Blank => return String::new(),
        Edge::Equation(_) => ("equation", String::new()),
        Edge::Answer { .. } => {
            let (left, top, length) = (x - width / 2 - 4, y - 15, width + 8);
            let pill =
                format!(r#"<rect x="{left}" y="{top}" width="{length}" height="18" rx="9"/>"#);
            ("answer", pill)
        }
    };
    format!(
        r#"<g class="{class}" transform="rotate({turn} 50 50)">{pill}<text x="{x}" y="{y}" textLength="{width}" lengthAdjust="spacingAndGlyphs">{text}</text></g>"#
    )
}

/// A line along the edge, and a tick or a cross inside it.
fn draw_verdict(right: bool, side: Direction) -> String {
    let (line, centre) = [
        ("M8 1H92", "50 31"),
        ("M99 8V92", "69 50"),
        ("M8 99H92", "50 69"),
        ("M1 8V92", "31 50"),
    ][side as usize];
    let (class, sign) = match right {
        true => ("correct", "m-5 0 3 4 7-8"),
        false => ("wrong", "m-4-4 8 8m0-8-8 8"),
    };
    format!(r#"<path class="{class}" d="{line}M{centre}{sign}"/>"#)
}

/// The picked or carried tile's edges, large and level. It has its own room, so it covers no tile.
pub fn magnifier(input: Input) -> View {
    let html = move || {
        let carried = input.drag.carry.get().map(|carry| carry.from);
        let Some(index) = carried.or(input.picked.get()) else {
            return format!(r#"<p class="note">{HOW_TO_SWAP}</p>"#);
        };
        input.live.with(|game| {
            let dealt = game.session.state()[index];
            let tile = game.session.puzzle().tiles()[usize::from(dealt)];
            let edge = |side: Direction| {
                let edge = tile.edge(side);
                let (class, text) = match edge {
                    Edge::Blank => ("blank", edge.spoken()),
                    Edge::Equation(_) => ("equation", edge.text()),
                    Edge::Answer { .. } => ("answer", edge.text()),
                };
                format!(r#"<span class="{class}">{text}</span>"#)
            };
            format!(
                "{}<b>{}</b>",
                Direction::ALL.map(edge).concat(),
                letter(dealt)
            )
        })
    };
    tag("div", "magnifier").live_markup(html)
}
