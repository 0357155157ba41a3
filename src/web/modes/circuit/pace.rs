//! How a run is timed.

use crate::web::play::PlayState;
use crate::web::state::{Settings, Switch};
use gridproof_puzzles::modes::circuit::play::Pace;

/// The pace that a game opens at. From there it is the game's own, which the player may change.
pub fn first_pace(play: PlayState) -> Pace {
    match play.is_scratch {
        true => Pace::Practice,
        // Most who play the quick set would lose every medal while they looked the board over.
        false if play.origin.is_quick() => Pace::PlanAhead,
        false => usual_pace(play.settings),
    }
}

pub fn usual_pace(settings: Settings) -> Pace {
    match settings.is_on(Switch::Practice) {
        true => Pace::Practice,
        false => timed_pace(settings),
    }
}

/// The usual pace when Practice is off.
pub fn timed_pace(settings: Settings) -> Pace {
    match settings.is_on(Switch::PlanAhead) {
        true => Pace::PlanAhead,
        false => Pace::Trial,
    }
}

pub fn make_usual(settings: Settings, pace: Pace) {
    settings.turn(Switch::Practice, pace == Pace::Practice);
    if pace != Pace::Practice {
        settings.turn(Switch::PlanAhead, pace == Pace::PlanAhead);
    }
}

/// The variant that a message selects.
pub fn pace_id(pace: Pace) -> &'static str {
    match pace {
        Pace::Trial => "trial",
        Pace::PlanAhead => "plan-ahead",
        Pace::Practice => "practice",
    }
}
