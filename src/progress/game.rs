//! One game: a session, its proof, and what is counted beside the log.

use super::{Ending, Playable};
use crate::engine::{Coach, Counts, Date, Difficulty, Illegal, Session};
use crate::modes::circuit::campaign;
use serde::{Deserialize, Serialize};

/// How a board came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Generated(Difficulty),
    /// Pasted, linked or drawn in an editor.
    Custom,
    /// A campaign level, by its permanent id. A newer release may have stored one that is unknown here.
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
            Self::Level(id) => campaign::level(id).map_or(Difficulty::Easy, |level| level.tier),
            Self::Custom => Difficulty::Easy,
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

impl GameStats {
    pub fn new(origin: Origin, now: u64) -> Self {
        Self {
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
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game<R: Playable> {
    pub session: Session<R>,
    pub proof: R::Proof,
    pub stats: GameStats,
}

impl<R: Playable> Game<R> {
    /// `None` while the game goes on.
    pub fn ending(&self) -> Option<Ending> {
        let counts = Counts {
            elapsed_ms: self.stats.elapsed_ms,
            mistakes: self.stats.mistakes,
            take_backs: self.stats.take_backs,
            conceded: self.stats.conceded,
        };
        R::ending(&self.session, &self.proof, counts)
    }

    pub fn play(&mut self, mv: R::Move) -> Result<(), Illegal<R::Foul>> {
        if self.stats.ended.is_some() {
            return Err(Illegal::GameOver);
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
    pub fn attempt(&mut self, mv: R::Move) -> Result<bool, Illegal<R::Foul>> {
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
