//! Playing: digits, notes, and what Check and Hint say.

use super::{Cages, Digits, Entries, Op, Proof};
use crate::engine::{Coach, Rules, Status};
use serde::{Deserialize, Serialize};

/// A cell is its index in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Place(usize, u8),
    /// Adds a note, or takes it away.
    Note(usize, u8),
    /// Takes a cell's notes away. In a save of the first release it may take a digit.
    Erase(usize),
    /// Replaces a digit or, with 0, takes it away. The notes that it covered come back.
    Change(usize, u8),
    /// In each empty cell that has no notes, notes every digit that its row and column lack.
    TopUp,
    /// Like `TopUp`, but over any notes. Only saves of the first release hold it.
    Fill,
}

impl Move {
    pub fn cell(self) -> Option<usize> {
        match self {
            Self::Place(cell, _) | Self::Note(cell, _) => Some(cell),
            Self::Erase(cell) | Self::Change(cell, _) => Some(cell),
            Self::TopUp | Self::Fill => None,
        }
    }

    /// The cell that it writes in, and the digit that it leaves there, or 0.
    pub fn written(self) -> Option<(usize, u8)> {
        match self {
            Self::Place(cell, digit) | Self::Change(cell, digit) => Some((cell, digit)),
            Self::Erase(cell) => Some((cell, 0)),
            _ => None,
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
            (Move::Place(_, digit) | Move::Note(_, digit) | Move::Change(_, digit @ 1..), _)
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
        Entries::new((0..self.grid().area()).map(given).collect())
    }

    fn apply(&self, before: &Entries, &mv: &Move) -> Result<Entries, Foul> {
        self.check_move(mv)?;
        let mut after = before.clone();
        match mv {
            Move::Place(cell, digit) => after.place(self, cell, digit),
            Move::Note(cell, _) if before.digits[cell] != 0 => return Err(Foul::NoteOnDigit),
            Move::Note(cell, digit) => after.toggle(cell, digit),
            Move::Erase(cell) => after.clear(cell),
            Move::Change(cell, digit) => after.change(self, cell, digit),
            Move::TopUp | Move::Fill => after.fill(self, mv == Move::Fill),
        }
        let repeated = mv
            .written()
            .is_some_and(|(cell, digit)| digit != 0 && before.digits[cell] == digit);
        if repeated || (&after.digits, &after.notes) == (&before.digits, &before.notes) {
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
        matches!(mv.written(), Some((cell, digit @ 1..)) if proof.solution.get(cell) != Some(&digit))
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
        Some((entries.writing(cell, proof.solution[cell]), cell))
    }
}
