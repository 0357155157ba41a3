//! Fills a layout with digits, then writes a clue for each number.

use super::layout::{Shape, lay_out};
use super::{Crossword, Error, Slot, Solution};
use crate::engine::equation::Equation;
use crate::engine::{Difficulty, Grid, Recipe, Rng};
use std::ops::RangeInclusive;

/// The sizes that are generated, each the usual one of a tier. The size sets the number of clues,
/// and the tier how large their numbers are.
pub const SIZES: [u8; 3] = [11, 13, 15];

struct Tier {
    lengths: &'static [u8],
    a: RangeInclusive<i32>,
    b: RangeInclusive<i32>,
}

impl Tier {
    fn of(difficulty: Difficulty) -> Self {
        let (lengths, a, b): (&[u8], _, _) = match difficulty {
            Difficulty::Easy => (&[2, 2, 3], 2..=6, 1..=19),
            Difficulty::Medium => (&[3, 3, 4], 3..=9, 10..=99),
            Difficulty::Hard => (&[3, 4, 4, 5], 6..=19, 100..=499),
        };
        Self { lengths, a, b }
    }

    /// A clue whose right-hand side is positive.
    fn clue(&self, answer: i32, rng: &mut Rng) -> Equation {
        let (a, b) = (rng.between(self.a.clone()), rng.between(self.b.clone()));
        Equation::with_answer(a, if rng.chance(40) { -b } else { b }, answer)
    }
}

pub fn board(recipe: Recipe, rng: &mut Rng) -> Result<(Crossword, Solution), Error> {
    let Recipe { difficulty, size } = recipe;
    let size = size.unwrap_or(SIZES[difficulty as usize]);
    let Some(step) = SIZES.iter().position(|&offered| offered == size) else {
        return Err(Error::SizeNotOffered(size));
    };
    let tier = Tier::of(difficulty);
    let shape = Shape {
        slots: 6 + 2 * step,
        span: [7, 8, 9][step],
        lengths: tier.lengths,
        // Entries as short as Easy's can close a loop in very few ways.
        loops: (difficulty as usize).min(step.max(1)),
    };
    let slots = lay_out(&shape, size, rng);
    let answers = loop {
        if let Some(answers) = distinct_answers(&slots, Grid::square(size), rng) {
            break answers;
        }
    };
    let clue = |(&slot, answer)| (slot, tier.clue(answer, rng));
    let clues: Vec<_> = slots.iter().zip(answers).map(clue).collect();
    let crossword = Crossword::new(size, &clues)?;
    let solution = crossword
        .fill()
        .expect("the clues were written for one grid of digits");
    Ok((crossword, solution))
}

/// The numbers that random digits spell, unless two are the same.
fn distinct_answers(slots: &[Slot], grid: Grid, rng: &mut Rng) -> Option<Vec<i32>> {
    let mut digits = vec![None; grid.area()];
    for slot in slots {
        digits[grid.index(slot.start)] = Some(rng.between(1..=9));
    }
    let mut answers = Vec::new();
    for slot in slots {
        let answer = slot.cells().fold(0, |number, cell| {
            10 * number + *digits[grid.index(cell)].get_or_insert_with(|| rng.between(0..=9))
        });
        if answers.contains(&answer) {
            return None;
        }
        answers.push(answer);
    }
    Some(answers)
}
