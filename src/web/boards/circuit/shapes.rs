//! Path data for the drawing. A cell is 100 units wide, so every number is whole.

use crate::engine::{Cell, Grid};
use crate::modes::circuit::{MAX_PAIRS, direction};

pub const CELL: i32 = 100;
/// The margin of board around the cells.
pub const RIM: i32 = 14;
/// How far before a cell's centre a trace starts to turn, in tenths of a cell.
const BEND: i32 = 3;
/// How much shorter a rounded corner is than a square one, rounded up.
const BEND_SAVES: usize = 12;

/// Each pair's name, and its glyph about the origin.
pub const GLYPHS: [(&str, &str); MAX_PAIRS as usize] = [
    ("Circle", "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0"),
    ("Triangle", "M0-19L18 12H-18z"),
    ("Square", "M-14-14h28v28h-28z"),
    (
        "Star",
        "M0-21l6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z",
    ),
    ("Plus", "M-5-18h10v13h13v10h-13v13h-10v-13h-13v-10h13z"),
    ("Diamond", "M0-21L15 0 0 21-15 0z"),
    ("Heart", "M0 18C-34-6-10-26 0-9 10-26 34-6 0 18z"),
    ("Moon", "M6-17A18 18 0 1 0 17 7 15 15 0 0 1 6-17z"),
    ("Bars", "M-16-13h32v9h-32zm0 17h32v9h-32z"),
    ("Hourglass", "M-14-16h28L3 0l11 16h-28L-3 0z"),
    (
        "Arch",
        "M-17 14V0a17 17 0 0 1 34 0v14H7V0A7 7 0 0 0-7 0v14z",
    ),
    (
        "Drop",
        "M0-21C8-9 14-3 14 5a14 14 0 0 1-28 0c0-8 6-14 14-26z",
    ),
];

pub fn centre(cell: Cell) -> (i32, i32) {
    let middle = |index: u8| i32::from(index) * CELL + CELL / 2;
    (middle(cell.col), middle(cell.row))
}

/// The width and height of the drawing, rim and all.
pub fn extent(grid: Grid) -> (i32, i32) {
    let side = |cells: u8| i32::from(cells) * CELL + 2 * RIM;
    (side(grid.cols), side(grid.rows))
}

pub fn view_box(grid: Grid) -> String {
    let (width, height) = extent(grid);
    format!("-{RIM} -{RIM} {width} {height}")
}

fn turns(three: &[Cell]) -> bool {
    direction(three[0], three[1]) != direction(three[1], three[2])
}

/// A line through neighbouring cells, with its corners rounded.
pub fn trace(cells: &[Cell]) -> String {
    let [first, .., last] = cells else {
        return String::new();
    };
    let point = |(x, y): (i32, i32)| format!("{x} {y}");
    let mut data = format!("M{}", point(centre(*first)));
    for three in cells.windows(3).filter(|three| turns(three)) {
        let (x, y) = centre(three[1]);
        let toward = |cell| {
            let (to_x, to_y) = centre(cell);
            point((x + (to_x - x) * BEND / 10, y + (to_y - y) * BEND / 10))
        };
        data += &format!("L{}Q{x} {y} {}", toward(three[0]), toward(three[2]));
    }
    data + "L" + &point(centre(*last))
}

/// The length of `trace`, so that a dash can grow along it.
pub fn trace_length(cells: &[Cell]) -> usize {
    let corners = cells.windows(3).filter(|three| turns(three)).count();
    cells.len().saturating_sub(1) * CELL as usize - corners * BEND_SAVES
}

/// One shape, given in relative commands, at the centre of each cell.
pub fn stamped(cells: &mut dyn Iterator<Item = Cell>, shape: &str) -> String {
    let stamp = |(x, y)| format!("M{x} {y}{shape}");
    cells.map(centre).map(stamp).collect()
}
