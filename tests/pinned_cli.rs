//! What the command line printed in each release, it prints in this one.

mod support;

use support::gridproof;

#[test]
fn each_seed_and_date_gives_the_same_first_board() {
    let transcript = include_str!("released/1/cli/generate.txt");
    let runs: Vec<_> = transcript.split("$ ").skip(1).collect();
    assert_eq!(runs.len(), 29);
    for run in runs {
        let (arguments, boards) = run.split_once('\n').unwrap();
        let run = gridproof(arguments, "");
        assert_eq!((run.status, &*run.err), (0, ""));
        assert_eq!(run.out.lines().next(), boards.lines().next());
        assert_eq!(run.out.lines().count(), boards.lines().count());
    }
}

#[test]
fn explanations_keep_their_steps_and_words() {
    let boards = include_str!("released/1/cli/explain-boards.txt");
    let pinned = include_str!("released/1/cli/explain.jsonl");
    let run = gridproof("explain --json", boards);
    assert_eq!(run.json().len(), pinned.lines().count());
    for (printed, pinned) in run.out.lines().zip(pinned.lines()) {
        assert_eq!(printed, pinned);
    }
}
