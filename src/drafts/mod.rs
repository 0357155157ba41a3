//! Boards in the making: what each editor changes, and how its draft is stored.

pub mod cages;
pub mod chain;
mod circuit;
mod history;
mod merge;
pub mod pen;

use crate::engine::Worded;
use crate::modes::Registered;
pub use history::Drafts;
pub use merge::{Merged, merge};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

pub const PREFIX: &str = "draft:";

/// A board in the making, which need not be a board yet.
pub trait Design: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Puzzle: Registered;

    /// Why a draft is not a board yet, as the whole sentence that its editor shows.
    type Unfit: Debug + Worded;

    fn blank() -> Self;

    /// A blank one of the same size.
    fn cleared(&self) -> Self;

    fn of(puzzle: &Self::Puzzle) -> Self;

    /// Whether one read from storage is safe to show and edit.
    fn is_sound(&self) -> bool;

    fn puzzle(&self) -> Result<Self::Puzzle, Self::Unfit>;
}
