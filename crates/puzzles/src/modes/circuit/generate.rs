//! Endless boards.

use super::{Brief, Circuit, CircuitDraft, Error, Flaw, Layout, Parts, Proof, campaign};
use crate::engine::{Budget, Difficulty, Grid, Playable, Prove, Recipe, Rng, Verdict, within};
use std::ops::RangeInclusive;

/// The sizes of an endless board.
pub const SIZES: RangeInclusive<u8> = 5..=10;
/// Small enough that a slow sketch never holds up the deal.
const SKETCH_NODES: u64 = 10_000;
const EXPERT_RATING: u32 = 40;

fn detours(difficulty: Difficulty, size: u8) -> RangeInclusive<u32> {
    let side = u32::from(size);
    match difficulty {
        Difficulty::Easy => 2..=4,
        Difficulty::Medium => 6..=side + 1,
        Difficulty::Hard => side + 3..=3 * side,
        Difficulty::Expert => side + 16..=u32::MAX,
    }
}

/// A level's own tier, or the highest whose detour a board has. Expert needs its rating too.
pub fn tier_of(circuit: &Circuit, proof: &Proof) -> Difficulty {
    if let Some((_, tier)) = circuit.level().and_then(campaign::place_of) {
        return tier;
    }
    let size = circuit.grid().cols.max(circuit.grid().rows);
    let rating = || {
        circuit
            .measure(proof, &mut Budget::new(Circuit::BUDGET))
            .rating()
    };
    let reaches = |&tier: &Difficulty| {
        circuit.detour(proof) >= *detours(tier, size).start()
            && (tier != Difficulty::Expert || rating() >= Some(EXPERT_RATING))
    };
    Difficulty::ALL
        .into_iter()
        .rfind(reaches)
        .unwrap_or(Difficulty::Easy)
}

fn brief(difficulty: Difficulty, size: u8, rng: &mut Rng) -> Brief {
    let (pairs, hazards, holds) = match difficulty {
        Difficulty::Easy => ((size / 2).max(3), 1 + size / 6, 1..=2),
        Difficulty::Medium => (size.div_ceil(2), size / 2, 2..=4),
        Difficulty::Hard => ((size / 2 + 1).min(5), size / 2, 3..=9),
        Difficulty::Expert => (size - 5, 5, 3..=9),
    };
    // More components leave fewer routes, so a long detour is quicker to find and to prove.
    let per_side = 2 + u8::from(difficulty == Difficulty::Expert);
    let sparks = (hazards + u8::from(rng.chance(50))) / 2;
    Brief {
        frame: CircuitDraft::empty(Grid::square(size)),
        parts: Parts {
            pairs,
            components: per_side * (size - 5) + rng.between(1..=2) as u8,
            sparks,
            gates: hazards - sparks,
        },
        layout: Layout::Scattered,
        detour: detours(difficulty, size),
        holds,
        trap: 0..=100,
        nodes: SKETCH_NODES,
    }
}

impl Circuit {
    pub fn usual_size(difficulty: Difficulty) -> u8 {
        [6, 7, 8, 10][difficulty as usize]
    }

    pub fn sizes(tier: Difficulty) -> RangeInclusive<u8> {
        match tier {
            Difficulty::Expert => 8..=*SIZES.end(),
            _ => SIZES,
        }
    }
}

impl Prove for Circuit {
    type Flaw = Flaw;
    const BUDGET: u64 = 20_000_000;

    fn generate(recipe: Recipe, rng: &mut Rng) -> Result<(Self, Proof), Error> {
        let size = recipe.size.unwrap_or(Self::usual_size(recipe.difficulty));
        let size = within(size.into(), SIZES).map_err(Error::EndlessSize)?;
        within(size.into(), Self::sizes(recipe.difficulty)).map_err(Error::ExpertSize)?;
        let brief = brief(recipe.difficulty, size, rng);
        loop {
            let proposal = match recipe.difficulty {
                Difficulty::Expert => brief.propose_rated(EXPERT_RATING, rng),
                _ => brief.propose(1, rng),
            };
            if let Some(proposal) = proposal {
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
        Circuit::generate(Recipe::new(difficulty, size), &mut Rng::new(seed)).unwrap()
    }

    #[test]
    fn every_tier_and_size_deals_a_proved_board_whose_hazards_cost_ticks() {
        for size in SIZES {
            for seed in 0..4 {
                let detours = Difficulty::UP_TO_HARD.map(|tier| {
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
    fn an_expert_board_is_fit_for_a_campaign_and_rates_forty() {
        for (size, seed) in
            Circuit::sizes(Difficulty::Expert).flat_map(|size| (0..4).map(move |seed| (size, seed)))
        {
            let (circuit, proof) = generate(Difficulty::Expert, Some(size), seed);
            let grade = super::super::campaign::rules::Grade::of(&circuit);
            assert!(grade.rating() >= Some(40) && grade.fails.is_empty());
            assert_eq!(grade.verdict, Verdict::Solved(proof));
        }
        let small = Circuit::generate(Recipe::new(Difficulty::Expert, Some(7)), &mut Rng::new(0));
        assert!(gridproof_text::english(&small.unwrap_err()).contains("8 to 10, not 7"));
    }

    #[test]
    fn the_seed_decides_the_board() {
        let deal = |seed| generate(Difficulty::Medium, None, seed);
        assert_eq!(deal(1), deal(1));
        assert_ne!(deal(1), deal(2));
    }

    #[test]
    fn a_size_that_is_not_offered_is_refused() {
        let recipe = Recipe::new(Difficulty::Easy, Some(4));
        let refusal = Circuit::generate(recipe, &mut Rng::new(0)).unwrap_err();
        assert!(gridproof_text::english(&refusal).contains("5 to 10, not 4"));
    }
}
