//! A Chain Reaction in the making. Any start and target are well formed, so it is stored as its code.

use super::Design;
use crate::engine::{BadBoard, Cell, Grid, code, within};
use crate::modes::chain::{Chain, SIZES};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Trays(pub Chain);

impl TryFrom<String> for Trays {
    type Error = BadBoard;

    fn try_from(board: String) -> Result<Self, BadBoard> {
        code::decode(&board).map(Self)
    }
}

impl From<Trays> for String {
    fn from(trays: Trays) -> Self {
        code::encode(&trays.0)
    }
}

impl Trays {
    /// `change` hears each cell with its start and target, which are 0 where the grid has grown.
    fn repaint(&mut self, grid: Grid, change: &dyn Fn(Cell, [u8; 2]) -> [u8; 2]) {
        let layers = self.0.layers();
        self.0 = Chain::painted(grid, &|cell| {
            change(cell, layers.map(|layer| layer.at(cell)))
        });
    }

    /// A target that is still a copy of the start stays one, ready to be tapped.
    pub fn paint(&mut self, at: Cell, on_target: bool, count: u8) {
        let [start, target] = self.0.layers();
        self.repaint(start.grid(), &|cell, counts| match on_target {
            _ if cell != at => counts,
            true => [counts[0], count],
            false if start == target => [count; 2],
            false => [count, counts[1]],
        });
    }

    pub fn tap(&mut self, at: Cell) {
        let after = self.0.target().tap(at);
        self.repaint(after.grid(), &|cell, [start, _]| [start, after.at(cell)]);
    }

    pub fn copy_start(&mut self) {
        self.repaint(self.0.grid(), &|_, [start, _]| [start; 2]);
    }

    pub fn resize(&mut self, grid: Grid) -> Result<(), BadBoard> {
        within("the number of columns", grid.cols.into(), SIZES)?;
        within("the number of rows", grid.rows.into(), SIZES)?;
        self.repaint(grid, &|_, counts| counts);
        Ok(())
    }
}

impl Design for Trays {
    type Puzzle = Chain;
    const LOADS: &'static str = "A Chain Reaction link or code, or Board JSON";
    const UNFIT: &'static str = "not finished";

    fn blank() -> Self {
        Self(Chain::painted(Grid::square(4), &|_| [0; 2]))
    }

    fn of(chain: &Chain) -> Self {
        Self(chain.clone())
    }

    fn is_sound(&self) -> bool {
        true
    }

    fn puzzle(&self) -> Result<Chain, BadBoard> {
        match self.0.layers() {
            [start, target] if start == target => Err("the target is the same as the start".into()),
            _ => Ok(self.0.clone()),
        }
    }
}
