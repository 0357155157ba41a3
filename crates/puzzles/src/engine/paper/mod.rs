//! Boards in print, for the app's worksheets and the command line's books. Lengths on a page are in
//! millimetres.

mod shelves;

pub use shelves::{Item, Place, Shelves};

use super::picture::{CELL, Lettering, Look, Paper, Picture, Pictured};
use gridproof_text::{Message, Signs};

pub const POINT: f32 = 25.4 / 72.0;
/// The size of a digit or a letter that has a brief answer's cell to itself.
pub const BRIEF_SIZE: usize = 72;

pub trait Printed: Pictured {
    /// The narrowest cell that can be worked in.
    const SMALLEST_CELL: f32 = 8.1;

    /// What the solver is to do, in parts that other boards on the page may share.
    fn task(&self) -> Vec<Message>;

    /// The same for a book, whose reader has nobody to ask.
    fn rules(&self) -> Vec<Message> {
        self.task()
    }

    /// How to read its answer, unless that is plain.
    fn key(&self) -> Option<Message> {
        None
    }

    /// How hard it is, as measured on the board itself.
    fn grade(&self, proof: &Self::Proof) -> Message;

    /// The puzzle takes no more from its proof than the figure to reach.
    fn printed(&self, proof: &Self::Proof, print: &Print) -> Picture;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Puzzle,
    /// The puzzle, filled in.
    Answer,
    /// No more than it takes to check an answer, so that many fit a page.
    Brief,
}

#[derive(Clone, Copy)]
pub struct Print<'a> {
    pub side: Side,
    /// The board's number, for parts of it that are cut out.
    pub number: usize,
    pub paper: Paper<'a>,
    pub signs: &'a Signs,
    pub slash_divides: bool,
}

impl Print<'_> {
    pub fn look(&self) -> Look<'_> {
        Look {
            signs: self.signs,
            slash_divides: self.slash_divides,
            paper: Some(self.paper),
        }
    }

    /// The proof, unless this is the puzzle's side.
    pub fn shown<'p, Proof>(&self, proof: &'p Proof) -> Option<&'p Proof> {
        (self.side != Side::Puzzle).then_some(proof)
    }

    /// A line of words under a board, and the size of the two together.
    pub fn foot(
        &self,
        words: &Message,
        size: usize,
        (width, height): (usize, usize),
    ) -> (String, (usize, usize)) {
        let words = self.paper.line(&self.paper.words.say(words));
        let line = Lettering::new("middle bold", size).at(width / 2, height + size * 5 / 4, &words);
        (line, (width, height + size * 3 / 2))
    }
}

impl Item {
    /// A picture at its smallest, where its lettering has these points and a cell this width.
    pub fn of(picture: &Picture, points: f32, smallest_cell: f32) -> Self {
        let for_type = points * POINT / picture.smallest_type.max(1) as f32;
        let scale = for_type.max(smallest_cell / CELL as f32);
        Self {
            width: picture.width as f32 * scale,
            height: picture.height as f32 * scale,
        }
    }
}
