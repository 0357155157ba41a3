//! Reading boards from a file or standard input.

use super::{Failure, Output, clause, report};
use crate::engine::{Arg, Message, Worded, msg};
use crate::modes::{Board, BoardError};
use crate::paste::{self, Reading};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde::Serialize;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

pub const MAX_MIB: u64 = 256;

#[derive(clap::Args)]
pub struct Input {
    /// A file of one board or many; none, or -, reads standard input
    file: Option<PathBuf>,
}

impl Input {
    /// Prints what `answer` makes of each board and the line that it starts on. A board that can't
    /// be read or answered is reported, as JSON if `json`, and the rest still run.
    pub(super) fn answer_each(
        &self,
        json: bool,
        output: &mut Output,
        mut answer: impl FnMut(&Board, usize) -> Result<String, BoardError>,
    ) -> Result<(), Failure> {
        let readings = paste::read_all(&self.text()?);
        if readings.is_empty() {
            return refuse(1, msg!("cli-no-board"), json, output);
        }
        output.begin(readings.len() as u64);
        for Reading { line, link } in readings {
            match link.and_then(|link| Ok(answer(&link.board, line)?)) {
                Ok(text) => output.line(&text)?,
                Err(cause) => refuse(line, cause.message(), json, output)?,
            }
            output.advance();
        }
        Ok(())
    }

    fn text(&self) -> Result<String, Failure> {
        let path = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let name: Arg = match path {
            Some(path) => path.display().to_string().into(),
            None => msg!("cli-standard-input").into(),
        };
        let (mut bytes, limit) = (Vec::new(), MAX_MIB << 20);
        let read = match path {
            Some(path) => {
                File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            }
            None => io::stdin().take(limit + 1).read_to_end(&mut bytes),
        };
        match read {
            Ok(length) if length as u64 > limit => Err(Failure::TooLarge(name)),
            Ok(_) => Ok(decode(&bytes)),
            Err(error) => Err(Failure::Input(msg!(
                "cli-unreadable",
                name,
                detail = error.to_string()
            ))),
        }
    }
}

fn refuse(line: usize, cause: Message, json: bool, output: &mut Output) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Invalid {
        verdict: &'static str,
        error: String,
    }
    let fault = msg!("cli-on-line", line, cause);
    if json {
        output.fail();
        output.line(&report::json(&Invalid {
            verdict: "invalid",
            error: clause(&fault),
        }))?;
    } else {
        output.complain(&fault);
    }
    Ok(())
}

/// UTF-8, or the UTF-16 that Windows tools write. A stray byte can only spoil its own line.
fn decode(bytes: &[u8]) -> String {
    // A byte-order mark overrides this guess.
    let guess = match bytes {
        [1..=127, 0, _, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, ..] => UTF_16BE,
        _ => UTF_8,
    };
    guess.decode(bytes).0.into_owned()
}
