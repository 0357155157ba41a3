//! The contexts that screens share. Take one in a component's body, and move it into closures.

mod host;
mod links;
mod notices;
mod records;
mod settings;
mod sharing;
mod solver;
mod sound;
mod storage;
mod today;

pub use host::Host;
pub use links::{History, Links, Root, use_fragment};
pub use notices::{Banner, Notices};
pub use records::Records;
pub use settings::{Settings, Switch};
pub use sharing::Sharing;
pub use solver::Solver;
pub use sound::Sound;
pub use storage::Storage;
pub use today::use_today;

use super::ui::Dialogs;
use leptos::prelude::*;

/// Each may take those before it.
pub fn provide_all(root: Root, is_routing: ReadSignal<bool>) {
    provide_context(Dialogs::new());
    provide_context(Host::new());
    provide_context(Links::new(root, is_routing));
    provide_context(Notices::new());
    provide_context(Storage::new());
    provide_context(Settings::new());
    provide_context(Records::new());
    provide_context(Solver::new());
    provide_context(Sound::new());
    provide_context(Sharing::new());
}
