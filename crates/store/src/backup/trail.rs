//! Whether one save is another with more played.

use crate::progress::saved_games::{self, Saved};
use gridproof_puzzles::engine::{Rules, Status};
use gridproof_puzzles::modes::{Registered, with_mode};

/// A save with its moves, in a form that is the same for every mode.
#[derive(Clone)]
pub struct Trail {
    pub saved: Saved,
    pub won: bool,
    pub text: String,
    moves: Vec<String>,
    /// How many moves can no longer change. Circuit joins the next tick to the last.
    settled: usize,
    /// The moves that stand, other than notes.
    essential: usize,
}

impl Trail {
    pub fn read(key: &str, text: &str) -> Option<Self> {
        let saved = saved_games::list(key, text).ok()?;
        with_mode!(saved.mode, P => Self::of::<P>(saved, text))
    }

    fn of<P: Registered>(saved: Saved, text: &str) -> Option<Self> {
        let game = saved_games::restore::<P>(text).ok()?;
        let log = game.session.log();
        let may_grow = log.last().and_then(|it| <P as Rules>::join(it, it));
        let moves = log.iter().map(|it| serde_json::to_string(it).ok());
        Some(Self {
            saved,
            won: game.session.status() == Status::Won,
            text: text.into(),
            moves: moves.collect::<Option<_>>()?,
            essential: game.session.puzzle().essential(game.session.played()).len(),
            settled: log.len() - usize::from(may_grow.is_some()),
        })
    }

    pub fn is_open(&self) -> bool {
        self.saved.stats.ended.is_none()
    }

    /// Whether it holds all the work of another save of its board, so that the other can go.
    pub fn continues(&self, earlier: &Self) -> bool {
        if earlier.is_open() && !earlier.saved.touched && self.is_open() && self.saved.touched {
            return true;
        }
        let attempt = |it: &Self| (it.saved.stats.begun_at, it.saved.stats.resets);
        let are_both_untouched = !earlier.saved.touched && !self.saved.touched;
        (attempt(self) == attempt(earlier) || are_both_untouched)
            && self.moves.starts_with(&earlier.moves[..earlier.settled])
            && self.saved.played >= earlier.saved.played
            && self.headway() >= earlier.headway()
            && (earlier.is_open() || self.moves == earlier.moves)
    }

    /// How much work it shows. A digit counts for more than any number of notes.
    pub fn weight(&self) -> (usize, usize) {
        (self.essential, self.saved.played)
    }

    fn headway(&self) -> impl Ord {
        let Saved { stats, played, .. } = &self.saved;
        let counts = (self.moves.len(), *played, stats.moves, stats.elapsed_ms);
        (self.won, !self.is_open(), counts)
    }
}
