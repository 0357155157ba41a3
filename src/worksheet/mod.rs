//! Boards drawn for paper, black on white, as SVG. The worker draws them and the app lays them out.

mod boards;
mod qr;
#[cfg(test)]
mod tests;

use crate::engine::{BadBoard, Mode, Prove, Recipe, Rng, code, within};
use crate::modes::Board;
use crate::modes::cages::{Cages, Op};
use crate::modes::crossword::Crossword;
use crate::modes::equation_match::EquationMatch;
use boards::Printable;
use serde::{Deserialize, Serialize};

pub const MODES: [Mode; 3] = [Mode::Cages, Mode::Crossword, Mode::Match];
pub const MAX_COUNT: u8 = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub source: Source,
    /// The app's address, for the QR codes.
    pub root: String,
    pub slash_divides: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Code(String),
    /// `ops` replaces a Cage Puzzle tier's own operations.
    New {
        mode: Mode,
        recipe: Recipe,
        ops: Option<Vec<Op>>,
        count: u8,
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Printed {
    pub mode: Mode,
    pub size: u8,
    pub puzzle: String,
    pub answer: String,
    /// Empty if the link is too long for a code that a phone could read.
    pub qr: String,
}

/// The most boards to a page at which cells stay about 9 mm wide, and tiles 25 mm.
pub fn most_per_page(mode: Mode, size: u8) -> u8 {
    match (mode, size) {
        (Mode::Cages, ..=6) => 6,
        (Mode::Cages, _) | (Mode::Crossword, ..=11) => 4,
        (Mode::Match, 5..) => 1,
        _ => 2,
    }
}

pub fn run(request: &Request) -> Result<Vec<Printed>, BadBoard> {
    let mode = match &request.source {
        Source::Code(text) => code::mode_of(text)?,
        Source::New { mode, .. } => *mode,
    };
    match (mode, &request.source) {
        (Mode::Cages, Source::New { ops: Some(ops), .. }) => print_all(request, |recipe, rng| {
            Cages::generate_with(recipe, ops, rng)
        }),
        (Mode::Cages, _) => print_all(request, Cages::generate),
        (Mode::Crossword, _) => print_all(request, Crossword::generate),
        (Mode::Match, _) => print_all(request, EquationMatch::generate),
        _ => Err(format!("{} can't be played on paper", mode.title()).into()),
    }
}

fn print_all<P: Printable>(
    request: &Request,
    generate: impl Fn(Recipe, &mut Rng) -> Result<(P, P::Proof), BadBoard>,
) -> Result<Vec<Printed>, BadBoard> {
    let print = |(puzzle, proof): (P, P::Proof)| {
        let sign = |svg: String| {
            if request.slash_divides {
                svg.replace('÷', "/")
            } else {
                svg
            }
        };
        Printed {
            mode: P::MODE,
            size: puzzle.side(),
            puzzle: sign(puzzle.svg(None)),
            answer: sign(puzzle.svg(Some(&proof))),
            qr: qr::svg(&format!("{}#{}", request.root, Board::of(&puzzle).code()))
                .unwrap_or_default(),
        }
    };
    match &request.source {
        Source::Code(text) => {
            let puzzle: P = code::decode(text)?;
            let proof = puzzle.verdict().into_proof()?;
            Ok(vec![print((puzzle, proof))])
        }
        Source::New {
            recipe,
            count,
            seed,
            ..
        } => {
            let count = within("the count", (*count).into(), 1..=MAX_COUNT)?;
            let mut rng = Rng::new(*seed);
            (0..count)
                .map(|_| generate(*recipe, &mut rng).map(print))
                .collect()
        }
    }
}
