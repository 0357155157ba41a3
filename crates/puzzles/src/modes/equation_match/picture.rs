//! Equation Match as a picture, and each tile's face: four wedges round its letter.

use super::{Edge, EquationMatch, Setting, Solution, Tile};
use crate::engine::equation::signed;
use crate::engine::picture::{CELL, Lettering, Look, Picture, Pictured, in_cell};
use crate::engine::{Cell, Direction, Puzzle, letter};
use gridproof_text::Signs;

/// The width in pixels of a board on a phone, which a still picture is set for.
pub const PHONE: u32 = 348;
const JOT_SIZE: f32 = 19.0;
/// The top wedge. On screen it leaves a gap between tiles, and has half of each round corner.
const WEDGE: &str = "M50 50 2.7 2.7Q4 1.4 6 1.4H94q2 0 3.3 1.3z";
const PAPER_WEDGE: &str = "M50 50 0 0h100z";

impl Pictured for EquationMatch {
    fn picture(&self, answer: Option<&Solution>, look: &Look) -> Picture {
        laid_out(self, answer, look, None)
    }
}

/// On paper the tiles are to be cut out. A tile's letter names it in the answer, and the number of
/// its `set` marks its lower corner.
pub(super) fn laid_out(
    board: &EquationMatch,
    answer: Option<&Solution>,
    look: &Look,
    set: Option<usize>,
) -> Picture {
    let (setting, wedge) = match look.paper {
        Some(_) => (Setting::new(board, true), PAPER_WEDGE),
        None => (Setting::on_screen(board, PHONE), WEDGE),
    };
    let mark = set.map_or_else(String::new, |number| set_mark(number, setting));
    let tile = |(index, cell): (usize, Cell)| {
        let dealt = answer.map_or(index, |proof| proof.solution[index].into());
        let (tile, name) = (board.tiles()[dealt], letter(dealt));
        in_cell(
            cell,
            &(drawn(tile, name, [None; 4], setting, look.signs, wedge) + &mark),
        )
    };
    let mut body = String::from_iter(board.grid().cells().enumerate().map(tile));
    let side = usize::from(board.grid().cols) * CELL;
    if look.paper.is_some() {
        body += &cuts(side, if answer.is_some() { "none" } else { "5 3" });
    }
    let smallest = setting.smallest as usize;
    let mut picture = Picture::new(EquationMatch::MODE, look, (side, side), smallest, &body);
    if look.paper.is_none() {
        let least = setting.least_side();
        picture.svg = picture.framed(&format!(r#"width="{least}" height="{least}""#), "");
    }
    picture
}

/// The lines between the tiles.
pub(super) fn cuts(side: usize, dashes: &str) -> String {
    let cut = |at| format!("M0 {at}h{side}M{at} 0v{side}");
    let cuts = String::from_iter((0..=side).step_by(CELL).map(cut));
    format!(r#"<path class="thin" stroke-dasharray="{dashes}" d="{cuts}"/>"#)
}

/// White on black, so that nobody takes it for part of an equation.
fn set_mark(number: usize, setting: Setting) -> String {
    let lettering = Lettering::new("middle set", setting.size() as usize).within(16);
    let tab = r#"<path d="M100 86v14H82V90q0-4 4-4z"/>"#;
    tab.to_owned() + &lettering.at(91, 98, &number.to_string())
}

/// A tile on screen. A jot takes the place of its equation; they go clockwise from the top.
pub fn face(
    tile: Tile,
    name: char,
    jots: [Option<i64>; 4],
    setting: Setting,
    signs: &Signs,
) -> String {
    drawn(tile, name, jots, setting, signs, WEDGE)
}

fn drawn(
    tile: Tile,
    name: char,
    jots: [Option<i64>; 4],
    setting: Setting,
    signs: &Signs,
    wedge: &str,
) -> String {
    let mut svg = String::from(r#"<g class="tile">"#);
    for side in Direction::ALL {
        let (edge, turn) = (tile.edge(side), 90 * side as u32);
        let (class, label) = match (edge, jots[side as usize]) {
            (Edge::Blank, _) => ("blank", None),
            (_, Some(jot)) => (
                "jot",
                Some(setting.fit(&signed(jot), side, false, JOT_SIZE)),
            ),
            (Edge::Equation(_), _) => ("equation", Some(setting.label(edge, side))),
            (Edge::Answer { .. }, _) => ("answer", Some(setting.label(edge, side))),
        };
        let label = label.map_or_else(String::new, |label| label.draw(signs));
        svg += &format!(
            r#"<g class="{class}"><path class="wedge" transform="rotate({turn} 50 50)" d="{wedge}"/>{label}</g>"#
        );
    }
    let size = setting.size();
    let (radius, y) = (size * 0.58, 50.0 + size * 0.36);
    svg + &format!(
        r#"<circle class="hub" cx="50" cy="50" r="{radius}"/><text class="letter middle bold" x="50" y="{y}" font-size="{size}">{name}</text></g>"#
    )
}
