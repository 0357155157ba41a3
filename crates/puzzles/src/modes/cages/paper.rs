//! A Cage Puzzle in print.

use super::picture::lines;
use super::{Cages, Grade, Proof};
use crate::engine::paper::{BRIEF_SIZE, Print, Printed, Side};
use crate::engine::picture::{CELL, Lettering, Picture, Pictured, corner};
use crate::engine::{Difficulty, Playable, Puzzle};
use gridproof_text::{Message, Worded, msg};

impl Printed for Cages {
    fn task(&self) -> Vec<Message> {
        vec![match self.is_variant() {
            true => msg!("print-task-hidden-operators", size = self.size()),
            false => msg!("print-task-cages", size = self.size()),
        }]
    }

    fn rules(&self) -> Vec<Message> {
        let hidden = self.is_variant().then(|| msg!("cages-rule-hidden"));
        [msg!("cages-rule-lines"), msg!("cli-rules-cages")]
            .into_iter()
            .chain(hidden)
            .collect()
    }

    fn grade(&self, proof: &Proof) -> Message {
        let tier = Difficulty::ALL
            .into_iter()
            .find(|&it| Grade::from(it) == proof.grade);
        tier.map_or_else(|| msg!("cli-beyond-expert"), |it| it.message())
    }

    fn printed(&self, proof: &Proof, print: &Print) -> Picture {
        if print.side != Side::Brief {
            return self.picture(print.shown(proof), &print.look());
        }
        let mut body = lines(self);
        for (cell, digit) in self.grid().cells().zip(&proof.solution) {
            let (x, y) = corner(cell);
            body += &Lettering::new("middle", BRIEF_SIZE).at(x + 50, y + 76, &digit.to_string());
        }
        let side = usize::from(self.size()) * CELL;
        Picture::new(Self::MODE, &print.look(), (side, side), BRIEF_SIZE, &body)
    }
}
