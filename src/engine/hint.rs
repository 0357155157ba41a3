//! Hints that teach: where to look, why, then the move. The data is the same in every mode.

use super::words::counted;

use super::{Cell, Grid, Rules, Session};
use serde::{Deserialize, Serialize};

/// Only the worker and the command line call this.
pub trait Teach: Rules {
    /// The next hint from the session's position, or `None` once it is won. Between equally simple
    /// hints it takes the one nearest to the cell `focus`.
    fn teach(session: &Session<Self>, proof: &Self::Proof, focus: usize) -> Option<Lesson<Self>>;

    /// The hints that solve the board from its start.
    fn walk_through(&self, proof: &Self::Proof) -> Vec<Lesson<Self>> {
        let (mut session, mut hints) = (Session::new(self.clone()), Vec::new());
        while let Some(hint) = Self::teach(&session, proof, 0) {
            for mv in &hint.moves {
                session.play(mv.clone()).expect("a hint's moves are legal");
            }
            hints.push(hint);
        }
        hints
    }

    /// The cell and digit that a move writes, in a mode of digits.
    fn digit_placed(_mv: &Self::Move) -> Option<(usize, u8)> {
        None
    }
}

pub type Lesson<R> = Hint<Vec<<R as Rules>::Move>>;

/// `Moves` is a list of the mode's moves, or that list as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint<Moves> {
    /// Where to look, then one stage for each step of the reason.
    pub stages: Vec<Stage>,
    pub moves: Moves,
    /// The cell that the moves put right.
    pub cell: usize,
    /// After a mistake, how many moves to undo to stand just before it. Otherwise 0.
    pub back: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// The name that `explain` prints. The app has no use for it.
    #[serde(skip)]
    pub technique: &'static str,
    pub text: String,
    /// At most one for each cell.
    pub marks: Vec<Mark>,
}

/// The technique of a move that nothing justifies but the solution.
pub const REVEAL: &str = "reveal";

impl Stage {
    pub fn new(technique: &'static str, text: String) -> Self {
        Self {
            technique,
            text,
            marks: Vec::new(),
        }
    }

    pub fn look(text: String) -> Self {
        Self::new("look", text)
    }

    /// Highlights cells. One that is marked twice keeps its stronger role.
    pub fn mark(mut self, role: Role, cells: impl IntoIterator<Item = usize>) -> Self {
        cells.into_iter().for_each(|cell| self.add(role, cell));
        self
    }

    /// Keeps a line from breaking inside an equation, or between a row or column and its number.
    pub fn typeset(&mut self) {
        let mut text = String::new();
        let words: Vec<&str> = self.text.split(' ').collect();
        for (word, next) in words.iter().zip(words[1..].iter().map(Some).chain([None])) {
            let is_sign = |word: &str| ["+", "−", "="].contains(&word);
            text += word;
            text.extend(next.map(|next| {
                let numbered = ["row", "Row", "column", "Column"].contains(word)
                    && next.starts_with(|c: char| c.is_ascii_digit());
                if numbered || is_sign(word) || is_sign(next) {
                    '\u{a0}'
                } else {
                    ' '
                }
            }));
        }
        self.text = text;
    }

    fn add(&mut self, role: Role, cell: usize) {
        match self.marks.iter_mut().find(|mark| mark.cell == cell) {
            Some(mark) => mark.role = mark.role.max(role),
            None => self.marks.push(Mark::from([cell, role as usize, 0, 0])),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The part of the board that the sentence is about.
    Area,
    /// What the reason rests on.
    Evidence,
    /// What the sentence settles.
    Target,
}

impl Role {
    pub fn id(self) -> &'static str {
        ["area", "evidence", "target"][self as usize]
    }
}

/// A highlighted cell. It travels as four numbers, which the app reads with very little code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[usize; 4]", into = "[usize; 4]")]
pub struct Mark {
    pub cell: usize,
    pub role: Role,
    /// The candidates to show in the cell, with bit 0 for the digit 1.
    pub candidates: u16,
    /// Those of them that this stage rules out.
    pub struck: u16,
}

impl From<[usize; 4]> for Mark {
    fn from([cell, role, candidates, struck]: [usize; 4]) -> Self {
        Self {
            cell,
            role: [Role::Area, Role::Evidence, Role::Target][role.min(2)],
            candidates: candidates as u16,
            struck: struck as u16,
        }
    }
}

impl From<Mark> for [usize; 4] {
    fn from(mark: Mark) -> Self {
        let (candidates, struck) = (mark.candidates.into(), mark.struck.into());
        [mark.cell, mark.role as usize, candidates, struck]
    }
}

/// The hint for the oldest of the `wrong` cells' entries, which later ones may be built on.
/// `place` names a cell, `written` gives the one that a move writes in, and `fault` says what is
/// wrong with one.
pub fn mistake<M>(
    place: impl FnOnce(usize) -> String,
    wrong: &[usize],
    played: &[M],
    written: fn(&M) -> Option<usize>,
    fault: impl FnOnce(usize) -> (Stage, M),
) -> Option<Hint<Vec<M>>> {
    let entered = |cell| played.iter().rposition(|mv| written(mv) == Some(cell));
    let entries = wrong
        .iter()
        .filter_map(|&cell| Some((entered(cell)?, cell)));
    let (turn, cell) = entries.min()?;
    let (back, (mut why, erase)) = (played.len() - turn, fault(cell));
    why.text += &format!(
        " You can go back {} to just before it, or erase it alone.",
        counted(back, "move")
    );
    let place = place(cell);
    let look = Stage::look(format!("First, a mistake: the digit at {place} is wrong."));
    Some(Hint {
        stages: vec![
            look.mark(Role::Target, [cell]),
            why.mark(Role::Target, [cell]),
        ],
        moves: vec![erase],
        cell,
        back,
    })
}

/// The indexes of some cells.
pub fn indexes(grid: Grid, cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = usize> {
    cells.into_iter().map(move |cell| grid.index(cell))
}
