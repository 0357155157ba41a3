//! Equation Match in print.

use super::deduce::{Technique, solves};
use super::picture::{cuts, laid_out};
use super::{EquationMatch, Solution};
use crate::engine::paper::{BRIEF_SIZE, Print, Printed, Side};
use crate::engine::picture::{CELL, Lettering, Picture, corner};
use crate::engine::{Difficulty, Puzzle, letter};
use gridproof_text::{Message, Worded, msg};

impl Printed for EquationMatch {
    const SMALLEST_CELL: f32 = 24.0;

    fn task(&self) -> Vec<Message> {
        vec![msg!("print-task-match")]
    }

    fn rules(&self) -> Vec<Message> {
        vec![
            msg!("match-rule-goal"),
            msg!("match-rule-rim"),
            msg!("cli-rules-match"),
        ]
    }

    fn grade(&self, _: &Solution) -> Message {
        let fits = self.fits();
        let tier = if solves(&fits, Technique::OneEdge) {
            Difficulty::Easy
        } else if !self.has_blanks() {
            Difficulty::Expert
        } else if solves(&fits, Technique::AllEdges) {
            Difficulty::Medium
        } else {
            Difficulty::Hard
        };
        tier.message()
    }

    fn printed(&self, proof: &Solution, print: &Print) -> Picture {
        let look = print.look();
        match print.side {
            Side::Puzzle => laid_out(self, None, &look, Some(print.number)),
            Side::Answer => laid_out(self, Some(proof), &look, None),
            Side::Brief => {
                let side = usize::from(self.grid().cols) * CELL;
                let mut body = cuts(side, "none");
                for (cell, &tile) in self.grid().cells().zip(&proof.solution) {
                    let ((x, y), name) = (corner(cell), letter(tile.into()).to_string());
                    body += &Lettering::new("middle bold", BRIEF_SIZE).at(x + 50, y + 76, &name);
                }
                Picture::new(Self::MODE, &look, (side, side), BRIEF_SIZE, &body)
            }
        }
    }
}
