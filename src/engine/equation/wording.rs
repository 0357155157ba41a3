//! An equation read aloud, and worked through.

use super::{Equation, signed};
use crate::engine::{Joint, Message, msg};

impl Equation {
    /// For a screen reader, which may skip signs: `negative 3 x minus 4 equals 5`.
    pub fn spoken(self, unknown: char) -> Message {
        let Self { a, b, c } = self;
        let term = match a {
            1 | -1 => msg!("equation-spoken-unknown", negative = a < 0, unknown),
            _ => msg!("equation-spoken-multiple", a = spoken_number(a), unknown),
        };
        let c = spoken_number(c);
        match b {
            0 => msg!("equation-spoken", term, c),
            1.. => msg!("equation-spoken-plus", term, b, c),
            _ => msg!("equation-spoken-minus", term, b = -b, c),
        }
    }

    /// The way to the answer, one sentence for each operation, unless the equation already states it.
    pub fn working(self, unknown: char) -> Option<Message> {
        let Self { a, b, c } = self;
        if self == Self::solved(c) {
            return None;
        }
        let result = Self { a, b: 0, c: c - b }.text(unknown);
        let shift = match b {
            0 => None,
            1.. => Some(msg!("equation-subtract", number = b, result)),
            _ => Some(msg!("equation-add", number = -b, result)),
        };
        let divide = self.answer().filter(|_| a != 1).map(|answer| {
            let result = Self::solved(answer).text(unknown);
            msg!("equation-divide", number = signed(a), result)
        });
        let sentences = Joint::Sentences.list(shift.into_iter().chain(divide));
        Some(msg!("sentences", sentences))
    }
}

fn spoken_number(number: i64) -> Message {
    msg!(
        "equation-spoken-number",
        negative = number < 0,
        number = number.abs()
    )
}
