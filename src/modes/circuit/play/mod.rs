//! A run on a Circuit board: plans, ticks, shorts and challenges.
