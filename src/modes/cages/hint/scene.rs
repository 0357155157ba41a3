//! The board around one step, and the names of its parts.

use crate::engine::bits;
use crate::engine::hint::{Role, Stage, indexes};
use crate::engine::words::listed;
use crate::modes::cages::solve::lines_through;
use crate::modes::cages::{Cages, Digits};

pub struct Scene<'a> {
    pub board: &'a Cages,
    /// What the player has entered; 0 for an empty cell.
    pub digits: &'a [u8],
    pub before: &'a [Digits],
    pub after: &'a [Digits],
}

impl<'a> Scene<'a> {
    pub fn new(
        board: &'a Cages,
        digits: &'a [u8],
        before: &'a [Digits],
        after: &'a [Digits],
    ) -> Self {
        Self {
            board,
            digits,
            before,
            after,
        }
    }

    pub fn size(&self) -> usize {
        self.board.size().into()
    }

    pub fn place(&self, cell: usize) -> String {
        self.board.grid().cell(cell).spoken()
    }

    /// As in “the 12+ cage at row 1, column 2”.
    pub fn cage_name(&self, cage: usize) -> String {
        let cage = &self.board.cages()[cage];
        format!("the {} cage at {}", cage.clue(), cage.cells[0].spoken())
    }

    /// As in “row 3” or “columns 2 and 5”. The lines all run one way.
    pub fn line_names(&self, lines: u32) -> String {
        let kind = if lines >> self.size() == 0 {
            "row"
        } else {
            "column"
        };
        let plural = if lines.count_ones() > 1 { "s" } else { "" };
        let numbers = bits(lines).map(|line| line % self.size() + 1);
        format!("{kind}{plural} {}", listed(numbers, "and"))
    }

    /// The lines that cross `line` at these places.
    pub fn across(&self, line: usize, places: u16) -> u32 {
        u32::from(places) << if line < self.size() { self.size() } else { 0 }
    }

    pub fn is_in(&self, cell: usize, lines: u32) -> bool {
        lines_through(self.board.grid().cell(cell), self.size()) & lines != 0
    }

    pub fn cells_where(&self, test: &dyn Fn(usize) -> bool) -> Vec<usize> {
        (0..self.digits.len()).filter(|&cell| test(cell)).collect()
    }

    pub fn line_cells(&self, lines: u32) -> Vec<usize> {
        self.cells_where(&|cell| self.is_in(cell, lines))
    }

    pub fn cage_cells(&self, cage: usize) -> Vec<usize> {
        indexes(
            self.board.grid(),
            self.board.cages()[cage].cells.iter().copied(),
        )
        .collect()
    }

    pub fn struck(&self, cell: usize) -> Digits {
        self.before[cell] - self.after[cell]
    }

    pub fn changed(&self) -> Vec<usize> {
        self.cells_where(&|cell| !self.struck(cell).is_empty())
    }

    /// As in “1 and 2 at row 3, column 4; 5 at row 4, columns 5 and 6”.
    pub fn losses(&self) -> String {
        let size = self.size();
        let alike =
            |&a: &usize, &b: &usize| a / size == b / size && self.struck(a) == self.struck(b);
        let loss = |cells: &[usize]| {
            let columns = self.line_names(cells.iter().map(|cell| 1 << (size + cell % size)).sum());
            format!(
                "{} at row {}, {columns}",
                all_of(self.struck(cells[0])),
                cells[0] / size + 1
            )
        };
        Vec::from_iter(self.changed().chunk_by(alike).map(loss)).join("; ")
    }

    /// A stage that shows the candidates of its empty cells, with those that it rules out struck.
    pub fn stage(
        &self,
        technique: &'static str,
        text: String,
        area: Vec<usize>,
        evidence: Vec<usize>,
    ) -> Stage {
        let mut stage = Stage::new(technique, text)
            .mark(Role::Area, area)
            .mark(Role::Area, self.changed())
            .mark(Role::Evidence, evidence);
        for mark in stage
            .marks
            .iter_mut()
            .filter(|mark| self.digits[mark.cell] == 0)
        {
            (mark.candidates, mark.struck) = (self.before[mark.cell].0, self.struck(mark.cell).0);
        }
        stage
    }
}

pub fn all_of(digits: Digits) -> String {
    listed(digits.iter(), "and")
}

pub fn any_of(digits: Digits) -> String {
    listed(digits.iter(), "or")
}
