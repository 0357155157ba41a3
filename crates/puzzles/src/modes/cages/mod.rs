//! Cage Puzzle: a Latin square with arithmetic cages.

mod board;
mod code;
mod combinations;
mod digits;
mod draw;
mod error;
mod generate;
mod hand_in;
mod hint;
mod json;
pub mod keen;
pub mod keen_save;
mod notes;
mod paper;
mod picture;
mod rating;
mod rules;
mod scoring;
mod solve;
mod square;
mod technique;
#[cfg(test)]
mod tests;
pub mod text;
mod wording;

pub use board::{Cage, Cages, Clue, Op, SIZES};
pub use combinations::Combination;
pub use digits::Digits;
pub use error::{Error, KeenError, SquareError};
pub use generate::DEFAULT_SIZE;
pub use hint::{Drill, Use};
pub use notes::Entries;
pub use rules::{CellSet, Foul, Move};
pub use solve::{Flaw, Grade, Proof};
pub use square::Square;
pub use technique::Technique;

use crate::engine::lesson::Taught;
use crate::engine::{
    Budget, Decoder, Encoder, Grid, Mode, Prove, Puzzle, Recipe, Report, Rng, Verdict,
};
use gridproof_text::{Say, msg};
use serde::Serialize;

impl Puzzle for Cages {
    const MODE: Mode = Mode::Cages;
    const LETTER: char = 'K';
    type Proof = Proof;
    type Error = Error;
    type Json = json::Unchecked;

    fn from_json(json: Self::Json) -> Result<Self, Error> {
        json.check()
    }

    fn is_unread(error: &Error) -> bool {
        matches!(error, Error::Text(_))
    }

    fn encode(&self, encoder: &mut Encoder) {
        code::encode(self, encoder);
    }

    fn decode(decoder: &mut Decoder) -> Result<Self, Error> {
        code::decode(decoder)
    }

    fn grid(&self) -> Grid {
        Cages::grid(self)
    }

    fn accepts(&self, proof: &Proof) -> bool {
        self.is_solved_by(&proof.solution)
    }
}

impl Prove for Cages {
    type Flaw = Flaw;
    const BUDGET: u64 = 400_000_000;

    fn generate(recipe: Recipe, rng: &mut Rng) -> Result<(Self, Proof), Error> {
        generate::board(recipe, rng)
    }

    fn prove(&self, budget: &mut Budget) -> Verdict<Proof, Flaw> {
        solve::prove(self, budget, |_| ())
    }
}

impl Report for Cages {
    fn draw(&self, proof: Option<&Proof>, text: &dyn Say) -> String {
        let grade =
            proof.map(|proof| text.say(&msg!("cages-drawn-grade", grade = proof.grade)) + "\n");
        draw::draw(self, proof.map(|proof| &proof.solution[..])) + &grade.unwrap_or_default()
    }

    fn findings(&self) -> Verdict<impl Serialize, Flaw> {
        rating::rated(self)
    }

    fn verdict_name(flaw: &Flaw) -> &'static str {
        match flaw {
            Flaw::Ambiguous { .. } => "ambiguous",
            Flaw::Impossible => "impossible",
        }
    }

    fn evidence(flaw: &Flaw, _: &dyn Say) -> impl Serialize {
        #[derive(Serialize)]
        struct Evidence<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            solutions: Option<&'a [Vec<u8>; 2]>,
        }
        let solutions = match flaw {
            Flaw::Ambiguous { solutions } => Some(solutions),
            Flaw::Impossible => None,
        };
        Evidence { solutions }
    }
}

impl Taught for Cages {
    const LESSON: &'static str = include_str!("lesson.json");
}
