//! What a mode provides so that it can be shared, played and saved.

use super::{Mode, Packer, Unpacker};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::{self, Debug};
use std::ops::RangeInclusive;

/// A fixed board. A value of the type is always within its mode's limits, whichever way it was
/// read, but may have no solution. Its serde form is Board JSON without the `mode` field.
pub trait Puzzle:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    const MODE: Mode;

    /// What solving establishes. Its serde form is the fields of `solve --json`, and is saved with
    /// a game.
    type Proof: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

    fn pack(&self, packer: &mut Packer);
    fn unpack(unpacker: &mut Unpacker) -> Result<Self, BadBoard>;

    /// Whether a proof read from a save really wins this board. It replays; it never searches.
    fn accepts(&self, proof: &Self::Proof) -> bool;
}

/// How a puzzle is played. A game is a puzzle and a log of moves.
pub trait Rules: Puzzle {
    type State: Clone + Debug + PartialEq + Send + Sync + 'static;
    /// Saves hold moves in their serde form, so keep it short and never change it.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

    fn start(&self) -> Self::State;
    /// Refuses any move that makes no sense here, since moves also come from saves and links.
    fn apply(&self, state: &Self::State, mv: &Self::Move) -> Result<Self::State, Illegal>;
    fn status(&self, state: &Self::State) -> Status;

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

/// Why a move was refused, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal(pub &'static str);

/// Why some input is not a board: a lower-case clause with no full stop, which names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadBoard(String);

impl From<String> for BadBoard {
    fn from(cause: String) -> Self {
        Self(cause)
    }
}

impl From<&str> for BadBoard {
    fn from(cause: &str) -> Self {
        Self(cause.to_owned())
    }
}

impl fmt::Display for BadBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Checks a small number against its limit, as in `within("the size", 12, 3..=9)`.
pub fn within(what: &str, value: i64, limits: RangeInclusive<u8>) -> Result<u8, BadBoard> {
    let (least, most) = (limits.start(), limits.end());
    u8::try_from(value)
        .ok()
        .filter(|value| limits.contains(value))
        .ok_or_else(|| format!("{what} must be {least} to {most}, not {value}").into())
}
