//! Reading boards from a file or standard input.

use super::{Failure, Output};
use crate::engine::BadBoard;
use crate::modes::Board;
use crate::paste::{self, Entry};
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

const MAX_INPUT_MIB: u64 = 256;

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
        mut answer: impl FnMut(&Board, usize) -> Result<String, BadBoard>,
    ) -> Result<(), Failure> {
        let mut entries = paste::read_all(&self.text()?);
        if entries.is_empty() {
            entries.push(Entry {
                line: 1,
                link: Err("the input holds no board".into()),
            });
        }
        output.begin(entries.len() as u64);
        for Entry { line, link } in entries {
            match link.and_then(|link| answer(&link.board, line)) {
                Ok(text) => output.line(&text)?,
                Err(cause) if json => {
                    output.fail();
                    let error = serde_json::Value::from(format!("line {line}: {cause}"));
                    output.line(&format!(r#"{{"verdict":"invalid","error":{error}}}"#))?;
                }
                Err(cause) => output.complain(&format!("line {line}: {cause}")),
            }
            output.advance();
        }
        Ok(())
    }

    fn text(&self) -> Result<String, Failure> {
        let path = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard input".into(), |path| path.display().to_string());
        let (mut bytes, limit) = (Vec::new(), MAX_INPUT_MIB << 20);
        match path {
            Some(path) => {
                File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            }
            None => io::stdin().take(limit + 1).read_to_end(&mut bytes),
        }
        .map_err(|error| Failure::Input(format!("can't read {name}: {error}")))?;
        if bytes.len() as u64 > limit {
            return Err(Failure::Input(format!(
                "{name} is over the limit of {MAX_INPUT_MIB} MiB"
            )));
        }
        Ok(decode(&bytes))
    }
}

/// UTF-8, or the UTF-16 that Windows tools write. A stray byte can only spoil its own line.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, _, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=127, 0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}
