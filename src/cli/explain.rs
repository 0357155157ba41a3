//! `gridproof explain`: a whole solution, in the words of the hints.

use super::input::Input;
use super::report::{headed_drawing, proof_or_outcome, verdict_json};
use super::{Failure, Output};
use crate::engine::hint::Teach;
use crate::engine::words::{counted, letter, listed};
use crate::engine::{BadBoard, Cell, Direction, Grid, Mode, Prove, raw};
use crate::modes::Board;
use crate::modes::cages::Cages;
use crate::modes::chain::Chain;
use crate::modes::circuit::{Circuit, Proof, Wire, direction};
use crate::modes::crossword::Crossword;
use crate::modes::equation_match::EquationMatch;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object per board
    #[arg(long)]
    json: bool,
}

/// `place` and `remove` hold `[col,row,digit]`.
#[derive(Serialize)]
struct Step {
    technique: &'static str,
    text: String,
    place: Vec<[u8; 3]>,
    remove: Vec<[u8; 3]>,
}

impl Explain {
    pub(super) fn run(self, output: &mut Output) -> Result<(), Failure> {
        self.input
            .answer_each(self.json, output, |board, line| match board.mode() {
                Mode::Cages => self.explain(board, line, |board: &Cages, proof| {
                    taught(board, board.grid(), proof)
                }),
                Mode::Match => self.explain(board, line, |board: &EquationMatch, proof| {
                    taught(board, board.grid(), proof)
                }),
                Mode::Crossword => self.explain(board, line, |board: &Crossword, proof| {
                    taught(board, board.grid(), proof)
                }),
                Mode::Chain => self.explain(board, line, |board: &Chain, proof| {
                    taught(board, board.grid(), proof)
                }),
                Mode::Circuit => self.explain(board, line, wired),
            })
    }

    fn explain<P: Prove>(
        &self,
        board: &Board,
        line: usize,
        steps: fn(&P, &P::Proof) -> Vec<Step>,
    ) -> Result<String, BadBoard> {
        let puzzle = board.puzzle::<P>()?;
        let verdict = puzzle.verdict();
        let (outcome, steps) = match proof_or_outcome(&verdict) {
            Ok(proof) => {
                let steps = steps(&puzzle, proof);
                (format!("solved in {}", counted(steps.len(), "step")), steps)
            }
            Err(outcome) => (outcome, Vec::new()),
        };
        if self.json {
            let solved: serde_json::Value =
                serde_json::from_str(&verdict_json(&verdict)).unwrap_or_default();
            return Ok(format!(
                r#"{{"verdict":{},"steps":{}}}"#,
                solved["verdict"],
                raw(&steps)
            ));
        }
        let mut text = headed_drawing(&puzzle, None, line, &outcome);
        for (number, step) in (1..).zip(steps) {
            text += &format!("{number:3}. {}\n", step.text);
        }
        Ok(text)
    }
}

fn taught<P: Teach>(puzzle: &P, grid: Grid, proof: &P::Proof) -> Vec<Step> {
    let entry = |cell, digit| {
        let Cell { col, row } = grid.cell(cell);
        [col, row, digit]
    };
    let mut steps = Vec::new();
    for hint in puzzle.walk_through(proof) {
        // The first stage only says where to look.
        for stage in hint.stages.into_iter().skip(1) {
            let struck = stage.marks.iter().flat_map(|mark| {
                let digits = (1..=9).filter(|digit| mark.struck >> (digit - 1) & 1 == 1);
                digits.map(|digit| entry(mark.cell, digit))
            });
            steps.push(Step {
                remove: struck.collect(),
                place: Vec::new(),
                technique: stage.technique,
                text: stage.text,
            });
        }
        if let Some(last) = steps.last_mut() {
            let placed = hint.moves.iter().filter_map(P::digit_placed);
            last.place
                .extend(placed.map(|(cell, digit)| entry(cell, digit)));
        }
    }
    steps
}

/// The run that reaches par, wire by wire.
fn wired(_: &Circuit, proof: &Proof) -> Vec<Step> {
    let mut tick = 0;
    let step = |Wire { pair, delay, cells }| {
        let ways: Vec<Direction> = cells
            .windows(2)
            .map(|step| direction(step[0], step[1]))
            .collect();
        let legs = ways.chunk_by(Direction::eq).map(|leg| {
            let way = ["up", "right", "down", "left"][leg[0] as usize];
            format!("{way} {}", leg.len())
        });
        let hold = match delay {
            0 => String::new(),
            ticks => format!(
                "hold for {} until the way is clear, then ",
                counted(ticks as usize, "tick")
            ),
        };
        tick += delay as usize + cells.len() - 1;
        let text = format!(
            "Start pair {} at {}: {hold}go {} to {}. It locks on tick {tick}.",
            letter(pair),
            cells[0].spoken(),
            listed(legs, "and"),
            cells[cells.len() - 1].spoken(),
        );
        // Selecting the next pair takes a tick.
        tick += 1;
        Step {
            technique: "wire",
            text,
            place: Vec::new(),
            remove: Vec::new(),
        }
    };
    proof.wires().into_iter().map(step).collect()
}
