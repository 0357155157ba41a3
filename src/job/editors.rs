//! What the Cage Puzzle editor asks: a proof, or the two solutions that rule one out.

use super::Deal;
use crate::engine::{BadBoard, Prove, Verdict, code, raw};
use crate::modes::cages::{Cages, Flaw};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Judged {
    Unique(Deal),
    Ambiguous(Vec<Vec<u8>>),
}

pub fn judge(code: String) -> Result<Judged, BadBoard> {
    match code::decode::<Cages>(&code)?.verdict() {
        Verdict::Flawed(Flaw::Ambiguous { solutions }) => Ok(Judged::Ambiguous(solutions.into())),
        verdict => Ok(Judged::Unique(Deal::undated(
            code,
            raw(&verdict.into_proof()?),
        ))),
    }
}
