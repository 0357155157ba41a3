//! Fits each edge's text into its wedge of a tile, which is 100 units to a side. Text is broken
//! into lines, turned or set smaller, and is never squeezed.

use super::{Edge, EquationMatch};
use crate::engine::picture::{Type, formula};
use crate::engine::{Direction, Puzzle};
use gridproof_text::Signs;

/// Text keeps this far from the tile's edge.
const RIM: f32 = 4.5;
/// From there: how far it is to where the diagonals cross, and to the tile's letter.
const TO_MIDDLE: f32 = 45.0;
const TO_LETTER: f32 = 36.5;
/// The longest line, which leaves the corners for marks.
const LONGEST: f32 = 60.0;
const FULL_SIZE: f32 = 13.5;
/// Where there are pixels to spare, labels are no larger than this, and have air round them.
const EASY_SIZE: f32 = 11.0;
/// One long equation makes the rest of its board no smaller than this.
const LEAST_SHARED: f32 = 9.0;
/// Smaller than this, level labels look lost on their tiles.
const LEAST_LEVEL: f32 = 8.5;
const LEAST_PIXELS: f32 = 11.0;
/// In ems.
const LINE: f32 = 0.75;
const FRACTION: f32 = 1.7;
const LEADING: f32 = 0.3;

fn type_of(size: f32) -> Type {
    Type {
        size,
        fraction: size,
        may_narrow: false,
    }
}

fn height(line: &str) -> f32 {
    if line.contains('/') { FRACTION } else { LINE }
}

/// How the labels of one board are set.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    /// Whether the equations at the sides run along their edges, which lets all be larger.
    turns: bool,
    /// The largest size that the tightest label can have.
    pub(super) smallest: f32,
    /// No label is set larger.
    largest: f32,
    cols: u8,
}

impl Setting {
    pub(super) fn new(board: &EquationMatch, turns: bool) -> Self {
        let mut setting = Self {
            turns,
            smallest: FULL_SIZE,
            largest: FULL_SIZE,
            cols: board.grid().cols,
        };
        for tile in board.tiles() {
            for side in Direction::ALL {
                if tile.edge(side) != Edge::Blank {
                    let size = setting.label(tile.edge(side), side).size;
                    setting.smallest = setting.smallest.min(size);
                }
            }
        }
        setting
    }

    /// Level, if a board this many pixels wide can be read so.
    pub fn on_screen(board: &EquationMatch, room: u32) -> Self {
        let level = Self::new(board, false);
        let setting = match level.least_side() <= room && level.smallest >= LEAST_LEVEL {
            true => level,
            false => Self::new(board, true),
        };
        let needed = setting.smallest * setting.least_side() as f32 / room.max(1) as f32;
        let largest = (needed + 0.1).clamp(EASY_SIZE, FULL_SIZE);
        Self { largest, ..setting }
    }

    /// The board's width in pixels at which every label can be read.
    pub fn least_side(self) -> u32 {
        (f32::from(self.cols) * 100.0 * LEAST_PIXELS / self.smallest).ceil() as u32
    }

    /// The size of the board's equations.
    pub(super) fn size(self) -> f32 {
        self.smallest.max(LEAST_SHARED).min(self.largest)
    }

    pub(super) fn label(self, edge: Edge, side: Direction) -> Label {
        let is_equation = matches!(edge, Edge::Equation(_));
        let wanted = self.size().max(if is_equation { 0.0 } else { EASY_SIZE });
        self.fit(&edge.text(), side, is_equation, wanted)
    }

    /// The first layout that is large enough, or else the largest.
    pub(super) fn fit(self, text: &str, side: Direction, is_equation: bool, wanted: f32) -> Label {
        let is_side = matches!(side, Direction::Left | Direction::Right);
        let layouts = match is_equation {
            true => [1, 2, 3, 4].map(|lines| (lines, self.turns)),
            false => [false, true, true, true].map(|turns| (1, turns)),
        };
        let mut best = Label::new(Vec::new(), side, false, 0.0);
        for (lines, turns) in layouts {
            let label = Label::new(broken(text, lines), side, turns && is_side, wanted);
            if label.size > best.size {
                best = label;
            }
            if best.size >= self.size() {
                break;
            }
        }
        best
    }
}

/// Two lines part at the equals sign. Only a long equation takes more, which part before signs.
fn broken(text: &str, lines: usize) -> Vec<String> {
    match (lines, text.split_once(" = ")) {
        (2, Some(("x", right))) => return vec!["x =".into(), right.into()],
        (2, Some((left, right))) => return vec![left.into(), format!("= {right}")],
        _ if lines == 1 || text.len() < 24 => return vec![text.into()],
        _ => {}
    }
    let (mut parts, mut line, mut depth) = (Vec::new(), String::new(), 0);
    for symbol in text.chars() {
        depth += i32::from(symbol == '(') - i32::from(symbol == ')');
        // Brackets may hold the top of a fraction.
        let may_part = line.ends_with(' ') && (depth == 0 || !text.contains('/'));
        if may_part && "+−×÷=".contains(symbol) && line.len() * (lines + 1) > text.len() {
            line.pop();
            parts.push(std::mem::take(&mut line));
        }
        line.push(symbol);
    }
    parts.push(line);
    parts
}

pub(super) struct Label {
    lines: Vec<String>,
    side: Direction,
    is_turned: bool,
    size: f32,
    /// In ems.
    width: f32,
    height: f32,
}

impl Label {
    /// As large as its wedge allows, up to `size`.
    fn new(lines: Vec<String>, side: Direction, is_turned: bool, mut size: f32) -> Self {
        let (mut widest, mut total, mut top) = (0.0_f32, -LEADING, 0.0);
        for line in &lines {
            widest = widest.max(type_of(1.0).width(line));
            total += height(line) + LEADING;
        }
        for line in &lines {
            let (width, bottom) = (type_of(1.0).width(line), top + height(line));
            // The line's corner that is nearest a diagonal: in from the edge, and along it.
            let (inward, along) = match side {
                Direction::Down => (total - top, width / 2.0),
                Direction::Left | Direction::Right if !is_turned => (
                    (widest + width) / 2.0,
                    (total / 2.0 - top).max(bottom - total / 2.0),
                ),
                _ => (bottom, width / 2.0),
            };
            size = size.min(TO_MIDDLE / (inward + along));
            size = size.min(TO_LETTER / inward).min(LONGEST / 2.0 / along);
            top = bottom + LEADING;
        }
        Self {
            lines,
            side,
            is_turned,
            // Lettering is written to a hundredth.
            size: (size * 100.0 + 0.01).floor() / 100.0,
            width: widest,
            height: total,
        }
    }

    pub(super) fn draw(&self, signs: &Signs) -> String {
        let (sizes, beside) = (type_of(self.size), RIM + self.width * self.size / 2.0);
        let total = self.height * self.size;
        // A turned label is the top one, with the tile turned under it.
        let (turn, x, mut top) = match (self.side, self.is_turned) {
            (Direction::Up, _) => (0, 50.0, RIM),
            (Direction::Down, _) => (0, 50.0, 100.0 - RIM - total),
            (Direction::Left, true) => (-90, 50.0, RIM),
            (Direction::Right, true) => (90, 50.0, RIM),
            (Direction::Left, false) => (0, beside, 50.0 - total / 2.0),
            (Direction::Right, false) => (0, 100.0 - beside, 50.0 - total / 2.0),
        };
        let mut svg = format!(r#"<g transform="rotate({turn} 50 50)">"#);
        for line in &self.lines {
            let (width, height) = (sizes.width(line), height(line) * self.size);
            let start = (x - width / 2.0, top + height / 2.0);
            svg += &formula(&signs.put_in(line.clone()), sizes, start, width);
            top += height + LEADING * self.size;
        }
        svg + "</g>"
    }
}
