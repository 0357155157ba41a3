//! The messages for entries, fouls, flaws and reasons.

use super::entry::UNKNOWN;
use super::{Axis, Entry, EntryName, Fault, Flaw, Foul, Reason};
use crate::engine::equation::Equation;
use crate::engine::{Joint, Message, Worded, msg};

/// The heading of a list of clues.
impl Worded for Axis {
    fn message(&self) -> Message {
        match self {
            Self::Across => msg!("crossword-across"),
            Self::Down => msg!("crossword-down"),
        }
    }
}

impl Worded for EntryName {
    fn message(&self) -> Message {
        msg!(
            "crossword-entry",
            number = self.number,
            axis = self.axis.id()
        )
    }
}

impl Entry {
    pub fn spoken_clue(&self) -> Message {
        self.equation.spoken(UNKNOWN)
    }
}

impl Worded for Foul {
    fn message(&self) -> Message {
        match self {
            Self::NoEntry => msg!("crossword-no-entry"),
            Self::NotADigit => msg!("crossword-not-a-digit"),
            Self::NoChange => msg!("crossword-no-change"),
        }
    }
}

impl Worded for Flaw {
    fn message(&self) -> Message {
        let Self { entry, fault } = *self;
        match fault {
            Fault::NotPositiveWhole => msg!("crossword-not-positive-whole", entry),
            Fault::WrongLength { answer, length } => {
                msg!("crossword-wrong-length", entry, answer, length)
            }
            Fault::Clash(cell) => msg!("crossword-clash", entry, cell = cell.to_string()),
        }
    }
}

impl Worded for Reason {
    fn message(&self) -> Message {
        match *self {
            Self::Look {
                entry,
                equation,
                length,
            } => {
                let clue = equation.text(UNKNOWN);
                msg!("crossword-look", entry, clue, length, unknown = UNKNOWN)
            }
            Self::Working { entry, equation } => worked(entry, equation, None),
            Self::Mistake { entry, place } => msg!("crossword-mistake", entry, place),
            Self::Correction {
                entry,
                equation,
                back,
            } => worked(entry, equation, Some(msg!("crossword-go-back", back))),
        }
    }
}

fn worked(entry: EntryName, equation: Equation, advice: Option<Message>) -> Message {
    let clue = msg!("crossword-clue-is", entry, clue = equation.text(UNKNOWN));
    let said = [Some(clue), equation.working(UNKNOWN), advice];
    msg!(
        "sentences",
        sentences = Joint::Sentences.list(said.into_iter().flatten())
    )
}
