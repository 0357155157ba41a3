//! Dealt boards, at each tier and size.

use super::*;

#[test]
fn exactly_one_arrangement_works_and_no_tile_starts_in_it() {
    for (_, tiles, proof) in dealt() {
        assert_eq!(arrangements(&tiles), std::slice::from_ref(&proof.solution));
        assert!((0..).zip(&proof.solution).all(|(cell, &tile)| cell != tile));
        assert!(tiles.accepts(&proof));
        assert_eq!(tiles.verdict(), Verdict::Solved(proof));
    }
    let usual = Difficulty::UP_TO_HARD.map(|tier| deal(tier, None, 0).0.size);
    assert_eq!(usual, [3, 4, 5]);
}

#[test]
fn equations_take_two_steps_and_fit_a_tile() {
    for (_, tiles, _) in below_expert() {
        let size = usize::from(tiles.size);
        let mut written = BTreeSet::new();
        for edge in edges(&tiles) {
            if let Edge::Equation(Equation::Simple(Simple { a, b, .. })) = edge {
                assert!(a.abs() > 1 && b != 0);
                assert!(edge.text().replace(' ', "").chars().count() <= 8);
                assert!(!edge.text().contains('-') && !english(&edge.spoken()).contains('−'));
                written.insert(edge.text());
            }
        }
        assert_eq!(written.len(), 2 * size * (size - 1));
        let blanks = edges(&tiles).filter(|&edge| edge == Edge::Blank);
        assert_eq!(blanks.count(), 4 * size);
    }
}

#[test]
fn answers_repeat_above_easy_and_each_tier_needs_its_own_technique() {
    for (tier, tiles, _) in below_expert() {
        let answers = Vec::from_iter(edges(&tiles).filter_map(|edge| match edge {
            Edge::Answer { x } => Some(x),
            _ => None,
        }));
        assert!(answers.iter().any(|&x| x < 0));
        let repeats = BTreeSet::from_iter(&answers).len() < answers.len();
        assert_eq!(repeats, tier != Difficulty::Easy);

        let ladder = [
            Technique::OneEdge,
            Technique::AllEdges,
            Technique::LookAhead,
        ];
        let needed = ladder.iter().position(|&rung| solves(&tiles.fits(), rung));
        assert_eq!(needed, Some(if tiles.size > 3 { tier as usize } else { 0 }));
    }
}

#[test]
fn expert_has_decoys_that_seem_to_fit_and_one_arrangement_that_takes_looking_ahead() {
    for (size, seed) in SIZES.flat_map(|size| (0..10).map(move |seed| (size, seed))) {
        let (tiles, proof) = deal(Difficulty::Expert, Some(size), seed);
        let (fits, grid) = (tiles.fits(), tiles.grid());
        assert!(edges(&tiles).all(|edge| edge != Edge::Blank));
        assert!(solves(&fits, Technique::ShortLookAhead) && !solves(&fits, Technique::AllEdges));
        let rim = grid
            .cells()
            .flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
        let rim = rim.filter(|&(cell, side)| grid.step(cell, side).is_none());
        let has_match = |&(cell, side): &(Cell, Direction)| {
            fits.beside[usize::from(proof.solution[grid.index(cell)])][side as usize] != 0
        };
        assert!(rim.filter(has_match).count() >= usize::from(size));
        assert_eq!(arrangements(&tiles), std::slice::from_ref(&proof.solution));
        for hint in tiles.walk_through(&proof) {
            assert!(hint.stages.len() <= 6 && hint.stages[1].reason.technique() != REVEAL);
        }
        assert_eq!(tiles.verdict(), Verdict::Solved(proof));
    }
}

#[test]
fn a_phone_holds_the_usual_easy_and_medium_boards_whole() {
    for seed in 0..40 {
        for tier in [Difficulty::Easy, Difficulty::Medium] {
            let side = Setting::on_screen(&deal(tier, None, seed).0, 348).least_side();
            assert!(side <= 348, "{tier:?} {seed} needs {side} px");
        }
    }
}
