//! One cell, with whichever tile is on it.

use super::state::MatchState;
use super::tile::{Verdict, drawing};
use crate::web::locale::t;
use crate::web::ui::{GridCell, Keyed, classes};
use gridproof_puzzles::engine::equation::{signed, typeset::spoken};
use gridproof_puzzles::engine::hint::Role;
use gridproof_puzzles::engine::{Direction, letter};
use gridproof_text::{Arg, msg};
use leptos::prelude::*;

/// What a cell holds, which a screen reader is told.
#[derive(Clone, Copy, PartialEq)]
pub struct Filling {
    /// The tile's index in the deal.
    pub dealt: u8,
    pub is_pinned: bool,
    /// These two go clockwise from the top.
    pub jots: [Option<i64>; 4],
    pub verdicts: [Option<Verdict>; 4],
}

/// How a pick, a drag, the latest swap and a hint pick it out.
#[derive(Clone, Copy, PartialEq)]
pub struct Highlight {
    pub picked: bool,
    /// The side whose answer is being typed.
    pub jotting: Option<Direction>,
    pub carried: bool,
    /// Another tile is being carried over it.
    pub landing: bool,
    /// The cell that the latest swap took its tile from.
    pub came_from: Option<usize>,
    pub hint: Option<Role>,
}

#[component]
pub fn Cell(
    state: MatchState,
    index: usize,
    filling: ReadSignal<Filling>,
    highlight: ReadSignal<Highlight>,
) -> impl IntoView {
    let (locale, place) = (state.game.play.locale, state.game.play.grid.cell(index));
    let dealt = Memo::new(move |_| filling.get().dealt);
    // A Check relabels every cell, and need not word their equations again.
    let spoken_edges = Memo::new(move |_| {
        let tile = state.tile(dealt.get());
        Direction::ALL.map(|side| locale.say(&tile.edge(side).spoken()))
    });

    let label = move || {
        let (filling, edges) = (filling.get(), spoken_edges.read());
        let [top, right, bottom, left] = std::array::from_fn(|side| {
            let verdict = filling.verdicts[side].map_or("unchecked", Verdict::id);
            let mut edge = Arg::Text(edges[side].clone());
            if let Some(jot) = filling.jots[side] {
                edge = msg!("match-cell-jot", edge, answer = spoken(&signed(jot))).into();
            }
            msg!("match-cell-edge", edge, verdict)
        });
        let (letter, pinned) = (letter(filling.dealt.into()), filling.is_pinned);
        t!(
            locale,
            "match-cell",
            place,
            letter,
            pinned,
            top,
            right,
            bottom,
            left
        )
    };
    let class = move || {
        let highlight = highlight.get();
        classes(&[
            ("pinned", filling.get().is_pinned),
            ("carried", highlight.carried),
            ("landing", highlight.landing),
            ("slid", highlight.came_from.is_some()),
        ])
    };
    // Set on the board, it would be inherited, and every tile would be styled again.
    let offset = move || match highlight.get() {
        Highlight { carried: true, .. } => {
            let [x, y] = state.drag.offset.get();
            Some(format!("{x}px {y}px"))
        }
        Highlight { came_from, .. } => came_from.map(|from| {
            let from = state.game.play.grid.cell(from);
            let percent = |from: u8, to: u8| 100 * (i32::from(from) - i32::from(to));
            let (x, y) = (percent(from.col, place.col), percent(from.row, place.row));
            format!("{x}% {y}%")
        }),
    };
    let face = move |_: u8| {
        let svg = move || drawing(state, filling.get());
        view! { <svg viewBox="0 0 100 100" aria-hidden="true" inner_html=svg></svg> }
    };

    view! {
        <GridCell
            cursor=state.cursor
            index
            class
            label
            selected=move || highlight.get().picked
            hint=move || highlight.get().hint.map(Role::id)
            style:--offset=offset
            attr:data-jotting=move || highlight.get().jotting.map(|side| side as usize)
        >
            // A new element for each tile, so that it slides even when Undo repeats the last swap.
            <Keyed value=dealt children=face />
        </GridCell>
    }
}
