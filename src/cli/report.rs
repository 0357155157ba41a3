//! A verdict as the commands print it.

use super::{say, text};
use gridproof_puzzles::engine::{Report, Verdict};
use gridproof_text::{Message, Worded, msg};
use serde::Serialize;

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a report is plain data")
}

pub fn verdict_name<P: Report>(verdict: &Verdict<impl Sized, P::Flaw>) -> &'static str {
    match verdict {
        Verdict::Solved(_) => "solved",
        Verdict::Flawed(flaw) => P::verdict_name(flaw),
        Verdict::Unknown => "unknown",
    }
}

/// The object of `solve --json`.
pub fn verdict_json<P: Report>(verdict: &Verdict<impl Serialize, P::Flaw>) -> impl Serialize {
    #[derive(Serialize)]
    struct Object<Proof, Evidence> {
        verdict: &'static str,
        #[serde(flatten)]
        proof: Option<Proof>,
        #[serde(flatten)]
        evidence: Option<Evidence>,
    }
    let (proof, evidence) = match verdict {
        Verdict::Solved(proof) => (Some(proof), None),
        Verdict::Flawed(flaw) => (None, Some(P::evidence(flaw, crate::cli::english()))),
        Verdict::Unknown => (None, None),
    };
    Object {
        verdict: verdict_name::<P>(verdict),
        proof,
        evidence,
    }
}

/// The proof, or the sentence to print in its place.
pub fn proof_or_outcome<Proof>(verdict: &Verdict<Proof, impl Worded>) -> Result<&Proof, Message> {
    match verdict {
        Verdict::Solved(proof) => Ok(proof),
        Verdict::Flawed(flaw) => Err(flaw.message()),
        Verdict::Unknown => Err(unknown()),
    }
}

pub fn unknown() -> Message {
    msg!("cli-unknown", cause = msg!("job-unverified"))
}

/// The board under its mode, its `line` in the input and its `outcome`.
pub fn headed_drawing<P: Report>(
    puzzle: &P,
    proof: Option<&P::Proof>,
    line: usize,
    outcome: Message,
) -> String {
    let heading = say(&msg!("cli-heading", mode = P::MODE, line, outcome));
    format!(
        "{heading}\n{}",
        text().with_signs(puzzle.draw(proof, text()))
    )
}
