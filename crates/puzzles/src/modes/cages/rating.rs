//! A number that puts puzzles in order of difficulty, within a grade as well as across them.

use super::solve::{self, Deduction, Fillings, Solver};
use super::{Cages, Flaw, Grade, Proof};
use crate::engine::{Budget, Prove, Verdict};
use serde::Serialize;

/// Each grade has this many ratings, from Easy's 1000 up.
const BAND: u64 = 1000;
/// The effort that reaches the middle of a band.
const MIDDLING_EFFORT: u64 = 1000;
/// For each cell that the techniques leave to a search.
const OPEN_CELL_EFFORT: u64 = 60;

#[derive(Serialize)]
pub struct Rated {
    #[serde(flatten)]
    proof: Proof,
    rating: u64,
}

pub fn rated(board: &Cages) -> Verdict<Rated, Flaw> {
    let (mut effort, mut open) = (0, 0);
    let count = |solver: &Solver| {
        let steps = solver.trace.steps.iter();
        effort += steps
            .map(|step| effort_of(step.deduction, board))
            .sum::<u64>();
        open = solver
            .candidates()
            .iter()
            .filter(|it| !it.is_single())
            .count() as u64;
    };
    match solve::prove(board, &mut Budget::new(Cages::BUDGET), count) {
        Verdict::Solved(proof) => {
            let effort = effort + open * OPEN_CELL_EFFORT;
            let (start, width) = match proof.grade {
                Grade::Easy if yields_to_pooling(board) => (BAND, BAND / 2),
                Grade::Easy => (BAND + BAND / 2, BAND / 2),
                grade => (BAND * (1 + grade as u64), BAND),
            };
            let rating = start + width * effort / (effort + MIDDLING_EFFORT);
            Verdict::Solved(Rated { proof, rating })
        }
        Verdict::Flawed(flaw) => Verdict::Flawed(flaw),
        Verdict::Unknown => Verdict::Unknown,
    }
}

/// Easy has two halves, by whether a cage's digits must be matched to its cells.
fn yields_to_pooling(board: &Cages) -> bool {
    let (mut fillings, mut budget) = (
        vec![Fillings::default(); board.cages().len()],
        Budget::new(Cages::BUDGET),
    );
    Solver::new(board.size(), board.cages(), &mut fillings, &mut budget).yields_to_pooling()
        == Ok(true)
}

/// Roughly how long a step takes to find, where a cell with one candidate takes 1.
fn effort_of(deduction: Deduction, board: &Cages) -> u64 {
    let cells = |cage: usize| board.cages()[cage].cells.len() as u64;
    match deduction {
        Deduction::NakedSingle => 1,
        Deduction::HiddenSingle { .. } => 4,
        Deduction::Combinations { cage } => cells(cage),
        Deduction::Confined { cage, .. } => 4 * cells(cage),
        Deduction::NakedSet { digits, .. } => 5 * digits.len() as u64,
        Deduction::HiddenSet { digits, .. } => 8 * digits.len() as u64,
        Deduction::Total { lines, .. } => 20 * u64::from(lines.count_ones()),
        Deduction::XWing { .. } => 40,
        Deduction::Chain { rounds, .. } => 40 + 20 * u64::from(rounds),
    }
}
