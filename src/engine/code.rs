//! Share codes: `GP`, the format version, the mode's letter, the packed board and a checksum.

use super::pack::symbol;
use super::{BadBoard, Mode, Packer, Puzzle, Unpacker};

pub const PREFIX: &str = "GP";
const VERSION: char = '1';
const HEADER_LENGTH: usize = PREFIX.len() + 2;
const CHECKSUM_LENGTH: usize = 6;
/// Unpacking takes time quadratic in the length, and no board within its limits comes near this.
pub const MAX_LENGTH: usize = 4096;

pub fn encode<P: Puzzle>(puzzle: &P) -> String {
    let mut packer = Packer::default();
    puzzle.pack(&mut packer);
    seal(header(P::MODE) + &packer.finish())
}

pub fn decode<P: Puzzle>(code: &str) -> Result<P, BadBoard> {
    let (mode, mut unpacker) = open(code)?;
    if mode != P::MODE {
        return Err(format!("this code is for {}, not {}", mode.title(), P::MODE.title()).into());
    }
    let puzzle = P::unpack(&mut unpacker)?;
    unpacker.finish()?;
    Ok(puzzle)
}

/// What every code of a mode starts with.
pub fn header(mode: Mode) -> String {
    format!("{PREFIX}{VERSION}{}", mode.letter())
}

/// The mode of an undamaged code.
pub fn mode_of(code: &str) -> Result<Mode, BadBoard> {
    open(code).map(|(mode, _)| mode)
}

fn open(code: &str) -> Result<(Mode, Unpacker), BadBoard> {
    if !code.starts_with(PREFIX) {
        return Err(format!("a Gridproof code starts with {PREFIX}").into());
    }
    if code.len() > MAX_LENGTH {
        return Err(format!("a code is at most {MAX_LENGTH} characters long").into());
    }
    if let Some(stray) = code.chars().find(|c| !c.is_ascii_alphanumeric()) {
        return Err(format!("the code is damaged: “{stray}” does not belong in one").into());
    }
    if code.len() <= HEADER_LENGTH + CHECKSUM_LENGTH {
        return Err(
            "the code is damaged: it is too short, so its end may have been cut off".into(),
        );
    }
    let body = unseal(code).ok_or(
        "the code is damaged: its checksum does not match, so a part is missing or mistyped",
    )?;
    let header = |at: usize| char::from(body.as_bytes()[PREFIX.len() + at]);
    let mode = Mode::ALL
        .into_iter()
        .find(|mode| mode.letter() == header(1));
    match mode {
        Some(mode) if header(0) == VERSION => Ok((mode, Unpacker::new(&body[HEADER_LENGTH..])?)),
        _ => Err("the code was made by a newer Gridproof; update to open it".into()),
    }
}

/// Appends a checksum.
pub fn seal(mut text: String) -> String {
    let mut sum = u64::from(crc32(text.as_bytes()));
    for _ in 0..CHECKSUM_LENGTH {
        text.push(symbol(sum));
        sum /= 62;
    }
    text
}

/// The text before its checksum, if that matches.
pub fn unseal(sealed: &str) -> Option<&str> {
    let text = sealed.get(..sealed.len().checked_sub(CHECKSUM_LENGTH)?)?;
    (seal(text.to_owned()) == sealed).then_some(text)
}

/// CRC-32 catches every change within four neighbouring characters. Bit by bit it needs no table,
/// which keeps the wasm small.
pub fn crc32(bytes: &[u8]) -> u32 {
    !bytes.iter().fold(!0, |sum, &byte| {
        (0..8).fold(sum ^ u32::from(byte), |sum, _| {
            (sum >> 1) ^ ((sum & 1) * 0xEDB8_8320)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_is_the_standard_crc32() {
        assert_eq!(crc32(b"123456789"), 0xCBF4_3926);
    }

    #[test]
    fn refusals_name_their_cause() {
        let cause = |code: &str| mode_of(code).unwrap_err().to_string();
        let code = seal("GP1Kabc1".into());
        assert_eq!(mode_of(&code), Ok(Mode::Cages));
        assert!(cause(&code.replace("abc", "acb")).contains("checksum"));
        assert!(cause(&code[..7]).contains("too short"));
        assert!(cause(&code.replace('a', "é")).contains("“é”"));
        assert!(cause(&seal("GP2Kabc1".into())).contains("newer"));
        assert!(cause(&seal("GP1Zabc1".into())).contains("newer"));
        assert!(cause(&format!("GP{}", "1".repeat(MAX_LENGTH))).contains("at most"));
    }
}
