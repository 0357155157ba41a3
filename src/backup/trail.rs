//! Whether one save is another with more played.

use crate::engine::Rules;
use crate::modes::{Registered, with_mode};
use crate::progress::saved_games::{self, Saved};

/// A save with its moves, in a form that is the same for every mode.
pub struct Trail {
    pub saved: Saved,
    pub text: String,
    moves: Vec<String>,
    /// How many moves can no longer change. Circuit joins the next tick to the last.
    settled: usize,
}

impl Trail {
    pub fn read(key: &str, text: &str) -> Option<Self> {
        let saved = saved_games::inspect(key, text).ok()?;
        let (moves, settled) = with_mode!(saved.mode, P => moves::<P>(text)?);
        Some(Self {
            saved,
            text: text.into(),
            moves,
            settled,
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
            && self.headway() >= earlier.headway()
            && (earlier.is_open() || self.moves == earlier.moves)
    }

    fn headway(&self) -> impl Ord {
        let Saved { stats, played, .. } = &self.saved;
        let counts = (self.moves.len(), *played, stats.moves, stats.elapsed_ms);
        (self.saved.won, !self.is_open(), counts)
    }
}

fn moves<P: Registered>(text: &str) -> Option<(Vec<String>, usize)> {
    let game = saved_games::restore::<P>(text).ok()?;
    let log = game.session.log();
    let may_grow = log.last().and_then(|it| <P as Rules>::join(it, it));
    let texts = log.iter().map(|it| serde_json::to_string(it).ok());
    let settled = log.len() - usize::from(may_grow.is_some());
    Some((texts.collect::<Option<_>>()?, settled))
}
