//! A Number Crossword in print.

use super::picture::{extent, lettered_squares};
use super::{Crossword, Solution, crossnumber, generate};
use crate::engine::Puzzle;
use crate::engine::paper::{BRIEF_SIZE, Print, Printed, Side};
use crate::engine::picture::{Lettering, Picture, Pictured};
use gridproof_text::{Message, Worded, msg};

impl Printed for Crossword {
    fn task(&self) -> Vec<Message> {
        vec![match self.is_crossnumber() {
            true => msg!("print-task-crossnumber"),
            false => msg!("print-task-crossword"),
        }]
    }

    /// Nothing measures how hard a topic's equations or a teacher's own are, so they are counted.
    fn grade(&self, _: &Solution) -> Message {
        let tier = match self.is_crossnumber() {
            true => crossnumber::tier_of(self),
            false => generate::tier_of(self),
        };
        let count = || msg!("crossword-size-clues", clues = self.entries().len());
        tier.map_or_else(count, |it| it.message())
    }

    fn printed(&self, proof: &Solution, print: &Print) -> Picture {
        if print.side != Side::Brief {
            return self.picture(print.shown(proof), &print.look());
        }
        let body = lettered_squares(self, &|cell, x, y| {
            let digit = proof.solution[self.grid().index(cell)].unwrap_or_default();
            Lettering::new("middle", BRIEF_SIZE).at(x + 50, y + 76, &digit.to_string())
        });
        Picture::new(Self::MODE, &print.look(), extent(self), BRIEF_SIZE, &body)
    }
}
