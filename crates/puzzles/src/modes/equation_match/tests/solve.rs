//! The solver, beside an exhaustive search.

use super::*;

#[test]
fn the_solver_agrees_with_an_exhaustive_search() {
    let mut rng = Rng::new(1);
    let mut met = [0; 3];
    for _ in 0..400 {
        let size = rng.between(3..=4) as u8;
        let mut tiles = rough_board(size, usize::from(size) + rng.below(3), &mut rng);
        if rng.chance(40) {
            let mut spoilt = Direction::ALL.map(|side| tiles.tiles[0].edge(side));
            spoilt[rng.below(4)] = Edge::Blank;
            tiles.tiles[0] = Tile::new(spoilt);
        }
        let all = arrangements(&tiles);
        met[all.len().min(2)] += 1;
        match tiles.verdict() {
            Verdict::Solved(Solution { solution }) => assert_eq!(all, [solution]),
            Verdict::Flawed(Flaw::Impossible) => assert!(all.is_empty()),
            Verdict::Flawed(Flaw::Ambiguous { solution, other }) => {
                assert!(solution != other && all.contains(&solution) && all.contains(&other));
                assert!(!solves(&tiles.fits(), Technique::LookAhead));
            }
            Verdict::Unknown => panic!("a small board is within the budget"),
        }
    }
    assert!(met.iter().all(|&boards| boards >= 20), "{met:?}");
}

#[test]
fn flaws_and_spent_budgets_are_told_apart() {
    let mut alike = rough_board(5, 1, &mut Rng::new(0));
    let verdict = |tiles: &EquationMatch| match tiles.verdict() {
        Verdict::Flawed(flaw) => EquationMatch::verdict_name(&flaw),
        other => panic!("{other:?}"),
    };
    assert_eq!(verdict(&alike), "ambiguous");
    assert_eq!(alike.prove(&mut Budget::new(20)), Verdict::Unknown);
    alike.tiles[7] = Tile::new([Edge::Blank; 4]);
    assert_eq!(verdict(&alike), "impossible");
}
