//! Which boards a teacher has asked for.

use crate::web::catalog::Kind;
use crate::web::modes;
use crate::web::state::TopicChoice;
use crate::web::widgets::size_name;
use gridproof_puzzles::engine::{Difficulty, Grid, Mode, Playable, Recipe, narrowed};
use gridproof_puzzles::modes::cages::Op;
use gridproof_puzzles::modes::{crossword, mode_of, with_mode};
use gridproof_puzzles::packs::{MAX_BOARDS, Order};
use gridproof_text::{Message, msg};

/// In the order that the tiers bring them in.
pub const OPS: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];
const USUAL_CAGES_SIZE: u8 = 6;

/// The size and the operations follow the tier until they are chosen, and then they stay.
#[derive(Clone, Copy, PartialEq)]
pub struct Wanted {
    pub mode: Mode,
    pub tier: Difficulty,
    pub topic: TopicChoice,
    variants: [bool; Mode::ALL.len()],
    sizes: [Option<u8>; Mode::ALL.len()],
    ops: Option<[bool; 4]>,
}

impl Wanted {
    pub fn of(mode: Mode) -> Self {
        Self {
            mode,
            tier: Difficulty::Easy,
            topic: TopicChoice::default(),
            variants: Default::default(),
            sizes: Default::default(),
            ops: None,
        }
    }

    /// As many orders as were typed.
    pub fn orders(self, count: &str) -> Result<Vec<Order>, Message> {
        match narrowed(count).trim().parse() {
            Ok(count @ 1..=MAX_BOARDS) => Ok(vec![self.order(); count]),
            _ => Err(msg!("bad-count", most = MAX_BOARDS)),
        }
    }

    /// More of the kind of a board, as far as that is known.
    pub fn like(code: &str, order: Option<Order>) -> Self {
        let mut wanted = Self::of(mode_of(code).unwrap_or(Mode::Cages));
        if let Some(Order { recipe, .. }) = order {
            wanted.tier = recipe.difficulty;
            wanted.sizes[wanted.mode as usize] = recipe.size;
            wanted.choose_variant(recipe.variant.is_some());
            wanted.topic = TopicChoice {
                kind: recipe.topic.map(|topic| topic.kind),
                negatives: recipe.topic.map(|topic| topic.negatives),
            };
        }
        wanted
    }

    pub fn kind(self) -> Kind {
        Kind {
            tier: self.tier,
            is_variant: self.variants[self.mode as usize],
        }
    }

    pub fn choose_variant(&mut self, on: bool) {
        self.variants[self.mode as usize] = on;
    }

    pub fn takes_topic(self) -> bool {
        modes::info(self.mode).takes_topic(self.kind().is_variant)
    }

    pub fn sizes(self) -> Vec<u8> {
        let info = modes::info(self.mode);
        match (info.sizes)(self.kind()) {
            offered if !offered.is_empty() => offered,
            // In Crossword's picker the tier decides, but a teacher may choose. A larger full grid
            // would print under 9 pt.
            _ if self.mode == Mode::Crossword && self.tier != Difficulty::Expert => {
                crossword::SIZES.into()
            }
            _ => vec![(info.usual_size)(self.kind())],
        }
    }

    pub fn size(self) -> u8 {
        let chosen = self.sizes[self.mode as usize].filter(|size| self.sizes().contains(size));
        chosen.unwrap_or_else(|| match self.mode {
            Mode::Cages => USUAL_CAGES_SIZE,
            mode => (modes::info(mode).usual_size)(self.kind()),
        })
    }

    /// What one of `sizes` is called. A crossword of equations need not fill its grid.
    pub fn size_name(self, size: u8) -> Message {
        let name = size_name(Grid::square(size));
        match self.tier {
            _ if with_mode!(self.mode, P => P::is_true_size(size)) => msg!("words", words = name),
            Difficulty::Expert => msg!("crossword-size-up-to", size = name),
            _ => msg!("crossword-size-clues", clues = crossword::clue_count(size)),
        }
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

    pub fn order(self) -> Order {
        let chosen = OPS.into_iter().zip(self.ops());
        let chosen = chosen.filter_map(|(op, on)| on.then_some(op));
        let has_own_ops = self.mode == Mode::Cages && self.ops() != usual_ops(self.tier);
        let recipe = modes::info(self.mode).recipe(self.kind(), None, self.topic.topic(self.tier));
        Order {
            mode: self.mode,
            recipe: Recipe {
                size: Some(self.size()),
                ..recipe
            },
            ops: has_own_ops.then(|| chosen.collect()),
        }
    }
}

fn usual_ops(tier: Difficulty) -> [bool; 4] {
    std::array::from_fn(|index| index < 2 + tier as usize)
}
