//! The contexts that screens share. Take one in a component's body, and move it into closures.

mod host;
mod languages;
mod links;
mod notices;
mod records;
mod settings;
mod sharing;
mod solver;
mod sound;
mod storage;
mod today;
pub mod travel;

pub use host::Host;
pub use languages::Languages;
pub use links::{History, Links, Root, use_fragment};
pub use notices::{Banner, Notices};
pub use records::Records;
pub use settings::{Settings, Switch, TopicChoice};
pub use sharing::Sharing;
pub use solver::{Solver, random_seed};
pub use sound::Sound;
pub use storage::Storage;
pub use today::use_today;

use super::ui::Dialogs;
use gridproof_text::Text;
use leptos::prelude::*;
use std::sync::Arc;

/// Each may take those before it.
pub fn provide_all(root: Root, text: Arc<Text>, travel: travel::Travel) {
    provide_context(Dialogs::new());
    provide_context(Host::new(&root.config_text));
    provide_context(Links::new(root, travel));
    provide_context(Notices::new());
    provide_context(Storage::new());
    provide_context(Settings::new());
    provide_context(Languages::new(text));
    provide_context(Records::new());
    provide_context(Solver::new());
    provide_context(Sound::new());
    provide_context(Sharing::new());
}
