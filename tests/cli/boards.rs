//! Generating, solving and converting boards.

use crate::support::{GRIDPROOF, Run, command, gridproof, run};
use serde_json::Value;
use std::io::{BufRead, BufReader};

const KEEN_ID: &str = "4:_a_7a5ba,a5a6d2m3s1m32s2";

fn output(arguments: &str, input: &str) -> String {
    let Run { out, err, status } = gridproof(arguments, input);
    assert_eq!((status, err.as_str()), (0, ""), "{arguments}");
    out
}

fn objects(arguments: &str, input: &str) -> Vec<Value> {
    let run = gridproof(arguments, input);
    assert_eq!(run.status, 0, "{arguments}: {}", run.err);
    run.json()
}

fn verdicts(objects: &[Value]) -> Vec<&str> {
    objects
        .iter()
        .map(|object| object["verdict"].as_str().unwrap())
        .collect()
}

#[test]
fn generated_boards_convert_and_solve_in_every_mode() {
    for mode in ["cages", "match", "crossword", "chain", "circuit"] {
        let codes = output(&format!("generate {mode} --seed 7 --count 3"), "");
        let json = output(
            &format!("generate {mode} --seed 7 --count 3 --format json"),
            "",
        );
        assert!(
            objects("convert --to json", &codes)
                .iter()
                .all(|board| board["mode"] == mode)
        );
        assert_eq!(output("convert --to json", &codes), json);
        assert_eq!(output("convert - --to code", &json), codes);
        assert_eq!(verdicts(&objects("solve --json", &codes)), ["solved"; 3]);
        assert_eq!(output("solve", &codes).matches(": solved\n").count(), 3);
    }
}

#[test]
fn the_default_is_a_random_medium_nine_by_nine() {
    let code = output("generate cages", "");
    assert_ne!(code, output("generate cages", ""));
    let answer = &objects("solve --json", &code)[0];
    assert_eq!(
        (
            answer["solution"].as_array().unwrap().len(),
            &answer["grade"]
        ),
        (81, &"medium".into())
    );
}

#[test]
fn a_keen_id_is_solved_drawn_and_written_back() {
    assert_eq!(output("convert --to keen", KEEN_ID).trim(), KEEN_ID);
    let drawing = output("solve", KEEN_ID);
    assert!(
        drawing.contains("32×") && drawing.contains("Grade: "),
        "{drawing}"
    );
    let utf16: Vec<u8> = format!("\u{feff}{KEEN_ID}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(gridproof("solve", utf16).out, drawing);
}

#[test]
fn a_proof_of_a_flaw_is_a_result_but_an_unreadable_board_fails_the_run() {
    assert_eq!(
        verdicts(&objects("solve --json", "3:f_6,a6a6a6\n3:f_6,a6a6a7\n")),
        ["ambiguous", "impossible"]
    );

    let mixed = [KEEN_ID.as_bytes(), b"\n\xff\xfe junk\n", KEEN_ID.as_bytes()].concat();
    let json = gridproof("solve --json", &mixed);
    assert_eq!(
        (verdicts(&json.json()), json.status),
        (vec!["solved", "invalid", "solved"], 1)
    );
    let plain = gridproof("convert --to code", &mixed);
    assert_eq!((plain.out.lines().count(), plain.status), (2, 1));
    assert!(
        plain.err.starts_with("gridproof: line 2: "),
        "{}",
        plain.err
    );
}

#[test]
fn bad_requests_name_their_cause() {
    for (arguments, status, cause) in [
        ("generate cages --size 10", 2, "3 to 9, not 10"),
        ("generate chess", 2, "cages"),
        ("generate chain --format keen", 2, "only a Cage Puzzle"),
        ("generate cages --daily 2026-02-30", 2, "2026-02-30"),
        ("generate cages --daily 2026-02-03 --seed 1", 2, "--seed"),
        ("solve no-such-file", 1, "no-such-file"),
        ("solve", 1, "no board"),
    ] {
        let run = gridproof(arguments, "");
        assert!(
            run.status == status && run.err.contains(cause) && run.out.is_empty(),
            "{arguments}: {}",
            run.err
        );
    }
    assert!(output("generate --help", "").contains("--daily <YYYY-MM-DD>"));
}

#[test]
fn a_sheet_keeps_its_empty_row() {
    let board = &objects("convert --to json", "A,,B\n,,\n,C,\nA,C,B\n")[0];
    assert_eq!((&board["cols"], &board["rows"]), (&3.into(), &4.into()));
}

#[test]
fn a_complaint_quotes_little_and_nothing_raw() {
    let typed = format!("\u{1b}[2J{}", "a".repeat(50_000));
    for (arguments, input) in [
        ("solve".into(), &*typed),
        (format!("solve {typed}"), ""),
        (format!("solve --{typed}"), ""),
        (format!("generate {typed}"), ""),
        (format!("generate cages --daily {typed}"), ""),
        (typed.clone(), ""),
    ] {
        let Run { err, .. } = gridproof(&arguments, input);
        assert!(
            err.len() < 600 && err.contains(r"\u{1b}[2Ja") && !err.contains('\u{1b}'),
            "{err}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_follows_the_largest_board_and_not_the_input() {
    use std::io::Write;
    for (filler, line, status) in [(b'x', 2, 1), (b',', 2, 0), (b'\n', (40 << 20) + 2, 0)] {
        let mut child = command(GRIDPROOF, "solve").spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(&vec![filler; 40 << 20]).unwrap();
        // All but a pipeful has been read, and the command is waiting for more.
        let report = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = report
            .split("VmHWM:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next();
        assert!(
            peak.unwrap().parse::<u32>().unwrap() < 20 << 10,
            "{peak:?} KiB"
        );

        write!(input, "\n{KEEN_ID}").unwrap();
        drop(input);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        let heading = format!("line {line}: solved");
        assert!(String::from_utf8_lossy(&output.stdout).contains(&heading));
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(GRIDPROOF, "generate cages --size 3 --count 100000000")
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    let output = child.wait_with_output().unwrap();
    assert!(first.unwrap().unwrap().starts_with("GP1K"));
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

fn keen(arguments: &str, input: &str) -> Run {
    run(
        &std::env::var("KEEN").expect("KEEN names the program"),
        arguments,
        input.as_bytes(),
    )
}

#[test]
#[ignore = "needs Keen"]
fn keens_own_puzzles_solve_at_every_size_and_difficulty() {
    for size in 3..=9 {
        for difficulty in ["e", "n", "h", "x", "u"] {
            let ids = keen(&format!("--generate 3 {size}d{difficulty}#1"), "").out;
            assert_eq!(
                verdicts(&objects("solve --json", &ids)),
                ["solved"; 3],
                "{ids}"
            );
            assert_eq!(output("convert --to keen", &ids), ids);
        }
    }
}

#[test]
#[ignore = "needs Keen"]
fn keen_opens_and_solves_our_export() {
    let open = |id: &str| keen(&format!("--generate 1 --test-solve {}", id.trim()), "");
    for size in 3..=9 {
        for difficulty in ["easy", "medium", "hard"] {
            let id = output(
                &format!(
                    "generate cages --size {size} --difficulty {difficulty} --seed 1 --format keen"
                ),
                "",
            );
            let opened = open(&id);
            assert_eq!((opened.status, opened.out), (0, id), "{}", opened.err);
        }
    }
    // Keen refuses a puzzle that has no solution or several, so it did solve those.
    assert!(open("3:f_6,a6a6a7").status != 0 && open("3:f_6,a6a6a6").status != 0);
}

#[test]
fn many_boards_are_answered_in_their_order_with_a_bad_line_in_its_place() {
    let boards = output("generate cages --size 4 --seed 1 --count 600", "");
    let mut lines = Vec::from_iter(boards.lines());
    lines.insert(300, "4:not-a-board");
    let run = gridproof("solve --json", lines.join("\n"));
    let answers = run.json();
    assert_eq!((run.status, answers.len()), (1, 601));
    assert_eq!(answers[300]["verdict"], "invalid");
    for at in [0, 255, 256, 299, 301, 600] {
        assert_eq!(answers[at], objects("solve --json", lines[at])[0], "{at}");
    }
}

#[test]
fn quick_gives_the_days_small_board_and_takes_no_recipe() {
    let released = include_str!("../released/4/quick-sets.txt").lines();
    for (mode, code) in ["cages", "match", "crossword", "chain", "circuit"]
        .iter()
        .zip(released)
    {
        let run = gridproof(&format!("generate {mode} --daily 2027-01-04 --quick"), "");
        assert_eq!(run.out.trim(), code);
    }
    for rest in [
        "",
        " --seed 1",
        " --daily 2027-01-04 --size 4",
        " --daily 2027-01-04 --difficulty easy",
    ] {
        assert_eq!(
            gridproof(&format!("generate cages --quick{rest}"), "").status,
            2,
            "{rest}"
        );
    }
}
