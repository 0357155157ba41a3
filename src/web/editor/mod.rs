//! The editors. A mode brings a `Design`, a board and tools; the `Desk` brings the saved draft,
//! undo, Load, Verify, test play and Share.

pub mod circuit;
mod desk;
mod drafts;

pub use drafts::{holds, load};

use crate::engine::{BadBoard, Puzzle};
use crate::job::{Deal, Request};
use crate::web::components::task::Task;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A board in the making, which need not be a board yet.
pub trait Design: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Puzzle: Puzzle;
    /// What Load accepts, as the label of its box.
    const LOADS: &'static str;

    fn blank() -> Self;
    fn of(puzzle: &Self::Puzzle) -> Self;
    /// Whether one read from storage is safe to show and edit.
    fn is_sound(&self) -> bool;
    /// The board, or the limit that it breaks.
    fn puzzle(&self) -> Result<Self::Puzzle, BadBoard>;

    /// The request that answers pasted text with a code.
    fn read(text: String) -> Request;
    fn verify(task: Task, code: String, done: Box<dyn FnOnce(Verified)>);
}

#[derive(Clone)]
pub struct Verified {
    pub deal: Deal,
    pub figures: Vec<(&'static str, String)>,
}
