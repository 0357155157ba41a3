//! What every mode's program does: deal a proved board, new or linked, and draw it.

use super::{Job, Program, worded};
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::picture::Look;
use gridproof_puzzles::engine::{Difficulty, Mode, Recipe, Rng, code};
use gridproof_puzzles::link::{Extras, code_of};
use gridproof_puzzles::modes::{AnyProof, Board, Registered, mode_of, proof_of};
use gridproof_text::{Message, Signs};
use serde::{Deserialize, Serialize};

/// A proved board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The board as a link's fragment.
    pub link: String,
    pub proof: AnyProof,
    /// The tier and set in which the board really is a daily of the link's day.
    pub daily: Option<(Difficulty, DailySet)>,
    /// The id of the campaign's level that it is.
    pub level: Option<u8>,
}

impl Deal {
    pub(super) fn of<P: Registered>(puzzle: &P, proof: &P::Proof) -> Self {
        Self {
            link: code::encode(puzzle),
            proof: AnyProof::of::<P>(proof),
            daily: None,
            level: puzzle.level(),
        }
    }
}

pub(super) fn decode<P: Registered>(code: &str) -> Result<P, Message> {
    code::decode(code).map_err(worded)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generate {
    pub mode: Mode,
    pub recipe: Recipe,
    pub seed: u64,
}

impl Job for Generate {
    type Reply = Deal;
    const NAME: &'static str = "generate";

    fn program(&self) -> Program {
        Program::Mode(self.mode)
    }
}

impl Generate {
    pub(super) fn run<P: Registered>(self) -> Result<Deal, Message> {
        let (puzzle, proof) = P::generate(self.recipe, &mut Rng::new(self.seed)).map_err(worded)?;
        Ok(Deal::of(&puzzle, &proof))
    }
}

/// Proves the board of a link's fragment. Any other text must go through `Read` first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Open {
    pub link: String,
}

impl Job for Open {
    type Reply = Deal;
    const NAME: &'static str = "open";

    fn program(&self) -> Program {
        mode_of(code_of(&self.link)).map_or(Program::Common, Program::Mode)
    }
}

impl Open {
    pub(super) fn run<P: Registered>(self) -> Result<Deal, Message> {
        let puzzle: P = decode(code_of(&self.link))?;
        let extras = Extras::parse(&self.link).map_err(worded)?;
        let deal = Deal::of(&puzzle, &proof_of(&puzzle)?);
        // Anyone can put a date on a link, so the board is compared with that day's own.
        let daily = extras.day.and_then(|day| {
            let full = Difficulty::ALL.map(|tier| (tier, DailySet::Full));
            let mut dailies = [(Difficulty::Easy, DailySet::Quick)]
                .into_iter()
                .chain(full);
            dailies.find_map(|(hosts, set)| {
                let (recipe, seed) = set.board(P::MODE, day, hosts);
                let (daily, _) = P::generate(recipe, &mut Rng::new(seed)).ok()?;
                (code::encode(&daily) == deal.link).then_some((recipe.difficulty, set))
            })
        });
        let link = extras.on(Board::of(&puzzle)).to_string();
        Ok(Deal {
            link,
            daily,
            ..deal
        })
    }
}

/// `Open`, with the board's picture. `public/app/still.js` asks it before the app is there.
#[derive(Serialize, Deserialize)]
pub(super) struct Draw {
    pub link: String,
    pub signs: Signs,
    pub slash_divides: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Drawn {
    pub deal: Deal,
    pub svg: String,
    /// The picture's width and height, and the columns and rows that it shows.
    pub measures: [usize; 4],
    pub clues: Option<String>,
}

impl Job for Draw {
    type Reply = Drawn;
    const NAME: &'static str = "draw";

    fn program(&self) -> Program {
        mode_of(code_of(&self.link)).map_or(Program::Common, Program::Mode)
    }
}

impl Draw {
    pub(super) fn run<P: Registered>(self) -> Result<Drawn, Message> {
        let Self {
            link,
            ref signs,
            slash_divides,
        } = self;
        let puzzle: P = decode(code_of(&link))?;
        let deal = Open { link }.run::<P>()?;
        let look = Look {
            signs,
            slash_divides,
            paper: None,
        };
        let (picture, extent) = (puzzle.picture(None, &look), puzzle.extent());
        Ok(Drawn {
            deal,
            measures: [
                picture.width,
                picture.height,
                extent.cols.into(),
                extent.rows.into(),
            ],
            svg: picture.svg,
            clues: puzzle.clues_picture(&look).map(|it| it.svg),
        })
    }
}
