//! Circuit's solver on random boards.

pub fn run(_: &[String]) {}
