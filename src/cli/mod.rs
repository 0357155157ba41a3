//! The `gridproof` command.

mod boards;
mod circuit;
mod explain;
mod input;
mod output;
mod report;

use crate::engine::BadBoard;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use output::Output;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::process::ExitCode;

/// Generate, prove and convert Gridproof's puzzles.
///
/// A command that reads boards takes codes, links, Board JSON, Keen game IDs, solved grids of
/// digits and Numberlink grids, mixed freely. The exit status is 1 if any board could not be
/// read, and 2 if the command line itself is wrong.
#[derive(Parser)]
#[command(name = "gridproof", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print new boards, one per line, each proved
    Generate(boards::Generate),
    /// Prove each board; without --json, draw it and its solution
    Solve(boards::Solve),
    /// Print the deductions that solve each board, step by step
    Explain(explain::Explain),
    /// Print each board in another format, one per line
    Convert(boards::Convert),
    #[command(flatten)]
    Circuit(circuit::Command),
}

/// Why a command stopped before its end.
enum Failure {
    /// The options ask for something that does not exist.
    Usage(String),
    Input(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<BadBoard> for Failure {
    fn from(cause: BadBoard) -> Self {
        Self::Usage(cause.to_string())
    }
}

/// Runs the command line on the process's own arguments and streams.
pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let mut output = Output::new();
    let result = match command {
        Command::Generate(command) => command.run(&mut output),
        Command::Solve(command) => command.run(&mut output),
        Command::Explain(command) => command.run(&mut output),
        Command::Convert(command) => command.run(&mut output),
        Command::Circuit(command) => command.run(&mut output),
    };
    match result {
        Ok(()) => {}
        // A reader that has seen enough, such as `head`, is no error.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(Failure::Output(error)) => output.complain(&format!("can't write the output: {error}")),
        Err(Failure::Input(cause)) => output.complain(&cause),
        Err(Failure::Usage(cause)) => {
            output.complain(&cause);
            return ExitCode::from(2);
        }
    }
    ExitCode::from(u8::from(output.has_failed()))
}

/// Reads one of `all` by its id, and lists the ids in the help.
fn id_parser<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| all.into_iter().find(|&value| id(value) == text);
    PossibleValuesParser::new(all.map(id)).try_map(move |text| find(text).ok_or("unknown name"))
}

/// A seed for when none is given, from the operating system by way of the standard hasher's keys.
fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}
