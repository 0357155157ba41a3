//! Chain Reaction on screen.

use crate::engine::{Difficulty, Mode};
use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::Editor;
use crate::web::play::PlayScreen;
use leptos::prelude::*;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Chain,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: &[3, 4, 5, 6, 7, 8],
    usual_size: |tier| if tier == Difficulty::Hard { 5 } else { 4 },
    columns: &[Column::UnusedTaps, Column::TakeBacks, Column::Time],
};

pub const EDITOR: Option<Editor> = None;

#[lazy(chain)]
pub fn play_screen() -> PlayScreen {
    |_, _| None
}

#[component]
pub fn Rules() -> impl IntoView {}
