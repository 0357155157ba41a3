//! Crossnumber: the style whose clues are properties and relations, so that crossings matter.

mod fact;
mod generate;
mod hint;
mod json;
mod logic;
mod property;
mod search;
#[cfg(test)]
mod tests;
mod wording;

pub use fact::Fact;
pub use generate::{SIZES, board, tier_of, usual_size};
pub use hint::{Shortlist, teach, walk_through};
pub use json::{FactError, FactJson, MOST_DIGITS, MOST_FACTS};
pub use property::Property;
pub use search::prove;
pub use wording::all_of;
