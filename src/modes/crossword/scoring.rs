//! Number Crossword is scored by time and mistakes.

use super::Crossword;
use crate::engine::Playable;

impl Playable for Crossword {
    const IS_MATHS: bool = true;
}

#[cfg(test)]
impl crate::engine::Winnable for Crossword {
    fn winning_moves(&self, proof: &Self::Proof) -> Vec<Self::Move> {
        let digits = proof
            .solution
            .iter()
            .enumerate()
            .filter(|(_, digit)| digit.is_some());
        digits
            .map(|(cell, &digit)| super::Write(cell as _, digit))
            .collect()
    }
}
