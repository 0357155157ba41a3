//! The puzzle, its limits, and its JSON and packed forms.

use super::Solution;
use crate::engine::equation::{Equation, bounded, pack_signed, unpack_signed};
use crate::engine::{
    BadBoard, Direction, Grid, Mode, Packer, Puzzle, Rules, Status, Unpacker, within,
};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The tiles that a side may have.
pub const SIZES: RangeInclusive<u8> = 3..=5;
const UNKNOWN: char = 'x';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Edge {
    Blank,
    Equation(Equation),
    Answer { x: i64 },
}

impl Edge {
    /// Whether one is an equation and the other its answer.
    pub fn matches(self, other: Self) -> bool {
        match (self, other) {
            (Self::Equation(equation), Self::Answer { x })
            | (Self::Answer { x }, Self::Equation(equation)) => equation.answer() == Some(x),
            _ => false,
        }
    }

    /// `4x + 9 = 5`, `x = −1`, or nothing for a blank.
    pub fn text(self) -> String {
        self.statement()
            .map_or_else(String::new, |statement| statement.text(UNKNOWN))
    }

    pub fn spoken(self) -> String {
        self.statement()
            .map_or_else(|| "blank".into(), |statement| statement.spoken(UNKNOWN))
    }

    fn statement(self) -> Option<Equation> {
        match self {
            Self::Blank => None,
            Self::Equation(equation) => Some(equation),
            Self::Answer { x } => Some(Equation::solved(x)),
        }
    }

    fn answer(x: i64) -> Result<Self, BadBoard> {
        bounded("x", x).map(|x| Self::Answer { x })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tile {
    up: Edge,
    right: Edge,
    down: Edge,
    left: Edge,
}

impl Tile {
    /// The edges go clockwise from the top, as `Direction::ALL` does.
    pub(super) fn new([up, right, down, left]: [Edge; 4]) -> Self {
        Self {
            up,
            right,
            down,
            left,
        }
    }

    pub fn edge(&self, side: Direction) -> Edge {
        *[&self.up, &self.right, &self.down, &self.left][side as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Json")]
pub struct EquationMatch {
    pub(super) size: u8,
    pub(super) tiles: Vec<Tile>,
}

impl EquationMatch {
    pub fn grid(&self) -> Grid {
        Grid::square(self.size)
    }

    /// The tiles as dealt, row by row. A tile's index here is its name in a state or a solution.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }
}

#[derive(Deserialize)]
struct Json {
    size: i64,
    tiles: Vec<TileJson>,
}

#[derive(Deserialize)]
struct TileJson {
    up: Option<EdgeJson>,
    right: Option<EdgeJson>,
    down: Option<EdgeJson>,
    left: Option<EdgeJson>,
}

#[derive(Deserialize)]
struct EdgeJson {
    a: Option<i64>,
    b: Option<i64>,
    c: Option<i64>,
    x: Option<i64>,
}

fn read_edge(json: Option<EdgeJson>) -> Result<Edge, BadBoard> {
    match json.map(|edge| (edge.a, edge.b, edge.c, edge.x)) {
        None => Ok(Edge::Blank),
        Some((Some(a), Some(b), Some(c), None)) => Equation::new(a, b, c).map(Edge::Equation),
        Some((None, None, None, Some(x))) => Edge::answer(x),
        Some(_) => Err("an edge must be null, an equation {a,b,c} or an answer {x}".into()),
    }
}

impl TryFrom<Json> for EquationMatch {
    type Error = BadBoard;

    fn try_from(json: Json) -> Result<Self, BadBoard> {
        let size = within("the size", json.size, SIZES)?;
        let grid = Grid::square(size);
        let (listed, area) = (json.tiles.len(), grid.area());
        if listed != area {
            return Err(format!("a {size}×{size} board needs {area} tiles, not {listed}").into());
        }
        let mut tiles = Vec::new();
        for (cell, tile) in grid.cells().zip(json.tiles) {
            let read = |side: &str, edge| {
                read_edge(edge)
                    .map_err(|cause| format!("in “{side}” of the tile at {cell}, {cause}"))
            };
            tiles.push(Tile::new([
                read("up", tile.up)?,
                read("right", tile.right)?,
                read("down", tile.down)?,
                read("left", tile.left)?,
            ]));
        }
        Ok(Self { size, tiles })
    }
}

const SIZE_RADIX: usize = 16;
const EDGE_KINDS: usize = 3;

fn pack_edge(edge: Edge, packer: &mut Packer) {
    match edge {
        Edge::Blank => packer.put(0, EDGE_KINDS),
        Edge::Equation(equation) => {
            packer.put(1, EDGE_KINDS);
            equation.pack(packer);
        }
        Edge::Answer { x } => {
            packer.put(2, EDGE_KINDS);
            pack_signed(packer, x);
        }
    }
}

fn unpack_edge(unpacker: &mut Unpacker) -> Result<Edge, BadBoard> {
    match unpacker.take(EDGE_KINDS)? {
        0 => Ok(Edge::Blank),
        1 => Equation::unpack(unpacker).map(Edge::Equation),
        _ => Edge::answer(unpack_signed(unpacker)?),
    }
}

impl Puzzle for EquationMatch {
    const MODE: Mode = Mode::Match;
    type Proof = Solution;

    fn pack(&self, packer: &mut Packer) {
        packer.put(self.size.into(), SIZE_RADIX);
        for tile in &self.tiles {
            for side in Direction::ALL {
                pack_edge(tile.edge(side), packer);
            }
        }
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Self, BadBoard> {
        let size = within("the size", unpacker.take(SIZE_RADIX)? as i64, SIZES)?;
        let mut tiles = Vec::new();
        for _ in 0..Grid::square(size).area() {
            let mut next = || unpack_edge(unpacker);
            tiles.push(Tile::new([next()?, next()?, next()?, next()?]));
        }
        Ok(Self { size, tiles })
    }

    fn accepts(&self, Solution { solution }: &Solution) -> bool {
        solution.len() == self.tiles.len()
            && self.start().iter().all(|tile| solution.contains(tile))
            && self.status(solution) == Status::Won
    }
}
