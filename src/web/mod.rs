//! The Leptos app. Each module imports only from those listed after it in `tests/layers.rs`.

mod address;
mod app;
mod browser;
mod catalog;
mod editor;
mod entries;
mod locale;
mod modes;
mod page;
mod parts;
mod play;
mod routes;
mod services;
#[cfg(feature = "site")]
mod shell;
#[cfg(feature = "web")]
mod start;
mod state;
mod ui;
mod widgets;

#[cfg(feature = "site")]
pub(crate) use shell::{Document, links, manifest, pages};
#[cfg(feature = "web")]
pub use start::start;
