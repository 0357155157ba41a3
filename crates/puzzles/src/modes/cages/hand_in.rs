//! A hand-in holds the digits that were written and erased, and no notes.

use super::{Cages, CellSet, Entries, Move};
use crate::engine::{Base62Error, Decoder, Encoder, HandedIn, Rules};
use gridproof_text::{Message, msg};

impl HandedIn for Cages {
    fn essential(&self, played: &[Move]) -> Vec<Move> {
        let mut digits = self.start().digits;
        let written = played.iter().filter_map(|mv| mv.written());
        written
            .filter(|&(cell, digit)| std::mem::replace(&mut digits[cell], digit) != digit)
            .map(|(cell, digit)| Move::Change(cell, digit))
            .collect()
    }

    fn straight_to(&self, entries: &Entries) -> Option<Vec<Move>> {
        let (start, cells) = (self.start().digits, || 0..entries.digits.len());
        let written = cells().filter(|&cell| entries.digits[cell] != start[cell]);
        let digits = written.map(|cell| Move::Place(cell, entries.digits[cell]));
        let notes = (1..=self.size()).filter_map(|digit| {
            let mut noted = cells().filter(|&cell| entries.notes[cell].contains(digit));
            let first = CellSet::default().with(noted.next()?);
            Some(Move::Notes(noted.fold(first, CellSet::with), digit))
        });
        let strike = |&(cage, id): &(usize, u32)| {
            Move::Strike(self.grid().index(self.cages()[cage].cells[0]), id)
        };
        Some(Vec::from_iter(
            digits.chain(notes).chain(entries.struck.iter().map(strike)),
        ))
    }

    fn encode_move(&self, mv: &Move, encoder: &mut Encoder) {
        let (cell, digit) = mv.written().expect("notes are left out");
        encoder.put(cell, self.grid().area());
        encoder.put(digit.into(), usize::from(self.size()) + 1);
    }

    fn decode_move(&self, decoder: &mut Decoder) -> Result<Move, Base62Error> {
        let cell = decoder.take(self.grid().area())?;
        let digit = decoder.take(usize::from(self.size()) + 1)?;
        Ok(Move::Change(cell, digit as u8))
    }

    fn clue_name(&self, clue: usize) -> Option<Message> {
        let cage = self.cages().get(clue)?;
        Some(msg!(
            "cages-clue-name",
            clue = cage.clue(),
            place = cage.cells[0]
        ))
    }
}
