//! Circuit's skins, and the campaign medals that unlock them. They change looks only.

use super::Outcome;
use crate::modes::circuit::play::Medal;

#[derive(Debug, PartialEq, Eq)]
pub struct Skin {
    /// The value of `data-skin` in the styles.
    pub id: &'static str,
    pub name: &'static str,
    /// How many levels must have this medal or a better one.
    pub needs: (u32, Medal),
}

pub static SKINS: [Skin; 4] = [
    Skin {
        id: "classic",
        name: "Classic",
        needs: (0, Medal::Bronze),
    },
    Skin {
        id: "blueprint",
        name: "Blueprint",
        needs: (3, Medal::Bronze),
    },
    Skin {
        id: "copper",
        name: "Copper",
        needs: (10, Medal::Silver),
    },
    Skin {
        id: "phosphor",
        name: "Phosphor",
        needs: (15, Medal::Gold),
    },
];

/// For each medal, the levels that have reached it, one to a bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Medals([u32; 3]);

impl Medals {
    pub fn add(&mut self, level_bit: u32, win: &Outcome) {
        for medal in Medal::ALL
            .into_iter()
            .filter(|medal| win.score <= medal.limit(win.par))
        {
            self.0[medal as usize] |= level_bit;
        }
    }

    pub fn unlocks(self, skin: &Skin) -> bool {
        let (levels, medal) = skin.needs;
        self.0[medal as usize].count_ones() >= levels
    }
}
