//! Boards and moves as they are written down.

use super::*;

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
