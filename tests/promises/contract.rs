//! What every mode owes the rest of the game, checked the same way for each.

use gridproof_puzzles::engine::Winnable;
use gridproof_puzzles::engine::hint::Advice;
use gridproof_puzzles::engine::paper::{Print, Side};
use gridproof_puzzles::engine::picture::{Look, Paper};
use gridproof_puzzles::engine::{Difficulty, Mode, Recipe, Rng, Session, Status, Verdict, code};
use gridproof_puzzles::modes::{AnyProof, Board, Registered, with_mode};
use gridproof_puzzles::paste;
use gridproof_store::progress::restore_any;
use gridproof_store::progress::saved_games::IfEnded;
use gridproof_store::progress::{Game, GameStats, MemoryStore, Origin, Store, saved_games};
use gridproof_text::Text;
use gridproof_text::english;
use gridproof_worker::{AskHint, ask};
use std::collections::BTreeSet;

fn keeps_the_contract<P: Registered + Winnable>(difficulty: Difficulty, seed: u64) {
    let deal = || P::generate(Recipe::usual(difficulty), &mut Rng::new(seed)).unwrap();
    let (puzzle, proof) = deal();
    assert_eq!(deal(), (puzzle.clone(), proof.clone()));

    let board = Board::of(&puzzle);
    let text = board.code();
    assert!(text.chars().all(|c| c.is_ascii_alphanumeric()));
    assert_eq!(code::decode::<P>(text).as_ref(), Ok(&puzzle));
    for pasted in [
        text.to_owned(),
        board.to_json().unwrap(),
        format!("https://example.org/#{text}"),
    ] {
        assert_eq!(paste::read_one(&pasted).unwrap().board, board);
    }
    assert!(matches!(puzzle.verdict(), Verdict::Solved(again) if again == proof));

    let any_proof = AnyProof::of::<P>(&proof);
    let job = AskHint {
        code: text.into(),
        proof: any_proof.clone(),
        moves: "[]".into(),
        focus: 0,
    };
    let hint = P::teach(&Session::new(puzzle.clone()), &proof, 0);
    assert_eq!(ask(&job), Ok(hint.map(Advice::of::<P>)));
    is_pictured(&puzzle, &proof);

    let store = MemoryStore::default();
    let stats = GameStats::new(Origin::Generated(difficulty), 1);
    saved_games::begin(
        &store,
        text,
        &any_proof,
        &stats,
        IfEnded::ShowResult,
        restore_any::<P>,
    );
    let key = saved_games::find(&store, text).unwrap().key;
    let mut game: Game<P> = saved_games::restore(&store.get(&key).unwrap()).unwrap();
    assert_eq!(game.session, Session::new(puzzle.clone()));
    let mut told = 0;
    for mv in puzzle.winning_moves(&proof) {
        assert_eq!(game.ending(), None);
        told += usize::from(puzzle.tell(&mv).is_some());
        game.play(mv).unwrap();
        assert_eq!(saved_games::restore(&game.save(text)).as_ref(), Ok(&game));
    }
    assert!(told > 0 && !puzzle.is_variant());
    assert_eq!(game.session.status(), Status::Won);
    assert!(
        game.ending()
            .is_some_and(|ending| ending.won && ending.mistakes == 0)
    );
}

/// On screen and on paper, the answer is drawn only when it is given.
fn is_pictured<P: Registered>(puzzle: &P, proof: &P::Proof) {
    let text = Text::english();
    let paper = Paper {
        words: text,
        is_right_to_left: false,
        fits_words: true,
    };
    for paper in [None, Some(paper)] {
        let look = Look {
            signs: text.signs(),
            slash_divides: false,
            paper,
        };
        let [board, answer] = [None, Some(proof)].map(|it| puzzle.picture(it, &look));
        assert_ne!(board.svg, answer.svg);
        for svg in [&board.svg, &answer.svg] {
            // The page's policy would refuse a style.
            assert!(svg.starts_with("<svg") && !svg.contains("style=") && !svg.contains("NaN"));
            assert_eq!(svg.matches("<g").count(), svg.matches("</g>").count());
        }
    }
    let sides = [Side::Puzzle, Side::Answer, Side::Brief].map(|side| {
        let (signs, slash_divides, number) = (text.signs(), false, 1);
        puzzle
            .printed(
                proof,
                &Print {
                    side,
                    number,
                    paper,
                    signs,
                    slash_divides,
                },
            )
            .svg
    });
    assert_eq!(BTreeSet::from_iter(&sides).len(), 3);
    let words = [puzzle.task(), puzzle.rules(), Vec::from_iter(puzzle.key())].concat();
    assert!(words.len() >= 2 && words.iter().all(|it| english(it).ends_with('.')));
}

fn has_a_proved_lesson<P: Registered>() {
    let steps = P::lesson();
    assert!((3..=5).contains(&steps.len()));
    let rules = BTreeSet::from_iter(steps.iter().map(|step| english(&step.rule)));
    assert_eq!(rules.len(), steps.len());
    for step in steps {
        let puzzle = step.session.puzzle();
        assert!(matches!(puzzle.verdict(), Verdict::Solved(_)));
        assert!(puzzle.accepts(&step.proof), "{puzzle:?}");
        assert_eq!(step.session.status(), Status::Playing);
    }
}

#[test]
fn every_mode_has_a_proved_lesson() {
    for mode in Mode::ALL {
        with_mode!(mode, P => has_a_proved_lesson::<P>());
    }
}

#[test]
fn every_mode_generates_shares_solves_plays_and_saves() {
    for mode in Mode::ALL {
        for difficulty in Difficulty::ALL {
            for seed in 0..3 {
                with_mode!(mode, P => keeps_the_contract::<P>(difficulty, seed));
            }
        }
    }
}
