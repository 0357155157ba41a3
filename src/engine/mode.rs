//! The names of the games and of their tiers.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Cages,
    Match,
    Crossword,
    Chain,
    Circuit,
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::Cages,
        Self::Match,
        Self::Crossword,
        Self::Chain,
        Self::Circuit,
    ];

    const fn names(self) -> (&'static str, char, &'static str) {
        match self {
            Self::Cages => ("cages", 'K', "Cage Puzzle"),
            Self::Match => ("match", 'M', "Equation Match"),
            Self::Crossword => ("crossword", 'X', "Number Crossword"),
            Self::Chain => ("chain", 'R', "Chain Reaction"),
            Self::Circuit => ("circuit", 'C', "Circuit"),
        }
    }

    /// The name in JSON, in routes and on the command line.
    pub const fn id(self) -> &'static str {
        self.names().0
    }

    /// The letter in a code.
    pub const fn letter(self) -> char {
        self.names().1
    }

    pub const fn title(self) -> &'static str {
        self.names().2
    }

    pub fn is_maths(self) -> bool {
        matches!(self, Self::Cages | Self::Match | Self::Crossword)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.id() == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub const fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tier| tier.id() == id)
    }
}
