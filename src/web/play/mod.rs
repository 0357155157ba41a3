//! What every mode's play screen shares. Nothing here names a mode.

mod award;
mod carry;
mod coach;
mod embedded;
mod finish;
mod frame;
mod game_state;
mod guard;
mod hints;
mod in_pack;
mod lesson;
mod menus;
mod play_state;
mod readouts;
mod replay;
mod rules;
mod saving;
mod screens;
mod share;
mod step_up;

pub use coach::{CoachFrame, CoachTools, Coached, Coaching};
pub use finish::{DayPanel, FinishPanel};
pub use frame::PlayFrame;
pub use game_state::GameState;
pub use hints::{HintButton, HintPanel, Hints, Remedy, bind_signs, spell_signs};
pub use in_pack::InPack;
pub use lesson::{Course, LessonFrame, LessonParts, Prompt};
pub use play_state::{Menu, PlayState};
pub use readouts::{Clock, TimeAttack};
pub use replay::{Shown, replay};
pub use rules::RuleSheet;
pub use screens::{ModeScreens, OnScreen};
