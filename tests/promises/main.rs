//! What the crates owe together: to each mode, to what users stored, and to any input at all.

mod contract;
mod fuzz;
mod quick_set;
mod released;
