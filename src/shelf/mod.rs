//! What a browser keeps of packs: those opened, the games in them, a class's hand-ins, and the pack
//! in the making.

mod draft;
pub mod games;
pub mod inbox;
mod kept;
mod merge;
#[cfg(test)]
mod tests;

pub use draft::{DraftBoard, PackDraft};
pub use kept::{Handed, Kept, Standing};
pub use merge::{check, holds, merge};
