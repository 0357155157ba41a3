//! Chain Reaction: a sandpile to steer into a pattern.
