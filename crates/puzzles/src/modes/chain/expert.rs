//! What makes a board Expert: its looks mislead, and rules of thumb lose it.

use super::solve::Plan;
use super::{Grains, SPARE_TAPS};
use crate::engine::{Cell, Rng};

/// The cells that start on target and must burst all the same.
const LEAST_HIDDEN_BURSTS: usize = 3;
const GAMES_PER_RULE: usize = 12;

/// How much a rule of thumb likes a tap on a cell, given the grains and the target.
type Rule = fn(Grains, Grains, Cell) -> i32;

fn excess(now: Grains, target: Grains, cell: Cell) -> i32 {
    i32::from(now.at(cell)) - i32::from(target.at(cell))
}

fn excesses(now: Grains, target: Grains) -> impl Iterator<Item = i32> {
    now.grid()
        .cells()
        .map(move |cell| excess(now, target, cell))
}

const RULES: [Rule; 5] = [
    // The fullest cell that is over its target, otherwise one that is short.
    |now, target, cell| match excess(now, target, cell) {
        1.. => 2 + i32::from(now.at(cell)),
        short => -short.signum(),
    },
    // The cell that is furthest over, otherwise one that is short.
    |now, target, cell| match excess(now, target, cell) {
        over @ 1.. => 1 + over,
        short => -short.signum(),
    },
    // The cell that is furthest from its target.
    |now, target, cell| excess(now, target, cell).abs(),
    // The tap that leaves the fewest grains out of place, or the fewest cells.
    |now, target, cell| -excesses(now.tap(cell), target).map(i32::abs).sum::<i32>(),
    |now, target, cell| {
        -(excesses(now.tap(cell), target)
            .filter(|&it| it != 0)
            .count() as i32)
    },
];

pub fn misleads(start: Grains, target: Grains, plan: &Plan, rng: &mut Rng) -> bool {
    let taps = plan.tally.total() + SPARE_TAPS;
    looks_mislead(start, target, plan)
        && !RULES
            .iter()
            .any(|&rule| (0..GAMES_PER_RULE).any(|_| wins(rule, start, target, taps, rng)))
}

pub fn looks_mislead(start: Grains, target: Grains, plan: &Plan) -> bool {
    let cells = || start.grid().cells();
    let looks_wrong = |&cell: &Cell| start.at(cell) != target.at(cell);
    let tapped = cells()
        .filter(looks_wrong)
        .filter(|&cell| plan.tally.at(cell) > 0);
    let hidden = cells().filter(|cell| !looks_wrong(cell) && plan.must_burst.at(*cell) > 0);
    3 * tapped.count() <= cells().filter(looks_wrong).count()
        && hidden.count() >= LEAST_HIDDEN_BURSTS.min(start.grid().area() / 9)
}

/// It breaks ties at random, and stops once the game is lost.
fn wins(rule: Rule, mut now: Grains, target: Grains, taps: usize, rng: &mut Rng) -> bool {
    for left in (0..taps).rev() {
        let liking = |&cell: &Cell| (rule(now, target, cell), rng.below(1 << 16));
        let Some(cell) = now.grid().cells().max_by_key(liking) else {
            break;
        };
        now = now.tap(cell);
        if now == target || Plan::between(now, target).is_none_or(|it| it.tally.total() > left) {
            break;
        }
    }
    now == target
}
