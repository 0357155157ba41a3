//! What a hint does and says.

use super::*;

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
