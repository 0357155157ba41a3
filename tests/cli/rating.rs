//! Cage Puzzle's `rating`, and its chosen operations.

use crate::support::{gridproof, run};
use std::collections::BTreeSet;

fn ratings(boards: &str) -> Vec<u64> {
    let solved = gridproof("solve --json", boards).json();
    solved
        .iter()
        .map(|it| it["rating"].as_u64().unwrap())
        .collect()
}

#[test]
fn each_grade_has_its_own_thousand_and_spreads_its_boards_over_it() {
    for (tier, thousand) in ["easy", "medium", "hard", "expert"].into_iter().zip(1..) {
        let of_size = |size| {
            ratings(
                &gridproof(
                    &format!(
                        "generate cages --difficulty {tier} --size {size} --seed 1 --count 20"
                    ),
                    "",
                )
                .out,
            )
        };
        let (small, large) = (of_size(6), of_size(9));
        assert!(small.iter().chain(&large).all(|it| it / 1000 == thousand));
        assert!(BTreeSet::from_iter(&large).len() >= 12, "{large:?}");
        assert!(small.iter().sum::<u64>() < large.iter().sum());
    }
}

#[test]
#[ignore = "needs Keen"]
fn it_rises_with_keens_five_tiers_on_keens_own_boards() {
    let keen = std::env::var("KEEN").expect("KEEN names the program");
    let medians = ["e", "n", "h", "x", "u"].map(|tier| {
        let mut ratings = ratings(&run(&keen, &format!("--generate 21 6d{tier}#1"), "").out);
        ratings.sort_unstable();
        ratings[10]
    });
    assert!(medians.is_sorted_by(|a, b| a < b), "{medians:?}");
}

#[test]
fn only_the_chosen_operations_are_dealt() {
    for (typed, wanted) in [
        ("+-", "+-"),
        ("-+", "+-"),
        ("x", "*"),
        ("×,÷", "*/"),
        ("+-X/", "*+-/"),
    ] {
        let arguments = format!(
            "generate cages --size 6 --seed 1 --count 9 --format json --operations {typed}"
        );
        let made = gridproof(&arguments, "");
        let boards = made.json();
        let cages = boards.iter().flat_map(|it| it["cages"].as_array().unwrap());
        let used = cages
            .filter(|it| it["cells"][1].is_array())
            .map(|it| it["op"].as_str().unwrap());
        assert_eq!(String::from_iter(BTreeSet::from_iter(used)), wanted);
        assert_eq!(ratings(&made.out).len(), 9);
    }
    for (arguments, cause) in [
        ("cages --operations /", "÷"),
        ("cages --operations +%", "the operations are + - x /"),
        ("chain --operations +", "no operations to choose"),
    ] {
        let refused = gridproof(&format!("generate {arguments}"), "");
        assert!(
            refused.status == 2 && refused.err.contains(cause),
            "{}",
            refused.err
        );
    }
}
