//! Draws a target, then builds a start by undoing taps.

use super::solve::Plan;
use super::{Chain, Error, FULL, Grains, Route, SIZES, expert, pattern};
use crate::engine::{Cell, Difficulty, Grid, Recipe, Rng, within};
use std::ops::RangeInclusive;

struct Tier {
    size: u8,
    taps: RangeInclusive<i32>,
    /// How many cells have to burst.
    bursts: RangeInclusive<usize>,
    needs_chain: bool,
}

impl Tier {
    fn of(difficulty: Difficulty) -> Self {
        let (size, taps, bursts, needs_chain) = match difficulty {
            Difficulty::Easy => (4, 3..=4, 1..=2, false),
            Difficulty::Medium => (4, 5..=6, 2..=5, true),
            Difficulty::Hard => (5, 7..=9, 4..=10, true),
            Difficulty::Expert => (6, 9..=11, 6..=64, true),
        };
        Self {
            size,
            taps,
            bursts,
            needs_chain,
        }
    }
}

/// Some patterns can hardly be reached by a cascade, so a few tries are all that one gets.
const STARTS_PER_TARGET: usize = 3;
const CELLS_PER_BURST: usize = 6;

pub fn usual_size(difficulty: Difficulty) -> u8 {
    Tier::of(difficulty).size
}

impl Chain {
    pub fn sizes(tier: Difficulty) -> RangeInclusive<u8> {
        match tier {
            Difficulty::Expert => 4..=*SIZES.end(),
            _ => SIZES,
        }
    }
}

/// A cascade that misleads takes more taps on a larger board.
fn more_expert_taps(size: u8) -> i32 {
    2 * (i32::from(size) - i32::from(usual_size(Difficulty::Expert)))
}

/// Expert if it has Expert's taps and bursts and its looks mislead, and otherwise by its taps.
pub fn tier_of(board: &Chain) -> Difficulty {
    let Chain { start, target } = *board;
    let Some(plan) = Plan::between(start, target) else {
        return Difficulty::Easy;
    };
    let (taps, top) = (plan.tally.total() as i32, Tier::of(Difficulty::Expert));
    let is_expert = taps - more_expert_taps(start.grid().cols) >= *top.taps.start()
        && top.bursts.contains(&plan.must_burst.total())
        && expert::looks_mislead(start, target, &plan);
    let by_taps = [Difficulty::Easy, Difficulty::Medium]
        .into_iter()
        .find(|&it| taps <= *Tier::of(it).taps.end());
    match is_expert {
        true => Difficulty::Expert,
        false => by_taps.unwrap_or(Difficulty::Hard),
    }
}

pub fn board(recipe: Recipe, rng: &mut Rng) -> Result<(Chain, Route), Error> {
    let tier = Tier::of(recipe.difficulty);
    let size = within(recipe.size.unwrap_or(tier.size).into(), SIZES).map_err(Error::Size)?;
    let is_expert = recipe.difficulty == Difficulty::Expert;
    within(size.into(), Chain::sizes(recipe.difficulty)).map_err(Error::ExpertSize)?;
    let more = if is_expert { more_expert_taps(size) } else { 0 };
    let taps = (rng.between(tier.taps.clone()) + more) as usize;
    loop {
        let target = pattern::draw(size, rng);
        for _ in 0..STARTS_PER_TARGET {
            if let Some(start) = (0..taps).try_fold(target, |after, _| step_back(after, rng))
                && let Some(plan) = Plan::between(start, target)
                && plan.tally.total() == taps
                && tier.bursts.contains(&plan.must_burst.total())
                && (!tier.needs_chain || forces_chain(start, &plan))
                && (!is_expert || expert::misleads(start, target, &plan, rng))
            {
                return Ok((Chain { start, target }, plan.route()));
            }
        }
    }
}

/// Whether two full neighbours both have to burst. Whichever goes first then sets off the other,
/// so no route and no order of taps avoids a chain.
fn forces_chain(start: Grains, plan: &Plan) -> bool {
    let grid = start.grid();
    let primed = |cell: Cell| start.at(cell) == FULL && plan.must_burst.at(cell) > 0;
    grid.cells()
        .any(|cell| primed(cell) && grid.neighbours(cell).any(primed))
}

/// A board one tap before this one. More often than not that tap bursts, if one can.
fn step_back(after: Grains, rng: &mut Rng) -> Option<Grains> {
    let grid = after.grid();
    let mut counts = [0; 64];
    for (slot, count) in counts.iter_mut().zip(after.counts()) {
        *slot = count as i8;
    }
    let wants_burst = rng.chance(70);
    let mut pick = |wanted: RangeInclusive<i8>| {
        let cells = (0..grid.area()).filter(|&index| wanted.contains(&counts[index]));
        let chosen = cells.clone().nth(rng.below(cells.count().max(1)));
        chosen.map(|index| grid.cell(index))
    };
    let back = |cell: Cell, with_burst| {
        undo(grid, counts, cell, with_burst).filter(|before| before.tap(cell) == after)
    };
    if wants_burst {
        // A tapped cell that bursts is left with few grains. If none will do, take away a lone
        // grain, since every cascade leaves an empty cell behind.
        let burst = (0..CELLS_PER_BURST).find_map(|_| back(pick(0..=1)?, true));
        if let Some(before) = burst.or_else(|| back(pick(1..=1)?, false)) {
            return Some(before);
        }
    }
    back(pick(1..=FULL as i8)?, false)
}

/// Runs a tap backwards. The bursts may be ones that can't happen, so the caller checks it forward.
fn undo(grid: Grid, mut counts: [i8; 64], cell: Cell, with_burst: bool) -> Option<Grains> {
    counts[grid.index(cell)] -= 1;
    let mut unburst = Vec::from_iter(with_burst.then_some(cell));
    while let Some(source) = unburst.pop() {
        counts[grid.index(source)] += 4;
        for near in grid.neighbours(source) {
            counts[grid.index(near)] -= 1;
            // A neighbour with no grain to give back must have burst too.
            if counts[grid.index(near)] == -1 {
                unburst.push(near);
            }
        }
    }
    let at_rest = counts[..grid.area()]
        .iter()
        .all(|count| (0..=FULL as i8).contains(count));
    at_rest.then(|| Grains::from_fn(grid, |cell| counts[grid.index(cell)] as u8))
}
