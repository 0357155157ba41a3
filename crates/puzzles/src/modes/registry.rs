//! What a whole mode is, and how code that knows a mode only at run time reaches its type.

use crate::engine::hint::Teach;
use crate::engine::lesson::Taught;
use crate::engine::paper::Printed;
use crate::engine::{HandedIn, Mode, Playable, Puzzle, Report};
use serde::{Deserialize, Serialize};

pub trait Registered: Playable + Report + HandedIn + Taught + Teach + Printed {}

impl<P: Playable + Report + HandedIn + Taught + Teach + Printed> Registered for P {}

/// What solving established, in any mode. It stays JSON until its own mode reads it, so that
/// whatever carries it links no mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnyProof {
    mode: Mode,
    json: String,
}

impl AnyProof {
    pub fn of<P: Puzzle>(proof: &P::Proof) -> Self {
        Self {
            mode: P::MODE,
            json: serde_json::to_string(proof).expect("a proof is plain data"),
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn json(&self) -> &str {
        &self.json
    }

    /// `None` for a proof of another mode.
    pub fn get<P: Puzzle>(&self) -> Option<P::Proof> {
        (self.mode == P::MODE).then(|| serde_json::from_str(&self.json).ok())?
    }
}

/// Declares `with_mode!`.
macro_rules! register {
    ($($name:ident => $module:ident::$puzzle:ident,)*) => {
        /// Evaluates `$body` with `$P` naming the puzzle type of `$mode`.
        #[macro_export]
        #[doc(hidden)]
        macro_rules! with_registered_mode {
            ($mode:expr, $P:ident => $body:expr) => {
                match $mode {
                    $($crate::engine::Mode::$name => {
                        type $P = $crate::modes::$module::$puzzle;
                        $body
                    })*
                }
            };
        }
        pub use with_registered_mode as with_mode;
    };
}
pub(super) use register;
