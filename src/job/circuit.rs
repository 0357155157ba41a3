//! The searches that Circuit's screens ask for.

use super::{Deal, Response};
use crate::engine::{BadBoard, Budget, Cell, Prove, code, raw};
use crate::modes::circuit::{Circuit, Measures, Seal};
use serde::{Deserialize, Serialize};

/// Small, so that a warning comes while it is still news.
const SEAL_NODES: u64 = 300_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Answers with a `Graded`.
    Grade { code: String },
    /// Answers with a `Sealed`, or with null if nothing is proved.
    Seal { code: String, locked: Vec<Cell> },
    /// Answers with the cells of the wire to lay next, or with null if none was found.
    Hint { code: String, locked: Vec<Cell> },
}

#[derive(Serialize, Deserialize)]
pub struct Graded {
    pub deal: Deal,
    pub par: u32,
    pub measures: Measures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    pub pair: usize,
    /// Whether the pair has no route at all, rather than none that leaves room for the rest.
    pub alone: bool,
}

pub fn run(request: Request) -> Response {
    let answer = match request {
        Request::Grade { code } => grade(code).map(|graded| raw(&graded)),
        Request::Seal { code, locked } => seal(&code, &locked).map(|sealed| raw(&sealed)),
        Request::Hint { code, locked } => hint(&code, &locked).map(|route| raw(&route)),
    };
    answer.map_err(|cause| cause.to_string())
}

fn grade(code: String) -> Result<Graded, BadBoard> {
    let circuit: Circuit = code::decode(&code)?;
    let proof = circuit.verdict().into_proof()?;
    Ok(Graded {
        measures: circuit.measure(&proof, &mut Budget::new(Circuit::BUDGET)),
        par: proof.par,
        deal: Deal::undated(code, raw(&proof)),
    })
}

fn position(code: &str, locked: &[Cell]) -> Result<Circuit, BadBoard> {
    let circuit: Circuit = code::decode(code)?;
    if !locked.iter().all(|&cell| circuit.grid().contains(cell)) {
        return Err("a locked cell is off the board".into());
    }
    Ok(circuit)
}

fn hint(code: &str, locked: &[Cell]) -> Result<Option<Vec<Cell>>, BadBoard> {
    let wire = position(code, locked)?.next_wire(locked, &mut Budget::new(Circuit::BUDGET));
    Ok(wire.map(|wire| wire.cells))
}

fn seal(code: &str, locked: &[Cell]) -> Result<Option<Sealed>, BadBoard> {
    Ok(position(code, locked)?
        .sealed(locked, &mut Budget::new(SEAL_NODES))
        .map(|seal| match seal {
            Seal::CutOff(pair) => Sealed { pair, alone: true },
            Seal::Crowded(pair) => Sealed { pair, alone: false },
        }))
}
