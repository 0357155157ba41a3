//! What can be wrong in a `config.json`.

use super::{MAX_BYTES, Theme};
use gridproof_text::{Joint, Message, Worded, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Problem {
    TooLarge,
    /// With the JSON parser's own account.
    NotAnObject(String),
    UnknownKey(String),
    NotUtf8(String),
    BadValue(String, Expected),
}

/// What a key's value should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Object,
    Flag,
    Number {
        least: u32,
        most: u32,
    },
    Text {
        most: usize,
    },
    OneOf(Vec<&'static str>),
    ListOf(Vec<&'static str>),
    Colour,
    /// Against this theme's page.
    Contrast(Theme),
    Picture,
    Address,
}

impl Worded for Problem {
    fn message(&self) -> Message {
        match self.clone() {
            Self::TooLarge => msg!("config-too-large", most = MAX_BYTES / 1024),
            Self::NotAnObject(detail) => msg!("config-not-an-object", detail),
            Self::UnknownKey(key) => msg!("config-unknown-key", key),
            Self::NotUtf8(key) => msg!("config-not-utf8", key),
            Self::BadValue(key, expected) => match expected {
                Expected::Object => msg!("config-expected-object", key),
                Expected::Flag => msg!("config-expected-flag", key),
                Expected::Number { least, most } => {
                    msg!("config-expected-number", key, least, most)
                }
                Expected::Text { most } => msg!("config-expected-text", key, most),
                Expected::ListOf(ids) => {
                    msg!("config-expected-list", key, ids = Joint::Comma.list(ids))
                }
                Expected::Colour => msg!("config-expected-colour", key),
                Expected::Contrast(theme) => {
                    msg!("config-expected-contrast", key, paper = theme.paper.css())
                }
                Expected::Picture => msg!("config-expected-picture", key),
                Expected::Address => msg!("config-expected-address", key),
                Expected::OneOf(ids) => {
                    msg!("config-expected-choice", key, ids = Joint::Comma.list(ids))
                }
            },
        }
    }
}
