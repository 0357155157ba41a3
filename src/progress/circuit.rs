//! When a Circuit run is over, and what it scored.

use super::Playable;
use crate::engine::Grid;
use crate::modes::circuit::Circuit;

impl Playable for Circuit {
    const GIVING_UP_LOSES: bool = false;

    fn extent(&self) -> Grid {
        self.grid()
    }
}
