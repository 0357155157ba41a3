//! Each equation has one answer, so solving is writing them in. No board has two solutions.

use super::{Crossword, Digits, generate};
use crate::engine::{BadBoard, Budget, Cell, Prove, Recipe, Rng, Rules, Verdict};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// `None` for a cell that is in no entry.
    pub solution: Digits,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename = "impossible")]
pub struct Impossible {
    reason: String,
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl Crossword {
    pub(super) fn fill(&self) -> Result<Solution, Impossible> {
        let mut solution = self.start();
        for entry in self.entries() {
            let impossible = |fault: &str| Impossible {
                reason: format!("the answer to {} {fault}", entry.name()),
            };
            let answer = entry.equation.answer().filter(|&answer| answer > 0);
            let answer = answer.ok_or_else(|| impossible("is not a positive whole number"))?;
            let (digits, length) = (answer.to_string(), entry.slot.length);
            if digits.len() != usize::from(length) {
                let fault = format!("is {digits}, but its length should be {length}");
                return Err(impossible(&fault));
            }
            for (cell, digit) in entry
                .slot
                .cells()
                .zip(digits.bytes().map(|byte| byte - b'0'))
            {
                if *solution[self.grid().index(cell)].get_or_insert(digit) != digit {
                    let fault = format!("clashes with the one that crosses it at {cell}");
                    return Err(impossible(&fault));
                }
            }
        }
        Ok(Solution { solution })
    }
}

impl Prove for Crossword {
    type Flaw = Impossible;

    /// With no search, a board is one node.
    const BUDGET: u64 = 1;

    fn generate(recipe: Recipe, rng: &mut Rng) -> Result<(Self, Solution), BadBoard> {
        generate::board(recipe, rng)
    }

    fn prove(&self, budget: &mut Budget) -> Verdict<Solution, Impossible> {
        match budget.spend(1) {
            Ok(()) => self.fill().map_or_else(Verdict::Flawed, Verdict::Solved),
            Err(_) => Verdict::Unknown,
        }
    }

    fn draw(&self, proof: Option<&Solution>) -> String {
        let bounds = self.bounds();
        let mut text = String::new();
        for row in bounds.first.row..=bounds.last.row {
            for cell in (bounds.first.col..=bounds.last.col).map(|col| Cell::new(col, row)) {
                let digit = proof.and_then(|proof| proof.solution[self.grid().index(cell)]);
                text.push(match digit {
                    Some(digit) => char::from(b'0' + digit),
                    None if self.is_open(cell) => '_',
                    None => '.',
                });
                text.push(if cell.col < bounds.last.col {
                    ' '
                } else {
                    '\n'
                });
            }
        }
        for entry in self.clues() {
            let (name, start, clue) = (entry.name(), entry.slot.start, entry.clue());
            text += &format!("{name} at {start}: {clue}\n");
        }
        text
    }
}
