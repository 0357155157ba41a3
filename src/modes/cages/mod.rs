//! Cage Puzzle: a Latin square with arithmetic cages.

mod board;
mod code;
mod digits;
mod draw;
mod generate;
mod hint;
pub mod keen;
mod rules;
mod solve;
mod square;
#[cfg(test)]
mod tests;

pub use board::{Cage, Cages, Op, SIZES};
pub use digits::Digits;
pub use generate::DEFAULT_SIZE;
pub use rules::{Entries, Move};
pub use solve::{Flaw, Grade, Proof};
pub use square::Square;

use crate::engine::{
    BadBoard, Budget, Mode, Packer, Prove, Puzzle, Recipe, Rng, Unpacker, Verdict,
};

impl Puzzle for Cages {
    const MODE: Mode = Mode::Cages;
    type Proof = Proof;

    fn pack(&self, packer: &mut Packer) {
        code::pack(self, packer);
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Self, BadBoard> {
        code::unpack(unpacker)
    }

    fn accepts(&self, proof: &Proof) -> bool {
        self.is_solved_by(&proof.solution)
    }
}

impl Prove for Cages {
    type Flaw = Flaw;
    const BUDGET: u64 = 400_000_000;

    fn generate(recipe: Recipe, rng: &mut Rng) -> Result<(Self, Proof), BadBoard> {
        let size = board::checked_size(recipe.size.unwrap_or(DEFAULT_SIZE).into())?;
        Ok(generate::around(
            &Square::random(size, rng),
            recipe.difficulty,
            rng,
        ))
    }

    fn prove(&self, budget: &mut Budget) -> Verdict<Proof, Flaw> {
        solve::prove(self, budget)
    }

    fn draw(&self, proof: Option<&Proof>) -> String {
        let grade = proof.map(|proof| format!("Grade: {}\n", proof.grade.title()));
        draw::draw(self, proof.map(|proof| &proof.solution[..])) + &grade.unwrap_or_default()
    }
}
