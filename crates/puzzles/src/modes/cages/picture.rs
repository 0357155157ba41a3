//! A Cage Puzzle as a picture.

use super::{Cages, Op, Proof};
use crate::engine::Puzzle;
use crate::engine::picture::{CELL, Lettering, Look, Picture, Pictured, corner, fitting_size};

/// On paper. On screen a clue is about as large as the live board's is on a phone.
const CLUE_SIZE: usize = 33;
const CLUE_ROOM: usize = 86;

impl Pictured for Cages {
    fn picture(&self, answer: Option<&Proof>, look: &Look) -> Picture {
        let size = usize::from(self.size());
        let clue_size = match look.paper {
            Some(_) => CLUE_SIZE,
            None => (size * 10 / 3).max(20),
        };
        let mut body = lines(self);
        for (index, cell) in self.grid().cells().enumerate() {
            let (cage, (x, y)) = (self.cage_at(index), corner(cell));
            if cage.op == Op::Given {
                let given = cage.target.to_string();
                body += &Lettering::new("middle bold", 56).at(x + 50, y + 70, &given);
                continue;
            }
            if cage.cells[0] == cell {
                let clue = look.signs.put_in(match look.slash_divides {
                    true => cage.clue().replace('÷', "/"),
                    false => cage.clue(),
                });
                let lettering = Lettering::new("bold", clue_size).within(CLUE_ROOM);
                body += &lettering.at(x + 7, y + clue_size, &clue);
            }
            if let Some(proof) = answer {
                let digit = proof.solution[index].to_string();
                body += &Lettering::new("middle", 54).at(x + 50, y + 86, &digit);
            }
        }
        let sizes = (self.cages().iter()).map(|it| fitting_size(&it.clue(), clue_size, CLUE_ROOM));
        let (side, smallest) = (size * CELL, sizes.min().unwrap_or(clue_size));
        Picture::new(Self::MODE, look, (side, side), smallest, &body)
    }
}

/// The cells and the cages' walls.
pub(super) fn lines(board: &Cages) -> String {
    let [hairlines, walls] = board.outlines();
    format!(
        r#"<g transform="scale({CELL})"><path class="thin" stroke-width=".008" d="{hairlines}"/><path class="thick" stroke-width=".07" d="{walls}"/></g>"#
    )
}
