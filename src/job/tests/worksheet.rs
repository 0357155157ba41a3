use super::ask;
use crate::engine::{Difficulty, Mode, Prove, Recipe, Rng, Verdict};
use crate::job::{self, Worksheet};
use crate::modes::cages::{Cages, Grade, Op, SIZES};
use crate::text::english;
use crate::worksheet::{MODES, Source};

fn request(source: Source) -> Worksheet {
    Worksheet {
        source,
        root: "https://example.org/".into(),
    }
}

fn new(mode: Mode, ops: Option<Vec<Op>>, count: u8) -> Worksheet {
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
fn a_board_prints_the_same_from_its_code() {
    for mode in MODES {
        let printed = ask(&new(mode, None, 3)).unwrap();
        let recipe = Recipe {
            difficulty: Difficulty::Hard,
            size: None,
        };
        let (board, proof) = job::generate(mode, recipe, &mut Rng::new(1)).unwrap();
        assert_eq!(
            ask(&request(Source::Code(board.code().into()))).unwrap(),
            printed[..1]
        );
        assert_eq!(
            (&*printed[0].code, &printed[0].proof),
            (board.code(), &proof)
        );
        assert!(
            printed.len() == 3 && printed[0].code != printed[1].code && printed[0].qr.is_some()
        );
    }
}

#[test]
fn refusals_name_their_cause() {
    for (request, cause) in [
        (new(Mode::Cages, None, 61), "1 to 60"),
        (new(Mode::Chain, None, 1), "on paper"),
        (new(Mode::Cages, Some(vec![]), 1), "Choose"),
        (new(Mode::Cages, Some(vec![Op::Divide]), 1), "÷ alone"),
    ] {
        assert!(
            english(&ask(&request).unwrap_err()).contains(cause),
            "{cause}"
        );
    }
}
