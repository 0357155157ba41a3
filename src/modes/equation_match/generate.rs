//! Labels the seams of a solved grid, writes their equations, and shuffles.

use super::deduce::{Technique, solves};
use super::rules::seam;
use super::solve::Fits;
use super::{Edge, EquationMatch, Error, SIZES, Solution, Tile};
use crate::engine::equation::Equation;
use crate::engine::{Cell, Difficulty, Direction, Grid, Recipe, Rng, within};

/// The most characters in an equation, spaces aside, so that it fits a tile on a phone.
const LONGEST_EQUATION: usize = 8;

/// What a seam shows. Two seams that run the same way and share a label are interchangeable.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Label {
    answer: i32,
    /// Whether the equation is on the upper or left tile.
    equation_first: bool,
}

pub fn board(recipe: Recipe, rng: &mut Rng) -> Result<(EquationMatch, Solution), Error> {
    let Recipe { difficulty, size } = recipe;
    let usual = SIZES.start() + difficulty as u8;
    let size = within(size.unwrap_or(usual).into(), SIZES).map_err(Error::Size)?;
    let grid = Grid::square(size);
    let labels = loop {
        let labels = label_seams(grid, difficulty, rng);
        if suits(grid, &labels, difficulty) {
            break labels;
        }
    };
    let solved = write_tiles(grid, &labels, difficulty, rng);

    let mut solution: Vec<u8> = (0..grid.area() as u8).collect();
    while (0..).zip(&solution).any(|(cell, &tile)| cell == tile) {
        rng.shuffle(&mut solution);
    }
    let mut tiles = solved.clone();
    for (&dealt, tile) in solution.iter().zip(solved) {
        tiles[usize::from(dealt)] = tile;
    }
    Ok((EquationMatch { size, tiles }, Solution { solution }))
}

fn seams(grid: Grid) -> impl Iterator<Item = usize> {
    let sides = [Direction::Right, Direction::Down];
    grid.cells()
        .flat_map(move |cell| sides.map(|side| seam(grid, cell, side)))
        .flatten()
}

/// A label for each seam index. Easy never repeats an answer; the other tiers draw on a few.
fn label_seams(grid: Grid, difficulty: Difficulty, rng: &mut Rng) -> Vec<Label> {
    let count = seams(grid).count();
    let distinct = match difficulty {
        Difficulty::Easy => count,
        Difficulty::Medium => count / 3,
        Difficulty::Hard => count / 4,
    };
    let reach = (distinct as i32 / 2).max(9);
    let mut answers: Vec<_> = (-reach..=reach).collect();
    rng.shuffle(&mut answers);
    let answers = answers[..distinct].iter().cycle();

    let mut order: Vec<_> = seams(grid).collect();
    rng.shuffle(&mut order);
    let unused = Label {
        answer: 0,
        equation_first: false,
    };
    let mut labels = vec![unused; 2 * grid.area()];
    for (seam, &answer) in order.into_iter().zip(answers) {
        labels[seam] = Label {
            answer,
            equation_first: rng.chance(50),
        };
    }
    if difficulty == Difficulty::Easy {
        return labels;
    }
    let leaders = tie_seams(grid, difficulty, rng);
    leaders.into_iter().map(|leader| labels[leader]).collect()
}

/// Picks a region and ties seams together so that every way into it has a false lead: a second
/// tile that matches as well as the right one. Returns the seam whose label each seam takes.
fn tie_seams(grid: Grid, difficulty: Difficulty, rng: &mut Rng) -> Vec<usize> {
    let rim = |cell| Direction::ALL.map(|side| grid.step(cell, side).is_none());
    let tangled_side = Direction::ALL.map(|_| rng.chance(40));
    let tangled = |cell: Cell| {
        let mut rims = (0..4).filter(|&side| rim(cell)[side]);
        rims.next().is_none_or(|side| tangled_side[side]) && rims.next().is_none()
    };
    let region: Vec<_> = grid.cells().filter(|&cell| tangled(cell)).collect();
    let mut leaders: Vec<_> = (0..2 * grid.area()).collect();
    for &cell in &region {
        let mut rivals = region.clone();
        rivals.retain(|&other| other != cell && rim(other) == rim(cell));
        let mut rival = rng.pick(&rivals);
        for side in Direction::ALL {
            if grid
                .step(cell, side)
                .is_some_and(|near| !region.contains(&near))
                && let Some(own) = seam(grid, cell, side)
                && let Some(theirs) = rival.and_then(|rival| seam(grid, rival, side))
            {
                let (old, new) = (leaders[own], leaders[theirs]);
                for leader in leaders.iter_mut().filter(|leader| **leader == old) {
                    *leader = new;
                }
                // On Hard one rival matches on every side, so two edges don't settle it either.
                if difficulty == Difficulty::Medium {
                    rival = rng.pick(&rivals);
                }
            }
        }
    }
    leaders
}

/// Whether the board has a negative answer, yields to its tier's technique, which proves that one
/// arrangement works, and resists the tier below's.
fn suits(grid: Grid, labels: &[Label], difficulty: Difficulty) -> bool {
    let around = |cell| Direction::ALL.map(|side| Some(labels[seam(grid, cell, side)?]));
    let tiles: Vec<_> = grid.cells().map(around).collect();
    let label = |tile: usize, side: Direction| tiles[tile][side as usize];
    let fits = Fits::new(
        grid,
        |tile, side| label(tile, side).is_none(),
        |tile, side, other| {
            label(tile, side).is_some() && label(tile, side) == label(other, side.opposite())
        },
    );
    let (enough, too_weak) = match difficulty {
        Difficulty::Easy => (Technique::OneEdge, None),
        Difficulty::Medium => (Technique::AllEdges, Some(Technique::OneEdge)),
        Difficulty::Hard => (Technique::LookAhead, Some(Technique::AllEdges)),
    };
    // On a 3×3 the blanks alone place every tile, whatever the answers.
    let resists = |technique| grid.cols == 3 || !solves(&fits, technique);
    seams(grid).any(|seam| labels[seam].answer < 0)
        && solves(&fits, enough)
        && too_weak.is_none_or(resists)
}

/// The tiles in their solved order. No equation appears twice, so a repeated answer can't be
/// spotted without working it out.
fn write_tiles(grid: Grid, labels: &[Label], difficulty: Difficulty, rng: &mut Rng) -> Vec<Tile> {
    let mut equations = vec![Edge::Blank; labels.len()];
    for seam in seams(grid) {
        equations[seam] = loop {
            let equation = Edge::Equation(write_equation(labels[seam].answer, difficulty, rng));
            let length = equation.text().chars().filter(|&c| c != ' ').count();
            if length <= LONGEST_EQUATION && !equations.contains(&equation) {
                break equation;
            }
        };
    }
    let edge = |cell, side| {
        seam(grid, cell, side).map_or(Edge::Blank, |seam| {
            let first = matches!(side, Direction::Right | Direction::Down);
            if first == labels[seam].equation_first {
                equations[seam]
            } else {
                let x = labels[seam].answer.into();
                Edge::Answer { x }
            }
        })
    };
    let tile = |cell| Tile::new(Direction::ALL.map(|side| edge(cell, side)));
    grid.cells().map(tile).collect()
}

fn write_equation(answer: i32, difficulty: Difficulty, rng: &mut Rng) -> Equation {
    let (most_a, most_b, negative_a) = match difficulty {
        Difficulty::Easy => (5, 9, 0),
        Difficulty::Medium => (9, 12, 0),
        Difficulty::Hard => (9, 19, 35),
    };
    let mut signed =
        |range, negative| rng.between(range) * if rng.chance(negative) { -1 } else { 1 };
    let a = signed(2..=most_a, negative_a);
    Equation::with_answer(a, signed(1..=most_b, 50), answer)
}
