use super::*;

#[test]
fn generated_puzzles_have_exactly_the_proved_solution() {
    for (_, board, proof) in every_recipe(4) {
        assert_eq!(
            plain_solutions(&board),
            std::slice::from_ref(&proof.solution),
            "{}",
            code::encode(&board)
        );
        assert_eq!(board.verdict(), Verdict::Solved(proof));
    }
}

#[test]
fn a_tier_needs_its_own_techniques_from_five_up() {
    for (tier, board, proof) in every_recipe(8) {
        assert!(with_solver(&board, tier.into(), |solver| solver.is_solved()));
        if board.size() >= 5 {
            assert_eq!(proof.grade, tier.into());
            let below = [
                None,
                Some(Grade::Easy),
                Some(Grade::Medium),
                Some(Grade::Hard),
            ][tier as usize];
            assert!(
                below.is_none_or(|below| !with_solver(&board, below, |solver| solver.is_solved()))
            );
        }
    }
}

#[test]
fn tiers_keep_their_operations_cage_sizes_and_givens() {
    let mut cage_counts = [0; 3];
    for (tier, board, _) in every_recipe(12).filter(|it| it.0 != Difficulty::Expert) {
        let signs: BTreeSet<&str> = board
            .cages()
            .iter()
            .map(|cage| cage.op.sign())
            .filter(|sign| !sign.is_empty())
            .collect();
        let allowed = ["+", "−", "×", "÷"][..2 + tier as usize]
            .iter()
            .copied()
            .collect();
        assert!(if board.size() >= 5 {
            signs == allowed
        } else {
            signs.is_subset(&allowed)
        });
        assert!(board.cages().iter().all(|cage| cage.cells.len() <= 4));
        let givens = board
            .cages()
            .iter()
            .filter(|cage| cage.op == Op::Given)
            .count();
        assert!(givens * 100 <= board.grid().area() * [15, 8, 4][tier as usize]);
        cage_counts[tier as usize] += board.cages().len();
    }
    assert!(cage_counts[0] > cage_counts[1] && cage_counts[1] > cage_counts[2]);
}

#[test]
fn random_squares_reach_all_576_of_size_four() {
    let mut rng = Rng::new(0);
    let squares: BTreeSet<_> = (0..20_000)
        .map(|_| Square::random(4, &mut rng).digits().to_vec())
        .collect();
    assert_eq!(squares.len(), 576);
    for digits in squares {
        let rows: Vec<Vec<u64>> = digits
            .chunks(4)
            .map(|row| row.iter().map(|&digit| digit.into()).collect())
            .collect();
        assert!(Square::new(&rows).is_ok());
    }
}

#[test]
fn very_regular_squares_become_medium_puzzles() {
    let table = |size: u64, at: fn(u64, u64, u64) -> u64| -> Vec<Vec<u64>> {
        (0..size)
            .map(|row| (0..size).map(|col| at(row, col, size) + 1).collect())
            .collect()
    };
    let cyclic = (3..=9).map(|size| table(size, |row, col, size| (row + col) % size));
    for rows in cyclic.chain([4, 8].map(|size| table(size, |row, col, _| row ^ col))) {
        let square = Square::new(&rows).unwrap();
        let (board, proof) = square.puzzle();
        assert_eq!(plain_solutions(&board), [square.digits()]);
        assert!(rows.len() < 5 || proof.grade == Grade::Medium);
    }
}

#[test]
fn expert_has_large_cages_no_givens_and_one_solution_that_takes_a_chain() {
    for (size, seed) in (6..=9).flat_map(|size| (0..4).map(move |seed| (size, seed))) {
        let (board, proof) = generated(size, Difficulty::Expert, seed);
        let sizes = BTreeSet::from_iter(board.cages().iter().map(|cage| cage.cells.len()));
        assert!(sizes.is_superset(&[5, 6].into()) && sizes.is_subset(&(2..=6).collect()));
        assert!(!with_solver(&board, Grade::Hard, |solver| solver.is_solved()));
        let trace = with_solver(&board, Grade::Expert, |solver| solver.trace.clone());
        assert!(
            trace
                .removals
                .iter()
                .all(|&(cell, lost)| !lost.contains(proof.solution[cell]))
        );
        if size <= 7 {
            assert_eq!(
                plain_solutions(&board),
                std::slice::from_ref(&proof.solution)
            );
        }
        let Verdict::Solved(findings) = board.findings() else {
            panic!("{board:?} is not solved");
        };
        let findings = serde_json::json!(findings);
        assert_eq!(findings["grade"], "expert");
        assert_eq!(findings.get("tier"), None);
        assert_eq!(board.verdict(), Verdict::Solved(proof));
    }
    let small = Cages::generate(Recipe::new(Difficulty::Expert, Some(5)), &mut Rng::new(0));
    assert_eq!(
        english(&small.unwrap_err()),
        "On Expert the size must be 6 to 9, not 5."
    );
}

#[test]
fn expert_keeps_its_shape_with_a_teachers_operations() {
    for ops in [
        &[Op::Add][..],
        &[Op::Multiply],
        &[Op::Add, Op::Subtract],
        &[Op::Multiply, Op::Divide],
    ] {
        let recipe = Recipe::new(Difficulty::Expert, Some(6));
        let (board, proof) = Cages::generate_with(recipe, ops, &mut Rng::new(1)).unwrap();
        assert!(board.cages().iter().all(|cage| ops.contains(&cage.op)));
        assert_eq!(
            (proof.grade, board.verdict()),
            (Grade::Expert, Verdict::Solved(proof))
        );
    }
}

#[test]
fn hidden_operators_come_at_every_tier_with_one_solution() {
    for tier in Difficulty::ALL {
        for size in Cages::sizes(tier).filter(|&size| size <= 7) {
            let (board, proof) = hidden(size, tier, size.into());
            assert!(
                board
                    .cages()
                    .iter()
                    .all(|cage| (cage.op == Op::Hidden) == (cage.cells.len() > 1))
            );
            assert_eq!(
                plain_solutions(&board),
                std::slice::from_ref(&proof.solution)
            );
            assert!(size < 5 || proof.grade == tier.into());
            assert_eq!(board.verdict(), Verdict::Solved(proof));
            assert_eq!(code::decode(&code::encode(&board)).as_ref(), Ok(&board));
            assert_eq!(keen::write(&board), Err(KeenError::HiddenOperator.into()));
            assert_eq!(
                from_json(&serde_json::to_string(&board).unwrap()),
                Ok(board)
            );
        }
    }
}
