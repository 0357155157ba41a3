//! A game's moves as they are handed in: packed small, with the clues that went wrong.

use super::{Base62Error, Decoder, Encoder, Rules};
use gridproof_text::Message;

/// Hand-ins hold these forms, so a released one never changes.
pub trait HandedIn: Rules {
    /// The moves that a replay needs, which leave the board as `played` does, notes aside.
    fn essential(&self, played: &[Self::Move]) -> Vec<Self::Move> {
        played.to_vec()
    }

    /// A few moves that leave the board as this state shows it, in a mode whose logs grow long.
    fn straight_to(&self, _state: &Self::State) -> Option<Vec<Self::Move>> {
        None
    }

    /// It takes only moves that `essential` gives.
    fn encode_move(&self, mv: &Self::Move, encoder: &mut Encoder);

    /// The move need not be legal.
    fn decode_move(&self, decoder: &mut Decoder) -> Result<Self::Move, Base62Error>;

    /// What a teacher is told of a clue, by the number that `Coach` gives it.
    fn clue_name(&self, _clue: usize) -> Option<Message> {
        None
    }
}
