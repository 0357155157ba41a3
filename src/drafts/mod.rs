//! Boards in the making: what each editor changes, and how its draft is stored.

pub mod cages;
pub mod chain;
mod circuit;
mod history;
pub mod pen;

use crate::engine::Worded;
use crate::modes::Registered;
pub use history::Drafts;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

/// A board in the making, which need not be a board yet.
pub trait Design: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Puzzle: Registered;

    /// Why a draft is not a board yet, as the whole sentence that its editor shows.
    type Unfit: Debug + Worded;

    fn blank() -> Self;

    fn of(puzzle: &Self::Puzzle) -> Self;

    /// Whether one read from storage is safe to show and edit.
    fn is_sound(&self) -> bool;

    fn puzzle(&self) -> Result<Self::Puzzle, Self::Unfit>;
}
