//! What the Cage Puzzle editor asks: a proof, or the two solutions that rule one out.

use super::{Deal, UNVERIFIED, raw};
use crate::engine::{BadBoard, Prove, Verdict, code};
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
        Verdict::Solved(proof) => Ok(Judged::Unique(Deal {
            link: code,
            proof: raw(&proof),
            daily: None,
        })),
        Verdict::Flawed(Flaw::Ambiguous { solutions }) => Ok(Judged::Ambiguous(solutions.into())),
        Verdict::Flawed(flaw) => Err(flaw.to_string().into()),
        Verdict::Unknown => Err(UNVERIFIED.into()),
    }
}
