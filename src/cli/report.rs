//! A verdict as the commands print it.

use crate::engine::{Prove, UNVERIFIED, Verdict, raw};
use serde::Serialize;
use std::fmt::Display;

/// The object of `solve --json`.
pub fn verdict_json(verdict: &Verdict<impl Serialize, impl Serialize>) -> String {
    #[derive(Serialize)]
    struct Solved<P> {
        verdict: &'static str,
        #[serde(flatten)]
        proof: P,
    }
    match verdict {
        Verdict::Solved(proof) => raw(&Solved {
            verdict: "solved",
            proof,
        })
        .to_string(),
        Verdict::Flawed(flaw) => raw(flaw).to_string(),
        Verdict::Unknown => r#"{"verdict":"unknown"}"#.to_owned(),
    }
}

/// The proof, or the words to print in its place.
pub fn proof_or_outcome<Proof>(verdict: &Verdict<Proof, impl Display>) -> Result<&Proof, String> {
    match verdict {
        Verdict::Solved(proof) => Ok(proof),
        Verdict::Flawed(flaw) => Err(flaw.to_string()),
        Verdict::Unknown => Err(unknown()),
    }
}

pub fn unknown() -> String {
    format!("unknown; {UNVERIFIED}")
}

/// The board under its mode, its `line` in the input and its `outcome`.
pub fn headed_drawing<P: Prove>(
    puzzle: &P,
    proof: Option<&P::Proof>,
    line: usize,
    outcome: &str,
) -> String {
    let (title, drawing) = (P::MODE.title(), puzzle.draw(proof));
    format!("{title}, line {line}: {outcome}\n{drawing}")
}
