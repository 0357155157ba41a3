//! A hand-in holds the swaps, and no jot or pin. A clue is an edge: four for each tile, clockwise from the top.

use super::{Edge, EquationMatch, Move, Swap};
use crate::engine::{Base62Error, Decoder, Direction, Encoder, HandedIn, letter};
use gridproof_text::{Message, msg};

impl HandedIn for EquationMatch {
    fn essential(&self, played: &[Move]) -> Vec<Move> {
        let swaps = played.iter().filter(|mv| matches!(mv, Swap(..)));
        swaps.copied().collect()
    }

    fn encode_move(&self, mv: &Move, encoder: &mut Encoder) {
        let Swap(one, other) = *mv else {
            unreachable!("jots and pins are left out");
        };
        encoder.put(one.into(), self.tiles.len());
        encoder.put(other.into(), self.tiles.len());
    }

    fn decode_move(&self, decoder: &mut Decoder) -> Result<Move, Base62Error> {
        let mut cell = || decoder.take(self.tiles.len()).map(|cell| cell as u8);
        Ok(Swap(cell()?, cell()?))
    }

    fn clue_name(&self, clue: usize) -> Option<Message> {
        let edge = self.tiles.get(clue / 4)?.edge(Direction::ALL[clue % 4]);
        matches!(edge, Edge::Equation(_)).then(|| {
            msg!(
                "match-clue-name",
                clue = edge.text(),
                letter = letter(clue / 4)
            )
        })
    }
}
