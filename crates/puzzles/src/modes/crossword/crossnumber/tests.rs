use super::generate::LONGEST_LISTS;
use super::logic::Logic;
use super::*;
use crate::engine::hint::{REVEAL, Reason as _, Teach};
use crate::engine::{
    Budget, Cell, Coach, Difficulty, HandedIn, Illegal, Playable, Prove, Puzzle, Recipe, Rng,
    Rules, Session, Status, Variant, Verdict, code,
};
use crate::modes::Board;
use crate::modes::crossword::{Axis, Crossword, Digits, Flaw, Foul, Move, Solution, Write};
use gridproof_text::english;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn deal(tier: Difficulty, size: u8, seed: u64) -> (Crossword, Solution) {
    let recipe = Recipe::new(tier, Some(size)).varied(Some(Variant::Crossnumber));
    Crossword::generate(recipe, &mut Rng::new(seed)).unwrap()
}

fn dealt(seeds: u64) -> impl Iterator<Item = (Difficulty, Crossword, Solution)> {
    let recipes = Difficulty::ALL.map(|tier| SIZES.map(move |size| (tier, size)));
    recipes.into_iter().flatten().flat_map(move |(tier, size)| {
        (0..seeds).map(move |seed| {
            let (board, proof) = deal(tier, size, seed);
            (tier, board, proof)
        })
    })
}

fn read(json: Value) -> Result<Crossword, String> {
    let mut json = json;
    json["mode"] = json!("crossword");
    let board = Board::from_json(&json.to_string()).map_err(|error| english(&error))?;
    Ok(board.puzzle().unwrap())
}

/// Two entries across and two down, on a square of four cells.
fn square(clues: [Value; 4]) -> Value {
    let places = [
        ([0, 0], "across"),
        ([0, 1], "across"),
        ([0, 0], "down"),
        ([1, 0], "down"),
    ];
    let entry = |((cell, direction), clues)| json!({"cell": cell, "direction": direction, "length": 2, "clues": clues});
    json!({"size": 2, "entries": Vec::from_iter(places.into_iter().zip(clues).map(entry))})
}

/// A clue of Board JSON by its definition, or `None` while an entry that it names is unknown.
fn is_true(clue: &Value, n: i64, of: &dyn Fn(usize) -> Option<i64>) -> Option<bool> {
    let entry = |at: &Value| of(at.as_u64().unwrap() as usize);
    if let Some(at) = clue.get("entry") {
        let [times, plus] =
            [("times", 1), ("plus", 0)].map(|(key, usual)| clue[key].as_i64().unwrap_or(usual));
        return Some(n == times * entry(at)? + plus);
    }
    let (key, value) = clue.as_object().unwrap().iter().next().unwrap();
    let number = value.as_i64().unwrap_or(0);
    let backwards = |n: i64| n.to_string().chars().rev().collect::<String>();
    let digits = || {
        n.to_string()
            .into_bytes()
            .into_iter()
            .map(|byte| i64::from(byte - b'0'))
    };
    let reaches = |term: &dyn Fn(i64) -> i64| (0..).map(term).find(|&it| it >= n) == Some(n);
    Some(match value.as_str().unwrap_or(key) {
        "square" => reaches(&|k| k * k),
        "cube" => reaches(&|k| k * k * k),
        "triangular" => reaches(&|k| k * (k + 1) / 2),
        "fibonacci" => reaches(&|k| (0..k).fold((0, 1), |(a, b), _| (b, a + b)).0),
        "prime" => n > 1 && (2..n).all(|k| n % k != 0),
        "palindrome" => backwards(n) == n.to_string(),
        "odd" => n % 2 == 1,
        "even" => n % 2 == 0,
        "multiple_of" => n % number == 0,
        "factor_of" => number % n == 0,
        "power_of" => reaches(&|k| number.pow(k as u32)),
        "digit_sum" => digits().sum::<i64>() == number,
        "digit_product" => digits().product::<i64>() == number,
        "sum" => n == entry(&value[0])? + entry(&value[1])?,
        "difference" => n == entry(&value[0])? - entry(&value[1])?,
        "product" => n == entry(&value[0])? * entry(&value[1])?,
        "reverse" => backwards(entry(value)?) == n.to_string(),
        "multiple_of_entry" => n % entry(value)? == 0,
        "factor_of_entry" => entry(value)? % n == 0,
        other => panic!("{other}"),
    })
}

/// Backtracking over whole entries, from the board's JSON. It shares no code with the solver.
struct Plain {
    clues: Vec<Vec<Value>>,
    cells: Vec<Vec<usize>>,
    area: usize,
}

impl Plain {
    fn of(board: &Crossword) -> Self {
        let json = json!(board);
        let (size, entries) = (
            json["size"].as_u64().unwrap(),
            json["entries"].as_array().unwrap(),
        );
        let cells = |entry: &Value| {
            let [col, row, length] = [&entry["cell"][0], &entry["cell"][1], &entry["length"]]
                .map(|it| it.as_u64().unwrap());
            let stride = if entry["direction"] == "down" {
                size
            } else {
                1
            };
            (0..length)
                .map(|at| (row * size + col + at * stride) as usize)
                .collect()
        };
        Self {
            clues: entries
                .iter()
                .map(|it| it["clues"].as_array().unwrap().clone())
                .collect(),
            cells: entries.iter().map(cells).collect(),
            area: (size * size) as usize,
        }
    }

    /// The numbers that each entry's own clue allows.
    fn alone(&self) -> Vec<Vec<i64>> {
        let numbers = |entry: usize| {
            let least = 10_i64.pow(self.cells[entry].len() as u32 - 1);
            let allows = |&n: &i64| {
                self.clues[entry]
                    .iter()
                    .all(|it| is_true(it, n, &|_| None) != Some(false))
            };
            (least..10 * least).filter(allows).collect()
        };
        (0..self.cells.len()).map(numbers).collect()
    }

    fn digit(&self, entry: usize, n: i64, at: usize) -> u8 {
        (n / 10_i64.pow((self.cells[entry].len() - 1 - at) as u32) % 10) as u8
    }

    fn solutions(&self) -> Vec<Digits> {
        let mut found = Vec::new();
        self.descend(self.alone(), vec![None; self.cells.len()], &mut found);
        found
    }

    fn descend(&self, left: Vec<Vec<i64>>, chosen: Vec<Option<i64>>, found: &mut Vec<Digits>) {
        let open = (0..chosen.len()).filter(|&entry| chosen[entry].is_none());
        let Some(entry) = open.clone().min_by_key(|&entry| left[entry].len()) else {
            let mut digits = vec![None; self.area];
            for (entry, cells) in self.cells.iter().enumerate() {
                for (at, &cell) in cells.iter().enumerate() {
                    digits[cell] = Some(self.digit(entry, chosen[entry].unwrap(), at));
                }
            }
            return found.push(digits);
        };
        let holds = |chosen: &[Option<i64>], owner: usize| {
            let all_true = |n| {
                self.clues[owner]
                    .iter()
                    .all(|it| is_true(it, n, &|at| chosen[at]) != Some(false))
            };
            chosen[owner].is_none_or(all_true)
        };
        let names = |owner: usize, other: usize| {
            let named = |value: &Value| {
                value == other
                    || value
                        .as_array()
                        .is_some_and(|pair| pair.contains(&json!(other)))
            };
            self.clues[owner]
                .iter()
                .any(|clue| clue.as_object().unwrap().values().any(named))
        };
        for &n in &left[entry] {
            let (mut left, mut chosen) = (left.clone(), chosen.clone());
            chosen[entry] = Some(n);
            if found.len() == 2 || !holds(&chosen, entry) {
                continue;
            }
            for other in open.clone().filter(|&other| other != entry) {
                for (at, cell) in self.cells[other].iter().enumerate() {
                    if let Some(own) = self.cells[entry].iter().position(|it| it == cell) {
                        left[other]
                            .retain(|&m| self.digit(other, m, at) == self.digit(entry, n, own));
                    }
                }
                let bears = |&owner: &usize| {
                    (owner == other || names(owner, other))
                        && (owner == entry || names(owner, entry))
                };
                for owner in (0..chosen.len()).filter(bears) {
                    let mut tried = chosen.clone();
                    left[other].retain(|&m| {
                        tried[other] = Some(m);
                        holds(&tried, owner)
                    });
                }
            }
            self.descend(left, chosen, found);
        }
    }
}

#[test]
fn a_board_has_the_one_solution_that_a_plain_search_finds() {
    for (tier, board, proof) in dealt(2) {
        assert_eq!(board.verdict(), Verdict::Solved(proof.clone()));
        assert!(board.accepts(&proof));
        if board.grid().cols <= 7 {
            let plain = Plain::of(&board);
            assert_eq!(
                plain.solutions(),
                [proof.solution],
                "{}",
                code::encode(&board)
            );
            let alone = plain
                .alone()
                .iter()
                .filter(|numbers| numbers.len() == 1)
                .count();
            assert!(tier == Difficulty::Easy || 2 * alone < board.clues().len());
        }
    }
}

#[test]
fn a_grid_is_dense_symmetric_and_mostly_crossed_and_every_entry_has_a_clue() {
    let mut kinds = BTreeSet::new();
    for (_, board, _) in dealt(5) {
        let (grid, last) = (board.grid(), board.grid().cols - 1);
        let white = Vec::from_iter(grid.cells().filter(|&cell| board.is_open(cell)));
        assert!(10 * white.len() >= 7 * grid.area());
        assert!(
            white
                .iter()
                .all(|cell| board.is_open(Cell::new(last - cell.col, last - cell.row)))
        );
        let is_crossed = |cell: &&Cell| {
            Axis::ALL
                .iter()
                .all(|&axis| board.entry_at(**cell, axis).is_some())
        };
        assert!(2 * white.iter().filter(is_crossed).count() > white.len());
        for entry in board.clues() {
            assert!(!board.facts(&entry).is_empty());
            kinds.extend(board.facts(&entry).iter().map(|fact| fact.kind()));
        }
        assert_eq!(code::decode(&code::encode(&board)).as_ref(), Ok(&board));
        assert_eq!(read(json!(board)), Ok(board));
    }
    assert_eq!(kinds.len(), 13);
}

#[test]
fn each_tier_needs_its_own_length_of_list() {
    for (tier, board, _) in dealt(3) {
        let logic = Logic::new(&board);
        let solves = |&most: &usize| {
            let mut position = logic.start();
            logic
                .deduce(&mut position, most, &mut Budget::new(u64::MAX))
                .unwrap()
                && position.is_full()
        };
        assert_eq!(LONGEST_LISTS.iter().position(solves), Some(tier as usize));
    }
}

#[test]
fn verdicts_agree_with_the_plain_search_on_random_clues() {
    let (mut rng, mut met) = (Rng::new(3), [0; 3]);
    for _ in 0..3000 {
        let mut clue = || {
            let ([a, b], n) = ([rng.below(4), rng.below(4)], rng.between(2..=12));
            let family = [
                "square",
                "cube",
                "prime",
                "triangular",
                "fibonacci",
                "palindrome",
                "odd",
                "even",
            ][rng.below(8)];
            let kinds = json!([{"is": family}, {"is": family}, {"multiple_of": n}, {"factor_of": 60 * n}, {"power_of": n / 2 + 1},
                {"digit_sum": n}, {"digit_product": n}, {"entry": a, "times": n % 4 - 1, "plus": 9 * n - 20}, {"entry": a},
                {"sum": [a, b]}, {"difference": [a, b]}, {"product": [a, b]}, {"reverse": a},
                {"multiple_of_entry": a}, {"factor_of_entry": a}]);
            json!([kinds[rng.below(15)]])
        };
        let board = read(square([clue(), clue(), clue(), clue()])).unwrap();
        let plain = Plain::of(&board).solutions();
        met[plain.len()] += 1;
        match board.verdict() {
            Verdict::Solved(proof) => assert_eq!(plain, [proof.solution]),
            Verdict::Flawed(Flaw::Ambiguous([one, other])) => {
                assert!(plain.len() == 2 && one != other);
                assert!(board.is_solved_by(&one) && board.is_solved_by(&other));
            }
            other => assert!(
                plain.is_empty() && other == Verdict::Flawed(Flaw::Impossible),
                "{}",
                json!(board)
            ),
        }
    }
    assert!(met.iter().all(|&boards| boards >= 100), "{met:?}");
}

#[test]
fn a_product_is_solved_in_each_direction_and_long_entries_need_no_scan() {
    let across = |row: u8, length: u8, clues: Value| json!({"cell": [0, row], "direction": "across", "length": length, "clues": clues});
    let entries = [
        across(0, 9, json!([{"power_of": 13}])),
        across(2, 2, json!([{"factor_of": 169}])),
        across(4, 8, json!([])),
        across(6, 9, json!([{"entry": 0}, {"product": [1, 2]}])),
    ];
    let board = read(json!({"size": 9, "entries": entries})).unwrap();
    let Verdict::Solved(proof) = board.verdict() else {
        panic!("unsolved");
    };
    assert_eq!(
        board.written(&board.entries()[2], &proof.solution),
        Some(62_748_517)
    );
    assert_eq!(board.prove(&mut Budget::new(9)), Verdict::Unknown);
}

#[test]
fn hints_mend_and_finish_any_position_with_true_lists_and_no_reveal() {
    let (mut rng, mut used) = (Rng::new(1), BTreeSet::new());
    for (_, board, proof) in dealt(1) {
        let mut session = Session::new(board.clone());
        for (cell, digit) in (0..).zip(&proof.solution) {
            if let Some(digit) = digit.filter(|_| rng.chance(12)) {
                session
                    .play(Write(cell, Some((digit + u8::from(rng.chance(20))) % 10)))
                    .unwrap();
            }
        }
        let mut hints = board.walk_through(&proof);
        let placed = hints.iter().map(|hint| hint.moves.len()).sum::<usize>();
        assert_eq!(placed, proof.solution.iter().flatten().count());
        while let Some(hint) = Crossword::teach(&session, &proof, rng.below(200)) {
            hint.moves.iter().for_each(|&mv| session.play(mv).unwrap());
            hints.push(hint);
        }
        assert_eq!(session.status(), Status::Won);
        for stage in hints.iter().flat_map(|hint| &hint.stages) {
            used.insert(stage.reason.technique());
            assert!(english(&stage.reason).ends_with(['.', '?']));
            if let crate::modes::crossword::Reason::Shortlist(list) = &stage.reason {
                let entry = board
                    .clues()
                    .into_iter()
                    .find(|it| it.name() == list.entry)
                    .unwrap();
                let answer = board.written(&entry, &proof.solution).unwrap();
                assert!(list.numbers.contains(&(answer as u32)) && list.numbers.len() <= 24);
            }
        }
    }
    assert!(
        used.into_iter()
            .eq(["crossing", "look", "mistake", "own-clue", "related-entry"])
    );
}

/// 27 and 16 across, 21 and 76 down.
fn small() -> (Crossword, Solution) {
    let clues = [
        json!([{"is": "cube"}]),
        json!([{"is": "square"}, {"digit_sum": 7}]),
        json!([{"entry": 0, "plus": -6}]),
        json!([{"multiple_of": 19}]),
    ];
    let board = read(square(clues)).unwrap();
    match board.verdict() {
        Verdict::Solved(proof) => (board, proof),
        other => panic!("{other:?}"),
    }
}

#[test]
fn clues_and_hints_read_as_a_setter_would_write_them() {
    let (board, proof) = small();
    let clues = board
        .clues()
        .into_iter()
        .map(|it| english(&board.spoken_clue(&it)));
    assert!(clues.eq([
        "A cube",
        "A square, digits sum to 7",
        "6 less than [1 Across]",
        "A multiple of 19"
    ]));
    let mut session = Session::new(board);
    let said = |session: &Session<Crossword>| {
        english(
            &Crossword::teach(session, &proof, 0)
                .unwrap()
                .stages
                .pop()
                .unwrap()
                .reason,
        )
    };
    session.play(Write(0, Some(2))).unwrap();
    assert_eq!(
        said(&session),
        "1 Across is a cube. From the entries that cross 1 Across, digit 1 is 2. With 2 digits, that leaves only 27 for 1 Across."
    );
    session.play(Write(1, Some(8))).unwrap();
    assert!(said(&session).starts_with("1 Across must be a cube, and 28 is not."));
}

#[test]
fn a_board_that_outruns_the_lists_says_so() {
    let entry = json!({"cell": [0, 0], "direction": "across", "length": 6, "clues": [{"is": "palindrome"}, {"digit_product": 531_441}]});
    let board = read(json!({"size": 6, "entries": [entry]})).unwrap();
    let Verdict::Solved(proof) = board.verdict() else {
        panic!("unsolved");
    };
    assert_eq!(
        board.walk_through(&proof)[0].stages[1].reason.technique(),
        REVEAL
    );
}

#[test]
fn notes_come_and_go_under_a_digit_and_stay_out_of_a_hand_in() {
    let mut session = Session::new(small().0);
    let note = |note| Move::Note { cell: 1, note };
    for mv in [note(0), note(4), note(7), note(4), Write(1, Some(7))] {
        session.play(mv).unwrap();
    }
    assert_eq!(session.play(note(1)), Err(Illegal::Foul(Foul::NoteOnDigit)));
    session.play(Write(1, None)).unwrap();
    assert_eq!(session.play(note(10)), Err(Illegal::Foul(Foul::NotADigit)));
    assert_eq!(session.state().notes, [0, 0b1000_0001, 0, 0]);
    session.play(Write(1, None)).unwrap();
    assert_eq!(session.state().notes, [0; 4]);
    assert_eq!(
        session.puzzle().essential(session.played()),
        [Write(1, Some(7)), Write(1, None)]
    );
    assert_eq!(
        serde_json::from_value::<Vec<Move>>(json!(session.log())).unwrap(),
        session.log()
    );
}

#[test]
fn bad_clues_name_their_cause() {
    let cause = |clues: Value| read(square([clues, json!([]), json!([]), json!([])])).unwrap_err();
    for (clues, words) in [
        (json!([{}]), "exactly one thing"),
        (json!([{"is": "odd", "digit_sum": 3}]), "exactly one thing"),
        (json!([{"digit_sum": 3, "times": 2}]), "exactly one thing"),
        (json!([{"is": "perfect"}]), "perfect"),
        (json!([{"multiple_of": 0}]), "must be 1 to"),
        (json!([{"power_of": 1}]), "must be 2 to"),
        (
            json!([{"sum": [1, 4]}]),
            "names entry 4, but the entries are 0 to 3",
        ),
        (json!(vec![json!({"is": "odd"}); 9]), "at most 8 clues"),
    ] {
        assert!(cause(clues.clone()).contains(words), "{}", cause(clues));
    }
    let mut both = square([(); 4].map(|()| json!([])));
    both["entries"][0]["equation"] = json!("x = 12");
    assert!(read(both).unwrap_err().contains("not both"));
    let long = json!({"cell": [0, 0], "direction": "down", "length": 10, "clues": []});
    assert!(
        read(json!({"size": 10, "entries": [long]}))
            .unwrap_err()
            .contains("1 to 9, not 10")
    );
}

#[test]
fn a_move_is_told_and_a_mistake_is_laid_to_the_entries_through_it() {
    let (board, _) = small();
    let cell = board.entries()[1].slot.cells().last().unwrap();
    let mv = Move::Write(board.grid().index(cell) as u8, Some(5));
    assert!(board.is_variant());
    assert_eq!(english(&board.tell(&mv).unwrap()), "5 in 3 Across, digit 2");
    assert_eq!(board.clues_of(&mv), [1, 3]);
}
