mod formats;
mod generate;
mod hints;
mod play;
mod solve;

use super::deduce::{Technique, solves};
use super::*;
use crate::engine::equation::{Equation, Simple};
use crate::engine::hint::{REVEAL, Reason as _, Role, Teach};
use crate::engine::{
    Budget, Cell, Coach, Difficulty, Direction, Grid, HandedIn, Prove, Puzzle, Recipe, Report, Rng,
    Rules, Session, Status, Verdict, code,
};
use gridproof_text::{Text, english};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn deal(difficulty: Difficulty, size: Option<u8>, seed: u64) -> (EquationMatch, Solution) {
    EquationMatch::generate(Recipe::new(difficulty, size), &mut Rng::new(seed)).unwrap()
}

fn solved(board: &EquationMatch, proof: &Solution) -> Table {
    let mut table = board.start();
    table.order.clone_from(&proof.solution);
    table
}

fn read(board: Value) -> Result<EquationMatch, Error> {
    EquationMatch::from_json(serde_json::from_value(board).unwrap())
}

/// Boards of every tier at every size.
fn dealt() -> impl Iterator<Item = (Difficulty, EquationMatch, Solution)> {
    let expert = |(size, seed)| {
        let (board, proof) = deal(Difficulty::Expert, Some(size), seed);
        (Difficulty::Expert, board, proof)
    };
    let experts = (0..8).flat_map(|seed| SIZES.map(move |size| (size, seed)));
    below_expert().chain(experts.map(expert))
}

fn below_expert() -> impl Iterator<Item = (Difficulty, EquationMatch, Solution)> {
    let recipes = Difficulty::UP_TO_HARD.map(|tier| SIZES.map(move |size| (tier, size)));
    recipes.into_iter().flatten().flat_map(|(tier, size)| {
        (0..40).map(move |seed| {
            let (tiles, proof) = deal(tier, Some(size), seed);
            assert_eq!(tiles.grid(), Grid::square(size));
            (tier, tiles, proof)
        })
    })
}

fn edges(tiles: &EquationMatch) -> impl Iterator<Item = Edge> {
    let all = tiles.tiles().iter();
    all.flat_map(|tile| Direction::ALL.map(|side| tile.edge(side)))
}

/// Every arrangement that works, by trying each tile on each cell and substituting answers.
fn exhaust(tiles: &EquationMatch, order: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let (size, cell) = (usize::from(tiles.size), order.len());
    if cell == size * size {
        return found.push(order.clone());
    }
    let edge = |tile: u8, side| tiles.tiles()[usize::from(tile)].edge(side);
    let answers = |one, other| matches!((one, other), (Edge::Equation(Equation::Simple(e)), Edge::Answer { x }) if e.a * x + e.b == e.c);
    let meet = |one, other| answers(one, other) || answers(other, one);
    for tile in 0..(size * size) as u8 {
        let joins = |earlier: usize, side: Direction| {
            meet(edge(tile, side), edge(order[earlier], side.opposite()))
        };
        if !order.contains(&tile)
            && (cell % size == 0 || joins(cell - 1, Direction::Left))
            && (cell < size || joins(cell - size, Direction::Up))
        {
            order.push(tile);
            exhaust(tiles, order, found);
            order.pop();
        }
    }
}

fn arrangements(tiles: &EquationMatch) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    exhaust(tiles, &mut Vec::new(), &mut found);
    found
}

/// Equations face right and down, with answers from a pool of this size. The rim is not blank.
fn rough_board(size: u8, pool: usize, rng: &mut Rng) -> EquationMatch {
    let grid = Grid::square(size);
    let values: Vec<_> = (0..2 * grid.area()).map(|_| rng.below(pool)).collect();
    let tile = |cell| {
        Tile::new(Direction::ALL.map(|side| {
            let x = rules::seam(grid, cell, side).map_or_else(|| rng.below(pool), |at| values[at]);
            match side {
                Direction::Up | Direction::Left => Edge::Answer { x: x as i64 },
                _ => Edge::Equation(Equation::with_answer(2, 1, x as i32)),
            }
        }))
    };
    let mut tiles: Vec<_> = grid.cells().map(tile).collect();
    rng.shuffle(&mut tiles);
    EquationMatch { size, tiles }
}
