//! The Expert tier, hidden operators, crossnumbers and the second campaign on the command line.

#[allow(dead_code, reason = "each test program uses a part")]
use crate::support::{GRIDPROOF, command, gridproof};

const KINDS: [&str; 7] = [
    "cages --size 6",
    "cages --size 6 --hide-operators",
    "match",
    "crossword",
    "crossword --style crossnumber",
    "chain",
    "circuit",
];

#[test]
fn every_expert_board_is_proved_and_explained_with_no_reveal() {
    for kind in KINDS {
        let boards = gridproof(
            &format!("generate {kind} --difficulty expert --seed 7 --count 3"),
            "",
        )
        .out;
        let explained = gridproof("explain --json", &boards);
        assert_eq!(explained.json().len(), 3, "{kind}");
        assert!(explained.json().iter().all(|it| it["verdict"] == "solved"));
        assert!(!explained.out.contains(r#""technique":"reveal""#), "{kind}");
    }
}

#[test]
fn a_seed_gives_the_released_boards_on_any_number_of_cores() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/2/seeds.txt");
    let released = std::fs::read_to_string(path).unwrap();
    for (arguments, boards) in released.split("\n\n").filter_map(|it| it.split_once('\n')) {
        let [alone, together] = ["1", "3"].map(|threads| {
            let mut command = command(GRIDPROOF, arguments);
            let output = command.env("RAYON_NUM_THREADS", threads).output();
            String::from_utf8(output.unwrap().stdout).unwrap()
        });
        assert_eq!(alone, together, "{arguments}");
        // The sample's later boards of this recipe went on from the first one's stream.
        let was_chained = arguments.starts_with("generate cages --size 9 --difficulty hard");
        let are_kept = alone
            .lines()
            .zip(boards.lines())
            .map(|(new, old)| new == old);
        let wanted = (0..boards.lines().count()).map(|at| at == 0 || !was_chained);
        assert!(are_kept.eq(wanted), "{arguments}");
    }
    assert!(released.lines().count() > 40);
    let many = |count| {
        gridproof(
            &format!("generate match --topic tables --seed 1 --count {count}"),
            "",
        )
        .out
    };
    let (all, distinct) = (
        many(600),
        many(600)
            .lines()
            .map(String::from)
            .collect::<std::collections::BTreeSet<_>>(),
    );
    assert!(all.starts_with(&many(300)) && distinct.len() == 600);
}

#[test]
fn solve_gives_a_board_the_grade_of_its_tier() {
    for tier in ["easy", "medium", "hard", "expert"] {
        let board = gridproof(
            &format!("generate cages --size 6 --difficulty {tier} --seed 1"),
            "",
        )
        .out;
        let solved = &gridproof("solve --json", board).json()[0];
        assert_eq!(
            (solved["grade"].as_str(), solved.get("tier")),
            (Some(tier), None)
        );
    }
    let beyond =
        "7:_bb_5a_ba__a_a__a3_ba_a_ba_3ab_bb_a_a__a_cba,a10a19a24a10a20a5a22a12a15a12a25a8a3a11";
    assert!(
        gridproof("solve --json", beyond)
            .out
            .contains(r#""grade":"beyond","rating":5"#)
    );
}

#[test]
fn a_crossnumber_with_two_solutions_is_ambiguous() {
    let board = r#"{"mode":"crossword","size":5,"entries":[{"cell":[0,0],"direction":"across","length":3,"clues":[{"is":"square"},{"digit_sum":16}]}]}"#;
    let solved = &gridproof("solve --json", board).json()[0];
    assert_eq!(solved["verdict"], "ambiguous");
    assert_ne!(solved["solutions"][0], solved["solutions"][1]);
}

#[test]
fn an_option_of_another_mode_is_refused_by_name() {
    for (arguments, words) in [
        ("match --hide-operators", "only Cage Puzzle"),
        ("cages --style crossnumber", "only Number Crossword"),
        (
            "crossword --style crossnumber --topic tables",
            "a crossnumber has none",
        ),
        ("crossword --style crossnumber --size 11", "5 to 9, not 11"),
        ("chain --difficulty expert --size 3", "4 to 8, not 3"),
        (
            "cages --size 4 --hide-operators --format keen",
            "no hidden operators",
        ),
    ] {
        let run = gridproof(&format!("generate {arguments}"), "");
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(words),
            "{}",
            run.err
        );
    }
}

#[test]
fn the_second_campaign_is_asked_for_by_number() {
    let count = |arguments| gridproof(arguments, "").out.lines().count();
    assert_eq!(
        ["levels", "levels --campaign 1", "levels --campaign 2"].map(count),
        [30, 30, 20]
    );
    assert_eq!(gridproof("levels --campaign 3", "").status, 2);
}
