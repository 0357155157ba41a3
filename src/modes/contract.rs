//! What every mode owes the rest of the game, checked the same way for each.

use super::cages::{self, Cages};
use super::chain::Chain;
use super::circuit::play::{self, Pace};
use super::circuit::{Circuit, Wire, direction};
use super::crossword::{Crossword, Write};
use super::equation_match::{EquationMatch, Swap};
use super::{Board, with_mode};
use crate::engine::{
    Difficulty, Mode, Prove, Recipe, Rng, Rules, Session, Status, Verdict, code, raw,
};
use crate::paste;
use crate::progress::{Game, MemoryStore, Origin, Playable, Store, saved_games};

/// The moves that play out a proof.
pub trait Winnable: Playable + Prove {
    fn winning_moves(&self, proof: &Self::Proof) -> Vec<Self::Move>;
}

impl Winnable for Cages {
    fn winning_moves(&self, proof: &Self::Proof) -> Vec<Self::Move> {
        let start = self.start();
        let open = (0..start.digits.len()).filter(|&cell| start.digits[cell] == 0);
        open.map(|cell| cages::Move::Place(cell, proof.solution[cell]))
            .collect()
    }
}

impl Winnable for EquationMatch {
    fn winning_moves(&self, proof: &Self::Proof) -> Vec<Self::Move> {
        let mut order: Vec<usize> = (0..self.grid().area()).collect();
        let mut swaps = Vec::new();
        for (cell, &tile) in proof.solution.iter().enumerate() {
            let from = order
                .iter()
                .position(|&held| held == usize::from(tile))
                .unwrap();
            order.swap(cell, from);
            swaps.extend((from != cell).then_some(Swap(cell as _, from as _)));
        }
        swaps
    }
}

impl Winnable for Crossword {
    fn winning_moves(&self, proof: &Self::Proof) -> Vec<Self::Move> {
        let digits = proof
            .solution
            .iter()
            .enumerate()
            .filter(|(_, digit)| digit.is_some());
        digits
            .map(|(cell, &digit)| Write(cell as _, digit))
            .collect()
    }
}

impl Winnable for Chain {
    fn winning_moves(&self, proof: &Self::Proof) -> Vec<Self::Move> {
        proof.moves().collect()
    }
}

impl Winnable for Circuit {
    fn winning_moves(&self, proof: &Self::Proof) -> Vec<Self::Move> {
        let mut moves = vec![play::Move::Begin(Pace::PlanAhead)];
        for Wire { pair, delay, cells } in proof.wires() {
            moves.push(play::Move::Pick(pair as u32));
            moves.extend((self.pairs()[pair][0] != cells[0]).then_some(play::Move::Swap));
            moves.push(play::Move::Delay(delay));
            moves.extend(
                cells
                    .windows(2)
                    .map(|step| play::Move::Draw(direction(step[0], step[1]))),
            );
        }
        moves.push(play::Move::Ticks(proof.par));
        moves
    }
}

fn keeps_the_contract<P: Winnable>(difficulty: Difficulty, seed: u64) {
    let deal = || P::generate(Recipe::usual(difficulty), &mut Rng::new(seed)).unwrap();
    let (puzzle, proof) = deal();
    assert_eq!(deal(), (puzzle.clone(), proof.clone()));

    let board = Board::of(&puzzle);
    let text = board.code();
    assert!(text.chars().all(|c| c.is_ascii_alphanumeric()));
    assert_eq!(code::decode::<P>(text).as_ref(), Ok(&puzzle));
    for pasted in [
        text.to_owned(),
        board.to_json().unwrap(),
        format!("https://example.org/#{text}"),
    ] {
        assert_eq!(paste::read_one(&pasted).unwrap().board, board);
    }
    assert!(matches!(puzzle.verdict(), Verdict::Solved(again) if again == proof));

    let store = MemoryStore::default();
    saved_games::begin(&store, text, raw(&proof), Origin::Generated(difficulty), 1);
    let key = saved_games::find(&store, text).unwrap().key;
    let mut game: Game<P> = saved_games::restore(&store.get(&key).unwrap()).unwrap();
    assert_eq!(game.session, Session::new(puzzle.clone()));
    for mv in puzzle.winning_moves(&proof) {
        assert_eq!(P::ending(&game), None);
        game.play(mv).unwrap();
        assert_eq!(
            saved_games::restore(&game.save(text).text()).as_ref(),
            Ok(&game)
        );
    }
    assert_eq!(game.session.status(), Status::Won);
    assert!(P::ending(&game).is_some_and(|ending| ending.won && ending.mistakes == 0));
}

#[test]
fn every_mode_generates_shares_solves_plays_and_saves() {
    for mode in Mode::ALL {
        for difficulty in Difficulty::ALL {
            for seed in 0..3 {
                with_mode!(mode, P => keeps_the_contract::<P>(difficulty, seed));
            }
        }
    }
}
