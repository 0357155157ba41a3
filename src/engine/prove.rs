//! Generating and solving. Only the worker and the command line call these.

use super::{BadBoard, Budget, Difficulty, Puzzle, Rng};
use serde::{Deserialize, Serialize};
use std::fmt::{Debug, Display};

pub const UNVERIFIED: &str =
    "the board couldn't be verified: the search ran out of budget before it reached a proof";

/// What to generate. With no size, the mode chooses the tier's usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub difficulty: Difficulty,
    pub size: Option<u8>,
}

impl Recipe {
    pub fn usual(difficulty: Difficulty) -> Self {
        Self {
            difficulty,
            size: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<Proof, Flaw> {
    Solved(Proof),
    /// Proved unfit to play.
    Flawed(Flaw),
    /// The budget ran out. Nothing may be said about the board.
    Unknown,
}

impl<Proof, Flaw: Display> Verdict<Proof, Flaw> {
    /// The proof, or why the board can't be dealt.
    pub fn into_proof(self) -> Result<Proof, BadBoard> {
        match self {
            Self::Solved(proof) => Ok(proof),
            Self::Flawed(flaw) => Err(flaw.to_string().into()),
            Self::Unknown => Err(UNVERIFIED.into()),
        }
    }
}

pub trait Prove: Puzzle {
    /// The ways that a board can be unfit. It serialises to the object of `solve --json`, with its
    /// `verdict`, and displays as a lower-case clause for the player.
    type Flaw: Debug + Display + Serialize;

    /// The nodes that one board may take: a few seconds at worst.
    const BUDGET: u64;

    /// A proved board, with the proof that `prove` gives it. It fails only for a recipe that the
    /// mode does not offer.
    fn generate(recipe: Recipe, rng: &mut Rng) -> Result<(Self, Self::Proof), BadBoard>;

    fn prove(&self, budget: &mut Budget) -> Verdict<Self::Proof, Self::Flaw>;

    /// The board, and its solution if there is one, for a terminal. Every line ends in a newline.
    fn draw(&self, proof: Option<&Self::Proof>) -> String;

    /// `prove` with the standard budget.
    fn verdict(&self) -> Verdict<Self::Proof, Self::Flaw> {
        self.prove(&mut Budget::new(Self::BUDGET))
    }
}
