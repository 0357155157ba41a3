//! How a finished game is written in the lobby and on the leaderboard.

use crate::engine::{Message, msg};
use crate::modes::circuit::play::seconds;
use crate::progress::Outcome;
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::catalog::Column;
use crate::web::modes;

pub fn time_of(outcome: &Outcome) -> Message {
    if modes::info(outcome.mode).columns.contains(&Column::Ticks) {
        msg!("time-in-seconds", seconds = seconds(outcome.score))
    } else {
        msg!("time-on-clock", time = minutes_and_seconds(outcome.time_ms))
    }
}
