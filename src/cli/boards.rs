//! The commands that serve every mode.

use super::input::Input;
use super::report::{headed_drawing, json, proof_or_outcome, verdict_json};
use super::{Failure, Output, clause, id_parser, random_seed};
use crate::engine::{Date, DateError, Difficulty, Mode, Prove, Recipe, Report, Rng, Verdict, msg};
use crate::job;
use crate::modes::cages::keen;
use crate::modes::{Board, BoardError, with_mode};
use clap::{Args, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// A Gridproof code, which opens in the app
    Code,
    /// Board JSON
    Json,
    /// A game ID for Simon Tatham's Keen (Cage Puzzle only)
    Keen,
}

impl Format {
    pub fn write(self, board: &Board) -> Result<String, BoardError> {
        match (self, board.mode()) {
            (Self::Code, _) => Ok(board.code().to_owned()),
            (Self::Json, _) => board.to_json(),
            (Self::Keen, Mode::Cages) => Ok(keen::write(&board.puzzle()?)),
            (Self::Keen, mode) => Err(BoardError::NoKeenId(mode)),
        }
    }
}

#[derive(Args)]
pub struct Generate {
    #[arg(value_parser = id_parser(Mode::ALL, Mode::id))]
    mode: Mode,
    #[arg(long, default_value = "medium", value_parser = id_parser(Difficulty::ALL, Difficulty::id))]
    difficulty: Difficulty,
    /// Cells a side [default: the mode's usual size]
    #[arg(long, value_name = "N")]
    size: Option<u8>,
    /// The same seed gives the same boards on every machine [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The daily board of this date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed", value_parser = day)]
    daily: Option<Date>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[arg(long, default_value = "code")]
    format: Format,
}

fn day(text: &str) -> Result<Date, String> {
    text.parse().map_err(|error: DateError| clause(&error))
}

impl Generate {
    pub(super) fn run(self, output: &mut Output) -> Result<(), Failure> {
        let recipe = Recipe {
            difficulty: self.difficulty,
            size: self.size,
        };
        let mut rng = Rng::new(
            self.seed
                .or(self.daily.map(Date::seed))
                .unwrap_or_else(random_seed),
        );
        output.begin(self.count);
        for _ in 0..self.count {
            let (board, _) = job::generate(self.mode, recipe, &mut rng)?;
            output.line(&self.format.write(&board)?)?;
            output.advance();
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object per board
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub(super) fn run(self, output: &mut Output) -> Result<(), Failure> {
        self.input.answer_each(self.json, output, |board, line| {
            with_mode!(board.mode(), P => {
                let puzzle = board.puzzle::<P>()?;
                let verdict = puzzle.verdict();
                Ok(if self.json {
                    json(&verdict_json::<P>(&verdict))
                } else {
                    describe(&puzzle, &verdict, line)
                })
            })
        })
    }
}

fn describe<P: Report>(puzzle: &P, verdict: &Verdict<P::Proof, P::Flaw>, line: usize) -> String {
    match proof_or_outcome(verdict) {
        Ok(proof) => headed_drawing(puzzle, Some(proof), line, msg!("cli-solved")),
        Err(outcome) => headed_drawing(puzzle, None, line, outcome),
    }
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

impl Convert {
    pub(super) fn run(self, output: &mut Output) -> Result<(), Failure> {
        self.input
            .answer_each(false, output, |board, _| self.to.write(board))
    }
}
