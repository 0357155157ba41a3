//! A titled set of boards, and its code.

use super::excerpt::Excerpt;
use super::parts::{pack_text, unpack_count, unpack_text};
use super::{Field, Kind, PackError};
use crate::engine::{Packer, UnpackError, Unpacker, code};
use crate::link::plain_text;
use crate::modes::Board;
use serde::{Deserialize, Serialize};

pub const MAX_BOARDS: usize = 100;
pub const MAX_HINTS: u32 = 99;

/// All of a pack but its boards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub title: String,
    pub author: String,
    pub note: String,
    /// For each board. With `None` the host's limit holds.
    pub hints: Option<u32>,
    pub hide_timer: bool,
}

impl Cover {
    pub fn titled(title: &str) -> Self {
        Self {
            title: title.into(),
            ..Self::default()
        }
    }

    pub fn text_mut(&mut self, field: Field) -> &mut String {
        match field {
            Field::Title => &mut self.title,
            Field::Author => &mut self.author,
            Field::Note => &mut self.note,
        }
    }

    /// Its text made plain, if it is within the limits.
    pub fn checked(mut self) -> Result<Self, PackError> {
        for field in [Field::Title, Field::Author, Field::Note] {
            let text = self.text_mut(field);
            *text = plain_text(text);
            if text.chars().count() > field.most() {
                return Err(PackError::LongText(field));
            }
        }
        match self.hints > Some(MAX_HINTS) {
            _ if self.title.is_empty() => Err(PackError::NoTitle),
            true => Err(PackError::Hints),
            false => Ok(self),
        }
    }

    fn pack(&self, excerpt: Option<&Excerpt>) -> String {
        let mut packer = Packer::default();
        for text in [&self.title, &self.author, &self.note] {
            pack_text(&mut packer, text);
        }
        packer.number(self.hints.map_or(0, |hints| u64::from(hints) + 1));
        packer.flag(self.hide_timer);
        if let Some(excerpt) = excerpt {
            excerpt.pack(&mut packer);
        }
        packer.finish()
    }

    fn unpack(part: &str, boards: usize) -> Result<(Self, Option<Excerpt>), UnpackError> {
        let mut unpacker = Unpacker::new(part)?;
        let cover = Self {
            title: unpack_text(&mut unpacker)?,
            author: unpack_text(&mut unpacker)?,
            note: unpack_text(&mut unpacker)?,
            hints: unpack_count(&mut unpacker)?.checked_sub(1),
            hide_timer: unpacker.flag()?,
        };
        let excerpt = (!unpacker.is_empty()).then(|| Excerpt::unpack(&mut unpacker, boards));
        let excerpt = excerpt.transpose()?;
        unpacker.finish().map(|()| (cover, excerpt))
    }
}

/// It is within every limit, and its boards are well formed, but they are not yet proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    cover: Cover,
    boards: Vec<Board>,
    pub(super) excerpt: Option<Excerpt>,
    code: String,
}

impl Pack {
    pub fn new(cover: Cover, boards: Vec<Board>) -> Result<Self, PackError> {
        Self::build(cover, boards, None)
    }

    pub(super) fn build(
        cover: Cover,
        boards: Vec<Board>,
        excerpt: Option<Excerpt>,
    ) -> Result<Self, PackError> {
        let cover = cover.checked()?;
        check_count(boards.len())?;
        if excerpt.as_ref().is_some_and(|it| !it.suits(boards.len())) {
            return Err(UnpackError::NoRoom.into());
        }
        let code = join(&cover, excerpt.as_ref(), boards.iter().map(Board::code))?;
        Ok(Self {
            cover,
            boards,
            excerpt,
            code,
        })
    }

    /// One bad code refuses them all.
    pub fn of_codes(cover: Cover, codes: &[String]) -> Result<Self, PackError> {
        Self::new(cover, read_boards(codes)?)
    }

    pub fn from_code(text: &str) -> Result<Self, PackError> {
        let parts = Kind::Pack.split(text)?;
        let (head, bodies) = parts.split_first().ok_or(UnpackError::TooShort)?;
        let codes = Vec::from_iter(bodies.iter().map(|body| code::around(body)));
        let (cover, excerpt) = Cover::unpack(head, codes.len())?;
        Self::build(cover, read_boards(&codes)?, excerpt)
    }

    /// The code that these would make, unless it is too long. It reads no board, so it is quick.
    pub fn foresee(cover: &Cover, codes: &[String]) -> Option<String> {
        let sound = codes.iter().filter(|it| code::check(it).is_ok());
        join(cover, None, sound.map(String::as_str)).ok()
    }

    pub fn cover(&self) -> &Cover {
        &self.cover
    }

    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// How storage and hand-ins name it. Any change to a pack makes another pack.
    pub fn id(&self) -> u64 {
        code::fingerprint(&self.code)
    }
}

fn join<'a>(
    cover: &Cover,
    excerpt: Option<&Excerpt>,
    codes: impl Iterator<Item = &'a str>,
) -> Result<String, PackError> {
    let head = cover.pack(excerpt);
    let mut parts = vec![head.as_str()];
    for board in codes {
        parts.push(code::body(board));
    }
    Kind::Pack.join(parts.into_iter())
}

pub(super) fn read_boards(codes: &[String]) -> Result<Vec<Board>, PackError> {
    check_count(codes.len())?;
    let board = |(index, code): (usize, &String)| {
        Board::from_code(code).map_err(|cause| PackError::Board { index, cause })
    };
    codes.iter().enumerate().map(board).collect()
}

fn check_count(count: usize) -> Result<(), PackError> {
    let fits = (1..=MAX_BOARDS).contains(&count);
    fits.then_some(()).ok_or(PackError::BoardCount(count))
}
