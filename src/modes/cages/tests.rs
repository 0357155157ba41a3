use super::solve::{Deduction, Fillings, Solver};
use super::*;
use crate::engine::{Cell, Coach, Difficulty, Grid, Illegal, Rules, Session, Status, code};
use crate::text::english;
use std::collections::BTreeSet;

fn generated(size: u8, difficulty: Difficulty, seed: u64) -> (Cages, Proof) {
    Cages::generate(
        Recipe {
            difficulty,
            size: Some(size),
        },
        &mut Rng::new(seed),
    )
    .unwrap()
}

fn from_json(json: &str) -> Result<Cages, Error> {
    Cages::from_json(serde_json::from_str(json).unwrap())
}

fn every_recipe(seeds: u64) -> impl Iterator<Item = (Difficulty, Cages, Proof)> {
    SIZES.flat_map(move |size| {
        Difficulty::ALL.into_iter().flat_map(move |tier| {
            (0..seeds).map(move |seed| {
                let (board, proof) = generated(size, tier, seed);
                (tier, board, proof)
            })
        })
    })
}

/// Up to two solutions, by backtracking over whole cages. It shares no code with the solver.
fn plain_solutions(board: &Cages) -> Vec<Vec<u8>> {
    type Way = Vec<(usize, usize, u8)>;
    fn clash(a: &Way, b: &Way) -> bool {
        a.iter()
            .any(|x| b.iter().any(|y| x.2 == y.2 && (x.0 == y.0) != (x.1 == y.1)))
    }
    fn descend(
        mut cages: Vec<Vec<&Way>>,
        grid: &mut Vec<u8>,
        size: usize,
        found: &mut Vec<Vec<u8>>,
    ) {
        let Some(tightest) = (0..cages.len()).min_by_key(|&at| cages[at].len()) else {
            return found.push(grid.clone());
        };
        for way in cages.swap_remove(tightest) {
            if found.len() < 2 {
                way.iter()
                    .for_each(|&(col, row, digit)| grid[row * size + col] = digit);
                let rest = cages.iter().map(|ways| {
                    ways.iter()
                        .copied()
                        .filter(|other| !clash(way, other))
                        .collect()
                });
                descend(rest.collect(), grid, size, found);
            }
        }
    }
    let size = usize::from(board.size());
    let ways = |cage: &Cage| -> Vec<Way> {
        let way = |number: usize| -> Way {
            let digit = |at: usize| (number / size.pow(at as u32) % size) as u8 + 1;
            let cells = cage.cells.iter().enumerate();
            cells
                .map(|(at, cell)| (cell.col.into(), cell.row.into(), digit(at)))
                .collect()
        };
        let meets_clue = |way: &Way| {
            let digits: Vec<u64> = way.iter().map(|place| place.2.into()).collect();
            let target = cage.target;
            match cage.op {
                Op::Add | Op::Given => digits.iter().sum::<u64>() == target,
                Op::Multiply => digits.iter().product::<u64>() == target,
                Op::Subtract => digits[0] + target == digits[1] || digits[1] + target == digits[0],
                Op::Divide => digits[0] * target == digits[1] || digits[1] * target == digits[0],
            }
        };
        let all = (0..size.pow(cage.cells.len() as u32)).map(way);
        all.filter(|way| !clash(way, way) && meets_clue(way))
            .collect()
    };
    let cages: Vec<Vec<Way>> = board.cages().iter().map(ways).collect();
    let mut found = Vec::new();
    descend(
        cages.iter().map(|ways| ways.iter().collect()).collect(),
        &mut vec![0; size * size],
        size,
        &mut found,
    );
    found
}

fn with_solver<T>(board: &Cages, ceiling: Grade, look: impl FnOnce(&Solver) -> T) -> T {
    let mut fillings = vec![Fillings::default(); board.cages().len()];
    let mut budget = Budget::new(u64::MAX);
    let mut solver = Solver::new(board.size(), board.cages(), &mut fillings, &mut budget);
    solver.deduce(ceiling).unwrap();
    look(&solver)
}

/// Cages of `length` cells along a path that snakes over the square.
fn snake(square: &Square, length: usize, op: Op) -> Vec<Cage> {
    let size = square.size();
    let turn = |Cell { col, row }| Cell::new(if row % 2 == 0 { col } else { size - 1 - col }, row);
    let path: Vec<Cell> = Grid::square(size).cells().map(turn).collect();
    let cage = |cells: &[Cell]| {
        let target = op
            .result(cells.iter().map(|&cell| square.at(cell)))
            .unwrap();
        Cage {
            op,
            target,
            cells: cells.to_vec(),
        }
    };
    path.chunks(length).map(cage).collect()
}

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
            let below = [None, Some(Grade::Easy), Some(Grade::Medium)][tier as usize];
            assert!(
                below.is_none_or(|below| !with_solver(&board, below, |solver| solver.is_solved()))
            );
        }
    }
}

#[test]
fn tiers_keep_their_operations_cage_sizes_and_givens() {
    let mut cage_counts = [0; 3];
    for (tier, board, _) in every_recipe(12) {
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
fn recorded_steps_are_sound_and_use_every_technique() {
    let mut techniques = BTreeSet::new();
    for seed in 0..150 {
        let (board, proof) = generated(7 + (seed % 3) as u8, Difficulty::Hard, seed);
        let trace = with_solver(&board, Grade::Hard, |solver| solver.trace.clone());
        let mut placed = vec![0; board.grid().area()];
        for step in &trace.steps {
            for &(cell, removed) in &trace.removals[step.removals.clone()] {
                assert!(!removed.contains(proof.solution[cell]), "{step:?}");
            }
            step.place.inspect(|&(cell, digit)| placed[cell] = digit);
            techniques.insert(match step.deduction {
                Deduction::NakedSingle => "naked single",
                Deduction::HiddenSingle { .. } => "hidden single",
                Deduction::Combinations { .. } => "combinations",
                Deduction::Confined { .. } => "confined",
                Deduction::NakedSet { .. } => "naked set",
                Deduction::HiddenSet { .. } => "hidden set",
                Deduction::XWing { .. } => "x-wing",
                Deduction::Total { product: false, .. } => "sum",
                Deduction::Total { product: true, .. } => "product",
            });
        }
        assert_eq!(placed, proof.solution);
    }
    assert_eq!(techniques.len(), 9, "{techniques:?}");
}

#[test]
fn verdicts_agree_with_the_plain_solver_on_spoilt_puzzles() {
    let (mut rng, mut seen) = (Rng::new(5), [0; 3]);
    for seed in 0..600 {
        let (board, proof) = generated(3 + (seed % 4) as u8, Difficulty::Medium, seed);
        let mut cages = board.cages().to_vec();
        for cage in &mut cages {
            if rng.chance(70) {
                let digits = cage
                    .cells
                    .iter()
                    .map(|&cell| u64::from(proof.solution[board.grid().index(cell)]));
                (cage.op, cage.target) = (Op::Add, digits.sum::<u64>() + u64::from(rng.chance(4)));
            }
        }
        let spoilt = Cages::new(board.size(), cages).unwrap();
        let plain = plain_solutions(&spoilt);
        seen[plain.len()] += 1;
        match (spoilt.verdict(), &plain[..]) {
            (Verdict::Flawed(Flaw::Impossible), []) => {}
            (Verdict::Solved(proof), [only]) => assert_eq!(&proof.solution, only),
            (Verdict::Flawed(Flaw::Ambiguous { solutions: [a, b] }), [_, _]) => {
                assert!(a != b && spoilt.is_solved_by(&a) && spoilt.is_solved_by(&b));
            }
            (verdict, _) => panic!("{verdict:?} for {}", code::encode(&spoilt)),
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn cages_too_large_to_list_are_still_proved() {
    let square = Square::random(9, &mut Rng::new(2));
    for (length, op) in [(81, Op::Add), (12, Op::Add), (9, Op::Multiply)] {
        let board = Cages::new(9, snake(&square, length, op)).unwrap();
        let Verdict::Flawed(Flaw::Ambiguous { solutions }) = board.verdict() else {
            panic!("{length}")
        };
        assert!(
            solutions
                .iter()
                .all(|solution| board.is_solved_by(solution))
        );
    }
    // The top row as one cage, over givens.
    let mut cages = snake(&square, 1, Op::Add);
    cages.splice(..9, snake(&square, 9, Op::Multiply).into_iter().take(1));
    let solved = Cages::new(9, cages.clone()).unwrap().verdict();
    assert!(matches!(solved, Verdict::Solved(proof) if proof.solution == square.digits()));
    cages[0].target *= 2;
    assert_eq!(
        Cages::new(9, cages).unwrap().verdict(),
        Verdict::Flawed(Flaw::Impossible)
    );
}

#[test]
fn a_spent_budget_is_unknown() {
    let (board, _) = generated(9, Difficulty::Hard, 1);
    assert_eq!(board.prove(&mut Budget::new(500)), Verdict::Unknown);
    let mut cages = snake(&Square::random(9, &mut Rng::new(2)), 81, Op::Add);
    cages[0].target -= 1;
    assert_eq!(
        Cages::new(9, cages)
            .unwrap()
            .prove(&mut Budget::new(1_000_000)),
        Verdict::Unknown
    );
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
fn codes_json_and_keen_ids_come_back_whole() {
    for (_, board, _) in every_recipe(6) {
        let text = code::encode(&board);
        assert!(text.len() <= 130);
        assert_eq!(code::decode(&text).as_ref(), Ok(&board));
        assert_eq!(
            from_json(&serde_json::to_string(&board).unwrap()).unwrap(),
            board
        );
        assert_eq!(keen::read(&keen::write(&board)), Some(Ok(board)));
    }
    let square = Square::random(9, &mut Rng::new(2));
    let vast = Cages::new(9, snake(&square, 81, Op::Add)).unwrap();
    assert_eq!(keen::write(&vast), "9:y5s,a405");
    assert_eq!(keen::read("9:y5s,a405"), Some(Ok(vast)));
}

#[test]
fn a_damaged_code_never_opens() {
    let text = code::encode(&generated(6, Difficulty::Hard, 3).0);
    for at in 0..text.len() {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let swaps = ('0'..='z').map(|other| format!("{before}{other}{after}"));
        for damaged in swaps.chain([before.to_owned(), format!("{before}{after}")]) {
            assert!(
                damaged == text || code::decode::<Cages>(&damaged).is_err(),
                "{damaged}"
            );
        }
    }
}

#[test]
fn malformed_boards_name_their_fault() {
    let fault = |cages: &str| {
        let json = format!(r#"{{"size":3,"cages":[{cages}]}}"#);
        english(&from_json(&json).unwrap_err())
    };
    let cage = |op: &str, cells: &str| format!(r#"{{"op":"{op}","target":3,"cells":[{cells}]}}"#);
    assert!(fault(&cage("+", "[0,0],[3,0]")).contains("[3,0] is off the 3×3 board"));
    assert!(fault(&cage("+", "[-1,0]")).contains("[-1,0] is off the board"));
    assert!(fault(&cage("+", "[0,0],[0,0]")).contains("[0,0] is listed twice"));
    assert!(fault(&cage("+", "[0,0],[1,1]")).contains("do not all touch"));
    assert!(fault(&cage("-", "[0,0],[1,0],[2,0]")).contains("take two cells"));
    assert!(fault(&cage("=", "[0,0],[1,0]")).contains("A given takes one cell"));
    assert!(fault(&cage("+", "")).contains("no cells"));
    assert!(fault(&cage("+", "[0,0],[1,0]")).contains("[2,0] is in no cage"));
    for (id, cause) in [
        ("3:_abb__a,a8s1", "3 cages but 2 clues"),
        ("3:_abb__a,a8s1m3a1", "more clues"),
        ("3:_abb__a,a8s1x3", "not “x”"),
        ("3:_abb__a,a8s1m", "Clue 3 of the Keen ID has no number"),
        ("3:_abb,a8", "too few walls"),
        ("3:_99999999999999999999999,a8", "too many walls"),
        ("3:_abb__a", "no clues"),
        ("12:_a,a1", "3 to 9, not 12"),
        ("6dn#123", "game ID"),
    ] {
        let error = english(&keen::read(id).unwrap().unwrap_err());
        assert!(error.contains(cause), "{id}: {error}");
    }
}

fn small_game() -> (Session<Cages>, Proof) {
    // 1 2 3 / 2 3 1 / 3 1 2, with the middle cell given.
    let square = Square::new(&[vec![1, 2, 3], vec![2, 3, 1], vec![3, 1, 2]]).unwrap();
    let mut cages = snake(&square, 2, Op::Multiply);
    cages.splice(2..3, snake(&square, 1, Op::Add).drain(4..6));
    let proof = Proof {
        solution: square.digits().to_vec(),
        grade: Grade::Easy,
    };
    (Session::new(Cages::new(3, cages).unwrap()), proof)
}

#[test]
fn a_digit_clears_notes_in_its_lines_and_undo_brings_them_back() {
    let (mut game, _) = small_game();
    game.play(Move::Fill).unwrap();
    let filled = game.state().clone();
    assert_eq!(filled.notes[1], [1, 2].into_iter().collect());
    game.play(Move::Place(2, 1)).unwrap();
    let holds_one = |cell: usize| game.state().notes[cell].contains(1);
    assert_eq!(
        [0, 1, 5, 6, 7].map(holds_one),
        [false, false, false, true, true]
    );
    assert_eq!(game.undo(), Some(&Move::Place(2, 1)));
    assert_eq!(game.state(), &filled);
    game.redo();
    assert_eq!(game.state().digits[2], 1);
}

#[test]
fn a_note_goes_on_and_comes_off() {
    let (mut game, _) = small_game();
    for expected in [Digits::of(2), Digits::NONE] {
        game.play(Move::Note(1, 2)).unwrap();
        assert_eq!(game.state().notes[1], expected);
    }
}

#[test]
fn senseless_moves_are_refused() {
    let (mut game, _) = small_game();
    game.play(Move::Place(0, 2)).unwrap();
    for (mv, foul) in [
        (Move::Place(4, 1), Foul::Given),
        (Move::Erase(4), Foul::Given),
        (Move::Place(9, 1), Foul::OffBoard),
        (Move::Place(1, 4), Foul::UnusedDigit),
        (Move::Note(1, 0), Foul::UnusedDigit),
        (Move::Note(0, 1), Foul::NoteOnDigit),
        (Move::Place(0, 2), Foul::NoChange),
        (Move::Erase(1), Foul::NoChange),
    ] {
        assert_eq!(game.play(mv), Err(Illegal::Foul(foul)), "{mv:?}");
    }
    assert_eq!(game.played().len(), 1);
}

#[test]
fn breaking_a_rule_differs_from_being_wrong() {
    let (mut game, proof) = small_game();
    let board = game.puzzle().clone();
    game.play(Move::Place(0, 3)).unwrap();
    assert!(
        board.is_mistake(&proof, &Move::Place(0, 3))
            && !board.is_mistake(&proof, &Move::Note(0, 3))
    );
    assert_eq!(board.wrong(&proof, game.state()), [0]);
    assert!(
        !board.is_repeat(&game.state().digits, 0)
            && !board.is_missed(&game.state().digits, board.cage_at(0))
    );
    game.play(Move::Place(1, 3)).unwrap();
    assert!(
        board.is_repeat(&game.state().digits, 0)
            && board.is_missed(&game.state().digits, board.cage_at(0))
    );
}

#[test]
fn hints_mend_wrong_entries_first_and_finish_the_board() {
    let (mut game, proof) = small_game();
    let board = game.puzzle().clone();
    game.play(Move::Place(7, 2)).unwrap();
    assert_eq!(
        board.hint(&proof, game.state(), Some(2)),
        Some((Move::Place(2, 3), 2))
    );
    assert_eq!(
        board.hint(&proof, game.state(), Some(4)),
        Some((Move::Change(7, 1), 7))
    );
    while let Some((mv, _)) = board.hint(&proof, game.state(), None) {
        game.play(mv).unwrap();
    }
    assert_eq!(board.status(game.state()), Status::Won);
}
