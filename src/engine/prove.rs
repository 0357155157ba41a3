//! Generating and solving. Only the worker and the command line call these.

use super::{Budget, Data, Difficulty, Puzzle, Rng, Say, Worded};
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict<Proof, Flaw> {
    Solved(Proof),
    /// Proved unfit to play.
    Flawed(Flaw),
    /// The budget ran out. Nothing may be said about the board.
    Unknown,
}

pub trait Prove: Puzzle {
    /// The ways that a board can be unfit.
    type Flaw: Data + Worded;

    /// The nodes that one board may take: a few seconds at worst.
    const BUDGET: u64;

    /// A proved board, with the proof that `prove` gives it. It fails only for a recipe that the
    /// mode does not offer.
    fn generate(recipe: Recipe, rng: &mut Rng) -> Result<(Self, Self::Proof), Self::Error>;

    fn prove(&self, budget: &mut Budget) -> Verdict<Self::Proof, Self::Flaw>;

    /// `prove` with the standard budget.
    fn verdict(&self) -> Verdict<Self::Proof, Self::Flaw> {
        self.prove(&mut Budget::new(Self::BUDGET))
    }
}

/// How the command line shows a board and what is proved of it.
pub trait Report: Prove {
    /// The board, and its solution if there is one, for a terminal. Every line ends in a newline.
    fn draw(&self, proof: Option<&Self::Proof>, text: &dyn Say) -> String;

    /// The flaw's `verdict` in `solve --json`.
    fn verdict_name(flaw: &Self::Flaw) -> &'static str;

    /// The fields that follow it, as a struct or a map.
    fn evidence(flaw: &Self::Flaw, text: &dyn Say) -> impl Serialize;
}
