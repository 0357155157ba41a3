//! What follows the `#` of a share link: a code, then `&key=value` pairs.

use crate::engine::{Date, DateError, Mode, code};
use crate::modes::{Board, BoardError, mode_of};
use gridproof_text::{Message, Worded, msg};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use std::fmt;

pub const MAX_NAME_LENGTH: usize = 24;
/// Of a challenge's run, or of a game.
pub const MAX_EXTRA_LENGTH: usize = 16 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub board: Board,
    /// The day whose daily the sender played.
    pub day: Option<Date>,
    pub challenge: Option<Challenge>,
    /// A game under way, in letters and digits. The link adds a checksum.
    pub game: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub name: Option<String>,
    /// The packed moves, in letters and digits. The link adds a checksum.
    pub run: String,
}

impl From<Board> for Link {
    fn from(board: Board) -> Self {
        Extras::default().on(board)
    }
}

impl Link {
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let board = Board::from_code(code_of(fragment))?;
        Ok(Extras::parse(fragment)?.on(board))
    }
}

/// What a link says beside its board. Reading it takes no mode's code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub day: Option<Date>,
    pub challenge: Option<Challenge>,
    pub game: Option<String>,
}

impl Extras {
    /// Keys that it does not know are skipped, so that a later release can add some.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let (mut day, mut name, mut run, mut game) = (None, None, None, None);
        for part in fragment.split('&').skip(1) {
            match part.split_once('=').ok_or(LinkError::CutOff)? {
                ("day", text) => day = Some(text.parse()?),
                ("name", text) => name = Some(percent_decode(text)),
                ("run", text) if text.len() > MAX_EXTRA_LENGTH => {
                    return Err(LinkError::RunTooLong);
                }
                ("run", text) => {
                    run = Some(code::unseal(text).ok_or(LinkError::RunDamaged)?.to_owned())
                }
                ("game", text) => {
                    let packed = code::unseal(text).filter(|_| text.len() <= MAX_EXTRA_LENGTH);
                    game = Some(packed.ok_or(LinkError::GameDamaged)?.to_owned())
                }
                _ => {}
            }
        }
        let challenge = match (name, run) {
            (Some(_), None) => return Err(LinkError::CutOff),
            (name, run) => run.map(|run| Challenge {
                name: name.as_deref().and_then(tidy_name),
                run,
            }),
        };
        Ok(Self {
            day,
            challenge,
            game,
        })
    }

    pub fn on(self, board: Board) -> Link {
        let Self {
            day,
            challenge,
            game,
        } = self;
        Link {
            board,
            day,
            challenge,
            game,
        }
    }
}

/// The mode and the extras of a fragment that is as we wrote it. Its board is not looked at.
pub fn outline(fragment: &str) -> Option<(Mode, Extras)> {
    mode_of(code_of(fragment))
        .ok()
        .zip(Extras::parse(fragment).ok())
}

/// The run or the game goes last, so that a link ends in a letter or digit, which chat apps leave alone.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.board.code())?;
        if let Some(day) = self.day {
            write!(f, "&day={day}")?;
        }
        if let Some(Challenge { name, run }) = &self.challenge {
            if let Some(name) = name.as_deref().and_then(tidy_name) {
                write!(f, "&name={}", utf8_percent_encode(&name, NON_ALPHANUMERIC))?;
            }
            write!(f, "&run={}", code::seal(run.clone()))?;
        }
        if let Some(game) = &self.game {
            write!(f, "&game={}", code::seal(game.clone()))?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{self:?}")]
pub enum LinkError {
    Board(#[from] BoardError),
    Day(#[from] DateError),
    CutOff,
    RunTooLong,
    RunDamaged,
    GameDamaged,
}

impl Worded for LinkError {
    fn message(&self) -> Message {
        match self {
            Self::Board(error) => error.message(),
            Self::Day(error) => msg!("link-bad-day", cause = error.message()),
            Self::CutOff => msg!("link-cut-off"),
            Self::RunTooLong => msg!("link-run-too-long", most = MAX_EXTRA_LENGTH),
            Self::RunDamaged => msg!("link-run-damaged"),
            Self::GameDamaged => msg!("link-game-damaged"),
        }
    }
}

/// A board's fragment, with the date if it is a daily.
pub fn dated(code: String, day: Option<Date>) -> String {
    code + &day.map(|day| format!("&day={day}")).unwrap_or_default()
}

/// The code that a link's fragment starts with.
pub fn code_of(fragment: &str) -> &str {
    fragment.split(['&', '/']).next().unwrap_or_default()
}

/// A fragment as it was shared, before a mail or chat app escaped it or took in the punctuation
/// after it. A damaged code is left as it is, so that its refusal names what is wrong.
pub fn mended(fragment: &str) -> String {
    let is_symbol = |c: char| c.is_ascii_alphanumeric();
    let (code, rest) = fragment.split_at(fragment.find(|c| !is_symbol(c)).unwrap_or(0));
    if code::check(code).is_err() {
        return fragment.into();
    }
    let plain = percent_decode(rest);
    let kept = match plain.strip_prefix('/') {
        Some(after) => {
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            plain[..=digits].trim_end_matches('/').to_owned()
        }
        None if plain.starts_with('&') => {
            // A name is escaped once by us, and twice if the `&` before it is.
            let pairs = if rest.starts_with('&') { rest } else { &plain };
            let (first, last) = pairs.rsplit_once('&').unwrap_or_default();
            let last = percent_decode(last);
            format!("{first}&{}", last.trim_end_matches(|c| !is_symbol(c)))
        }
        None => String::new(),
    };
    [code, &kept].concat()
}

/// Text on one line, without the characters that could reorder the text around it.
pub fn plain_text(text: &str) -> String {
    let plain = |c: char| match c {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(c).filter(|c| !c.is_control()),
    };
    String::from_iter(text.chars().filter_map(plain))
        .trim()
        .to_owned()
}

/// A plain name, cut to length.
pub fn tidy_name(name: &str) -> Option<String> {
    let name = String::from_iter(plain_text(name).chars().take(MAX_NAME_LENGTH));
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

pub fn percent_decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modes::cages::keen;

    fn link() -> Link {
        let board = Board::of(&keen::read("3:_abb__a,a8s1m3").unwrap().unwrap());
        let challenge = Challenge {
            name: Some("<b>Zoë & co</b>".into()),
            run: "abc1".into(),
        };
        Link {
            board,
            day: "2026-12-25".parse().ok(),
            challenge: Some(challenge),
            game: None,
        }
    }

    #[test]
    fn every_part_comes_back() {
        let text = link().to_string();
        assert!(
            text.chars()
                .all(|c| c.is_ascii_alphanumeric() || "&=%-".contains(c))
        );
        assert_eq!(Link::parse(&text), Ok(link()));
        assert_eq!(Link::parse(&format!("{text}&later=1")), Ok(link()));
    }

    #[test]
    fn a_link_cut_inside_its_challenge_is_refused() {
        let text = link().to_string();
        for end in text.find("&name").unwrap() + 1..text.len() {
            assert!(Link::parse(&text[..end]).is_err(), "{}", &text[..end]);
        }
    }

    #[test]
    fn a_link_cut_inside_its_game_is_refused() {
        let link = Link {
            game: Some("abc1".into()),
            ..link().board.into()
        };
        let text = link.to_string();
        assert_eq!(Link::parse(&text), Ok(link));
        for end in text.find("&game").unwrap() + 1..text.len() {
            assert!(Link::parse(&text[..end]).is_err(), "{}", &text[..end]);
        }
    }

    #[test]
    fn a_fragment_is_mended_of_what_chat_apps_do_to_it() {
        let (whole, board) = (link().to_string(), link().board);
        let code = board.code();
        for sent in [
            code.into(),
            format!("{code}/12"),
            format!("{code}&answers"),
            whole,
        ] {
            let escaped = utf8_percent_encode(&sent, NON_ALPHANUMERIC).to_string();
            for after in ["", ").", "%3E", "%22,", "%E3%80%82", "/"] {
                assert_eq!(mended(&[&sent, after].concat()), sent);
                assert_eq!(mended(&[&escaped, after].concat()), sent);
            }
        }
        for other in ["", "cages/2", "x-wing", &format!("{}%C3%A9", &code[..12])] {
            assert_eq!(mended(other), other);
        }
    }

    #[test]
    fn names_are_short_plain_text() {
        assert_eq!(tidy_name(" a\u{202e}b\n").as_deref(), Some("ab"));
        assert_eq!(
            tidy_name(&"é".repeat(99)),
            Some("é".repeat(MAX_NAME_LENGTH))
        );
        assert_eq!(tidy_name(" \t"), None);
    }
}
