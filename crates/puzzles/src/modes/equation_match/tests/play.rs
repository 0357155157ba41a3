//! Swaps, jots, pins and Check.

use super::*;

#[test]
fn check_flags_the_seams_that_a_swap_breaks() {
    let (tiles, proof) = deal(Difficulty::Easy, None, 1);
    assert!(tiles.wrong(&proof, &solved(&tiles, &proof)).is_empty());
    let order = tiles.apply(&solved(&tiles, &proof), &Swap(0, 8)).unwrap();
    let corners = [Cell::new(0, 0), Cell::new(2, 2)];
    let broken = corners.map(|cell| Direction::ALL.map(|side| tiles.seam(cell, side)));
    let broken: BTreeSet<_> = broken.into_iter().flatten().flatten().collect();
    assert_eq!(broken, BTreeSet::from([0, 1, 11, 14]));
    assert_eq!(tiles.wrong(&proof, &order), Vec::from_iter(broken));
    assert_eq!(tiles.status(&order), Status::Playing);
    assert!(!Edge::Blank.matches(Edge::Blank));
    assert!(!Edge::Answer { x: 1 }.matches(Edge::Answer { x: 1 }));
}

#[test]
fn no_swap_is_a_mistake() {
    let (tiles, proof) = deal(Difficulty::Easy, None, 1);
    assert!((1..9).all(|cell| !tiles.is_mistake(&proof, &Swap(0, cell))));
}

#[test]
fn senseless_swaps_and_false_proofs_are_refused() {
    let alike = rough_board(3, 1, &mut Rng::new(0));
    assert_eq!(
        alike.apply(&alike.start(), &Swap(2, 2)),
        Err(Foul::SameTile)
    );
    assert_eq!(
        alike.apply(&alike.start(), &Swap(0, 9)),
        Err(Foul::OffBoard)
    );
    for solution in [vec![0; 9], (1..10).collect(), (0..10).collect()] {
        assert!(!alike.accepts(&Solution { solution }));
    }
    let tiles = deal(Difficulty::Easy, None, 0).0;
    let solution = tiles.start().order;
    assert!(!tiles.accepts(&Solution { solution }));
}

#[test]
fn the_unmet_clues_are_the_equations_that_face_another_answer() {
    let (board, proof) =
        EquationMatch::generate(Recipe::usual(Difficulty::Easy), &mut Rng::new(1)).unwrap();
    assert_eq!(board.clues_unmet(&solved(&board, &proof)), [0; 0]);
    let (order, grid) = (board.start(), board.grid());
    let unmet = board.clues_unmet(&order);
    assert!(unmet.len() > 1);
    for clue in unmet {
        let (tile, side) = (clue / 4, Direction::ALL[clue % 4]);
        let facing = grid.index(grid.step(grid.cell(tile), side).unwrap());
        let own = board.tiles()[tile].edge(side);
        assert!(matches!(own, Edge::Equation(_)));
        assert!(!own.matches(board.tiles()[facing].edge(side.opposite())));
    }
}

#[test]
fn a_swap_is_told_by_its_places() {
    let (tiles, _) = deal(Difficulty::Easy, Some(3), 0);
    let told = tiles.tell(&Swap(1, 6)).unwrap();
    assert_eq!(english(&told), "Row 1, column 2 ⇄ row 3, column 1");
}

/// A tile and a side of it that has an equation.
fn an_equation(board: &EquationMatch) -> (u8, Direction) {
    let mut edges = (0..).flat_map(|tile| Direction::ALL.map(|side| (tile, side)));
    let edge = |tile: u8, side| board.tiles()[usize::from(tile)].edge(side);
    edges
        .find(|&(tile, side)| matches!(edge(tile, side), Edge::Equation(_)))
        .unwrap()
}

#[test]
fn a_jot_goes_with_its_tile_and_is_never_judged_or_handed_in() {
    let (board, proof) = deal(Difficulty::Easy, None, 1);
    let ((tile, side), mut session) = (an_equation(&board), Session::new(board.clone()));
    let moves = [
        Move::Jot(tile, side, Some(-999)),
        Swap(tile, 8),
        Move::Pin(tile),
    ];
    for mv in moves {
        assert!(!board.is_mistake(&proof, &mv));
        session.play(mv).unwrap();
    }
    assert_eq!(session.state().cell_of(tile), 8);
    assert_eq!(session.state().jot(tile, side), Some(-999));
    session.play(Move::Jot(tile, side, None)).unwrap();
    assert_eq!(session.state().jot(tile, side), None);
    assert_eq!(board.essential(session.played()), [Swap(tile, 8)]);
}
