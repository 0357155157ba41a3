//! Which boards a teacher has asked for.

use crate::engine::{Difficulty, Mode, Recipe};
use crate::modes::cages::Op;
use crate::modes::crossword;
use crate::web::modes;
use crate::worksheet::Source;

/// In the order that the tiers bring them in.
pub const OPS: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];
const USUAL_CAGES_SIZE: u8 = 6;

/// The size and the operations follow the tier until they are chosen, and then they stay.
#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub mode: Mode,
    pub tier: Difficulty,
    sizes: [Option<u8>; Mode::ALL.len()],
    ops: Option<[bool; 4]>,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            mode: Mode::Cages,
            tier: Difficulty::Easy,
            sizes: Default::default(),
            ops: None,
        }
    }
}

impl Order {
    pub fn size(self) -> u8 {
        self.sizes[self.mode as usize].unwrap_or_else(|| match self.mode {
            Mode::Cages => USUAL_CAGES_SIZE,
            mode => (modes::info(mode).usual_size)(self.tier),
        })
    }

    pub fn choose_size(&mut self, size: u8) {
        self.sizes[self.mode as usize] = Some(size);
    }

    /// Which of `OPS` a Cage Puzzle may use.
    pub fn ops(self) -> [bool; 4] {
        self.ops.unwrap_or(usual_ops(self.tier))
    }

    pub fn toggle_op(&mut self, index: usize) {
        let ops = self.ops();
        self.ops.insert(ops)[index] ^= true;
    }

    pub fn source(self, count: u8, seed: u64) -> Source {
        let chosen = OPS.into_iter().zip(self.ops());
        let chosen = chosen.filter_map(|(op, on)| on.then_some(op));
        let has_own_ops = self.mode == Mode::Cages && self.ops() != usual_ops(self.tier);
        Source::New {
            mode: self.mode,
            recipe: Recipe {
                difficulty: self.tier,
                size: Some(self.size()),
            },
            ops: has_own_ops.then(|| chosen.collect()),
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
