//! What several routes share, and that may name any mode.

pub mod dailies;
pub mod eviction;
pub mod export;
pub mod open_board;
pub mod results;
pub mod wanted;
pub mod whole_app;
