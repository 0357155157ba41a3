//! Logic puzzles where every board is proved before it is dealt.
//!
//! The crate exports only the entry points of its own programs. Other programs use the command
//! line and the formats in `docs/formats.md`.

// Each program uses a part of the engine; the build with every feature finds dead code.
#![cfg_attr(
    not(all(feature = "cli", feature = "web")),
    allow(dead_code, unused_imports)
)]

mod engine;
mod modes;
