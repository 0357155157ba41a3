//! Cage Puzzle: a Latin square with arithmetic cages.
