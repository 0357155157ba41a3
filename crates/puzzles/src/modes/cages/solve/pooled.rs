//! The plainest way with a cage: strike out the digits that none of its combinations has, without
//! asking which cell could take which.

use super::fillings::{Fillings, slot};
use super::logic::{Progress, Solver, Stop};
use super::steps::Deduction;
use crate::modes::cages::Digits;

impl Solver<'_> {
    /// Whether that and singles solve the board.
    pub fn yields_to_pooling(&mut self) -> Result<bool, Stop> {
        while !self.is_solved() && (self.naked_single()? || self.hidden_single()? || self.pool()?) {
        }
        Ok(self.is_solved())
    }

    fn pool(&mut self) -> Progress {
        let mut progress = false;
        for (index, cage) in self.cages.iter().enumerate() {
            if let Some(fillings) = Fillings::list(cage, self.grid, &self.now.candidates) {
                self.budget.spend(fillings.cost)?;
                let used = fillings.words.iter().fold(0, |used, word| used | word);
                let pool =
                    (fillings.cells()).fold(Digits::NONE, |pool, (at, ..)| pool | slot(used, at));
                for (_, cell, _) in fillings.cells() {
                    self.keep(cell, pool)?;
                }
                progress |= self
                    .trace
                    .close(Deduction::Combinations { cage: index }, None);
            }
        }
        Ok(progress)
    }
}
