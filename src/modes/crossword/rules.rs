//! Writing digits, and judging them.

use super::{Crossword, Entry, Solution};
use crate::engine::{Coach, Puzzle, Rules, Status};
use serde::{Deserialize, Serialize};

/// The digit in each cell of the whole board, row by row.
pub type Digits = Vec<Option<u8>>;

/// Writes a digit in the cell with this index, or erases it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Write(pub u8, pub Option<u8>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Foul {
    NoEntry,
    NotADigit,
    NoChange,
}

impl Crossword {
    /// The number in an entry, once it is full and has no leading zero.
    fn written(&self, entry: &Entry, digits: &Digits) -> Option<i64> {
        entry.slot.cells().try_fold(0, |number, cell| {
            let digit = digits[self.grid().index(cell)]?;
            Some(10 * number + i64::from(digit)).filter(|&number| number > 0)
        })
    }
}

impl Rules for Crossword {
    type State = Digits;
    type Move = Write;
    type Foul = Foul;

    fn start(&self) -> Digits {
        vec![None; self.grid().area()]
    }

    fn apply(&self, digits: &Digits, &Write(index, digit): &Write) -> Result<Digits, Foul> {
        let index = usize::from(index);
        if !self.is_open(self.grid().cell(index)) {
            return Err(Foul::NoEntry);
        }
        if digit > Some(9) {
            return Err(Foul::NotADigit);
        }
        if digits[index] == digit {
            return Err(Foul::NoChange);
        }
        let mut digits = digits.clone();
        digits[index] = digit;
        Ok(digits)
    }

    fn status(&self, digits: &Digits) -> Status {
        let solved = |entry: &Entry| {
            self.written(entry, digits)
                .is_some_and(|number| entry.equation.answer() == Some(number))
        };
        if self.entries().iter().all(solved) {
            Status::Won
        } else {
            Status::Playing
        }
    }
}

impl Coach for Crossword {
    fn is_mistake(&self, proof: &Solution, &Write(index, digit): &Write) -> bool {
        digit.is_some() && proof.solution.get(usize::from(index)) != Some(&digit)
    }

    fn wrong(&self, proof: &Solution, digits: &Digits) -> Vec<usize> {
        (0..digits.len())
            .filter(|&index| self.is_mistake(proof, &Write(index as u8, digits[index])))
            .collect()
    }

    /// Away from the focus, it puts a wrong digit right before it fills an empty cell.
    fn hint(
        &self,
        proof: &Solution,
        digits: &Digits,
        focus: Option<usize>,
    ) -> Option<(Write, usize)> {
        let urgent = focus.into_iter().chain(self.wrong(proof, digits));
        let index = urgent
            .chain(0..digits.len())
            .find(|&index| digits.get(index) != proof.solution.get(index))?;
        Some((Write(index as u8, proof.solution[index]), index))
    }
}
