//! The pieces that screens are made of.

mod button;
mod dialog;
pub mod form;
pub mod icons;
mod layout;
pub mod notices;
pub mod paste;
mod screen;
pub mod share;
pub mod task;

use crate::engine::words::capital;
pub use crate::engine::words::counted;
pub use button::{Button, bare_button, link};
pub use dialog::{confirm, dialog};
pub use icons::icon;
pub use layout::{described, figure_row, group, markup, section, stage, status, text};
pub use screen::{back_to_lobby, heading, screen, set_title};

/// A lower-case clause as a sentence.
pub fn sentence(clause: &str) -> String {
    capital(clause) + "."
}
