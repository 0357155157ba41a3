//! Number Crossword's hints: one clue's equation, worked through.

use super::{Axis, Crossword, Entry, Reason, Solution, Write};
use crate::engine::hint::{Hint, HintFor, Role, Stage, Teach, first_mistake, indexes};
use crate::engine::{Coach, Puzzle, Session};

impl Teach for Crossword {
    type Reason = Reason;

    fn teach(session: &Session<Self>, proof: &Solution, focus: usize) -> Option<HintFor<Self>> {
        let (board, digits) = (session.puzzle(), session.state());
        let grid = board.grid();
        let cells = |entry: Entry| indexes(grid, entry.slot.cells());
        let empty = |entry| cells(entry).filter(|&cell| digits[cell].is_none());
        // Of two entries that cross at a cell, the one with more to fill.
        let entry_at = |cell| {
            let crossing = Axis::ALL
                .into_iter()
                .rev()
                .filter_map(|axis| board.entry_at(grid.cell(cell), axis));
            crossing.max_by_key(|&entry| empty(entry).count())
        };
        let wrong = board.wrong(proof, digits);
        if !wrong.is_empty() {
            let (cell, back) =
                first_mistake(&wrong, session.played(), |write| Some(write.0.into()))?;
            let entry = entry_at(cell).expect("a digit stands in an entry");
            let mistake = Reason::Mistake {
                entry: entry.name(),
                place: entry.slot.start.distance(grid.cell(cell)) + 1,
            };
            let correction = Reason::Correction {
                entry: entry.name(),
                equation: entry.equation,
                back,
            };
            return Some(Hint {
                stages: vec![
                    Stage::new(mistake).mark(Role::Target, [cell]),
                    Stage::new(correction)
                        .mark(Role::Evidence, cells(entry))
                        .mark(Role::Target, [cell]),
                ],
                moves: vec![Write(cell as u8, None)],
                cell,
                back,
            });
        }
        let (_, cell) = board.hint(proof, digits, Some(focus))?;
        let entry = entry_at(cell)?;
        let look = Reason::Look {
            entry: entry.name(),
            equation: entry.equation,
            length: entry.slot.length,
        };
        let working = Reason::Working {
            entry: entry.name(),
            equation: entry.equation,
        };
        let stage = |reason| Stage::new(reason).mark(Role::Evidence, cells(entry));
        Some(Hint {
            stages: vec![stage(look), stage(working)],
            moves: vec![Write(cell as u8, proof.solution[cell])],
            cell,
            back: 0,
        })
    }

    /// A hint reveals one digit, but an explanation has no need to work an equation twice.
    fn walk_through(&self, proof: &Solution) -> Vec<HintFor<Self>> {
        let (mut session, mut hints) = (Session::new(self.clone()), Vec::new());
        while let Some(mut hint) = Self::teach(&session, proof, 0) {
            let entry = hint.stages[0].marks.iter().map(|mark| mark.cell);
            let empty = entry.filter(|&cell| session.state()[cell].is_none());
            hint.moves = empty
                .map(|cell| Write(cell as u8, proof.solution[cell]))
                .collect();
            for &mv in &hint.moves {
                session.play(mv).expect("an empty cell takes its digit");
            }
            hints.push(hint);
        }
        hints
    }

    fn digit_placed(&Write(cell, digit): &Write) -> Option<(usize, u8)> {
        Some((cell.into(), digit?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Difficulty, Prove, Recipe, Rng, Status};
    use crate::text::english;

    #[test]
    fn hints_mend_and_finish_a_half_played_board() {
        for (seed, difficulty) in (0..60).zip(Difficulty::ALL.into_iter().cycle()) {
            let mut rng = Rng::new(seed);
            let (board, proof) = Crossword::generate(
                Recipe {
                    difficulty,
                    size: None,
                },
                &mut rng,
            )
            .unwrap();
            let mut session = Session::new(board.clone());
            for (cell, digit) in (0..).zip(&proof.solution) {
                if let Some(digit) = digit.filter(|_| rng.chance(40)) {
                    session
                        .play(Write(cell, Some((digit + u8::from(rng.chance(10))) % 10)))
                        .unwrap();
                }
            }
            while let Some(hint) = Crossword::teach(&session, &proof, rng.below(300)) {
                assert_eq!(
                    hint.back > 0,
                    !board.wrong(&proof, session.state()).is_empty()
                );
                let why = &hint.stages[1];
                let words = english(&why.reason);
                let answer: String = why
                    .marks
                    .iter()
                    .map(|mark| proof.solution[mark.cell].unwrap().to_string())
                    .collect();
                assert!(words.contains(&format!(" n = {answer}.")), "{words}");
                if hint.back > 0 {
                    let place = why
                        .marks
                        .iter()
                        .position(|mark| mark.cell == hint.cell)
                        .unwrap()
                        + 1;
                    let name = words.split(" is ").next().unwrap();
                    assert!(
                        english(&hint.stages[0].reason)
                            .contains(&format!("place {place} of {name} "))
                    );
                    (0..hint.back).for_each(|_| assert!(session.undo().is_some()));
                    assert_eq!(board.wrong(&proof, session.state()), [0; 0]);
                } else {
                    hint.moves.iter().for_each(|&mv| session.play(mv).unwrap());
                }
            }
            assert_eq!(session.status(), Status::Won);
        }
    }
}
