//! Playing: digits, notes, and what Check and Hint say.

use super::{Cages, Digits, Op, Proof};
use crate::engine::{Coach, Rules, Status};
use serde::{Deserialize, Serialize};

/// What stands in each cell. A digit of 0 is an empty cell, and only those hold notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries {
    pub digits: Vec<u8>,
    pub notes: Vec<Digits>,
}

/// A cell is its index in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Place(usize, u8),
    /// Adds a note, or takes it away.
    Note(usize, u8),
    Erase(usize),
    /// Notes in each empty cell every digit that its row and column lack.
    Fill,
}

impl Move {
    pub fn cell(self) -> Option<usize> {
        match self {
            Self::Place(cell, _) | Self::Note(cell, _) | Self::Erase(cell) => Some(cell),
            Self::Fill => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Foul {
    OffBoard,
    Given,
    /// A digit that a board of this size does not have.
    UnusedDigit,
    NoteOnDigit,
    NoChange,
}

impl Cages {
    fn check_move(&self, mv: Move) -> Result<(), Foul> {
        match (mv, mv.cell()) {
            (_, Some(cell)) if cell >= self.grid().area() => Err(Foul::OffBoard),
            (_, Some(cell)) if self.cage_at(cell).op == Op::Given => Err(Foul::Given),
            (Move::Place(_, digit) | Move::Note(_, digit), _)
                if !Digits::up_to(self.size()).contains(digit) =>
            {
                Err(Foul::UnusedDigit)
            }
            _ => Ok(()),
        }
    }
}

impl Rules for Cages {
    type State = Entries;
    type Move = Move;
    type Foul = Foul;

    fn start(&self) -> Entries {
        let given = |index| match self.cage_at(index) {
            cage if cage.op == Op::Given => cage.target as u8,
            _ => 0,
        };
        let area = self.grid().area();
        Entries {
            digits: (0..area).map(given).collect(),
            notes: vec![Digits::NONE; area],
        }
    }

    fn apply(&self, before: &Entries, &mv: &Move) -> Result<Entries, Foul> {
        self.check_move(mv)?;
        let mut after = before.clone();
        let Entries { digits, notes } = &mut after;
        match mv {
            Move::Place(cell, digit) => {
                (digits[cell], notes[cell]) = (digit, Digits::NONE);
                self.peers(cell)
                    .for_each(|peer| notes[peer] = notes[peer] - Digits::of(digit));
            }
            Move::Note(cell, _) if digits[cell] != 0 => {
                return Err(Foul::NoteOnDigit);
            }
            Move::Note(cell, digit) => notes[cell] = notes[cell].toggled(digit),
            Move::Erase(cell) => (digits[cell], notes[cell]) = (0, Digits::NONE),
            Move::Fill => {
                for cell in (0..digits.len()).filter(|&cell| digits[cell] == 0) {
                    let taken = self.peers(cell).map(|peer| digits[peer]).collect();
                    notes[cell] = Digits::up_to(self.size()) - taken;
                }
            }
        }
        let repeated = matches!(mv, Move::Place(cell, digit) if before.digits[cell] == digit);
        if repeated || after == *before {
            return Err(Foul::NoChange);
        }
        Ok(after)
    }

    fn status(&self, entries: &Entries) -> Status {
        if self.is_solved_by(&entries.digits) {
            Status::Won
        } else {
            Status::Playing
        }
    }
}

impl Coach for Cages {
    fn is_mistake(&self, proof: &Proof, mv: &Move) -> bool {
        matches!(*mv, Move::Place(cell, digit) if proof.solution.get(cell) != Some(&digit))
    }

    fn wrong(&self, proof: &Proof, entries: &Entries) -> Vec<usize> {
        let is_wrong = |&cell: &usize| ![0, proof.solution[cell]].contains(&entries.digits[cell]);
        (0..entries.digits.len()).filter(is_wrong).collect()
    }

    fn hint(
        &self,
        proof: &Proof,
        entries: &Entries,
        focus: Option<usize>,
    ) -> Option<(Move, usize)> {
        let mut cells = focus
            .into_iter()
            .chain(self.wrong(proof, entries))
            .chain(0..entries.digits.len());
        let cell = cells.find(|&cell| entries.digits.get(cell) != proof.solution.get(cell))?;
        Some((Move::Place(cell, proof.solution[cell]), cell))
    }
}
