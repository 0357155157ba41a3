//! A game of any mode, for the code that is compiled once for them all.

use super::save::{raw, restore};
use super::{Ending, Game, GameStats, Playable, SaveError};
use gridproof_puzzles::engine::Status;
use gridproof_puzzles::modes::{AnyProof, Shape};
use gridproof_text::{Message, Worded, msg};
use std::any::Any;

/// One mode's way to check a save whole, and play on from it.
pub type Restore = fn(&str) -> Result<Box<dyn AnyGame>, SaveError>;

pub fn restore_any<P: Playable>(text: &str) -> Result<Box<dyn AnyGame>, SaveError> {
    Ok(Box::new(restore::<P>(text)?))
}

pub trait AnyGame: Any + Send + Sync {
    fn stats(&self) -> &GameStats;
    fn stats_mut(&mut self) -> &mut GameStats;
    fn shape(&self) -> Shape;
    fn ending(&self) -> Option<Ending>;
    fn is_won(&self) -> bool;
    /// The moves that stand, and those in the log, which Redo may bring back.
    fn moves(&self) -> (usize, usize);
    /// The proof, and the moves that stand as a JSON list.
    fn position(&self) -> (AnyProof, String);
    /// Plays a hint's move, which is JSON.
    fn follow(&mut self, mv: &str) -> Result<(), Message>;
    fn reset(&mut self);
    fn save(&self, code: &str) -> String;
}

impl<P: Playable> AnyGame for Game<P> {
    fn stats(&self) -> &GameStats {
        &self.stats
    }

    fn stats_mut(&mut self) -> &mut GameStats {
        &mut self.stats
    }

    fn shape(&self) -> Shape {
        Shape::of(self.session.puzzle())
    }

    fn ending(&self) -> Option<Ending> {
        Self::ending(self)
    }

    fn is_won(&self) -> bool {
        self.session.status() == Status::Won
    }

    fn moves(&self) -> (usize, usize) {
        (self.session.played().len(), self.session.log().len())
    }

    fn position(&self) -> (AnyProof, String) {
        let moves = raw(self.session.played()).get().into();
        (AnyProof::of::<P>(&self.proof), moves)
    }

    fn follow(&mut self, mv: &str) -> Result<(), Message> {
        let mv = serde_json::from_str(mv).map_err(|_| msg!("job-misfit"))?;
        self.play(mv).map_err(|illegal| illegal.message())
    }

    fn reset(&mut self) {
        Self::reset(self);
    }

    fn save(&self, code: &str) -> String {
        Self::save(self, code)
    }
}
