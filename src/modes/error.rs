//! Why a code or some JSON is not a board.

use super::{AnyError, Registered};
use crate::engine::code::CodeError;
use crate::engine::{Message, Mode, Worded, msg};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{self:?}")]
pub enum BoardError {
    Code(#[from] CodeError),
    Json(#[from] JsonError),
    WrongMode {
        found: Mode,
        wanted: Mode,
    },
    /// The board's own mode refuses it.
    Refused(AnyError),
    /// The same, of Board JSON.
    RefusedJson(AnyError),
    NoKeenId(Mode),
}

impl BoardError {
    pub fn of<P: Registered>(error: P::Error) -> Self {
        Self::Refused(P::any_error(error))
    }
}

impl Worded for BoardError {
    fn message(&self) -> Message {
        match self {
            Self::Code(error) => error.message(),
            Self::Json(error) => error.message(),
            &Self::WrongMode { found, wanted } => msg!("code-wrong-mode", found, wanted),
            Self::Refused(error) => error.message(),
            Self::RefusedJson(error) => msg!("json-refused", cause = error.message()),
            &Self::NoKeenId(mode) => msg!("board-no-keen-id", mode),
        }
    }
}

/// Each `String` is the JSON parser's own account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{self:?}")]
pub enum JsonError {
    Truncated,
    Syntax(String),
    NotWhole(String),
    NotNatural(String),
    UnknownName(String),
    Shape(String),
}

/// Serde reports a wrong shape only as text, in which a few of Rust's own terms need replacing.
impl From<serde_json::Error> for JsonError {
    fn from(error: serde_json::Error) -> Self {
        let account = error.to_string();
        match error.classify() {
            Category::Eof => return Self::Truncated,
            Category::Io | Category::Syntax => return Self::Syntax(account),
            Category::Data => {}
        }
        let place = format!(" at line {} column {}", error.line(), error.column());
        let account = account.strip_suffix(&place).unwrap_or(&account);
        if let Some(found) = account.strip_suffix(", expected i64") {
            Self::NotWhole(found.into())
        } else if let Some(found) = account.strip_suffix(", expected u64") {
            Self::NotNatural(found.into())
        } else if let Some(names) = account.strip_prefix("unknown variant ") {
            Self::UnknownName(names.into())
        } else {
            Self::Shape(account.into())
        }
    }
}

impl Worded for JsonError {
    fn message(&self) -> Message {
        match self.clone() {
            Self::Truncated => msg!("json-truncated"),
            Self::Syntax(detail) => msg!("json-syntax", detail),
            Self::NotWhole(detail) => msg!("json-not-whole", detail),
            Self::NotNatural(detail) => msg!("json-not-natural", detail),
            Self::UnknownName(detail) => msg!("json-unknown-name", detail),
            Self::Shape(detail) => msg!("json-shape", detail),
        }
    }
}
