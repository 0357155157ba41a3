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
fn each_hint_swaps_a_tile_home_starting_at_the_focus() {
    for (_, tiles, proof) in dealt().step_by(10) {
        let mut session = Session::new(tiles.clone());
        assert_eq!(tiles.hint(&proof, session.state(), Some(5)).unwrap().1, 5);
        while let Some((swap, cell)) = tiles.hint(&proof, session.state(), Some(99)) {
            session.play(swap).unwrap();
            assert_eq!(session.state().order[cell], proof.solution[cell]);
        }
        assert_eq!(session.status(), Status::Won);
        assert!(session.played().len() < tiles.tiles().len());
    }
}

#[test]
fn a_hint_reveals_a_tile_when_no_technique_settles_one() {
    // With no blank to mark the rim, even looking ahead leaves four tiles or more for every cell.
    let mut tiles = rough_board(4, 1000, &mut Rng::new(0));
    // Nor does any tile have two edges that nothing matches.
    let order = arrangements(&tiles).remove(0);
    for (corner, side, inner) in [
        (0, Direction::Left, 5),
        (12, Direction::Left, 9),
        (3, Direction::Right, 6),
        (15, Direction::Right, 10),
    ] {
        let [corner, inner] = [corner, inner].map(|cell| usize::from(order[cell]));
        let mut edges = Direction::ALL.map(|side| tiles.tiles[corner].edge(side));
        edges[side as usize] = tiles.tiles[inner].edge(side);
        tiles.tiles[corner] = Tile::new(edges);
    }
    let Verdict::Solved(proof) = tiles.verdict() else {
        panic!("answers this varied fit in one way");
    };
    assert!((0..).zip(&proof.solution).all(|(cell, &tile)| cell != tile));

    let mut session = Session::new(tiles.clone());
    let hint = EquationMatch::teach(&session, &proof, 6).unwrap();
    let (from, home) = (usize::from(proof.solution[6]), Cell::new(2, 1));
    let tile = TileAt {
        tile: from,
        cell: tiles.grid().cell(from),
    };
    let [look, why] = &hint.stages[..] else {
        panic!("{hint:?}");
    };
    assert_eq!(look.reason, Reason::Stuck { home });
    assert_eq!(why.reason, Reason::Reveal { tile, home });
    assert_eq!(
        english(&look.reason),
        "The next step is too hard for a hint to explain, so this one just tells you which tile goes at row 2, column 3."
    );
    assert_eq!(
        english(&why.reason),
        "Row 2, column 3 takes tile K, now at row 3, column 3. \
         The computer found this by checking all the ways to place the tiles."
    );
    let marks = Vec::from_iter(why.marks.iter().map(|mark| (mark.cell, mark.role)));
    assert_eq!(marks, [(6, Role::Target), (from, Role::Evidence)]);
    assert_eq!(
        (hint.cell, &hint.moves[..]),
        (6, &[Swap(from as u8, 6)][..])
    );

    // The revealed tile is taken on trust, and reasoning does the rest.
    session.play(hint.moves[0]).unwrap();
    while let Some(hint) = EquationMatch::teach(&session, &proof, 6) {
        assert!(
            hint.stages
                .iter()
                .all(|stage| stage.reason.technique() != REVEAL)
        );
        session.play(hint.moves[0]).unwrap();
    }
    assert_eq!(session.status(), Status::Won);
}

#[test]
fn a_hint_lists_every_edge_that_a_tile_needs() {
    let (facing, own) = (Edge::Equation(Equation::solved(2)), Edge::Answer { x: 2 });
    let contacts = Direction::ALL.map(|side| Contact { side, facing, own });
    let home = Cell::new(1, 1);
    let tile = TileAt {
        tile: 0,
        cell: home,
    };
    let lists = [
        "",
        " and has x = 2 on its top",
        ", has x = 2 on its top and has x = 2 on its right",
        ", has x = 2 on its top, has x = 2 on its right and has x = 2 on its bottom",
        ", has x = 2 on its top, has x = 2 on its right, has x = 2 on its bottom \
         and has x = 2 on its left",
    ];
    for (needs, list) in lists.into_iter().enumerate() {
        let contacts = contacts[..needs].to_vec();
        let only = english(&Reason::OnlyTile {
            tile,
            home,
            blanks: Some(Vec::new()),
            contacts: contacts.clone(),
        });
        assert!(
            only.contains(&format!("only one has no blank edge{list}: tile A,")),
            "{only}"
        );
        let several = english(&Reason::Candidates {
            has_blanks: true,
            count: 2,
            contacts,
        });
        assert!(
            several.ends_with(&format!("each is blank only at the rim{list}.")),
            "{several}"
        );
    }
}

#[test]
fn a_hint_is_worded_the_same_after_it_crosses_from_the_worker() {
    for (_, tiles, proof) in dealt().step_by(20) {
        for stage in tiles
            .walk_through(&proof)
            .iter()
            .flat_map(|hint| &hint.stages)
        {
            let received: Reason = serde_json::from_value(json!(stage.reason)).unwrap();
            assert_eq!(english(&received), english(&stage.reason));
        }
    }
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
fn boards_survive_json_and_codes() {
    for (_, tiles, _) in dealt().step_by(5) {
        let read = read(json!(tiles)).unwrap();
        assert_eq!(code::decode(&code::encode(&read)), Ok(tiles));
    }
    let tile =
        json!({"up": null, "right": {"a": 4, "b": 9, "c": 5}, "down": {"x": -1}, "left": null});
    let board = json!({"size": 3, "tiles": vec![tile; 9]});
    let tiles = read(board.clone()).unwrap();
    assert_eq!(json!(tiles), board);
    let drawn = tiles.draw(None, Text::english());
    assert!(drawn.contains("|    4x + 9 = 5|") && drawn.contains("|    x = −1    |"));
}

#[test]
fn bad_boards_name_their_cause() {
    let cause = |path: &str, value: Value| {
        let mut board = json!(deal(Difficulty::Easy, None, 0).0);
        *board.pointer_mut(path).unwrap() = value;
        english(&read(board).unwrap_err())
    };
    assert!(cause("/size", json!(6)).contains("size must be 3 to 5, not 6"));
    assert!(cause("/size", json!(4)).contains("needs 16 tiles, not 9"));
    let flat = cause("/tiles/1/up", json!({"a": 0, "b": 1, "c": 1}));
    assert!(flat.contains("“up” of the tile at [1,0], a must not be 0"));
    assert!(
        cause("/tiles/0/left", json!({"a": 2, "x": 1})).ends_with(
            "an edge must be null, an equation {a,b,c} or {equation}, or an answer {x}."
        )
    );
    assert!(cause("/tiles/0/down", json!({"x": i64::MIN})).contains("15 digits"));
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

#[test]
fn hints_win_with_every_tile_pinned() {
    let (board, proof) = deal(Difficulty::Easy, None, 1);
    let mut session = Session::new(board);
    (0..9).for_each(|tile| session.play(Move::Pin(tile)).unwrap());
    while let Some(hint) = EquationMatch::teach(&session, &proof, 0) {
        session.play(hint.moves[0]).unwrap();
    }
    assert_eq!(session.status(), Status::Won);
    assert!((0..9).all(|tile| !session.state().is_pinned(tile)));
}

#[test]
fn moves_are_saved_as_short_lists_and_senseless_ones_are_refused() {
    let jot = |answer| Move::Jot(4, Direction::Down, answer);
    let moves = vec![Swap(1, 6), Move::Pin(3), jot(Some(-7)), jot(None)];
    let saved = json!([[1, 6], [3], [4, 2, -7], [4, 2, null]]);
    assert_eq!(json!(moves), saved);
    assert_eq!(serde_json::from_value::<Vec<Move>>(saved).unwrap(), moves);
    for text in ["[]", "[null]", "[1,256]", "[-1]", "[0,4,1]", "[0,0,0,0]"] {
        assert!(serde_json::from_str::<Move>(text).is_err(), "{text}");
    }
    let mut board = deal(Difficulty::Easy, None, 1).0;
    board.tiles[4] = Tile::new([Edge::Answer { x: 1 }; 4]);
    let foul = |mv| board.apply(&board.start(), &mv).unwrap_err();
    assert_eq!(foul(Move::Pin(9)), Foul::OffBoard);
    assert_eq!(foul(Move::Jot(200, Direction::Up, None)), Foul::OffBoard);
    assert_eq!(foul(jot(Some(1))), Foul::NoEquation);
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
