mod cages;
mod digits;
mod numberlink;
mod parts;
mod solutions;

use super::*;
use crate::engine::{Prove, Rng, Verdict};
use crate::link::Challenge;
use crate::modes::Board;
use crate::modes::cages::Cages;
use gridproof_text::english;
use gridproof_text::msg;

const KEEN: &str = "4:_a_7a5ba,a5a6d2m3s1m32s2";
const SQUARE: &str = "1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1\n";

fn board(text: &str) -> Board {
    read_one(text)
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .board
}

fn cause(text: &str) -> String {
    english(&msg!("clause", sentence = read_one(text).unwrap_err()))
}

fn outline(text: &str) -> Vec<(usize, bool)> {
    read_all(text)
        .iter()
        .map(|entry| (entry.line, entry.link.is_ok()))
        .collect()
}

fn assert_reads_as(expected: &Board, texts: &[String]) {
    for text in texts {
        assert_eq!(&board(text), expected, "{text:?}");
        let links: Vec<_> = read_all(text)
            .into_iter()
            .map(|entry| entry.link.map(|link| link.board))
            .collect();
        assert_eq!(links, [Ok(expected.clone())], "{text:?}");
    }
}

#[test]
fn a_list_passes_over_its_title_but_not_over_a_damaged_first_board() {
    let outline = |above: &str, below: &str| -> Vec<_> {
        let readings = read_list(&format!("{above}\n{below}")).unwrap();
        readings
            .iter()
            .map(|it| (it.line, it.link.is_ok()))
            .collect()
    };
    let (code, two) = (board(KEEN).code().to_owned(), format!("{KEEN}\n{KEEN}"));
    for title in [
        "Week 3",
        "hard_cages_week_3_2027.txt",
        "Kopfrechenübungen für Fortgeschrittene",
        "From https://example.org/d/1BxiMVs0XRA5nFMdKvBdBZjg",
    ] {
        assert_eq!(outline(title, &two), [(2, true), (3, true)], "{title}");
    }
    for damaged in [&code[2..], &code.to_lowercase(), &KEEN[2..]] {
        assert_eq!(outline(damaged, &two), [(1, false), (2, true), (3, true)]);
        assert_eq!(
            outline(&format!("Week 3\n{damaged}"), KEEN),
            [(2, false), (3, true)]
        );
    }
}

#[test]
fn a_keen_id_may_be_in_capitals() {
    assert_reads_as(&board(KEEN), &[KEEN.to_uppercase()]);
}

/// The app and the command line both refuse each text, once, with these words.
fn assert_refused(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert!(cause(text).contains(expected), "{text:?}: {}", cause(text));
        let links: Vec<_> = read_all(text).into_iter().map(|entry| entry.link).collect();
        assert_eq!(links, [read_one(text)], "{text:?}");
    }
}

#[test]
fn one_board_reads_the_same_in_every_dress() {
    let expected = board(KEEN);
    let (code, json) = (expected.code(), expected.to_json().unwrap());
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&json).unwrap())
            .unwrap();
    assert_reads_as(
        &expected,
        &[
            format!("\u{feff}\r\n  {code}  \r\n\r\n"),
            format!("Try “{code}”, it's at 5:pm."),
            format!("Hello!\nPlay (https://example.org/GP1Kx/#{code}).\nBye"),
            format!("https://example.org/play/#{code}&day=2026-12-25!"),
            format!("{}\n{}\n> {}", &code[..9], &code[9..15], &code[15..]),
            format!("{} {} is the code", &code[..9], &code[9..]),
            format!("Here it is:\n```json\n{json}\n```"),
            format!("board = {json} // mine"),
            format!("[\n{pretty}\n]").replace('\n', "\r\n"),
            KEEN.replace("4:", "4dxm:"),
            format!("Keen says \"{KEEN}\"."),
            format!(
                "https://example.org/js/keen.html#{}",
                KEEN.replace(':', "%3A").replace(',', "%2C")
            ),
            format!("{}\n{}", &KEEN[..14], &KEEN[14..]),
        ],
    );
}

#[test]
fn a_wrapped_challenge_link_keeps_its_run() {
    let challenge = Challenge {
        name: Some("A B".into()),
        run: "abcdefgh1".into(),
    };
    let link = Link {
        challenge: Some(challenge),
        ..board(KEEN).into()
    };
    let text = format!("https://example.org/#{link}");
    for at in text.find('#').unwrap()..text.len() {
        assert_eq!(
            read_one(&format!("{}\n{} thanks", &text[..at], &text[at..])).as_ref(),
            Ok(&link),
            "{at}"
        );
    }
}

#[test]
fn a_solved_grid_becomes_a_puzzle_with_that_solution() {
    let expected = board(SQUARE);
    let Verdict::Solved(proof) = expected.puzzle::<Cages>().unwrap().verdict() else {
        panic!()
    };
    assert_eq!(
        proof.solution,
        [1, 2, 3, 4, 2, 1, 4, 3, 3, 4, 1, 2, 4, 3, 2, 1]
    );
    let mut texts = Vec::from(
        [",", "; ", "\t", " | ", "", ".0,"].map(|separator| SQUARE.replace(' ', separator)),
    );
    texts.extend([
        SQUARE.replace([' ', '\n'], ""),
        SQUARE.replace('\n', "\r"),
        SQUARE.replace('\n', "\n\n"),
        format!("Week 12, class 3\n{SQUARE}"),
        format!("My square\n\n{SQUARE},,,\n"),
        format!("Week 3 4\n{SQUARE}"),
        format!("20261\n{SQUARE}"),
        format!("# 1 2 3 4\n{SQUARE}"),
        format!("# 1 2 3\n{SQUARE}"),
        "12|34\n21|43\n--+--\n34|12\n43|21".into(),
    ]);
    assert_reads_as(&expected, &texts);
}

#[test]
fn refusals_name_their_cause() {
    let code = board(KEEN).code().to_owned();
    for (text, expected) in [
        ("1 2 3\n2 2 1\n3 1 2", "row 2 repeats the digit 2"),
        ("1 2 3\n2 3 1\n3 2 1", "column 2 repeats the digit 2"),
        ("1 2 3\n2 3 1\n3 1 12", "row 3, column 3 holds 12"),
        ("1.3\n231\n312", "row 1, column 2 is empty"),
        ("1 2 3\n2 x 1\n3 1 2", "row 2 of the grid holds “x”"),
        ("n/a,2,3\n2,3,1\n3,1,2", "row 1 of the grid holds “n”"),
        ("1,2,3\n#N/A,3,1\n3,1,2", "row 2 of the grid holds “#”"),
        (r#"{"mode":"cages","size":"9"}"#, "expected a whole number"),
        ("1 2 3\n2 3\n3 1 2", "row 2 has 2 digits"),
        ("1 2\n2 1", "3 to 9, not 2"),
        (&"1".repeat(80), "80 digits"),
        (&code[..code.len() - 1], "checksum"),
        ("https://example.org/keen.html#6dn%23123", "game ID"),
        (r#"{"mode":"cages","size":12,"cages":[]}"#, "3 to 9, not 12"),
        (r#"{"mode":"chess"}"#, "chess"),
        (r#"{"size":4}"#, "mode"),
        (r#"{"mode":"cages","#, "closing brace"),
        (r#"{"mode":"cages",,}"#, "line 1 column 17"),
        ("hello there", "“hello there” is not a board"),
        ("# mine\nhello", "“hello” is not a board"),
        (" \n", "nothing to open"),
        (&format!("{code}\n{SQUARE}"), "2 boards"),
        (&"x".repeat(MAX_BOARD_BYTES + 1), "64 KiB"),
    ] {
        assert!(cause(text).contains(expected), "{text:?}: {}", cause(text));
    }
}

#[test]
fn a_fault_in_board_json_names_the_value_or_the_field() {
    let cage = |cage: &str| format!(r#"{{"mode":"cages","size":3,"cages":[{cage}]}}"#);
    assert_refused(&[
        (
            r#"{"mode":"chain","cols":1e999}"#,
            "a whole number, not 1e999",
        ),
        (r#"{"mode":7}"#, "expected cages, match, crossword, chain"),
        (r#"{"mode":7}"#, ", not “7”"),
        (r#"{"mode":"cages","size":3}"#, "“cages” is missing"),
        (
            r#"{"mode":"cages","size":3,"size":4}"#,
            "“size” is given twice",
        ),
        (r#"{"mode":"cages","cages":{}}"#, "a list, not {}"),
        (&cage("true"), "an object, not true"),
        (&cage(r#"{"op":"%"}"#), "not “%”"),
        (&cage(r#"{"target":-1}"#), "from 0 up, not -1"),
        (&cage(r#"{"cells":[[1]]}"#), "[1] has the wrong length"),
        (
            &cage(r#"{"cells":[[1,2,3]]}"#),
            "[1,2,3] has the wrong length",
        ),
    ]);
}

#[test]
fn a_refusal_quotes_little_and_nothing_raw() {
    let long = "a".repeat(50_000);
    for text in [
        format!(r#"{{"mode":"\u001b[2J{long}"}}"#),
        format!(r#"{{"mode":"cages","size":"\u001b{long}"}}"#),
        format!("\u{1b}[2J{long}"),
        format!("{}\n\u{1b}{long}\n6+ 5,8,9", &cages::LIST[..20]),
    ] {
        let said = cause(&text);
        assert!(
            said.len() < 400 && said.contains('…') && said.contains("1b"),
            "{said}"
        );
        assert!(!said.contains(char::is_control));
    }
}

#[test]
fn a_bad_board_among_many_names_its_line_and_spoils_no_other() {
    let board = board(KEEN);
    let (code, json) = (board.code(), board.to_json().unwrap());
    let text = format!(
        "# mine\n{code}\nnonsense\n{KEEN}\n{}\n{json}\n{SQUARE}\n{SQUARE}{}\n",
        &json[..40],
        &code[..12]
    );
    let expected = [
        (2, true),
        (3, false),
        (4, true),
        (5, false),
        (6, true),
        (7, true),
        (12, true),
        (16, false),
    ];
    assert_eq!(outline(&text), expected);
    assert_eq!(
        outline(&format!("{}\n{code}", "x".repeat(MAX_BOARD_BYTES + 1))),
        [(1, false), (2, true)]
    );
}

#[test]
fn a_line_of_many_boards_is_read_once() {
    let json = board(KEEN).to_json().unwrap();
    let array = format!("[{json},{json}] and so on\n{json}");
    assert_eq!(outline(&array), [(1, true), (1, true), (2, true)]);

    // Reading this line again for each object would take hours.
    const OBJECTS: usize = 500_000;
    let line = "{}".repeat(OBJECTS) + &" ".repeat(OBJECTS);
    let mut pieces = 0;
    split::Splitter::default().split(&line, 0, |_| pieces += 1);
    assert_eq!(pieces, OBJECTS);
}

#[test]
fn mangled_text_never_panics() {
    let board = board(KEEN);
    let samples = [
        KEEN,
        SQUARE,
        board.code(),
        &board.to_json().unwrap(),
        "R.G\n...\nR.G",
        "Title,,\nA,,B\n,,\n,C,\nA,C,B",
        "3 3\nA B\n   \nA B",
        "3 3 1\n(0, 0) (2, 2)",
        "https://puzz.link/p?numlin/3/3/1g2i1g2",
        cages::LIST,
        cages::MAP,
    ];
    let inserts: Vec<char> = "é{}\"\\\n #&=%:,.0919GP_".chars().collect();
    let (mut rng, mut refused) = (Rng::new(3), 0);
    for _ in 0..4000 {
        let mut text: Vec<char> = rng.pick(&samples).unwrap().chars().collect();
        for _ in 0..=rng.below(4) {
            let at = rng.below(text.len());
            text.splice(at..at + rng.below(2), rng.pick(&inserts));
        }
        let text = String::from_iter(text);
        let all = read_all(&text);
        assert!(
            read_one(&text).is_err() || all.iter().any(|entry| entry.link.is_ok()),
            "{text:?}"
        );
        refused += usize::from(all.iter().all(|entry| entry.link.is_err()));
    }
    assert!(refused > 2000);
}

#[test]
fn reading_stops_after_too_many_faults_and_says_so() {
    let entries = read_all(&format!("{KEEN}\n{}", "{}\n".repeat(3 * MAX_FAULTS)));
    assert!(entries[0].link.is_ok());
    assert_eq!(entries.len(), MAX_FAULTS + 2);
    let last = english(entries[MAX_FAULTS + 1].link.as_ref().unwrap_err());
    assert!(last.contains(&MAX_FAULTS.to_string()), "{last}");
}
