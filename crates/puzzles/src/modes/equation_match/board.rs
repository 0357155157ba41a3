//! The puzzle, its limits, and its JSON and packed forms.

use super::{EdgeError, Error, Solution};
use crate::engine::equation::{
    Equation, EquationError, EquationJson, bounded, decode_signed, encode_signed,
};
use crate::engine::{Decoder, Direction, Encoder, Grid, Mode, Puzzle, Rules, within};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The tiles that a side may have.
pub const SIZES: RangeInclusive<u8> = 3..=5;
pub(super) const UNKNOWN: char = 'x';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    pub(super) fn statement(self) -> Option<Equation> {
        match self {
            Self::Blank => None,
            Self::Equation(equation) => Some(equation),
            Self::Answer { x } => Some(Equation::solved(x)),
        }
    }

    fn answer(x: i64) -> Result<Self, EquationError> {
        bounded('x', x).map(|x| Self::Answer { x })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "Json")]
pub struct EquationMatch {
    pub(super) size: u8,
    pub(super) tiles: Vec<Tile>,
}

impl EquationMatch {
    /// The tiles as dealt, row by row. A tile's index here is its name in a state or a solution.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Without them, every outer edge is a decoy.
    pub fn has_blanks(&self) -> bool {
        let is_blank = |tile: &Tile| {
            Direction::ALL
                .map(|side| tile.edge(side))
                .contains(&Edge::Blank)
        };
        self.tiles.iter().any(is_blank)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Json {
    size: i64,
    tiles: Vec<TileJson>,
}

#[derive(Serialize, Deserialize)]
struct TileJson {
    up: Option<EdgeJson>,
    right: Option<EdgeJson>,
    down: Option<EdgeJson>,
    left: Option<EdgeJson>,
}

#[derive(Serialize, Deserialize)]
struct EdgeJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    a: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    b: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    c: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    equation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<i64>,
}

fn read_edge(json: Option<EdgeJson>) -> Result<Edge, EdgeError> {
    let Some(EdgeJson {
        a,
        b,
        c,
        equation,
        x,
    }) = json
    else {
        return Ok(Edge::Blank);
    };
    match (EquationJson { a, b, c, equation }, x) {
        (fields, Some(x)) if fields == EquationJson::default() => Ok(Edge::answer(x)?),
        (_, Some(_)) => Err(EdgeError::Shape),
        (fields, None) => match fields.try_into() {
            Err(EquationError::Fields) => Err(EdgeError::Shape),
            equation => Ok(Edge::Equation(equation?)),
        },
    }
}

fn write_edge(edge: Edge) -> Option<EdgeJson> {
    let (EquationJson { a, b, c, equation }, x) = match edge {
        Edge::Blank => return None,
        Edge::Equation(equation) => (equation.into(), None),
        Edge::Answer { x } => (EquationJson::default(), Some(x)),
    };
    Some(EdgeJson {
        a,
        b,
        c,
        equation,
        x,
    })
}

impl From<EquationMatch> for Json {
    fn from(EquationMatch { size, tiles }: EquationMatch) -> Self {
        let write = |tile: Tile| TileJson {
            up: write_edge(tile.up),
            right: write_edge(tile.right),
            down: write_edge(tile.down),
            left: write_edge(tile.left),
        };
        Self {
            size: size.into(),
            tiles: tiles.into_iter().map(write).collect(),
        }
    }
}

const SIZE_RADIX: usize = 16;
const EDGE_KINDS: usize = 3;

fn pack_edge(edge: Edge, encoder: &mut Encoder) {
    match edge {
        Edge::Blank => encoder.put(0, EDGE_KINDS),
        Edge::Equation(equation) => {
            encoder.put(1, EDGE_KINDS);
            equation.encode(encoder);
        }
        Edge::Answer { x } => {
            encoder.put(2, EDGE_KINDS);
            encode_signed(encoder, x);
        }
    }
}

fn unpack_edge(decoder: &mut Decoder) -> Result<Edge, Error> {
    match decoder.take(EDGE_KINDS)? {
        0 => Ok(Edge::Blank),
        1 => Equation::decode(decoder).map(Edge::Equation),
        _ => Ok(Edge::answer(decode_signed(decoder)?)?),
    }
}

impl Puzzle for EquationMatch {
    const MODE: Mode = Mode::Match;
    const LETTER: char = 'M';
    type Proof = Solution;
    type Error = Error;
    type Json = Json;

    fn from_json(json: Json) -> Result<Self, Error> {
        let size = within(json.size, SIZES).map_err(Error::Size)?;
        let (grid, listed) = (Grid::square(size), json.tiles.len());
        if listed != grid.area() {
            return Err(Error::TileCount { size, listed });
        }
        let mut tiles = Vec::new();
        for (cell, tile) in grid.cells().zip(json.tiles) {
            let read =
                |side, edge| read_edge(edge).map_err(|cause| Error::Edge { cell, side, cause });
            tiles.push(Tile::new([
                read(Direction::Up, tile.up)?,
                read(Direction::Right, tile.right)?,
                read(Direction::Down, tile.down)?,
                read(Direction::Left, tile.left)?,
            ]));
        }
        Ok(Self { size, tiles })
    }

    fn encode(&self, encoder: &mut Encoder) {
        encoder.put(self.size.into(), SIZE_RADIX);
        for tile in &self.tiles {
            for side in Direction::ALL {
                pack_edge(tile.edge(side), encoder);
            }
        }
    }

    fn decode(decoder: &mut Decoder) -> Result<Self, Error> {
        let size = within(decoder.take(SIZE_RADIX)? as i64, SIZES).map_err(Error::Size)?;
        let mut tiles = Vec::new();
        for _ in 0..Grid::square(size).area() {
            let mut next = || unpack_edge(decoder);
            tiles.push(Tile::new([next()?, next()?, next()?, next()?]));
        }
        Ok(Self { size, tiles })
    }

    fn grid(&self) -> Grid {
        Grid::square(self.size)
    }

    fn accepts(&self, Solution { solution }: &Solution) -> bool {
        solution.len() == self.tiles.len()
            && self
                .start()
                .order
                .iter()
                .all(|tile| solution.contains(tile))
            && self.wrong_seams(solution).next().is_none()
    }
}
