//! One module for each screen. All but the lobby are split out of the main wasm.

mod daily;
mod daily_cards;
mod editor;
mod export;
mod leaderboard;
mod levels;
mod lobby;
mod not_found;
mod open_board;
mod past_win;
mod picker;
mod play;
mod print;
mod results;
mod settings;
mod sponsor;

pub use daily::DailyRoute;
pub use editor::EditorRoute;
pub use leaderboard::LeaderboardRoute;
pub use levels::LevelsRoute;
pub use lobby::Lobby;
#[cfg(feature = "web")]
pub use lobby::preload_first_screen;
pub use not_found::NotFound;
pub use picker::PickerRoute;
pub use play::PlayRoute;
pub use print::PrintRoute;
pub use settings::SettingsRoute;

use leptos::prelude::*;

/// A route's view. The router would patch the last screen's elements into a plain one, and so
/// carry over their focus; the view of a closure is always made afresh.
pub fn screen<View: IntoView + 'static>(component: fn() -> View) -> AnyView {
    (move || component().into_any()).into_any()
}
