//! Circuit on screen.

mod beat;
mod campaign;
mod description;
mod drawing;
mod editor;
mod level_card;
mod medal;
mod pace;
mod play;
mod rules;
mod surface;
mod units;

pub use campaign::{CampaignCard, CampaignProgress, next_level, use_next_level};
pub use level_card::LevelCard;
pub use rules::Rules;

use crate::engine::Mode;
use crate::modes::circuit::{Circuit, Draft};
use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::Editor;
use crate::web::play::{GameState, PlayScreen};
use leptos::prelude::*;
use play::Play;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Circuit,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: &[5, 6, 7, 8, 9, 10],
    usual_size: Circuit::usual_size,
    columns: &[Column::Board, Column::Ticks, Column::Shorts],
};

pub const EDITOR: Option<Editor> = Some(Editor::of::<Draft>(editor::screen));

#[lazy(circuit)]
pub fn play_screen() -> PlayScreen {
    |saved, link| {
        let game = GameState::open(&INFO, saved)?;
        Some(view! { <Play game challenge=link.challenge /> }.into_any())
    }
}
