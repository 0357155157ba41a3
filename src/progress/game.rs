//! One game: a session, its proof, and what is counted beside the log.

use super::{Ending, Origin, Playable, fingerprint};
use crate::config::Config;
use crate::engine::{Coach, Counts, Illegal, Mode, Session};
use crate::link::Challenge;
use crate::modes::with_mode;
use serde::{Deserialize, Serialize};

/// How many hints that were seen and not taken stay free to see again.
const PAID_HINTS: usize = 8;

/// The host's limits when a game began, which it keeps. 0 is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub seconds: u32,
    pub hints: u32,
}

impl HouseRules {
    pub fn of(config: &Config, mode: Mode) -> Self {
        let is_timed = with_mode!(mode, P => P::HAS_TIME_LIMIT);
        Self {
            seconds: if is_timed {
                config.time_attack_seconds
            } else {
                0
            },
            hints: config.max_hints,
        }
    }
}

/// Where the player was on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub cell: usize,
    /// The pencil is in hand, or the way is Down.
    pub alternate: bool,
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
    // A save of the first release has none of these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<HouseRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// The fingerprints of hints that were counted and not yet taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub paid_hints: Vec<u64>,
    /// The run that is being raced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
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
            rules: None,
            place: None,
            paid_hints: Vec::new(),
            challenge: None,
        }
    }

    /// Seconds, if the game has a limit. A daily has none.
    pub fn time_limit(&self) -> Option<u32> {
        let seconds = self.rules?.seconds;
        (seconds > 0 && self.origin.day().is_none()).then_some(seconds)
    }

    /// `None` if there is no limit.
    pub fn hints_left(&self, config: &Config) -> Option<u32> {
        let limit = self.rules.map_or(config.max_hints, |rules| rules.hints);
        (limit > 0).then(|| limit.saturating_sub(self.hints))
    }

    /// Counts a hint, by its gist, unless it is paid for already. It says whether it may be shown.
    pub fn pay_for_hint(&mut self, gist: &impl Serialize, config: &Config) -> bool {
        let mark = mark_of(gist);
        if !self.paid_hints.contains(&mark) {
            if self.hints_left(config) == Some(0) {
                return false;
            }
            count(&mut self.hints);
            self.paid_hints.insert(0, mark);
            self.paid_hints.truncate(PAID_HINTS);
        }
        true
    }

    /// Once a hint is taken, the same one counts again.
    pub fn spend_hint(&mut self, gist: &impl Serialize) {
        let mark = mark_of(gist);
        self.paid_hints.retain(|&paid| paid != mark);
    }
}

fn mark_of(gist: &impl Serialize) -> u64 {
    fingerprint(&serde_json::to_string(gist).expect("a hint is plain data"))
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
            ..self.stats.clone()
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
