//! Equation Match on screen.

use crate::engine::{Difficulty, Mode};
use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::Editor;
use crate::web::play::PlayScreen;
use leptos::prelude::*;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Match,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: &[3, 4, 5],
    usual_size: |tier| 3 + tier as u8,
    columns: &[Column::Time, Column::Mistakes],
};

pub const EDITOR: Option<Editor> = None;

#[lazy(equation_match)]
pub fn play_screen() -> PlayScreen {
    |_, _| None
}

#[component]
pub fn Rules() -> impl IntoView {}
