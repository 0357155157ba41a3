//! What moves do, and how seams are judged.

use super::{Edge, EquationMatch, Move, Solution, Swap};
use crate::engine::{Cell, Coach, Direction, Grid, Puzzle, Rules, Status, letter};
use gridproof_text::{Message, msg};

/// The tiles as they lie, and what the player has noted on them. A note goes where its tile goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The tile on each cell, row by row.
    pub order: Vec<u8>,
    /// A bit for each tile.
    pins: u32,
    jots: Vec<(u8, Direction, i64)>,
}

impl Table {
    pub fn is_pinned(&self, tile: u8) -> bool {
        self.pins >> tile & 1 == 1
    }

    /// What the player takes for the answer of this edge's equation.
    pub fn jot(&self, tile: u8, side: Direction) -> Option<i64> {
        let mut jots = self.jots.iter();
        jots.find_map(|it| ((it.0, it.1) == (tile, side)).then_some(it.2))
    }

    pub fn cell_of(&self, tile: u8) -> usize {
        self.order.iter().position(|&it| it == tile).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Foul {
    OffBoard,
    SameTile,
    NoEquation,
}

/// Twice the index of the cell to a seam's left, or one more than twice that of the cell above.
pub(super) fn seam(grid: Grid, cell: Cell, side: Direction) -> Option<usize> {
    let first = cell.min(grid.step(cell, side)?);
    Some(2 * grid.index(first) + usize::from(matches!(side, Direction::Up | Direction::Down)))
}

impl EquationMatch {
    /// The index by which Check names the seam on this side of a cell, or `None` at the rim. The
    /// two cells that share a seam get the same index.
    pub fn seam(&self, cell: Cell, side: Direction) -> Option<usize> {
        seam(self.grid(), cell, side)
    }

    pub(super) fn wrong_seams(&self, order: &[u8]) -> impl Iterator<Item = usize> {
        let grid = self.grid();
        let edge = move |cell, side| self.tiles[usize::from(order[grid.index(cell)])].edge(side);
        grid.cells()
            .flat_map(|cell| [(cell, Direction::Right), (cell, Direction::Down)])
            .filter(move |&(cell, side)| {
                grid.step(cell, side)
                    .is_some_and(|next| !edge(cell, side).matches(edge(next, side.opposite())))
            })
            .filter_map(|(cell, side)| self.seam(cell, side))
    }
}

impl Rules for EquationMatch {
    type State = Table;
    type Move = Move;
    type Foul = Foul;

    fn start(&self) -> Table {
        Table {
            order: (0..self.tiles.len() as u8).collect(),
            pins: 0,
            jots: Vec::new(),
        }
    }

    fn apply(&self, table: &Table, mv: &Move) -> Result<Table, Foul> {
        let tile_at = |index: u8| self.tiles.get(usize::from(index)).ok_or(Foul::OffBoard);
        let mut table = table.clone();
        match *mv {
            Swap(one, other) => {
                tile_at(one.max(other))?;
                if one == other {
                    return Err(Foul::SameTile);
                }
                let [one, other] = [one, other].map(usize::from);
                table.order.swap(one, other);
                // A pin stops only the player's hand. A hint moves the tile, and the pin falls out.
                table.pins &= !(1 << table.order[one] | 1 << table.order[other]);
            }
            Move::Pin(tile) => {
                tile_at(tile)?;
                table.pins ^= 1 << tile;
            }
            Move::Jot(tile, side, answer) => {
                if !matches!(tile_at(tile)?.edge(side), Edge::Equation(_)) {
                    return Err(Foul::NoEquation);
                }
                table.jots.retain(|it| (it.0, it.1) != (tile, side));
                table.jots.extend(answer.map(|answer| (tile, side, answer)));
            }
        }
        Ok(table)
    }

    fn tell(&self, mv: &Move) -> Option<Message> {
        Some(match *mv {
            Swap(one, other) => {
                let [one, other] = [one, other].map(|cell| self.grid().cell(cell.into()));
                msg!("told-swap", one, other)
            }
            Move::Pin(tile) => msg!("match-told-pin", letter = letter(tile.into())),
            Move::Jot(tile, ..) => msg!("match-told-jot", letter = letter(tile.into())),
        })
    }

    fn status(&self, Table { order, .. }: &Table) -> Status {
        match self.wrong_seams(order).next() {
            None => Status::Won,
            Some(_) => Status::Playing,
        }
    }
}

impl Coach for EquationMatch {
    const FAILED_CHECK_IS_A_MISTAKE: bool = true;

    /// Moving tiles about is how the puzzle is played, so no swap is a mistake. Nor is a note ever judged.
    fn is_mistake(&self, _: &Solution, _: &Move) -> bool {
        false
    }

    /// The equations that face an answer which is not theirs.
    fn clues_unmet(&self, Table { order, .. }: &Table) -> Vec<usize> {
        let (grid, mut clues) = (self.grid(), Vec::new());
        let tile = |cell| usize::from(order[grid.index(cell)]);
        for (cell, side) in grid
            .cells()
            .flat_map(|cell| Direction::ALL.map(|side| (cell, side)))
        {
            let own = self.tiles[tile(cell)].edge(side);
            let facing =
                (grid.step(cell, side)).map(|it| self.tiles[tile(it)].edge(side.opposite()));
            if let (Edge::Equation(_), Some(answer @ Edge::Answer { .. })) = (own, facing)
                && !own.matches(answer)
            {
                clues.push(4 * tile(cell) + side as usize);
            }
        }
        clues
    }

    fn wrong(&self, _: &Solution, Table { order, .. }: &Table) -> Vec<usize> {
        self.wrong_seams(order).collect()
    }

    fn hint(&self, proof: &Solution, table: &Table, focus: Option<usize>) -> Option<(Move, usize)> {
        let (from, home) = proof.misplaced(&table.order, focus)?;
        Some((Swap(from as u8, home as u8), home))
    }
}

impl Solution {
    /// Where a tile lies that is not at home, and its home: `focus`, if that cell lacks its tile.
    pub(super) fn misplaced(&self, order: &[u8], focus: Option<usize>) -> Option<(usize, usize)> {
        let mut cells = focus.into_iter().chain(0..order.len());
        let home = cells.find(|&cell| order.get(cell) != self.solution.get(cell))?;
        let from = order.iter().position(|&tile| tile == self.solution[home])?;
        Some((from, home))
    }
}
