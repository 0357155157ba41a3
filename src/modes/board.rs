//! A board whose mode is known only at run time, and its Board JSON.

use super::with_mode;
use crate::engine::{BadBoard, Mode, Puzzle, code};
use serde::{Deserialize, Serialize};

/// A well-formed board of any mode, held as its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    mode: Mode,
    code: String,
}

impl Board {
    pub fn of<P: Puzzle>(puzzle: &P) -> Self {
        Self {
            mode: P::MODE,
            code: code::encode(puzzle),
        }
    }

    pub fn from_code(text: &str) -> Result<Self, BadBoard> {
        with_mode!(code::mode_of(text)?, P => Ok(Self::of(&code::decode::<P>(text)?)))
    }

    pub fn from_json(text: &str) -> Result<Self, BadBoard> {
        #[derive(Deserialize)]
        struct Tag {
            mode: Mode,
        }
        let mode = serde_json::from_str::<Tag>(text).map_err(json_fault)?.mode;
        with_mode!(mode, P => Ok(Self::of(&serde_json::from_str::<P>(text).map_err(json_fault)?)))
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// Fails only for a board of another mode.
    pub fn puzzle<P: Puzzle>(&self) -> Result<P, BadBoard> {
        code::decode(&self.code)
    }

    pub fn to_json(&self) -> Result<String, BadBoard> {
        #[derive(Serialize)]
        struct Tagged<P> {
            mode: Mode,
            #[serde(flatten)]
            puzzle: P,
        }
        let mode = self.mode;
        with_mode!(mode, P => serde_json::to_string(&Tagged { mode, puzzle: self.puzzle::<P>()? }).map_err(json_fault))
    }
}

fn json_fault(error: serde_json::Error) -> BadBoard {
    let message = error.to_string();
    // A board is checked once it is read whole, so the place of that error says nothing.
    let cause = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(cause, _)| cause);
    let plain = [
        ("i64", "a whole number"),
        ("u64", "a whole number from 0 up"),
        ("variant", "name"),
    ];
    let cause = plain
        .iter()
        .fold(cause.to_owned(), |cause, (jargon, words)| {
            cause.replace(jargon, words)
        });
    match error.classify() {
        serde_json::error::Category::Data => format!("in the board's JSON, {cause}"),
        serde_json::error::Category::Eof => {
            "the JSON stops before the board's closing brace".to_owned()
        }
        _ => format!("the JSON is malformed: {message} of the board"),
    }
    .into()
}
