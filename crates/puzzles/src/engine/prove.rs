//! Generating and solving. Only the worker and the command line call these.

use super::equation::Topic;
use super::{Budget, Difficulty, Puzzle, Rng};
use gridproof_text::{Say, Worded};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// What to generate. With no size, the mode chooses the tier's usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub difficulty: Difficulty,
    pub size: Option<u8>,
    /// For the modes that have topics.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<Topic>,
    /// For the mode that has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
}

/// Another kind of board in a mode, at any tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    HiddenOperators,
    Crossnumber,
}

impl Recipe {
    pub fn new(difficulty: Difficulty, size: Option<u8>) -> Self {
        Self {
            difficulty,
            size,
            topic: None,
            variant: None,
        }
    }

    pub fn usual(difficulty: Difficulty) -> Self {
        Self::new(difficulty, None)
    }

    pub fn on(self, topic: Option<Topic>) -> Self {
        Self { topic, ..self }
    }

    pub fn varied(self, variant: Option<Variant>) -> Self {
        Self { variant, ..self }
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

pub trait Prove: Puzzle {
    /// The ways that a board can be unfit.
    type Flaw: Clone + Debug + PartialEq + Worded;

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

    /// The verdict, with the fields of `solve --json` as its proof: a struct or a map.
    fn findings(&self) -> Verdict<impl Serialize, Self::Flaw> {
        self.verdict()
    }

    /// The flaw's `verdict` in `solve --json`.
    fn verdict_name(flaw: &Self::Flaw) -> &'static str;

    /// The fields that follow it, as a struct or a map.
    fn evidence(flaw: &Self::Flaw, text: &dyn Say) -> impl Serialize;
}
