//! Each mode's board drawn for paper, black on white.

mod cages;
mod canvas;
mod crossword;
mod equation_match;

use crate::job::JobError;
use crate::modes::cages::Cages;
use crate::modes::crossword::{Crossword, Digits};
use crate::modes::equation_match::EquationMatch;
use crate::modes::{AnyProof, decode};
use cages::CagesDrawing;
use crossword::CrosswordDrawing;
use equation_match::MatchDrawing;
use leptos::prelude::*;

/// A puzzle that can go on paper, and its solution.
#[derive(Clone)]
pub enum Solved {
    Cages(Cages, Vec<u8>),
    Match(EquationMatch, Vec<u8>),
    Crossword(Crossword, Digits),
}

impl Solved {
    pub fn read(code: &str, proof: AnyProof) -> Result<Self, JobError> {
        match proof {
            AnyProof::Cages(proof) => Ok(Self::Cages(decode(code)?, proof.solution)),
            AnyProof::Match(proof) => Ok(Self::Match(decode(code)?, proof.solution)),
            AnyProof::Crossword(proof) => Ok(Self::Crossword(decode(code)?, proof.solution)),
            other => Err(JobError::NotOnPaper(other.mode())),
        }
    }
}

/// The puzzle, or its answer. Only an answer's drawing is given the solution.
#[component]
pub fn Drawing(solved: Solved, answer: bool) -> impl IntoView {
    match solved {
        Solved::Cages(puzzle, solution) => {
            view! { <CagesDrawing puzzle solution=answer.then_some(solution) /> }.into_any()
        }
        Solved::Match(puzzle, solution) => {
            view! { <MatchDrawing puzzle solution=answer.then_some(solution) /> }.into_any()
        }
        Solved::Crossword(puzzle, solution) => {
            view! { <CrosswordDrawing puzzle solution=answer.then_some(solution) /> }.into_any()
        }
    }
}
