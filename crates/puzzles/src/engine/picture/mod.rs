//! A board as SVG, for a link that is still loading, a worksheet, a preview or a thumbnail.
//! Colours come from the classes, in `style/paper.css`, `style/drawings.css` and each mode's own sheet.

mod formula;
mod lettering;

pub use formula::{Type, formula};
pub use lettering::{Lettering, fitting_size, hundredths_of_em};

use super::{Cell, Mode, Puzzle};
use gridproof_text::{Say, Signs};

/// The side of a cell.
pub const CELL: usize = 100;
/// On paper, room for the outer half of a wall.
const MARGIN: usize = 6;

pub trait Pictured: Puzzle {
    /// The puzzle or, with a proof, its answer. On screen it has the shape of the live board.
    fn picture(&self, answer: Option<&Self::Proof>, look: &Look) -> Picture;

    /// For the screen, the clues that are not on the board.
    fn clues_picture(&self, _look: &Look) -> Option<Picture> {
        None
    }
}

/// Whom a picture is for.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub signs: &'a Signs,
    /// Whether a clue of division has a slash, whatever the language's sign.
    pub slash_divides: bool,
    /// A picture for the screen has no words, since it is made before they have loaded.
    pub paper: Option<Paper<'a>>,
}

#[derive(Clone, Copy)]
pub struct Paper<'a> {
    pub words: &'a dyn Say,
    pub is_right_to_left: bool,
    /// Whether the picture may take its shape from the words. A worksheet is laid out before its
    /// language is chosen.
    pub fits_words: bool,
}

impl Paper<'_> {
    /// Words that keep their direction in a picture, where everything else runs left to right.
    pub fn line(&self, words: &str) -> String {
        match self.is_right_to_left {
            true => format!("\u{2067}{words}\u{2069}"),
            false => words.to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub svg: String,
    /// With any margin.
    pub width: usize,
    pub height: usize,
    /// The size of its smallest lettering.
    pub smallest_type: usize,
}

impl Picture {
    pub fn new(
        mode: Mode,
        look: &Look,
        size: (usize, usize),
        smallest_type: usize,
        body: &str,
    ) -> Self {
        let (margin, role) = match look.paper {
            Some(paper) => {
                let name = escaped(&paper.words.say(&mode));
                (
                    MARGIN,
                    format!(r#"class="drawing" role="img" aria-label="{name}""#),
                )
            }
            None => (0, r#"class="drawing on-screen" aria-hidden="true""#.into()),
        };
        let (width, height, start) = (size.0 + 2 * margin, size.1 + 2 * margin, -(margin as i32));
        Self {
            svg: format!(r#"<svg {role} viewBox="{start} {start} {width} {height}">{body}</svg>"#),
            width,
            height,
            smallest_type,
        }
    }

    /// Its SVG, with more attributes on the root and something more inside it, under the rest.
    pub fn framed(&self, attributes: &str, first: &str) -> String {
        let (root, body) = self.svg.split_once('>').expect("a picture has a root");
        format!("{root} {attributes}>{first}{body}")
    }
}

/// A cell's top left corner.
pub fn corner(cell: Cell) -> (usize, usize) {
    (usize::from(cell.col) * CELL, usize::from(cell.row) * CELL)
}

/// Moves a drawing of one cell to its place.
pub fn in_cell(cell: Cell, body: &str) -> String {
    let (x, y) = corner(cell);
    format!(r#"<g transform="translate({x} {y})">{body}</g>"#)
}

pub fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('"', "&quot;")];
    (entities.iter()).fold(text.to_owned(), |text, (sign, entity)| {
        text.replace(*sign, entity)
    })
}

/// To a hundredth of a unit, which is finer than any printer.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
