//! Endless boards.

use super::{Brief, Circuit, Draft, Error, Flaw, Layout, Parts, Proof};
use crate::engine::{Budget, Difficulty, Grid, Prove, Recipe, Rng, Verdict, within};
use std::ops::RangeInclusive;

/// The sizes of an endless board.
pub const SIZES: RangeInclusive<u8> = 5..=10;
/// Small enough that a slow sketch never holds up the deal.
const SKETCH_NODES: u64 = 10_000;

fn brief(difficulty: Difficulty, size: u8, rng: &mut Rng) -> Brief {
    let side = u32::from(size);
    let (pairs, hazards, detour, holds) = match difficulty {
        Difficulty::Easy => ((size / 2).max(3), 1 + size / 6, 2..=4, 1..=2),
        Difficulty::Medium => (size.div_ceil(2), size / 2, 6..=side + 1, 2..=4),
        Difficulty::Hard => ((size / 2 + 1).min(5), size / 2, side + 3..=3 * side, 3..=9),
    };
    let sparks = (hazards + u8::from(rng.chance(50))) / 2;
    Brief {
        frame: Draft::empty(Grid::square(size)),
        parts: Parts {
            pairs,
            components: 2 * (size - 5) + rng.between(1..=2) as u8,
            sparks,
            gates: hazards - sparks,
        },
        layout: Layout::Scattered,
        detour,
        holds,
        trap: 0..=100,
        nodes: SKETCH_NODES,
    }
}

impl Circuit {
    pub fn usual_size(difficulty: Difficulty) -> u8 {
        [6, 7, 8][difficulty as usize]
    }
}

impl Prove for Circuit {
    type Flaw = Flaw;
    const BUDGET: u64 = 20_000_000;

    fn generate(recipe: Recipe, rng: &mut Rng) -> Result<(Self, Proof), Error> {
        let size = recipe.size.unwrap_or(Self::usual_size(recipe.difficulty));
        let size = within(size.into(), SIZES).map_err(Error::EndlessSize)?;
        let brief = brief(recipe.difficulty, size, rng);
        loop {
            if let Some(proposal) = brief.propose(1, rng) {
                return Ok((proposal.circuit, proposal.proof));
            }
        }
    }

    fn prove(&self, budget: &mut Budget) -> Verdict<Proof, Flaw> {
        self.solve(budget)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Puzzle;

    fn generate(difficulty: Difficulty, size: Option<u8>, seed: u64) -> (Circuit, Proof) {
        Circuit::generate(Recipe { difficulty, size }, &mut Rng::new(seed)).unwrap()
    }

    #[test]
    fn every_tier_and_size_deals_a_proved_board_whose_hazards_cost_ticks() {
        for size in SIZES {
            for seed in 0..4 {
                let detours = Difficulty::ALL.map(|tier| {
                    let (circuit, proof) = generate(tier, Some(size), seed);
                    assert_eq!(circuit.grid(), Grid::square(size));
                    assert!(circuit.accepts(&proof) && circuit.pairs().len() <= 6);
                    assert!((1..=9).contains(&circuit.holds(&proof)));
                    assert_eq!(circuit.verdict(), Verdict::Solved(proof.clone()));
                    circuit.detour(&proof)
                });
                assert!(detours.is_sorted_by(|a, b| a < b), "{detours:?}");
            }
        }
    }

    #[test]
    fn the_seed_decides_the_board() {
        let deal = |seed| generate(Difficulty::Medium, None, seed);
        assert_eq!(deal(1), deal(1));
        assert_ne!(deal(1), deal(2));
    }

    #[test]
    fn a_size_that_is_not_offered_is_refused() {
        let recipe = Recipe {
            difficulty: Difficulty::Easy,
            size: Some(4),
        };
        let refusal = Circuit::generate(recipe, &mut Rng::new(0)).unwrap_err();
        assert!(crate::text::english(&refusal).contains("5 to 10, not 4"));
    }
}
