//! Circuit: wiring against a clock.

pub mod play;
