//! Proving and grading: human techniques first, then search for whatever they leave.

mod chain;
mod fillings;
mod lines;
mod logic;
mod pooled;
mod probe;
mod steps;
mod totals;

pub(super) use chain::{Chain, DeadEnd, Link, SHORT_ROUNDS};
pub(super) use fillings::{Fillings, MAX_SLOTS, slot, without};
pub(super) use logic::{Solver, Stop, cell_along, lines_of, lines_through};
pub(super) use steps::{Deduction, Trace};

use super::Cages;
use crate::engine::{Budget, Difficulty, Verdict};
use serde::{Deserialize, Serialize};

/// The least tier whose techniques solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
    /// The techniques run out; search proved the solution.
    Beyond,
}

impl From<Difficulty> for Grade {
    fn from(difficulty: Difficulty) -> Self {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert][difficulty as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub solution: Vec<u8>,
    pub grade: Grade,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    Ambiguous { solutions: [Vec<u8>; 2] },
    Impossible,
}

/// `stopped` hears of the solver wherever its techniques end, with their steps since the last time.
pub fn prove(
    board: &Cages,
    budget: &mut Budget,
    mut stopped: impl FnMut(&Solver),
) -> Verdict<Proof, Flaw> {
    let mut fillings = vec![Fillings::default(); board.cages().len()];
    let mut solver = Solver::new(board.size(), board.cages(), &mut fillings, budget);
    let mut found = Vec::new();
    let mut grade = Grade::Beyond;
    let outcome = solver.deduce(Grade::Hard).and_then(|()| {
        if solver.is_solved() {
            grade = solver.grade();
        }
        stopped(&solver);
        let stuck = solver.now.clone();
        solver.search(&mut found)?;
        // After the search, so that grading never spends what a verdict needs.
        if grade == Grade::Beyond && found.len() == 1 {
            solver.now = stuck;
            solver.trace.clear();
            if solver.deduce(Grade::Expert).is_ok() && solver.is_solved() {
                grade = Grade::Expert;
            }
            stopped(&solver);
        }
        Ok(())
    });
    match (found.pop(), found.pop(), outcome) {
        (Some(second), Some(first), _) => Verdict::Flawed(Flaw::Ambiguous {
            solutions: [first, second],
        }),
        (_, _, Err(Stop::Spent)) => Verdict::Unknown,
        (Some(solution), None, _) => Verdict::Solved(Proof { solution, grade }),
        (None, ..) => Verdict::Flawed(Flaw::Impossible),
    }
}
