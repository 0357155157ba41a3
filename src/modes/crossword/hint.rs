//! Number Crossword's hints: one clue's equation, worked through.

use super::entry::UNKNOWN;
use super::{Axis, Crossword, Entry, Solution, Write};
use crate::engine::hint::{self, Hint, Lesson, Role, Stage, Teach, indexes};
use crate::engine::words::counted;
use crate::engine::{Coach, Session};

impl Teach for Crossword {
    fn teach(session: &Session<Self>, proof: &Solution, focus: usize) -> Option<Lesson<Self>> {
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
        let worked = |entry: Entry| {
            let working = entry.equation.working(UNKNOWN);
            let text = format!("{} is {}. {working}", entry.name(), entry.clue());
            Stage::new("equation", text.trim_end().into()).mark(Role::Evidence, cells(entry))
        };
        let wrong = board.wrong(proof, digits);
        if !wrong.is_empty() {
            let entry_of = |cell| entry_at(cell).expect("a digit stands in an entry");
            let fault = |cell| (worked(entry_of(cell)), Write(cell as u8, None));
            // The board is drawn cropped, so its rows and columns would mislead.
            let place = |cell| {
                let entry = entry_of(cell);
                format!(
                    "place {} of {}",
                    entry.slot.start.distance(grid.cell(cell)) + 1,
                    entry.name()
                )
            };
            return hint::mistake(
                place,
                &wrong,
                session.played(),
                |write| Some(write.0.into()),
                fault,
            );
        }
        let (_, cell) = board.hint(proof, digits, Some(focus))?;
        let entry = entry_at(cell)?;
        let look = format!(
            "Look at {}: {}. Its answer has {}. What would leave {UNKNOWN} on its own?",
            entry.name(),
            entry.clue(),
            counted(entry.slot.length.into(), "digit")
        );
        Some(Hint {
            stages: vec![
                Stage::look(look).mark(Role::Evidence, cells(entry)),
                worked(entry),
            ],
            moves: vec![Write(cell as u8, proof.solution[cell])],
            cell,
            back: 0,
        })
    }

    /// A hint reveals one digit, but an explanation has no need to work an equation twice.
    fn walk_through(&self, proof: &Solution) -> Vec<Lesson<Self>> {
        let (mut session, mut lessons) = (Session::new(self.clone()), Vec::new());
        while let Some(mut lesson) = Self::teach(&session, proof, 0) {
            let entry = lesson.stages[0].marks.iter().map(|mark| mark.cell);
            let empty = entry.filter(|&cell| session.state()[cell].is_none());
            lesson.moves = empty
                .map(|cell| Write(cell as u8, proof.solution[cell]))
                .collect();
            for &mv in &lesson.moves {
                session.play(mv).expect("an empty cell takes its digit");
            }
            lessons.push(lesson);
        }
        lessons
    }

    fn digit_placed(&Write(cell, digit): &Write) -> Option<(usize, u8)> {
        Some((cell.into(), digit?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Difficulty, Prove, Recipe, Rng, Status};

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
                let answer: String = why
                    .marks
                    .iter()
                    .map(|mark| proof.solution[mark.cell].unwrap().to_string())
                    .collect();
                assert!(
                    why.text.contains(&format!(" n = {answer}.")),
                    "{}",
                    why.text
                );
                if hint.back > 0 {
                    let place = why
                        .marks
                        .iter()
                        .position(|mark| mark.cell == hint.cell)
                        .unwrap()
                        + 1;
                    let name = why.text.split(" is ").next().unwrap();
                    assert!(
                        hint.stages[0]
                            .text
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
