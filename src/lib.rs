//! Logic puzzles where every board is proved before it is dealt.
//!
//! The crate exports only the entry points of its own programs. Other programs use the command
//! line and the formats in `docs/formats.md`.

// Each program uses a part of the engine; the build with every feature finds dead code.
#![cfg_attr(
    not(all(
        feature = "bench",
        feature = "cli",
        feature = "web",
        feature = "worker"
    )),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "bench")]
pub mod bench;
#[cfg(feature = "cli")]
pub mod cli;
mod config;
mod drafts;
mod engine;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod job;
mod link;
mod modes;
mod paste;
mod progress;
#[cfg(test)]
mod released;
#[cfg(feature = "site")]
#[doc(hidden)]
pub mod site;
mod text;
#[cfg(feature = "components")]
pub mod web;
mod worksheet;

#[cfg(feature = "worker")]
pub use job::answer;

/// Smaller than the standard library's allocator.
#[cfg(all(target_family = "wasm", any(feature = "web", feature = "worker")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
