//! Equation Match's hints: the one tile that a cell can take, and the equations that show it.
//!
//! A tile counts as settled only once reasoning has led to it, not because it lies at home by luck.

mod stages;

use super::deduce::FEW_TILES;
use super::solve::{Fits, TileSet};
use super::{EquationMatch, Reason, Solution, Swap};
use crate::engine::hint::{Hint, HintFor, Teach};
use crate::engine::{Direction, Puzzle, Session, bits};

impl Teach for EquationMatch {
    type Reason = Reason;

    fn teach(session: &Session<Self>, proof: &Solution, focus: usize) -> Option<HintFor<Self>> {
        let (board, order) = (session.puzzle(), &session.state().order);
        let (from, unsolved) = proof.misplaced(order, Some(focus))?;
        let (grid, fits) = (board.grid(), board.fits());
        let mut scene = Scene {
            board,
            fits,
            order,
            settled: 0,
        };
        // A reveal settles a tile too, so when reasoning stops, those at home are taken on trust.
        let at_home = |cell: usize| order[cell] == proof.solution[cell];
        let found = loop {
            let open = || (0..order.len()).filter(|&cell| !scene.is_settled(cell));
            let certain = || open().filter_map(|cell| scene.argue(cell));
            if let Some(found) = certain().find(|found| at_home(found.cell)) {
                scene.settled |= 1 << found.cell;
                continue;
            }
            let distance = |cell| grid.cell(cell).distance(grid.cell(focus));
            let best = certain().min_by_key(|found| {
                let is_long = !board.has_blanks() && found.dead_ends.len() >= FEW_TILES as usize;
                (
                    found.looks_ahead(),
                    is_long,
                    found.sides.len(),
                    distance(found.cell),
                )
            });
            match open().find(|&cell| at_home(cell)) {
                Some(cell) if best.is_none() => scene.settled |= 1 << cell,
                _ => break best,
            }
        };
        let (stages, swap, cell) = match found {
            Some(found) => (
                scene.stages(&found),
                Swap(scene.cell_of(found.tile) as u8, found.cell as u8),
                found.cell,
            ),
            None => (
                scene.reveal(from, unsolved),
                Swap(from as u8, unsolved as u8),
                unsolved,
            ),
        };
        Some(Hint {
            stages,
            moves: vec![swap],
            cell,
            back: 0,
        })
    }
}

struct Scene<'a> {
    board: &'a EquationMatch,
    fits: Fits,
    order: &'a [u8],
    /// One bit for each cell whose tile is known to be right.
    settled: u32,
}

/// Why only `tile` can go on `cell`.
struct Argument {
    cell: usize,
    tile: usize,
    /// The sides whose settled neighbours it relies on.
    sides: Vec<Direction>,
    /// Other tiles that match those, each with the side on which no tile could then follow.
    dead_ends: Vec<(usize, Direction)>,
    /// In place of those, the two sides of the tile that nothing matches.
    unmatched: Option<[Direction; 2]>,
}

impl Argument {
    fn looks_ahead(&self) -> bool {
        !self.dead_ends.is_empty()
    }
}

impl Scene<'_> {
    fn is_settled(&self, cell: usize) -> bool {
        self.settled >> cell & 1 == 1
    }

    fn cell_of(&self, tile: usize) -> usize {
        self.order
            .iter()
            .position(|&other| usize::from(other) == tile)
            .unwrap_or(0)
    }

    fn beside(&self, cell: usize, side: Direction) -> Option<usize> {
        let grid = self.fits.grid;
        Some(grid.index(grid.step(grid.cell(cell), side)?))
    }

    fn settled_sides(&self, cell: usize) -> Vec<Direction> {
        let is_settled = |&side: &Direction| {
            self.beside(cell, side)
                .is_some_and(|near| self.is_settled(near))
        };
        Direction::ALL.into_iter().filter(is_settled).collect()
    }

    /// The unsettled tiles that have the cell's blanks and match its neighbours on these sides.
    fn options(&self, cell: usize, sides: &[Direction]) -> TileSet {
        let unsettled = bits(self.settled).fold(self.fits.cell[cell], |set, taken| {
            set & !(1 << self.order[taken])
        });
        let matching = |&side: &Direction| {
            let near = usize::from(self.order[self.beside(cell, side)?]);
            Some(self.fits.beside[near][side.opposite() as usize])
        };
        sides
            .iter()
            .filter_map(matching)
            .fold(unsettled, |all, set| all & set)
    }

    fn argue(&self, cell: usize) -> Option<Argument> {
        let mut sides = self.settled_sides(cell);
        let options = self.options(cell, &sides);
        if !options.is_power_of_two()
            && let Some((tile, unmatched)) = self.fits.cornered(cell)
        {
            return Some(Argument {
                cell,
                tile,
                sides: Vec::new(),
                dead_ends: Vec::new(),
                unmatched: Some(unmatched),
            });
        }
        for side in sides.clone() {
            let fewer = Vec::from_iter(sides.iter().copied().filter(|&other| other != side));
            if self.options(cell, &fewer) == options
                && (self.board.has_blanks() || !fewer.is_empty())
            {
                sides = fewer;
            }
        }
        let strands = |tile: usize, side: Direction| {
            self.beside(cell, side).is_some_and(|near| {
                let followers = self.options(near, &self.settled_sides(near));
                !self.is_settled(near) && followers & self.fits.beside[tile][side as usize] == 0
            })
        };
        let dead_end = |tile| {
            Some((
                tile,
                Direction::ALL
                    .into_iter()
                    .find(|&side| strands(tile, side))?,
            ))
        };
        let dead_ends = Vec::from_iter(bits(options).filter_map(dead_end));
        let left = dead_ends
            .iter()
            .fold(options, |left, (tile, _)| left & !(1 << tile));
        let tile = left.trailing_zeros() as usize;
        left.is_power_of_two().then_some(Argument {
            cell,
            tile,
            sides,
            dead_ends,
            unmatched: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::hint::{REVEAL, Reason as _};
    use crate::engine::{Difficulty, Prove, Recipe, Rng, Status};

    #[test]
    fn hints_reason_every_tile_home_from_any_shuffle() {
        let mut used = Vec::new();
        for (seed, difficulty) in (0..90).zip(Difficulty::ALL.into_iter().cycle()) {
            let (mut rng, size) = (Rng::new(seed), Some(3 + (seed / 3 % 3) as u8));
            let (board, proof) =
                EquationMatch::generate(Recipe::new(difficulty, size), &mut rng).unwrap();
            let (area, mut session) = (board.grid().area(), Session::new(board));
            for _ in 0..seed % 2 * 20 {
                session
                    .play(Swap(rng.below(area) as u8, rng.below(area) as u8))
                    .ok();
            }
            while let Some(hint) = EquationMatch::teach(&session, &proof, rng.below(30)) {
                session.play(hint.moves[0]).unwrap();
                assert_eq!(session.state().order[hint.cell], proof.solution[hint.cell]);
                used.extend(hint.stages.iter().map(|stage| stage.reason.technique()));
            }
            assert_eq!(session.status(), Status::Won);
        }
        assert!(!used.contains(&REVEAL));
        for technique in [
            "blank-edges",
            "matching-edges",
            "look-ahead",
            "unmatched-edges",
        ] {
            assert!(used.contains(&technique), "no hint used {technique}");
        }
    }
}
