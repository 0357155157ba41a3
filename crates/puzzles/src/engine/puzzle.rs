//! What a mode provides so that it can be shared, played and saved.

use super::{Base62Error, Decoder, Encoder, Grid, Mode};
use gridproof_text::{Message, Worded, msg};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::error::Error;
use std::fmt::Debug;
use std::ops::RangeInclusive;

/// Plain data, which can be stored, compared and sent to the worker.
pub trait Data:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data
    for T
{
}

/// A fixed board. A value of the type is always within its mode's limits, whichever way it was
/// read, but may have no solution. It serialises to Board JSON without the `mode` field.
pub trait Puzzle: Clone + Debug + PartialEq + Serialize + Send + Sync + 'static {
    const MODE: Mode;

    /// The mode's letter in a code.
    const LETTER: char;

    /// What solving establishes. Its serde form is saved with a game.
    type Proof: Data;

    /// Why some numbers are not a board of this mode.
    type Error: Clone + PartialEq + Error + Worded + From<Base62Error>;

    /// Board JSON before any limit is checked. Serde would turn a typed error into text.
    type Json: DeserializeOwned;

    fn from_json(json: Self::Json) -> Result<Self, Self::Error>;

    /// Whether the fault is in how some text was laid out, and not in the board that it means.
    fn is_unread(_error: &Self::Error) -> bool {
        false
    }

    fn encode(&self, encoder: &mut Encoder);

    fn decode(decoder: &mut Decoder) -> Result<Self, Self::Error>;

    fn grid(&self) -> Grid;

    /// The part of the grid that is drawn, which is the size that a player is told.
    fn extent(&self) -> Grid {
        self.grid()
    }

    /// Whether a proof read from a save really wins this board. It replays; it never searches.
    fn accepts(&self, proof: &Self::Proof) -> bool;
}

/// How a puzzle is played. A game is a puzzle and a log of moves.
pub trait Rules: Puzzle {
    type State: Clone + Debug + PartialEq + Send + Sync + 'static;

    /// Saves hold moves in their serde form, so keep it short and never change it.
    type Move: Data;

    /// The rule that a move breaks.
    type Foul: Clone + Debug + PartialEq + Error + Worded;

    fn start(&self) -> Self::State;

    /// Refuses any move that makes no sense here, since moves also come from saves and links.
    fn apply(&self, state: &Self::State, mv: &Self::Move) -> Result<Self::State, Self::Foul>;

    fn status(&self, state: &Self::State) -> Status;

    /// A move as a line of a replay. `None` for one that the player did not make.
    fn tell(&self, mv: &Self::Move) -> Option<Message>;

    /// One move with the effect of both, if there is one. It keeps a real-time game's log short.
    fn join(_last: &Self::Move, _next: &Self::Move) -> Option<Self::Move> {
        None
    }
}

/// Mistakes, Check and Hint, for the modes that have one right answer.
pub trait Coach: Rules {
    /// Whether a Check that finds something wrong counts as one mistake.
    const FAILED_CHECK_IS_A_MISTAKE: bool = false;

    fn is_mistake(&self, proof: &Self::Proof, mv: &Self::Move) -> bool;

    /// The clues that a mistaken move goes against, by the mode's own numbers.
    fn clues_of(&self, _mistake: &Self::Move) -> Vec<usize> {
        Vec::new()
    }

    /// The same for a Check that counts as a mistake.
    fn clues_unmet(&self, _state: &Self::State) -> Vec<usize> {
        Vec::new()
    }

    /// What Check flags, as the mode's own indexes of cells or edges.
    fn wrong(&self, proof: &Self::Proof, state: &Self::State) -> Vec<usize>;

    /// A correct move and the cell that it puts right: `focus`, if that cell needs one. It is read
    /// off the solution; `Teach` gives the reasons.
    fn hint(
        &self,
        proof: &Self::Proof,
        state: &Self::State,
        focus: Option<usize>,
    ) -> Option<(Self::Move, usize)>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
}

/// Why a game refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Illegal<Foul: Debug> {
    Foul(Foul),
    GameOver,
    /// A save claims more moves than its log holds.
    ShortLog,
    LogFull,
}

impl<Foul: Debug + Worded> Worded for Illegal<Foul> {
    fn message(&self) -> Message {
        match self {
            Self::Foul(foul) => foul.message(),
            Self::GameOver => msg!("move-game-over"),
            Self::ShortLog => msg!("move-short-log"),
            Self::LogFull => msg!("move-log-full", most = super::MAX_MOVES),
        }
    }
}

/// A number outside its limits. The error that holds it says which number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutOfRange {
    pub value: i64,
    pub least: u8,
    pub most: u8,
}

/// Checks a small number against its limits, as in `within(12, 3..=9).map_err(Error::Size)`.
pub fn within(value: i64, limits: RangeInclusive<u8>) -> Result<u8, OutOfRange> {
    let (least, most) = (*limits.start(), *limits.end());
    u8::try_from(value)
        .ok()
        .filter(|value| limits.contains(value))
        .ok_or(OutOfRange { value, least, most })
}
