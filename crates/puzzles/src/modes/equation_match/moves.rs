//! The moves, and their form in a save.

use crate::engine::Direction;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub enum Move {
    /// Exchanges the tiles on the cells with these indexes.
    Swap(u8, u8),
    /// Pins a tile, by its index in the deal, or unpins it.
    Pin(u8),
    /// Notes an answer on an equation of such a tile, or rubs it out.
    Jot(u8, Direction, Option<i64>),
}

/// A move's fields, whose number tells its kind. An untagged enum would take far more wasm.
type Saved = Vec<Option<i64>>;

impl From<Move> for Saved {
    fn from(mv: Move) -> Self {
        let field = |small: u8| Some(small.into());
        match mv {
            Move::Pin(tile) => vec![field(tile)],
            Move::Swap(one, other) => vec![field(one), field(other)],
            Move::Jot(tile, side, answer) => vec![field(tile), field(side as u8), answer],
        }
    }
}

impl TryFrom<Saved> for Move {
    type Error = &'static str;

    fn try_from(fields: Saved) -> Result<Self, Self::Error> {
        let small = |field: Option<i64>| u8::try_from(field?).ok();
        let read = || match fields[..] {
            [tile] => Some(Self::Pin(small(tile)?)),
            [one, other] => Some(Self::Swap(small(one)?, small(other)?)),
            [tile, side, answer] => {
                let side = Direction::ALL.get(usize::from(small(side)?))?;
                Some(Self::Jot(small(tile)?, *side, answer))
            }
            _ => None,
        };
        read().ok_or("not a move")
    }
}
