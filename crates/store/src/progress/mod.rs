//! Games in progress, finished games and everything derived from them. The caller brings the clock
//! and the storage.

mod any_game;
mod badges;
pub mod days;
mod error;
mod game;
pub mod ghosts;
pub mod habits;
pub mod journal;
pub mod leaderboard;
mod open_save;
mod origin;
mod outcome;
mod player_stats;
mod rank;
mod save;
pub mod saved_games;
mod skins;
pub mod spent_hints;
mod store;
mod streaks;
#[cfg(test)]
pub mod tests;
pub mod trends;

pub use any_game::{AnyGame, Restore, restore_any};
pub use badges::Badge;
pub use error::SaveError;
pub use game::{Game, GameStats, HintTaken, HouseRules, Place};
pub use gridproof_puzzles::engine::code::fingerprint;
pub use gridproof_puzzles::engine::{Ending, Playable};
pub use open_save::OpenSave;
pub use origin::Origin;
pub use outcome::{Moment, Outcome};
pub use player_stats::{Award, PlayerStats};
pub use rank::Rank;
pub use skins::{SKINS, Skin};
#[cfg(any(test, feature = "testing"))]
pub use store::MemoryStore;
pub use store::{CAPACITY, NotKept, Store};
pub use streaks::Streaks;
