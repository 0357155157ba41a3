//! Games in progress, finished games and everything derived from them. The caller brings the clock
//! and the storage.

pub mod backup;
mod badges;
mod ending;
mod game;
pub mod ghosts;
pub mod journal;
pub mod leaderboard;
mod outcome;
pub mod shelf;
mod skins;
mod standing;
mod store;
mod streaks;
#[cfg(test)]
mod tests;

pub use badges::Badge;
pub use ending::{Ending, Playable};
pub use game::{Facts, Game, Origin};
pub use outcome::{Moment, Outcome, fingerprint};
pub use skins::{SKINS, Skin};
pub use standing::{Award, Rank, Standing};
#[cfg(any(test, fuzzing))]
pub use store::MemoryStore;
pub use store::Store;
pub use streaks::Streaks;
