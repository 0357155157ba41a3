//! A pupil's work on a pack, and its code.

use super::parts::{pack_text, unpack_count, unpack_text};
use super::{Attempt, Claim, Kind, MAX_BOARDS, PackError};
use crate::engine::{Packer, UnpackError, Unpacker, code};
use crate::link::tidy_name;
use std::cmp::Ordering;

pub(super) const TAG_DIGITS: usize = 3;

pub(super) fn tag(device: u32, digits: usize) -> String {
    format!("{device:08X}")[8 - digits..].into()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    /// The pack's id.
    pub pack: u64,
    /// Drawn at random when the pack is first opened, so that two pupils with one name stay apart.
    pub device: u32,
    /// How many times that device has handed in, so that the order of arrival does not matter.
    pub serial: u32,
    pub name: String,
    /// Seconds since 1970, by that device's clock. The first hand-ins held no time.
    pub made_at: Option<u64>,
    /// For each board in order, with `None` for one that was not opened.
    pub attempts: Vec<Option<Attempt>>,
}

impl HandIn {
    /// The name counts too, since pupils may take turns at one device.
    pub fn pupil(&self) -> u64 {
        code::fingerprint(&format!("{} {}", self.device, self.name.to_lowercase()))
    }

    /// What tells its pupil from a namesake. Both they and their teacher see it.
    pub fn tag(&self) -> String {
        tag(self.device, TAG_DIGITS)
    }

    /// Whether it leaves no need for another of its pupil's. Two browsers that share a pupil's
    /// progress count their serials apart, so a higher serial alone does not show that.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        let boards = || 0..self.attempts.len().max(other.attempts.len());
        let is_same = |board| self.attempt(board) == other.attempt(board);
        let stage = |it: &Self, board| it.attempt(board).map(|it| it.claim == Claim::Won);
        match self.serial.cmp(&other.serial) {
            Ordering::Less => false,
            Ordering::Equal => {
                boards().all(is_same) && (self.made_at, &self.name) >= (other.made_at, &other.name)
            }
            // In one browser a board stays opened, and a win stays won.
            Ordering::Greater => boards().all(|board| stage(self, board) >= stage(other, board)),
        }
    }

    pub fn code(&self) -> Result<String, PackError> {
        let mut packer = Packer::default();
        for number in [self.pack, self.device.into(), self.serial.into()] {
            packer.number(number);
        }
        pack_text(
            &mut packer,
            &tidy_name(&self.name).ok_or(PackError::NoName)?,
        );
        if let Some(seconds) = self.made_at {
            packer.number(seconds.min(u32::MAX.into()));
        }
        let opened = self.attempts.iter().rposition(Option::is_some);
        let attempts = self.attempts[..opened.map_or(0, |last| last + 1)].iter();
        let parts = attempts.flat_map(|it| it.as_ref().map(Attempt::parts).unwrap_or_default());
        let parts = Vec::from_iter([packer.finish()].into_iter().chain(parts));
        Kind::HandIn.join(parts.iter().map(String::as_str))
    }

    pub fn from_code(text: &str) -> Result<Self, PackError> {
        let parts = Kind::HandIn.split(text)?;
        let (head, rest) = parts.split_first().ok_or(UnpackError::TooShort)?;
        let (pairs @ [..], []) = rest.as_chunks() else {
            return Err(UnpackError::TooShort.into());
        };
        if pairs.len() > MAX_BOARDS {
            return Err(UnpackError::TooLong.into());
        }
        let attempts = pairs.iter().map(|&pair| match pair {
            ["", ""] => Ok(None),
            [counts, log] => Attempt::from_parts(counts, log).map(Some),
        });
        let mut unpacker = Unpacker::new(head)?;
        let hand_in = Self {
            pack: unpacker.number()?,
            device: unpack_count(&mut unpacker)?,
            serial: unpack_count(&mut unpacker)?,
            name: tidy_name(&unpack_text(&mut unpacker)?).ok_or(PackError::NoName)?,
            made_at: match unpacker.is_empty() {
                true => None,
                false => Some(unpack_count(&mut unpacker)?.into()),
            },
            attempts: attempts.collect::<Result<_, _>>()?,
        };
        unpacker.finish()?;
        Ok(hand_in)
    }

    pub fn attempt(&self, board: usize) -> Option<&Attempt> {
        self.attempts.get(board)?.as_ref()
    }
}
