//! Circuit on screen.

use crate::engine::{Difficulty, Mode};
use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::Editor;
use crate::web::play::PlayScreen;
use leptos::prelude::*;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Circuit,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: &[5, 6, 7, 8, 9, 10],
    usual_size: crate::modes::circuit::Circuit::usual_size,
    columns: &[Column::Board, Column::Ticks, Column::Shorts],
};

pub const EDITOR: Option<Editor> = None;

#[lazy(circuit)]
pub fn play_screen() -> PlayScreen {
    |_, _| None
}

#[component]
pub fn Rules() -> impl IntoView {}

#[component]
pub fn CampaignCard() -> impl IntoView {}

/// The first level that has no best.
pub fn next_level(
    _journal: &crate::progress::journal::Journal,
) -> Option<&'static crate::modes::circuit::campaign::Level> {
    None
}
