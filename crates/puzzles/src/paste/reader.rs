//! Reads text of any length part by part, and holds no more of it than a few boards take.

use super::split::{Piece, PieceKind, Splitter};
use super::tidy::Tidy;
use super::{MAX_BOARD_BYTES, MAX_FAULTS, PasteError, block, rejoin, sets, words};
use crate::link::Link;
use crate::modes::cages::{Cages, keen_save};
use crate::modes::{Board, BoardError};
use crate::packs::{Pack, PackError};
use gridproof_text::quoted;

/// The text in hand after a piece's start: enough for the piece, and to see what follows it.
const LOOKAHEAD: usize = 2 * MAX_BOARD_BYTES;

/// A board, or the reason that some text is not one, and the line where it starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub line: usize,
    pub link: Result<Link, PasteError>,
}

impl Reading {
    /// Whether the text looks like no board at all.
    pub fn is_stray(&self) -> bool {
        matches!(self.link, Err(PasteError::NotABoard(_)))
    }

    /// Whether the text may be passed over, when it stands above the boards.
    pub(super) fn may_be_title(&self) -> bool {
        matches!(&self.link, Err(PasteError::NotABoard(text)) if !words::resembles_code(text))
    }

    /// Whether the text is a puzzle that can't be read, whose solution may stand beside it.
    pub(super) fn is_unread_puzzle(&self) -> bool {
        matches!(
            self.link,
            Err(PasteError::UnknownForm(_) | PasteError::Board(BoardError::Unread(_)))
        )
    }
}

#[derive(Default)]
pub struct Reader {
    tidy: Tidy,
    /// What has come and is not yet read.
    text: String,
    splitter: Splitter,
    findings: Findings,
    is_long: bool,
}

impl Reader {
    /// Takes the next part of the text, and gives the readings that nothing later can change.
    pub fn feed(&mut self, part: &str) -> Vec<Reading> {
        self.tidy.append(part, &mut self.text);
        if self.text.len() >= 2 * LOOKAHEAD {
            self.is_long = true;
            let used = self.scan(LOOKAHEAD);
            self.text.drain(..used);
        }
        self.findings.settled()
    }

    /// From now on U+FFFD stands for bytes that were no text, and spoils the board that holds it.
    pub fn refuse_replacements(&mut self) {
        self.findings.has_stray_bytes = true;
    }

    /// Whether there were so many faults that the rest of the text is of no interest.
    pub fn has_given_up(&self) -> bool {
        self.findings.has_given_up
    }

    /// The remaining readings, once all of the text has come.
    pub fn finish(mut self) -> Vec<Reading> {
        self.scan(0);
        let Findings {
            mut held,
            attempts,
            has_url,
            has_stray_bytes,
            ..
        } = self.findings;
        let may_rejoin = !self.is_long && !has_stray_bytes;
        // A pack's link that mail has wrapped.
        if may_rejoin
            && held.iter().all(|reading| reading.link.is_err())
            && let pack @ Ok(_) = sets::read_pack(&self.text)
        {
            let reading = |link| Reading { line: 1, link };
            return boards_of(pack).into_iter().map(reading).collect();
        }
        // No board is rescued from a pack that was refused.
        let has_bad_pack = held
            .iter()
            .any(|it| matches!(it.link, Err(PasteError::Pack(_))));
        if may_rejoin
            && !has_bad_pack
            && self.text.len() <= MAX_BOARD_BYTES
            && let Some(link) = rejoin::read(&self.text, &held)
        {
            return vec![Reading { line: 1, link }];
        }
        // The other lines of a message around one link are not broken boards.
        if attempts == 1 && has_url {
            held.retain(|reading| !reading.is_stray());
        }
        held
    }

    /// Reads the pieces that start before the last `reserve` bytes, and says how far they reach.
    fn scan(&mut self, reserve: usize) -> usize {
        let findings = &mut self.findings;
        findings.has_url |= self.text.contains("://");
        // Half a line can pass for a line of another kind, so it waits for its end.
        let end = match self.text.rfind('\n') {
            Some(at) if reserve > 0 && self.text.len() - at <= MAX_BOARD_BYTES => at + 1,
            _ => self.text.len(),
        };
        self.splitter
            .split(&self.text[..end], reserve, |piece| findings.add(piece))
    }
}

#[derive(Default)]
struct Findings {
    held: Vec<Reading>,
    /// The readings of text that looks like a board, good or bad.
    attempts: usize,
    faults: usize,
    after_lone_line: bool,
    /// The last piece, if it was a block, since the next may be its solution.
    last_block: Option<String>,
    has_url: bool,
    has_stray_bytes: bool,
    has_given_up: bool,
}

impl Findings {
    fn add(
        &mut self,
        Piece {
            mut line,
            kind,
            text,
        }: Piece,
    ) {
        if self.has_given_up {
            return;
        }
        self.has_given_up = self.faults >= MAX_FAULTS;
        let is_block = kind == PieceKind::Block && text.len() <= MAX_BOARD_BYTES;
        if let Some(puzzle) = &self.last_block
            && is_block
            && !self.has_given_up
            && block::is_solution_of(puzzle, text)
        {
            self.last_block = None;
            return;
        }
        // A line such as “Solution:” may stand between them.
        if !is_remark(text) {
            self.last_block = is_block.then(|| text.into());
        }
        let mut links = if self.has_given_up {
            vec![Err(PasteError::TooManyFaults)]
        } else if self.has_stray_bytes && text.contains(char::REPLACEMENT_CHARACTER) {
            vec![Err(PasteError::NotUtf8)]
        } else {
            read(kind, text)
        };
        // A lone line above a grid is its title, even with a blank line between them.
        let is_known = !matches!(links[..], [] | [Err(PasteError::UnknownForm(_))]);
        if self.after_lone_line && kind == PieceKind::Block && is_known {
            self.held.pop();
            self.faults -= 1;
        }
        self.attempts += links.len();
        let is_stray = links.is_empty() && !is_remark(text);
        self.after_lone_line = is_stray && !text.trim().contains('\n');
        if is_stray {
            let mut lines = text.lines().enumerate().filter(|(_, it)| !is_remark(it));
            let damaged = lines.clone().find(|(_, it)| words::resembles_code(it));
            line += damaged.map_or(0, |(below, _)| below);
            let start = quoted(damaged.or(lines.next()).unwrap_or_default().1.trim());
            links.push(Err(PasteError::NotABoard(start)));
        }
        self.faults += links.iter().filter(|link| link.is_err()).count();
        self.held
            .extend(links.into_iter().map(|link| Reading { line, link }));
    }

    /// Stray text is no fault if it turns out to be a title, or a message around the only board.
    fn settled(&mut self) -> Vec<Reading> {
        let count = match self.attempts {
            0 | 1 => 0,
            _ => self.held.len() - usize::from(self.after_lone_line),
        };
        self.held.drain(..count).collect()
    }
}

fn read(kind: PieceKind, text: &str) -> Vec<Result<Link, PasteError>> {
    let board = match kind {
        _ if text.len() > MAX_BOARD_BYTES => Some(Err(PasteError::TooLong)),
        PieceKind::Words => return words::read_line(text),
        PieceKind::Json if sets::is_pack_file(text) => return boards_of(Pack::from_json(text)),
        PieceKind::Json => Some(Board::from_json(text).map_err(Into::into)),
        PieceKind::KeenSave => Some(block::board::<Cages>(keen_save::read(text))),
        PieceKind::Block => block::read(&Vec::from_iter(text.lines())),
    };
    Vec::from_iter(board.map(|board| board.map(Link::from)))
}

/// A pack reads as its boards in order, or as one fault.
pub(super) fn boards_of(pack: Result<Pack, PackError>) -> Vec<Result<Link, PasteError>> {
    match pack {
        Ok(pack) => pack
            .boards()
            .iter()
            .map(|it| Ok(it.clone().into()))
            .collect(),
        Err(cause) => vec![Err(cause.into())],
    }
}

/// Comments, a line that introduces what follows, the brackets or fences around JSON, and the empty
/// size that ends a file of Numberlink grids.
fn is_remark(text: &str) -> bool {
    text.lines().map(str::trim).all(|line| {
        ["#", "//", "```"]
            .iter()
            .any(|start| line.starts_with(start))
            || line.ends_with(':')
            || line == "0 0"
            || line.chars().all(|c| "[], ".contains(c))
    })
}
