//! A Cage Puzzle on paper.

use super::canvas::{CELL, Canvas, Lettering, corner};
use crate::engine::Mode;
use crate::modes::cages::{Cages, Op};
use crate::web::state::Settings;
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn CagesDrawing(puzzle: Cages, solution: Option<Vec<u8>>) -> impl IntoView {
    let settings = expect_context::<Settings>();
    let (side, [hairlines, walls]) = (usize::from(puzzle.size()) * CELL, puzzle.outlines());
    let contents = |(index, cell)| {
        let (cage, (x, y)) = (puzzle.cage_at(index), corner(cell));
        if cage.op == Op::Given {
            let text = cage.target.to_string();
            return Either::Left(
                view! { <Lettering class="middle bold" x=x + 50 y=y + 70 size=56 text /> },
            );
        }
        let clue = (cage.cells[0] == cell).then(|| {
            let text = settings.with_division_sign(cage.clue());
            view! { <Lettering class="bold" x=x + 8 y=y + 28 size=25 within=86 text /> }
        });
        let digit = solution.as_ref().map(|digits| {
            let text = digits[index].to_string();
            view! { <Lettering class="middle" x=x + 50 y=y + 82 size=54 text /> }
        });
        Either::Right((clue, digit))
    };
    let cells = puzzle
        .grid()
        .cells()
        .enumerate()
        .map(contents)
        .collect_view();

    view! {
        <Canvas mode=Mode::Cages width=side height=side>
            <g transform=format!("scale({CELL})")>
                <path class="thin" stroke-width=".008" d=hairlines />
                <path class="thick" stroke-width=".07" d=walls />
            </g>
            {cells}
        </Canvas>
    }
}
