use super::*;
use crate::engine::{Difficulty, Verdict};
use crate::job;
use crate::modes::cages::{Grade, SIZES};

fn request(source: Source) -> Request {
    Request {
        source,
        root: "https://example.org/".into(),
        slash_divides: false,
    }
}

fn new(mode: Mode, ops: Option<Vec<Op>>, count: u8) -> Request {
    request(Source::New {
        mode,
        recipe: Recipe {
            difficulty: Difficulty::Hard,
            size: None,
        },
        ops,
        count,
        seed: 1,
    })
}

#[test]
fn a_chosen_set_of_operations_gives_proved_puzzles_with_no_other() {
    use Op::*;
    let mut rng = Rng::new(1);
    for ops in [
        &[Add][..],
        &[Subtract],
        &[Multiply],
        &[Subtract, Divide],
        &[Multiply, Divide],
        &[Add, Subtract, Multiply, Divide],
    ] {
        for (size, difficulty) in SIZES.flat_map(|size| Difficulty::ALL.map(|tier| (size, tier))) {
            let (board, proof) = Cages::generate_with(
                Recipe {
                    difficulty,
                    size: Some(size),
                },
                ops,
                &mut rng,
            )
            .unwrap();
            assert!(
                board
                    .cages()
                    .iter()
                    .all(|cage| cage.op == Given || ops.contains(&cage.op)),
                "{ops:?}"
            );
            assert!(proof.grade <= Grade::from(difficulty));
            assert_eq!(board.verdict(), Verdict::Solved(proof));
        }
    }
}

#[test]
fn a_board_prints_the_same_from_its_code_and_its_puzzle_shows_no_answer() {
    for mode in MODES {
        let printed = run(&new(mode, None, 3)).unwrap();
        let recipe = Recipe {
            difficulty: Difficulty::Hard,
            size: None,
        };
        let (board, _) = job::generate(mode, recipe, &mut Rng::new(1)).unwrap();
        assert_eq!(
            run(&request(Source::Code(board.code().into()))).unwrap(),
            printed[..1]
        );
        assert!(
            printed.len() == 3
                && printed[0].puzzle != printed[1].puzzle
                && !printed[0].qr.is_empty()
        );
        let digits = |svg: &str| svg.matches(r#"class="middle" "#).count();
        assert!(
            mode == Mode::Match
                || (digits(&printed[0].puzzle) == 0 && digits(&printed[0].answer) > 20)
        );
    }
}

#[test]
fn refusals_name_their_cause() {
    for (request, cause) in [
        (new(Mode::Cages, None, 61), "1 to 60"),
        (new(Mode::Chain, None, 1), "on paper"),
        (new(Mode::Cages, Some(vec![]), 1), "choose"),
        (new(Mode::Cages, Some(vec![Op::Divide]), 1), "÷ alone"),
    ] {
        assert!(
            run(&request).unwrap_err().to_string().contains(cause),
            "{cause}"
        );
    }
}
