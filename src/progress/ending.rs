//! When each mode's game is over, and what it scored.

use super::Game;
use crate::engine::{Grid, Rules, Status};
use crate::modes::cages::Cages;
use crate::modes::chain::{Chain, RoundStatus};
use crate::modes::circuit::Circuit;
use crate::modes::circuit::play::{Pace, TICKS_PER_SECOND};
use crate::modes::crossword::Crossword;
use crate::modes::equation_match::EquationMatch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub won: bool,
    /// False for play that must leave no trace, such as Circuit's practice.
    pub recorded: bool,
    pub time_ms: u32,
    /// Wrong entries; take-backs in Chain Reaction; shorts in Circuit.
    pub mistakes: u32,
    /// Unused taps in Chain Reaction; ticks in Circuit.
    pub score: u32,
    /// Circuit's par, in ticks.
    pub par: u32,
}

impl Ending {
    /// An ending judged by the game's own clock and mistakes.
    pub fn timed<R: Playable>(game: &Game<R>, won: bool) -> Self {
        Self {
            won,
            recorded: true,
            time_ms: game.stats.elapsed_ms,
            mistakes: game.stats.mistakes,
            score: 0,
            par: 0,
        }
    }
}

pub trait Playable: Rules {
    /// Whether discarding a game that was begun counts as a loss.
    const GIVING_UP_LOSES: bool = true;

    fn extent(&self) -> Grid;

    /// `None` while the game goes on.
    fn ending(game: &Game<Self>) -> Option<Ending> {
        let won = game.session.status() == Status::Won;
        (won || game.stats.conceded).then(|| Ending::timed(game, won))
    }
}

impl Playable for Cages {
    fn extent(&self) -> Grid {
        self.grid()
    }
}

impl Playable for EquationMatch {
    fn extent(&self) -> Grid {
        self.grid()
    }
}

impl Playable for Crossword {
    fn extent(&self) -> Grid {
        self.grid()
    }
}

impl Playable for Chain {
    fn extent(&self) -> Grid {
        self.grid()
    }

    fn ending(game: &Game<Self>) -> Option<Ending> {
        let take_backs = game.stats.take_backs;
        let round = game
            .session
            .puzzle()
            .round(game.session.played(), take_backs as usize);
        let won = round.status == RoundStatus::Won;
        (won || round.status == RoundStatus::Lost || game.stats.conceded).then(|| Ending {
            mistakes: take_backs,
            score: if won { round.taps_left as u32 } else { 0 },
            ..Ending::timed(game, won)
        })
    }
}

impl Playable for Circuit {
    const GIVING_UP_LOSES: bool = false;

    fn extent(&self) -> Grid {
        self.grid()
    }

    /// The time is the score's, whatever any clock says.
    fn ending(game: &Game<Self>) -> Option<Ending> {
        let run = game.session.state();
        run.is_won().then(|| Ending {
            won: true,
            recorded: run.pace != Some(Pace::Practice),
            time_ms: (u64::from(run.score()) * 1000).div_ceil(TICKS_PER_SECOND.into()) as u32,
            mistakes: run.shorts(),
            score: run.score(),
            par: game.proof.par,
        })
    }
}
