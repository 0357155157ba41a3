//! The grid: cells in the DOM, under one drawing of the lines and cage walls.

use super::cell::{Cell, Filling, Highlight};
use super::state::CagesState;
use crate::engine::Mode;
use crate::modes::cages::{Cages, Digits, Entries};
use crate::progress::Game;
use crate::web::state::Switch;
use crate::web::ui::{CellGrid, LongPress, split};
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

#[component]
pub fn Board(state: CagesState) -> impl IntoView {
    let (game, cursor, grid) = (state.game, state.cursor, state.game.play.grid);
    let fillings = split(move || game.with(|game| fillings(state, game)));
    let highlights = split(move || game.with(|game| highlights(state, game)));
    let [hairlines, walls] = game.with_untracked(|game| game.session.puzzle().outlines());
    let is_hinting = Memo::new(move |_| state.coaching.hints.is_shown());
    let (hold, is_playing) = (LongPress::new(), move || game.play.running.get_untracked());
    let touch = move |event: PointerEvent| {
        if let Some(cell) = cursor.cell_of(&event) {
            cursor.set(cell);
            if is_playing() {
                hold.begin(&event, move || state.press_cell(true));
            }
        }
    };
    let tap = move |event: MouseEvent| {
        if is_playing() && hold.is_tap(&event) && cursor.cell_of(&event).is_some() {
            state.press_cell(false);
        }
    };

    view! {
        <div
            class="board cages"
            class:pencilling=state.pencil
            data-board="cages"
            data-hinting=is_hinting
            style=("--size", grid.cols.to_string())
            style=("--note-columns", pad_columns(grid.cols).to_string())
            on:pointerdown=touch
            on:pointerup=move |_| hold.end()
            on:pointerleave=move |_| hold.end()
            on:contextmenu=move |event| {
                if untrack(|| state.digit_in_hand()).is_some() {
                    event.prevent_default();
                }
            }
            on:click=tap
        >
            <CellGrid mode=Mode::Cages extent=grid cursor let:index>
                <Cell state index filling=fillings[index] highlight=highlights[index] />
            </CellGrid>
            <div class="walls">
                <svg viewBox=format!("0 0 {0} {0}", grid.cols) aria-hidden="true">
                    <path class="hairline" d=hairlines />
                    <path class="wall" d=walls />
                </svg>
            </div>
        </div>
    }
}

/// Notes stand where their keys do on the pad: in two rows, with Erase after the last digit.
pub fn pad_columns(size: u8) -> u8 {
    size / 2 + 1
}

fn fillings(state: CagesState, game: &Game<Cages>) -> Vec<Filling> {
    let (board, Entries { digits, notes, .. }) = (game.session.puzzle(), game.session.state());
    let (checked, marks) = (state.coaching.checked.read(), state.coaching.hints.marks());
    let is_on = |switch| state.game.play.settings.is_on(switch);
    let (show_errors, show_repeats) = (is_on(Switch::ShowErrors), is_on(Switch::ShowRepeats));
    // Beside a hint's candidates, the player's own notes would pass for more of them.
    let is_hinting = state.coaching.hints.is_shown();
    let own_notes = |index: usize| {
        if is_hinting {
            Digits::NONE
        } else {
            notes[index]
        }
    };
    let filling = |(index, &digit): (usize, &u8)| {
        let flagged = checked
            .as_ref()
            .is_some_and(|(then, _)| then.digits[index] == digit);
        let hinted = marks
            .iter()
            .find(|mark| mark.cell == index && mark.candidates != 0);
        Filling {
            digit,
            cage_digits: std::array::from_fn(|nth| {
                let cell = board.cage_at(index).cells.get(nth);
                cell.map_or(0, |&cell| digits[board.grid().index(cell)])
            }),
            notes: hinted.map_or(own_notes(index), |mark| Digits::from(mark.candidates)),
            struck: hinted.map(|mark| Digits::from(mark.struck)),
            repeated: show_repeats && board.is_repeat(digits, index),
            cage_missed: show_repeats && board.is_missed(digits, board.cage_at(index)),
            wrong: digit != 0 && digit != game.proof.solution[index] && (flagged || show_errors),
        }
    };
    digits.iter().enumerate().map(filling).collect()
}

fn highlights(state: CagesState, game: &Game<Cages>) -> Vec<Highlight> {
    let (play, Entries { digits, notes, .. }) = (state.game.play, game.session.state());
    let (selected, marks) = (state.cursor.get(), state.coaching.hints.marks());
    let same = Some(state.digit_in_hand().unwrap_or(digits[selected]))
        .filter(|&digit| digit > 0 && play.settings.is_on(Switch::SameNumbers));
    let highlight = |index: usize| {
        let (place, cursor) = (play.grid.cell(index), play.grid.cell(selected));
        Highlight {
            selected: index == selected,
            in_line: (place.row == cursor.row) != (place.col == cursor.col),
            same: same.filter(|&same| same == digits[index] || notes[index].contains(same)),
            hint: marks
                .iter()
                .find(|mark| mark.cell == index)
                .map(|mark| mark.role),
        }
    };
    (0..digits.len()).map(highlight).collect()
}
