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
mod player_stats;
pub mod saved_games;
mod skins;
mod store;
mod streaks;
#[cfg(test)]
mod tests;

pub use badges::Badge;
pub use ending::{Ending, Playable};
pub use game::{Game, GameStats, Origin};
pub use outcome::{Moment, Outcome, fingerprint};
pub use player_stats::{Award, PlayerStats, Rank};
pub use skins::{SKINS, Skin};
#[cfg(any(test, fuzzing))]
pub use store::MemoryStore;
pub use store::Store;
pub use streaks::Streaks;
