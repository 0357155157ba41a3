//! A score in words.

use crate::engine::{Message, msg};
use crate::modes::circuit::play::seconds;

pub fn in_seconds(ticks: u32) -> Message {
    msg!("time-in-seconds", seconds = seconds(ticks))
}

pub fn in_ticks(ticks: u32) -> Message {
    msg!("circuit-ticks", ticks)
}
