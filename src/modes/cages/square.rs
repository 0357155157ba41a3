//! Latin squares: the solutions that cages are drawn around.

use super::board::checked_size;
use super::{Cages, Digits, Proof, generate};
use crate::engine::{BadBoard, Cell, Difficulty, Grid, Rng, code};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    size: u8,
    digits: Vec<u8>,
}

impl Square {
    /// Checks rows of numbers, naming the row or column at fault.
    pub fn new(rows: &[Vec<u64>]) -> Result<Self, BadBoard> {
        if let Some(at) = rows.iter().position(|row| row.len() != rows.len()) {
            let (count, length, row) = (rows.len(), rows[at].len(), at + 1);
            let cause = format!(
                "the grid is not square: it has {count} rows, and row {row} has {length} digits"
            );
            return Err(cause.into());
        }
        let size = checked_size(rows.len() as i64)?;
        let grid = Grid::square(size);
        let mut digits = Vec::new();
        for (cell, &number) in grid.cells().zip(rows.iter().flatten()) {
            if !(1..=size.into()).contains(&number) {
                let place = cell.spoken();
                let fault = if number == 0 {
                    "is empty".to_owned()
                } else {
                    format!("holds {number}")
                };
                return Err(format!(
                    "{place} {fault}, but a solved {size}×{size} grid holds only 1 to {size}"
                )
                .into());
            }
            digits.push(number as u8);
        }
        let square = Self { size, digits };
        square.check_lines("row", |row, col| Cell::new(col, row))?;
        square.check_lines("column", Cell::new)?;
        Ok(square)
    }

    fn check_lines(&self, kind: &str, cell: fn(u8, u8) -> Cell) -> Result<(), BadBoard> {
        for line in 0..self.size {
            let mut seen = Digits::NONE;
            for digit in (0..self.size).map(|at| self.at(cell(line, at))) {
                if seen.contains(digit) {
                    return Err(format!("{kind} {} repeats the digit {digit}", line + 1).into());
                }
                seen = seen | Digits::of(digit);
            }
        }
        Ok(())
    }

    /// Any Latin square can come out. Each row is a random matching of columns to the digits they
    /// lack, and by Hall's theorem one always exists, so no row is ever taken back.
    pub fn random(size: u8, rng: &mut Rng) -> Self {
        let mut lacking = vec![Digits::up_to(size); size.into()];
        let mut rows = Vec::new();
        for _ in 0..size {
            let mut row = vec![0; size.into()];
            let mut columns: Vec<usize> = (0..row.len()).collect();
            rng.shuffle(&mut columns);
            for col in columns {
                match_column(col, &mut row, &lacking, &mut Digits::default(), rng);
            }
            for (lacking, &digit) in lacking.iter_mut().zip(&row) {
                *lacking = *lacking - Digits::of(digit);
            }
            rows.push(row);
        }
        rng.shuffle(&mut rows);
        Self {
            size,
            digits: rows.concat(),
        }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    pub fn at(&self, cell: Cell) -> u8 {
        self.digits[Grid::square(self.size).index(cell)]
    }

    /// A Medium puzzle whose one solution is this square. One square always gives the same puzzle.
    pub fn puzzle(&self) -> (Cages, Proof) {
        let mut rng = Rng::new(code::crc32(&self.digits).into());
        generate::around(self, Difficulty::Medium, &mut rng)
    }
}

/// Gives `col` a digit, moving other columns to other digits if it must.
fn match_column(
    col: usize,
    row: &mut [u8],
    lacking: &[Digits],
    tried: &mut Digits,
    rng: &mut Rng,
) -> bool {
    loop {
        let untried = lacking[col] - *tried;
        let unused = untried - row.iter().copied().collect();
        let choices = if unused.is_empty() { untried } else { unused };
        let Some(digit) = choices.iter().nth(rng.below(choices.len().max(1))) else {
            return false;
        };
        *tried = *tried | Digits::of(digit);
        let holder = row.iter().position(|&held| held == digit);
        if holder.is_none_or(|holder| match_column(holder, row, lacking, tried, rng)) {
            row[col] = digit;
            return true;
        }
    }
}
