//! Boards in the making: what each editor changes, and how its draft is stored.

pub mod cages;
pub mod chain;
mod circuit;
mod history;
pub mod pen;

use crate::engine::{BadBoard, Puzzle};
pub use history::{DraftCodec, Drafts, design};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub const CAGES: DraftCodec = DraftCodec::of::<cages::Sketch>();
pub const CHAIN: DraftCodec = DraftCodec::of::<chain::Trays>();
pub const CIRCUIT: DraftCodec = DraftCodec::of::<crate::modes::circuit::Draft>();

/// A board in the making, which need not be a board yet.
pub trait Design: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    type Puzzle: Puzzle;
    /// What Load accepts, as the label of its box.
    const LOADS: &'static str;
    /// What a draft is called when `puzzle` refuses it.
    const UNFIT: &'static str = "outside the limits";

    fn blank() -> Self;
    fn of(puzzle: &Self::Puzzle) -> Self;
    /// Whether one read from storage is safe to show and edit.
    fn is_sound(&self) -> bool;
    /// The board, or the limit that it breaks.
    fn puzzle(&self) -> Result<Self::Puzzle, BadBoard>;
}
