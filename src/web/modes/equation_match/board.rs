//! The grid of tiles.

use super::cell::{Cell, Filling, Highlight};
use super::state::MatchState;
use super::tile::Verdict;
use crate::web::ui::{CellGrid, prevent_fling, split};
use gridproof_puzzles::engine::{Direction, Mode, Puzzle};
use gridproof_puzzles::modes::equation_match::EquationMatch;
use gridproof_store::progress::Game;
use leptos::prelude::*;

#[component]
pub fn Board(state: MatchState) -> impl IntoView {
    let (game, grid) = (state.game, state.game.play.grid);
    let fillings = split(move || game.with(|game| fillings(state, game)));
    let highlights = split(move || highlights(state));
    let is_hinting = Memo::new(move |_| state.coaching.hints.is_shown());

    let zoom = state.zoom;
    let least = move || match zoom.is_whole.get() || game.play.is_over() {
        true => None,
        false => Some(format!("{}px", zoom.setting.get().least_side())),
    };

    view! {
        <div
            class="board match"
            data-board="match"
            data-hinting=is_hinting
            style=("--cols", grid.cols.to_string())
            style=("--rows", grid.rows.to_string())
            on:touchmove=move |event| {
                if !untrack(|| zoom.pans()) || state.drag.is_held() {
                    prevent_fling(event);
                }
            }
        >
            <div
                class="window"
                class:pans=move || zoom.pans()
                node_ref=zoom.window
                style:--least=least
                on:scroll=move |_| zoom.note_panning()
            >
                <CellGrid
                    mode=Mode::Match
                    extent=grid
                    is_numbered=true
                    cursor=state.cursor
                    on_press=Callback::new(move |(index, _)| state.pick(index))
                    let:index
                    {..}
                    class="cells"
                >
                    <Cell state index filling=fillings[index] highlight=highlights[index] />
                </CellGrid>
            </div>
            <span class=move || zoom.shades()></span>
        </div>
    }
}

fn fillings(state: MatchState, game: &Game<EquationMatch>) -> Vec<Filling> {
    let (board, table) = (game.session.puzzle(), game.session.state());
    let order = &table.order;
    let (grid, checked) = (board.grid(), state.coaching.checked.read());
    // The latest Check holds for a seam for as long as both its tiles stay put.
    let verdict = |index: usize, side| {
        let ((then, wrong), cell) = (checked.as_ref()?, grid.cell(index));
        let (other, seam) = (grid.index(grid.step(cell, side)?), board.seam(cell, side)?);
        let stands = then.order[index] == order[index] && then.order[other] == order[other];
        stands.then(|| match wrong.contains(&seam) {
            true => Verdict::Wrong,
            false => Verdict::Correct,
        })
    };
    let filling = |index: usize| Filling {
        dealt: order[index],
        is_pinned: table.is_pinned(order[index]),
        jots: Direction::ALL.map(|side| table.jot(order[index], side)),
        verdicts: Direction::ALL.map(|side| verdict(index, side)),
    };
    (0..order.len()).map(filling).collect()
}

fn highlights(state: MatchState) -> Vec<Highlight> {
    let (picked, marks) = (state.picked.get(), state.coaching.hints.marks());
    let (carry, slide) = (state.drag.carry.get(), state.slide.get());
    let draft = state.draft.get();
    let highlight = |index: usize| Highlight {
        picked: picked == Some(index),
        jotting: draft.and_then(|it| (it.tile == state.dealt_at(index)).then_some(it.side)),
        carried: carry.is_some_and(|carry| carry.from == index),
        landing: carry.is_some_and(|carry| carry.over == Some(index)),
        came_from: slide.and_then(|(a, b)| {
            let ways = [(a, b), (b, a)].map(|(from, to)| (usize::from(from), usize::from(to)));
            ways.into_iter()
                .find_map(|(from, to)| (to == index).then_some(from))
        }),
        hint: marks
            .iter()
            .find(|mark| mark.cell == index)
            .map(|mark| mark.role),
    };
    (0..state.game.play.grid.area()).map(highlight).collect()
}
