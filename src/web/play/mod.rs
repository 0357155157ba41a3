//! What every mode's play screen shares. Nothing here names a mode.

mod award;
mod coach;
mod day;
mod finish;
mod frame;
mod game_state;
mod guard;
mod hints;
mod menus;
mod play_state;
mod readouts;
mod rules;

pub use coach::{CoachFrame, CoachTools, Coached, Coaching};
pub use finish::{FinishPanel, PlayAgain, ShareResult, WayOn};
pub use frame::{GameBar, PlayFrame};
pub use game_state::GameState;
pub use hints::{HintButton, HintPanel, Hints, Remedy};
pub use play_state::{Menu, PlayState};
pub use readouts::{Clock, TimeAttack};
pub use rules::RuleSheet;

use crate::link::Link;
use crate::progress::saved_games::Saved;
use leptos::prelude::AnyView;

/// Makes a mode's play screen. `None` if the save has gone since it was found.
pub type PlayScreen = fn(&Saved, Link) -> Option<AnyView>;
