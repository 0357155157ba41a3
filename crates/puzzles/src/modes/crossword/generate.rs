//! Fills a layout with digits, then writes a clue for each number.

use super::layout::{Shape, lay_out};
use super::{Crossword, Entry, Error, Slot, Solution, crossnumber, pattern};
use crate::engine::equation::list::Compose;
use crate::engine::equation::{Equation, Topic, TopicKind};
use crate::engine::{Difficulty, Grid, Recipe, Rng, Variant};
use std::ops::RangeInclusive;

/// The sizes that are generated. The size sets the number of clues, and the tier how large their
/// numbers are. Only Expert fills its grid.
pub const SIZES: [u8; 3] = [11, 13, 15];
/// The times tables have too few products for a full grid.
const EXPERT_PRODUCTS: usize = 16;
const LONGEST_ANSWER: u8 = 5;

pub fn usual_size(tier: Difficulty) -> u8 {
    SIZES[[0, 1, 2, 0][tier as usize]]
}

/// How many clues one of `SIZES` has, below Expert.
pub fn clue_count(size: u8) -> usize {
    6 + usize::from(size.saturating_sub(SIZES[0]))
}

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
            Difficulty::Hard | Difficulty::Expert => (&[3, 4, 4, 5], 6..=19, 100..=499),
        };
        Self { lengths, a, b }
    }

    /// A clue whose right-hand side is positive.
    fn clue(&self, answer: i32, rng: &mut Rng) -> Equation {
        let (a, b) = (rng.between(self.a.clone()), rng.between(self.b.clone()));
        Equation::with_answer(a, if rng.chance(40) { -b } else { b }, answer)
    }
}

/// The tier whose own `ax + b = c` all of its clues are. Expert has Hard's, on a full grid.
pub fn tier_of(puzzle: &Crossword) -> Option<Difficulty> {
    let is_full = puzzle.entries().len() > clue_count(SIZES[2]);
    let suits = |&difficulty: &Difficulty| {
        let tier = Tier::of(difficulty);
        let within = |range: &RangeInclusive<i32>, number: i64| {
            number.try_into().is_ok_and(|it| range.contains(&it))
        };
        let is_own = |entry: &Entry| {
            matches!(entry.equation, Some(Equation::Simple(it)) if within(&tier.a, it.a) && within(&tier.b, it.b.abs()))
                && (is_full || tier.lengths.contains(&entry.slot.length))
        };
        is_full == (difficulty == Difficulty::Expert) && puzzle.entries().iter().all(is_own)
    };
    Difficulty::ALL.into_iter().find(suits)
}

pub fn board(recipe: Recipe, rng: &mut Rng) -> Result<(Crossword, Solution), Error> {
    let Recipe {
        difficulty,
        size,
        topic,
        variant,
    } = recipe;
    if variant == Some(Variant::Crossnumber) {
        return crossnumber::board(recipe, rng);
    }
    let size = size.unwrap_or(usual_size(difficulty));
    let Some(step) = SIZES.iter().position(|&offered| offered == size) else {
        return Err(Error::SizeNotOffered(size));
    };
    let tier = Tier::of(difficulty);
    let shape = Shape {
        slots: clue_count(size),
        span: [7, 8, 9][step],
        lengths: tier.lengths,
        // Entries as short as Easy's can close a loop in very few ways.
        loops: (difficulty as usize).min(step.max(1)),
    };
    let (slots, answers) = match topic.map(|topic| topic.kind) {
        Some(TopicKind::Tables) if difficulty == Difficulty::Expert => {
            let shape = Shape {
                slots: EXPERT_PRODUCTS,
                span: SIZES[0],
                ..shape
            };
            of_products(shape, size, difficulty, rng)
        }
        Some(TopicKind::Tables) => of_products(shape, size, difficulty, rng),
        _ => {
            let slots = match difficulty {
                Difficulty::Expert => pattern::dense(size, LONGEST_ANSWER, rng),
                _ => lay_out(&shape, size, rng),
            };
            loop {
                if let Some(answers) = distinct_answers(&slots, Grid::square(size), rng) {
                    break (slots, answers);
                }
            }
        }
    };
    let clue = |(&slot, answer)| match topic {
        Some(topic) => (
            slot,
            topic.write(answer, difficulty, Crossword::ROOM, &[], rng),
        ),
        None => (slot, tier.clue(answer, rng)),
    };
    let clues: Vec<_> = slots.iter().zip(answers).map(clue).collect();
    let crossword = Crossword::of_equations(size, &clues)?;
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

/// A layout of short entries, and a different product from the times tables for each.
fn of_products(shape: Shape, size: u8, tier: Difficulty, rng: &mut Rng) -> (Vec<Slot>, Vec<i32>) {
    const FILLINGS: usize = 40;
    let shape = Shape {
        lengths: if tier == Difficulty::Easy {
            &[2]
        } else {
            &[2, 2, 2, 3]
        },
        loops: 0,
        ..shape
    };
    let products = Topic::products(tier);
    loop {
        let slots = lay_out(&shape, size, rng);
        let fill = |_| crossing_choices(&slots, &products, Grid::square(size), rng);
        if let Some(answers) = (0..FILLINGS).find_map(fill) {
            return (slots, answers);
        }
    }
}

/// One of `choices` for each slot in turn, unless a slot is left with none that fits.
fn crossing_choices(
    slots: &[Slot],
    choices: &[i32],
    grid: Grid,
    rng: &mut Rng,
) -> Option<Vec<i32>> {
    let (mut digits, mut answers) = (vec![None; grid.area()], Vec::new());
    for slot in slots {
        let written = |answer: i32| {
            slot.cells()
                .map(|cell| grid.index(cell))
                .zip(answer.to_string().into_bytes())
        };
        let fits = |&answer: &i32| {
            answer.ilog10() + 1 == u32::from(slot.length)
                && !answers.contains(&answer)
                && written(answer)
                    .all(|(cell, digit)| digits[cell].is_none_or(|held| held == digit))
        };
        let answer = rng.pick(&Vec::from_iter(choices.iter().copied().filter(fits)))?;
        written(answer).for_each(|(cell, digit)| digits[cell] = Some(digit));
        answers.push(answer);
    }
    Some(answers)
}
