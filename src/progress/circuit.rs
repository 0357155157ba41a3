//! When a Circuit run is over, and what it scored.

use super::{Ending, Game, Playable};
use crate::engine::Grid;
use crate::modes::circuit::Circuit;
use crate::modes::circuit::play::{Pace, TICKS_PER_SECOND};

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
