//! One game: a session, its proof, what is counted beside the log, and the save that holds them.

use super::Playable;
use crate::engine::{Coach, Date, Difficulty, Illegal, Session, code, raw};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const SAVE_VERSION: u32 = 1;
/// Undo replays the log, so a save can't be allowed to hold any number of moves.
const MAX_SAVE_BYTES: usize = 1 << 20;

/// How a board came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Generated(Difficulty),
    /// Pasted, linked or drawn in an editor.
    Custom,
    /// A campaign level, counted from 0.
    Level(u8),
    /// A daily that was dealt on its own day.
    Daily(Date, Difficulty),
    /// A daily that was dealt on another day.
    Archive(Date, Difficulty),
}

impl Origin {
    /// The tier that it is scored as.
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Generated(tier) | Self::Daily(_, tier) | Self::Archive(_, tier) => tier,
            Self::Custom | Self::Level(..10) => Difficulty::Easy,
            Self::Level(10..20) => Difficulty::Medium,
            Self::Level(20..) => Difficulty::Hard,
        }
    }

    pub fn day(self) -> Option<Date> {
        match self {
            Self::Daily(day, _) | Self::Archive(day, _) => Some(day),
            _ => None,
        }
    }
}

/// What is counted outside the log, so that undo can't refund it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameStats {
    pub origin: Origin,
    pub moves: u32,
    pub mistakes: u32,
    pub hints: u32,
    pub take_backs: u32,
    pub resets: u32,
    pub elapsed_ms: u32,
    /// Seconds since 1970 at the last save.
    pub saved_at: u64,
    /// The player ran out of time or declined a rescue.
    pub conceded: bool,
    /// Once the game has ended, its result's place in the journal; 0 if none was recorded.
    pub ended: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game<R: Playable> {
    pub session: Session<R>,
    pub proof: R::Proof,
    pub stats: GameStats,
}

/// A save with its mode's own parts still unread.
#[derive(Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub code: String,
    #[serde(rename = "facts")]
    pub stats: GameStats,
    proof: Box<RawValue>,
    log: Box<RawValue>,
    played: usize,
}

impl Save {
    pub fn fresh(code: &str, proof: Box<RawValue>, origin: Origin, now: u64) -> Self {
        let stats = GameStats {
            origin,
            moves: 0,
            mistakes: 0,
            hints: 0,
            take_backs: 0,
            resets: 0,
            elapsed_ms: 0,
            saved_at: now,
            conceded: false,
            ended: None,
        };
        Self {
            version: SAVE_VERSION,
            code: code.into(),
            stats,
            proof,
            log: raw(&[0_u8; 0]),
            played: 0,
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if text.len() > MAX_SAVE_BYTES {
            return Err("it is over the limit of 1 MiB".into());
        }
        match serde_json::from_str::<Versioned>(text)
            .map_err(damaged)?
            .version
        {
            SAVE_VERSION => serde_json::from_str(text).map_err(damaged),
            0 => Err("it has an unknown format".into()),
            _ => Err("a newer Gridproof saved it".into()),
        }
    }

    pub fn text(&self) -> String {
        raw(self).to_string()
    }

    pub fn has_moves(&self) -> bool {
        self.log.get() != "[]"
    }
}

fn damaged(error: serde_json::Error) -> String {
    if error.is_eof() {
        "its end is missing"
    } else {
        "it is damaged"
    }
    .into()
}

impl<R: Playable> Game<R> {
    /// Checks the save whole: the code, the proof and every move.
    pub fn restore(save: &Save) -> Result<Self, String> {
        let puzzle: R = code::decode(&save.code).map_err(|cause| cause.to_string())?;
        let proof = serde_json::from_str(save.proof.get()).map_err(damaged)?;
        if !puzzle.accepts(&proof) {
            return Err("its solution does not fit its board".into());
        }
        let log = serde_json::from_str(save.log.get()).map_err(damaged)?;
        let session = Session::replay(puzzle, log, save.played)
            .map_err(|Illegal(why)| format!("its moves do not replay: {why}"))?;
        Ok(Self {
            session,
            proof,
            stats: save.stats.clone(),
        })
    }

    /// `code` is the puzzle's own, passed in because packing it again on every move would be waste.
    pub fn save(&self, code: &str) -> Save {
        Save {
            version: SAVE_VERSION,
            code: code.into(),
            stats: self.stats.clone(),
            proof: raw(&self.proof),
            log: raw(self.session.log()),
            played: self.session.played().len(),
        }
    }

    pub fn play(&mut self, mv: R::Move) -> Result<(), Illegal> {
        if self.stats.ended.is_some() {
            return Err(Illegal("the game is over"));
        }
        self.session.play(mv)?;
        count(&mut self.stats.moves);
        Ok(())
    }

    pub fn count_hint(&mut self) {
        count(&mut self.stats.hints);
    }

    /// Starts another attempt. Hints stay spent, since the player has seen them.
    pub fn reset(&mut self) {
        self.session.reset();
        count(&mut self.stats.resets);
        self.stats = GameStats {
            moves: 0,
            mistakes: 0,
            take_backs: 0,
            elapsed_ms: 0,
            conceded: false,
            ended: None,
            ..self.stats
        };
    }
}

impl<R: Playable + Coach> Game<R> {
    /// Plays a move of the player's own, and says whether it was a mistake.
    pub fn attempt(&mut self, mv: R::Move) -> Result<bool, Illegal> {
        let mistake = self.session.puzzle().is_mistake(&self.proof, &mv);
        self.play(mv)?;
        if mistake {
            count(&mut self.stats.mistakes);
        }
        Ok(mistake)
    }

    pub fn wrong(&self) -> Vec<usize> {
        self.session
            .puzzle()
            .wrong(&self.proof, self.session.state())
    }

    pub fn check(&mut self) -> Vec<usize> {
        let wrong = self.wrong();
        if R::FAILED_CHECK_IS_A_MISTAKE && !wrong.is_empty() {
            count(&mut self.stats.mistakes);
        }
        wrong
    }
}

/// A save can hold any number, so counting must not overflow.
fn count(counter: &mut u32) {
    *counter = counter.saturating_add(1);
}
