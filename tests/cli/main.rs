//! The command line, run as a user would run it.

mod boards;
mod circuit;
mod encodings;
mod expert;
mod explain;
mod languages;
mod packs;
mod pinned;
mod questions;
mod rating;
mod render;
mod support;
