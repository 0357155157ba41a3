//! The `gridproof` command.

mod boards;
mod circuit;
mod explain;
mod input;
mod output;
mod packs;
mod questions;
mod render;
mod report;
mod source;

use crate::built_in;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{Parser, Subcommand};
use gridproof_puzzles::modes::BoardError;
use gridproof_text::Language;
use gridproof_text::Text;
use gridproof_text::{Arg, Message, Say, Worded, msg, quoted};
use output::Output;
use std::io;
use std::process::ExitCode;
use std::sync::{LazyLock, OnceLock};

/// Generate, prove and convert Gridproof's puzzles.
///
/// A command that reads boards takes codes, links, packs, Board JSON, Keen game IDs and save files, cage
/// lists and maps, solved grids of digits and Numberlink boards, mixed freely. The exit status is 1
/// if any board could not be read, and 2 if the command line itself is wrong.
#[derive(Parser)]
#[command(name = "gridproof", version)]
struct Arguments {
    /// The language of sentences, and of a list's decimals: en, es, de, fr, pt-BR, ja, zh-Hans or ar
    #[arg(long, global = true, value_name = "TAG", value_parser = language_of)]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Command,
}

/// The boards that are worked on at once, on every core, and then printed in order.
const BATCH: usize = 256;

/// Set once, from `--lang`.
static TEXT: OnceLock<Text> = OnceLock::new();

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
    /// Draw the boards as SVG files, or as a book in PDF
    Render(render::Render),
    /// Print how each line of a list of questions is read, as in the editors
    Questions(questions::Questions),
    /// Prove the boards, and print them as one pack
    Pack(packs::Pack),
    /// Replay a class's hand-ins against their pack, and print a row of CSV for each pupil and board
    Results(packs::Results),
    #[command(flatten)]
    Circuit(circuit::Command),
}

/// Why a command stopped before its end.
enum Failure {
    /// The options ask for something that does not exist.
    Usage(Message),
    Input(Message),
    /// The name of an input that is over the limit.
    TooLarge(Arg),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<BoardError> for Failure {
    fn from(cause: BoardError) -> Self {
        Self::usage(cause)
    }
}

impl Failure {
    fn usage(cause: impl Worded) -> Self {
        Self::Usage(cause.message())
    }
}

/// Runs the command line on the process's own arguments and streams.
pub fn main() -> ExitCode {
    let Arguments { lang, command } =
        Arguments::try_parse().unwrap_or_else(|error| with_quoted_input(error).exit());
    if let Some(language) = lang {
        TEXT.get_or_init(|| built_in::text(language));
    }
    let mut output = Output::new();
    let result = match command {
        Command::Generate(command) => command.run(&mut output),
        Command::Solve(command) => command.run(&mut output),
        Command::Explain(command) => command.run(&mut output),
        Command::Convert(command) => command.run(&mut output),
        Command::Render(command) => command.run(&mut output),
        Command::Questions(command) => command.run(lang.unwrap_or(Language::ENGLISH), &mut output),
        Command::Pack(command) => command.run(&mut output),
        Command::Results(command) => command.run(&mut output),
        Command::Circuit(command) => command.run(&mut output),
    };
    match result {
        Ok(()) => {}
        // A reader that has seen enough, such as `head`, is no error.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(Failure::Output(error)) => {
            output.complain(&msg!("cli-unwritable", detail = error.to_string()));
        }
        Err(Failure::TooLarge(name)) => {
            output.fail();
            output.note(&say(&msg!("cli-too-large", name, most = source::MAX_MIB)));
        }
        Err(Failure::Input(cause)) => output.complain(&cause),
        Err(Failure::Usage(cause)) => {
            output.complain(&cause);
            return ExitCode::from(2);
        }
    }
    ExitCode::from(u8::from(output.has_failed()))
}

/// Clap repeats a wrong argument as it was typed.
fn with_quoted_input(mut error: clap::Error) -> clap::Error {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue, Suggested};
    for kind in [InvalidArg, InvalidSubcommand, InvalidValue] {
        if let Some(ContextValue::String(typed)) = error.get(kind)
            && quoted(typed) != *typed
        {
            error.insert(kind, ContextValue::String(quoted(typed)));
            error.remove(Suggested);
        }
    }
    error
}

/// Reads one of `all` by its id, and lists the ids in the help.
fn id_parser<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| all.into_iter().find(|&value| id(value) == text);
    PossibleValuesParser::new(all.map(id))
        .map(move |text| find(text).expect("clap allows only these"))
}

/// A seed for when none is given.
fn random_seed() -> u64 {
    getrandom::u64().expect("the operating system supplies randomness")
}

fn language_of(tag: &str) -> Result<Language, String> {
    let tags = Language::ALL.map(|language| language.tag).join(", ");
    Language::matching(tag).ok_or(format!("the languages are {tags}"))
}

fn text() -> &'static Text {
    TEXT.get().unwrap_or_else(|| english())
}

fn say(what: &dyn Worded) -> String {
    text().say(what)
}

/// A sentence as it stands after a colon.
fn clause(sentence: &dyn Worded) -> String {
    say(&msg!("clause", sentence = sentence.message()))
}

/// For what other programs read, which is the same in every language.
fn english() -> &'static Text {
    static ENGLISH: LazyLock<Text> = LazyLock::new(|| built_in::text(Language::ENGLISH));
    &ENGLISH
}
