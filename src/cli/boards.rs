//! The commands that serve every mode.

use super::input::Input;
use super::report::{headed_drawing, json, proof_or_outcome, verdict_json};
use super::{BATCH, Failure, Output, clause, id_parser, random_seed};
use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::equation::{Topic, TopicKind};
use gridproof_puzzles::engine::{
    Date, DateError, Difficulty, Mode, Prove, Recipe, Report, Rng, Variant, Verdict,
};
use gridproof_puzzles::modes::cages::{Cages, Op, keen};
use gridproof_puzzles::modes::{Board, BoardError, has_topics, variant_of, with_mode};
use gridproof_text::msg;
use rayon::prelude::*;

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
            (Self::Keen, Mode::Cages) => {
                keen::write(&board.puzzle()?).map_err(BoardError::of::<Cages>)
            }
            (Self::Keen, mode) => Err(BoardError::NoKeenId(mode)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Style {
    /// Each clue is an equation
    Equations,
    /// Clues are properties and relations, on a dense grid of 5 to 9 cells a side
    Crossnumber,
}

#[derive(Args)]
pub struct Generate {
    #[arg(value_parser = id_parser(Mode::ALL, Mode::id))]
    mode: Mode,
    #[arg(long, default_value = "medium", value_parser = id_parser(Difficulty::ALL, Difficulty::id))]
    difficulty: Difficulty,
    /// Cells a side; a crossword of equations need not fill them [default: the mode's usual size]
    #[arg(long, value_name = "N")]
    size: Option<u8>,
    /// The kind of equation, for match and crossword [default: the tier's own ax + b = c]
    #[arg(long, value_parser = id_parser(TopicKind::ALL, TopicKind::id))]
    topic: Option<TopicKind>,
    /// Whether a topic uses negative numbers [default: no on easy, otherwise yes]
    #[arg(long, value_name = "yes|no", requires = "topic", hide_possible_values = true, value_parser = BoolishValueParser::new())]
    negatives: Option<bool>,
    /// Show each cage's target alone, for cages
    #[arg(long)]
    hide_operators: bool,
    /// The only operations that cages may have: any of + - x /, such as '+-' [default: the tier's own]
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true, value_parser = operations)]
    operations: Option<Operations>,
    /// The kind of clue, for crossword [default: equations]
    #[arg(long)]
    style: Option<Style>,
    /// The same seed gives the same boards on every machine [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The daily board of this date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed", value_parser = day)]
    daily: Option<Date>,
    /// That date's board of the quick set, whose tier and size follow the weekday
    #[arg(long, requires = "daily", conflicts_with_all = ["seed", "difficulty", "size", "topic", "hide_operators", "operations", "style"])]
    quick: bool,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[arg(long, default_value = "code")]
    format: Format,
}

fn day(text: &str) -> Result<Date, String> {
    text.parse().map_err(|error: DateError| clause(&error))
}

#[derive(Clone)]
struct Operations(Vec<Op>);

fn operations(text: &str) -> Result<Operations, String> {
    let signs = text.chars().filter(|&it| !it.is_whitespace() && it != ',');
    let op = |sign| match sign {
        '+' => Ok(Op::Add),
        '-' | '−' => Ok(Op::Subtract),
        'x' | 'X' | '*' | '×' | '·' => Ok(Op::Multiply),
        '/' | '÷' | ':' => Ok(Op::Divide),
        _ => Err("the operations are + - x /".to_owned()),
    };
    signs.map(op).collect::<Result<_, _>>().map(Operations)
}

impl Generate {
    fn recipe(&self) -> Result<Recipe, Failure> {
        let (mode, offered) = (self.mode, variant_of(self.mode));
        let is_crossnumber = self.style == Some(Style::Crossnumber);
        let refusal = if self.topic.is_some() && !has_topics(mode) {
            msg!("cli-no-topics", mode)
        } else if self.hide_operators && offered != Some(Variant::HiddenOperators) {
            msg!("cli-no-operators", mode)
        } else if self.operations.is_some() && mode != Mode::Cages {
            msg!("cli-no-operations", mode)
        } else if self.style.is_some() && offered != Some(Variant::Crossnumber) {
            msg!("cli-no-styles", mode)
        } else if self.topic.is_some() && is_crossnumber {
            msg!("cli-topic-needs-equations")
        } else {
            let topic = (self.topic).map(|kind| Topic::new(kind, self.negatives, self.difficulty));
            let variant = offered.filter(|_| self.hide_operators || is_crossnumber);
            return Ok(Recipe::new(self.difficulty, self.size)
                .on(topic)
                .varied(variant));
        };
        Err(Failure::Usage(refusal))
    }

    pub(super) fn run(self, output: &mut Output) -> Result<(), Failure> {
        let (recipe, seed) = match self.daily {
            Some(day) if self.quick => DailySet::Quick.board(self.mode, day, self.difficulty),
            Some(day) => (self.recipe()?, day.seed()),
            None => (self.recipe()?, self.seed.unwrap_or_else(random_seed)),
        };
        output.begin(self.count);
        let output = &*output;
        let make = |rng: &mut Rng| {
            let board = match &self.operations {
                Some(Operations(ops)) => {
                    let made = Cages::generate_with(recipe, ops, rng);
                    Board::of(&made.map_err(BoardError::of::<Cages>)?.0)
                }
                None => gridproof_puzzles::modes::generate(self.mode, recipe, rng)?,
            };
            output.advance();
            self.format.write(&board)
        };
        for first in (0..self.count).step_by(BATCH) {
            let streams =
                (first..self.count.min(first.saturating_add(BATCH as u64))).into_par_iter();
            let lines: Vec<_> = streams
                .map(|stream| make(&mut Rng::stream(seed, stream)))
                .collect();
            for line in lines {
                output.line(&line?)?;
            }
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
                Ok(if self.json {
                    json(&verdict_json::<P>(&puzzle.findings()))
                } else {
                    describe(&puzzle, &puzzle.verdict(), line)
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
