//! Why some numbers are not an equation or an answer.

use crate::engine::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{self:?}")]
pub enum EquationError {
    /// `a` is 0.
    NoUnknown,
    TooManyDigits {
        name: char,
        number: i64,
    },
}

impl Worded for EquationError {
    fn message(&self) -> Message {
        match *self {
            Self::NoUnknown => msg!("equation-no-unknown"),
            Self::TooManyDigits { name, number } => msg!("equation-too-many-digits", name, number),
        }
    }
}
