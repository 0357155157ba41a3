//! Cage Puzzle's hints: the shortest chain of the solver's steps that reaches a digit, in words.

mod cage_words;
mod path;
mod scene;
#[cfg(test)]
mod tests;
mod total_words;
mod words;

use super::{Cages, Digits, Entries, Move, Op, Proof};
use crate::engine::hint::{self, Hint, Lesson, REVEAL, Role, Stage, Teach, indexes};
use crate::engine::words::capital;
use crate::engine::{Coach, Rules, Session};
use scene::Scene;

impl Teach for Cages {
    fn teach(session: &Session<Self>, proof: &Proof, focus: usize) -> Option<Lesson<Self>> {
        let (board, entries) = (session.puzzle(), session.state());
        let written = |mv: &Move| Self::digit_placed(mv).map(|(cell, _)| cell);
        let fault = |cell| (board.fault(&entries.digits, cell), Move::Erase(cell));
        let wrong = board.wrong(proof, entries);
        let place = |cell| board.grid().cell(cell).spoken();
        hint::mistake(place, &wrong, session.played(), written, fault).or_else(|| {
            // Notes are no premise: a player may note only some of a cell's candidates.
            let mut candidates = vec![Digits::up_to(board.size()); entries.digits.len()];
            board.next_digit(proof, entries, &mut candidates, focus)
        })
    }

    /// A reader keeps what earlier steps ruled out, so none is told twice.
    fn walk_through(&self, proof: &Proof) -> Vec<Lesson<Self>> {
        let mut entries = self.start();
        let mut candidates = vec![Digits::up_to(self.size()); entries.digits.len()];
        let givens = self.cages().iter().filter(|cage| cage.op == Op::Given);
        let mut hints = Vec::from_iter(givens.map(|cage| {
            let text = format!(
                "{} is given as {}.",
                capital(&cage.cells[0].spoken()),
                cage.target
            );
            let stages = vec![Stage::look(String::new()), Stage::new("given", text)];
            placing(proof, self.grid().index(cage.cells[0]), stages)
        }));
        let mut focus = 0;
        while let Some(hint) = self.next_digit(proof, &entries, &mut candidates, focus) {
            focus = hint.cell;
            entries.digits[focus] = proof.solution[focus];
            hints.push(hint);
        }
        hints
    }

    fn digit_placed(mv: &Move) -> Option<(usize, u8)> {
        match *mv {
            Move::Place(cell, digit) => Some((cell, digit)),
            _ => None,
        }
    }
}

/// From the candidates of a hint's mark.
impl From<u16> for Digits {
    fn from(bits: u16) -> Self {
        Self(bits) & Self::up_to(9)
    }
}

fn placing(proof: &Proof, cell: usize, stages: Vec<Stage>) -> Lesson<Cages> {
    Hint {
        stages,
        moves: vec![Move::Place(cell, proof.solution[cell])],
        cell,
        back: 0,
    }
}

impl Cages {
    /// Every entry must be right. `candidates` loses what the entries and the hint rule out.
    fn next_digit(
        &self,
        proof: &Proof,
        entries: &Entries,
        candidates: &mut Vec<Digits>,
        focus: usize,
    ) -> Option<Lesson<Self>> {
        let digits = &entries.digits[..];
        let (_, unsolved) = self.hint(proof, entries, Some(focus))?;
        for (cell, left) in candidates.iter_mut().enumerate() {
            *left = match digits[cell] {
                0 => *left - self.peers(cell).map(|peer| digits[peer]).collect(),
                digit => Digits::of(digit),
            };
        }
        let Some(path) = path::simplest(self, digits, candidates, focus) else {
            return Some(self.reveal(proof, unsolved));
        };
        let mut stages = Vec::new();
        for step in &path.steps {
            stages.extend(Scene::new(self, digits, candidates, &step.after).step(step.reason));
            candidates.clone_from(&step.after);
        }
        let scene = Scene::new(self, digits, candidates, candidates);
        let conclusion = scene.single(path.goal);
        match (stages.last_mut(), path.ends_in_a_cage(self)) {
            // The cage's own sentence already names the digit.
            (Some(last), true) => {
                last.text += &format!(
                    " So {} is {}.",
                    scene.place(path.goal.cell),
                    path.goal.digit
                );
                *last = last.clone().mark(Role::Target, [path.goal.cell]);
            }
            _ => stages.push(conclusion),
        }
        stages.insert(0, scene.look(&path, stages.len()));
        Some(placing(proof, path.goal.cell, stages))
    }

    fn reveal(&self, proof: &Proof, cell: usize) -> Lesson<Self> {
        let (place, digit) = (self.grid().cell(cell).spoken(), proof.solution[cell]);
        let look = format!(
            "No technique that hints know reaches a digit from here, so this hint reveals {place}."
        );
        let why = format!(
            "No technique applies here. A search of every possibility shows that {place} is {digit}."
        );
        let stages = [Stage::look(look), Stage::new(REVEAL, why)];
        placing(
            proof,
            cell,
            stages.map(|stage| stage.mark(Role::Target, [cell])).into(),
        )
    }

    fn fault(&self, digits: &[u8], cell: usize) -> Stage {
        let (grid, digit, cage) = (self.grid(), digits[cell], self.cage_at(cell));
        let stage = |text| Stage::new("mistake", text);
        match self.peers(cell).find(|&peer| digits[peer] == digit) {
            Some(twin) => stage(format!(
                "This {digit} repeats the one at {}.",
                grid.cell(twin).spoken()
            ))
            .mark(Role::Evidence, [twin]),
            None if self.is_missed(digits, cage) => stage(format!(
                "With this {digit}, the cage does not make {}.",
                cage.clue()
            ))
            .mark(Role::Evidence, indexes(grid, cage.cells.iter().copied())),
            None => stage(format!(
                "This {digit} breaks no rule yet, but the puzzle can't be finished with it."
            )),
        }
    }
}
