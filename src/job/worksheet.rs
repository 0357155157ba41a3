//! The boards of a worksheet, with their answers and QR codes.

use super::{Job, JobError, proof_of};
use crate::engine::{Mode, Prove, Rng, code, within};
use crate::modes::cages::Cages;
use crate::modes::{self, AnyProof, BoardError, Registered, with_mode};
use crate::worksheet::{MAX_COUNT, MODES, Printed, Qr, Source};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worksheet {
    pub source: Source,
    /// The app's address, for the QR codes.
    pub root: String,
}

impl Job for Worksheet {
    type Reply = Vec<Printed>;
    const NAME: &'static str = "worksheet";

    fn run(self) -> Result<Vec<Printed>, JobError> {
        match self.source {
            Source::Code(ref code) => with_mode!(on_paper(modes::mode_of(code)?)?, P => {
                let puzzle: P = modes::decode(code)?;
                Ok(vec![self.print(&puzzle, proof_of(&puzzle)?)])
            }),
            Source::New {
                mode,
                recipe,
                ref ops,
                count,
                seed,
            } => {
                let (mode, mut rng) = (on_paper(mode)?, Rng::new(seed));
                let count =
                    within(count.into(), 1..=MAX_COUNT).map_err(JobError::WorksheetCount)?;
                let mut next = || match (mode, ops) {
                    (Mode::Cages, Some(ops)) => {
                        self.print_new(Cages::generate_with(recipe, ops, &mut rng))
                    }
                    _ => with_mode!(mode, P => self.print_new(P::generate(recipe, &mut rng))),
                };
                (0..count).map(|_| next()).collect()
            }
        }
    }
}

impl Worksheet {
    fn print_new<P: Registered>(
        &self,
        generated: Result<(P, P::Proof), P::Error>,
    ) -> Result<Printed, JobError> {
        let (puzzle, proof) = generated.map_err(BoardError::of::<P>)?;
        Ok(self.print(&puzzle, proof))
    }

    fn print<P: Registered>(&self, puzzle: &P, proof: P::Proof) -> Printed {
        let code = code::encode(puzzle);
        Printed {
            mode: P::MODE,
            size: puzzle.grid().cols,
            proof: AnyProof::of::<P>(proof),
            qr: Qr::of(&format!("{}#{code}", self.root)),
            code,
        }
    }
}

fn on_paper(mode: Mode) -> Result<Mode, JobError> {
    if MODES.contains(&mode) {
        Ok(mode)
    } else {
        Err(JobError::NotOnPaper(mode))
    }
}
