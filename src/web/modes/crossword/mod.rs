//! Number Crossword on screen.

use crate::engine::{Difficulty, Mode};
use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::Editor;
use crate::web::play::PlayScreen;
use leptos::prelude::*;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Crossword,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: &[],
    usual_size: |_| 0,
    columns: &[Column::Time, Column::Mistakes],
};

pub const EDITOR: Option<Editor> = None;

#[lazy(crossword)]
pub fn play_screen() -> PlayScreen {
    |_, _| None
}

#[component]
pub fn Rules() -> impl IntoView {}
