//! The solver's position, its order of techniques, and the ones that reason about a single cage.
//!
//! A technique only ever removes candidates, and stays available as more are removed. So the grade
//! does not depend on the order of steps, and each step can be checked from the candidates alone.

use super::Grade;
use super::fillings::{Fillings, slot, within_bounds};
use super::steps::{Deduction, Trace};
use crate::engine::{Budget, Cell, Grid, Spent, bits};
use crate::modes::cages::board::MAX_CELLS;
use crate::modes::cages::{Cage, Digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Contradiction,
    Spent,
}

impl From<Spent> for Stop {
    fn from(_: Spent) -> Self {
        Self::Spent
    }
}

/// Whether a technique made a step.
pub type Progress = Result<bool, Stop>;

/// What one step of any technique costs the budget, beside the fillings that it reads.
const STEP_COST: u64 = 24;

/// Everything that a search must restore when it backs up.
#[derive(Clone)]
pub(super) struct Position {
    pub candidates: [Digits; MAX_CELLS],
    /// Cells not yet placed.
    open: u128,
    /// How many of each cage's fillings still fit, once they are listed.
    pub live: [Option<u32>; MAX_CELLS],
    // What has changed since each technique last looked at it.
    new_singles: u128,
    cages_to_sift: u128,
    cages_to_confine: u128,
    pub lines_for_singles: u32,
    pub lines_for_pairs: u32,
    pub lines_for_sets: u32,
    /// By the first line of one, and of two side by side.
    pub lines_for_totals: [u32; 2],
}

pub struct Solver<'a> {
    pub(super) grid: Grid,
    pub(super) size: usize,
    pub(super) cages: &'a [Cage],
    /// Each cell's cage, and the mask of its two lines.
    pub(super) homes: [(u8, u32); MAX_CELLS],
    /// The lines that each cage has cells in.
    pub(super) crossings: [u32; MAX_CELLS],
    pub(super) fillings: &'a mut [Fillings],
    pub(super) now: Position,
    pub trace: Trace,
    pub(super) budget: &'a mut Budget,
}

impl<'a> Solver<'a> {
    /// `cages` cover the grid, in any order. Each has an entry in `fillings`: all of its fillings,
    /// or the default, to have them listed when they are first needed.
    pub fn new(
        size: u8,
        cages: &'a [Cage],
        fillings: &'a mut [Fillings],
        budget: &'a mut Budget,
    ) -> Self {
        let grid = Grid::square(size);
        let (mut homes, mut live) = ([(0, 0); MAX_CELLS], [None; MAX_CELLS]);
        let mut crossings = [0; MAX_CELLS];
        for (owner, cage) in cages.iter().enumerate() {
            live[owner] = Some(fillings[owner].words.len() as u32).filter(|&count| count > 0);
            for &cell in &cage.cells {
                homes[grid.index(cell)] = (owner as u8, lines_through(cell, size.into()));
                crossings[owner] |= homes[grid.index(cell)].1;
            }
        }
        let now = Position {
            candidates: [Digits::up_to(size); MAX_CELLS],
            open: (1 << grid.area()) - 1,
            live,
            new_singles: 0,
            cages_to_sift: (1 << cages.len()) - 1,
            cages_to_confine: (1 << cages.len()) - 1,
            lines_for_singles: 0,
            lines_for_pairs: 0,
            lines_for_sets: 0,
            lines_for_totals: [!0; 2],
        };
        Self {
            grid,
            size: size.into(),
            cages,
            homes,
            crossings,
            fillings,
            now,
            trace: Trace::with_room(grid.area()),
            budget,
        }
    }

    /// Starts from candidates that an earlier solve got stuck at.
    pub fn assume(&mut self, candidates: &[Digits]) {
        for (cell, &digits) in candidates.iter().enumerate() {
            self.now.candidates[cell] = digits;
            self.now.open &= !(u128::from(digits.is_single()) << cell);
        }
    }

    /// Applies the techniques up to `ceiling`, always the simplest, until none does anything.
    pub fn deduce(&mut self, ceiling: Grade) -> Result<(), Stop> {
        while self.now.open != 0 || self.now.cages_to_sift != 0 {
            self.budget.spend(STEP_COST)?;
            let progress = self.naked_single()?
                || self.combinations()?
                || self.hidden_single()?
                || ceiling >= Grade::Medium && (self.confined()? || self.pairs()?)
                || ceiling >= Grade::Hard
                    && (self.larger_sets()? || self.totals()? || self.x_wing()?)
                || ceiling >= Grade::Expert && self.short_chain()?;
            if !progress {
                break;
            }
        }
        Ok(())
    }

    /// Adds the solutions from this deduced position to `found`, stopping at two.
    pub(super) fn search(&mut self, found: &mut Vec<Vec<u8>>) -> Result<(), Stop> {
        let Some(cell) = self.branching_cell() else {
            found.push(
                self.candidates()
                    .iter()
                    .map(|digits| digits.least())
                    .collect(),
            );
            return Ok(());
        };
        let before = self.now.clone();
        for digit in before.candidates[cell].iter() {
            self.trace.clear();
            self.keep(cell, Digits::of(digit))?;
            if self.deduce(Grade::Medium).and_then(|()| self.search(found)) == Err(Stop::Spent) {
                return Err(Stop::Spent);
            }
            if found.len() == 2 {
                break;
            }
            self.now = before.clone();
        }
        Ok(())
    }

    /// The open cell with the fewest candidates, and of those the one whose cage has fewest fillings.
    fn branching_cell(&self) -> Option<usize> {
        let open = (0..self.grid.area()).filter(|&cell| self.is_open(cell));
        open.min_by_key(|&cell| {
            let live = self.now.live[usize::from(self.homes[cell].0)];
            (self.now.candidates[cell].len(), live.unwrap_or(u32::MAX))
        })
    }

    pub fn is_solved(&self) -> bool {
        self.now.open == 0
    }

    pub(super) fn is_open(&self, cell: usize) -> bool {
        self.now.open >> cell & 1 == 1
    }

    pub fn candidates(&self) -> &[Digits] {
        &self.now.candidates[..self.grid.area()]
    }

    /// The tier of the hardest step so far.
    pub fn grade(&self) -> Grade {
        let grades = self.trace.steps.iter().map(|step| step.deduction.grade());
        grades.max().unwrap_or(Grade::Easy)
    }

    #[inline]
    pub fn cell_at(&self, line: usize, place: usize) -> usize {
        cell_along(self.size, line, place)
    }

    /// A cage's listed cells and the fillings that still fit them.
    pub(super) fn live_fillings(&self, cage: usize) -> Option<(&Fillings, &[u64])> {
        let fillings = &self.fillings[cage];
        Some((fillings, &fillings.words[..self.now.live[cage]? as usize]))
    }

    #[inline]
    pub(super) fn keep(&mut self, cell: usize, digits: Digits) -> Result<(), Stop> {
        self.remove(cell, self.now.candidates[cell] - digits)
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: usize, digits: Digits) -> Result<(), Stop> {
        let now = &mut self.now;
        let removed = now.candidates[cell] & digits;
        if removed.is_empty() {
            return Ok(());
        }
        let left = now.candidates[cell] - removed;
        if left.is_empty() {
            return Err(Stop::Contradiction);
        }
        now.candidates[cell] = left;
        let (cage, lines) = self.homes[cell];
        now.new_singles |= u128::from(left.is_single()) << cell;
        now.cages_to_sift |= 1 << cage;
        now.cages_to_confine |= 1 << cage;
        now.lines_for_singles |= lines;
        now.lines_for_pairs |= lines;
        now.lines_for_sets |= lines;
        let crossed = self.crossings[usize::from(cage)];
        now.lines_for_totals[0] |= crossed;
        now.lines_for_totals[1] |= crossed | crossed >> 1;
        self.trace.removals.push((cell, removed));
        Ok(())
    }

    pub(super) fn place(&mut self, cell: usize, digit: u8, deduction: Deduction) -> Progress {
        self.keep(cell, Digits::of(digit))?;
        self.now.open &= !(1 << cell);
        self.now.new_singles &= !(1 << cell);
        for line in bits(self.homes[cell].1) {
            // Gathering them first spares a branch that can't be predicted.
            let holds =
                |place| u32::from(self.now.candidates[self.cell_at(line, place)].contains(digit));
            for place in bits((0..self.size).map(|place| holds(place) << place).sum()) {
                let peer = self.cell_at(line, place);
                if peer != cell {
                    self.remove(peer, Digits::of(digit))?;
                }
            }
        }
        Ok(self.trace.close(deduction, Some((cell, digit))))
    }

    pub(super) fn naked_single(&mut self) -> Progress {
        match first(self.now.new_singles) {
            Some(cell) => self.place(
                cell,
                self.now.candidates[cell].least(),
                Deduction::NakedSingle,
            ),
            None => Ok(false),
        }
    }

    fn combinations(&mut self) -> Progress {
        while let Some(cage) = first(self.now.cages_to_sift) {
            self.now.cages_to_sift &= !(1 << cage);
            self.sift(cage)?;
            if self.trace.close(Deduction::Combinations { cage }, None) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn sift(&mut self, index: usize) -> Result<(), Stop> {
        let cage = &self.cages[index];
        let live = match self.now.live[index] {
            Some(live) => live as usize,
            None => match Fillings::list(cage, self.grid, &self.now.candidates) {
                Some(listed) => {
                    self.budget.spend(4 * listed.cost)?;
                    self.fillings[index] = listed;
                    self.fillings[index].words.len()
                }
                None => return self.bound(cage),
            },
        };
        self.budget.spend(live as u64)?;
        let fillings = &mut self.fillings[index];
        let allowed = fillings.gather(&self.now.candidates);
        let (live, used) = fillings.sift(live, allowed);
        if live == 0 {
            return Err(Stop::Contradiction);
        }
        self.now.live[index] = Some(live as u32);
        if used != allowed {
            for (at, cell, _) in fillings.cells() {
                self.keep(cell, slot(used, at))?;
            }
            // Removing what no filling uses can't rule out a filling.
            self.now.cages_to_sift &= !(1 << index);
        }
        Ok(())
    }

    fn bound(&mut self, cage: &Cage) -> Result<(), Stop> {
        self.budget.spend(2 * cage.cells.len().pow(2) as u64)?;
        for &cell in &cage.cells {
            let digits = within_bounds(cage, self.grid, &self.now.candidates, cell);
            self.keep(self.grid.index(cell), digits)?;
        }
        Ok(())
    }

    fn confined(&mut self) -> Progress {
        while let Some(cage) = first(self.now.cages_to_confine) {
            let cells = self.cages[cage]
                .cells
                .iter()
                .map(|&cell| self.grid.index(cell));
            // Only a line that holds two open cells of the cage can say more than a single does.
            let (mut once, mut twice) = (0, 0);
            for lines in cells
                .filter(|&cell| self.is_open(cell))
                .map(|cell| self.homes[cell].1)
            {
                twice |= once & lines;
                once |= lines;
            }
            for line in bits(twice) {
                if self.confine(cage, line)? {
                    return Ok(true);
                }
            }
            self.now.cages_to_confine &= !(1 << cage);
        }
        Ok(false)
    }

    pub(super) fn confine(&mut self, cage: usize, line: usize) -> Progress {
        let Some((fillings, words)) = self.live_fillings(cage) else {
            return Ok(false);
        };
        let in_line = fillings
            .cells()
            .filter(|&(_, cell, _)| self.homes[cell].1 >> line & 1 == 1);
        let slots = in_line.map(|(at, ..)| 1 << at).sum();
        let (mut digits, mut read) = (Digits::up_to(self.grid.cols), 0);
        for &word in words {
            digits = digits & bits(slots).fold(Digits::NONE, |held, at| held | slot(word, at));
            read += 2;
            if digits.is_empty() {
                break;
            }
        }
        self.budget.spend(STEP_COST + read)?;
        for place in 0..self.size {
            let cell = self.cell_at(line, place);
            if usize::from(self.homes[cell].0) != cage {
                self.remove(cell, digits)?;
            }
        }
        Ok(self
            .trace
            .close(Deduction::Confined { cage, line, digits }, None))
    }
}

/// The mask of a cell's row and column.
pub fn lines_through(cell: Cell, size: usize) -> u32 {
    1 << cell.row | 1 << (size + usize::from(cell.col))
}

/// The row and the column of the cell with this index.
pub fn lines_of(size: usize, cell: usize) -> [usize; 2] {
    [cell / size, size + cell % size]
}

/// The index of the cell at `place` along `line`.
#[inline]
pub fn cell_along(size: usize, line: usize, place: usize) -> usize {
    match line.checked_sub(size) {
        None => line * size + place,
        Some(col) => place * size + col,
    }
}

pub(super) fn first(set: u128) -> Option<usize> {
    (set != 0).then(|| set.trailing_zeros() as usize)
}
