//! Which boards a teacher has asked for.

use crate::engine::{Difficulty, Mode, Recipe};
use crate::modes::cages::Op;
use crate::modes::crossword;
use crate::web::modes;
use crate::worksheet::Source;

/// In the order that the tiers bring them in.
pub const OPS: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];

#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub mode: Mode,
    pub tier: Difficulty,
    /// An index into the mode's `sizes`.
    pub size: usize,
    /// Which of `OPS` a Cage Puzzle may use.
    pub ops: [bool; 4],
}

impl Default for Order {
    fn default() -> Self {
        Self {
            mode: Mode::Cages,
            tier: Difficulty::Easy,
            size: 3,
            ops: usual_ops(Difficulty::Easy),
        }
    }
}

impl Order {
    /// The operations follow the tier, and so does the size of anything but a Cage Puzzle.
    pub fn choose(&mut self, mode: Mode, tier: Difficulty) {
        (self.mode, self.tier, self.ops) = (mode, tier, usual_ops(tier));
        if mode != Mode::Cages {
            self.size = tier as usize;
        }
    }

    pub fn source(self, count: u8, seed: u64) -> Source {
        let chosen = OPS
            .into_iter()
            .zip(self.ops)
            .filter_map(|(op, on)| on.then_some(op));
        Source::New {
            mode: self.mode,
            recipe: Recipe {
                difficulty: self.tier,
                size: sizes(self.mode).get(self.size).copied(),
            },
            ops: (self.ops != usual_ops(self.tier)).then(|| chosen.collect()),
            count,
            seed,
        }
    }
}

pub fn sizes(mode: Mode) -> &'static [u8] {
    match mode {
        // On screen its tier decides, but on paper any size goes with any tier.
        Mode::Crossword => &crossword::SIZES,
        mode => modes::info(mode).sizes,
    }
}

fn usual_ops(tier: Difficulty) -> [bool; 4] {
    std::array::from_fn(|index| index < 2 + tier as usize)
}
