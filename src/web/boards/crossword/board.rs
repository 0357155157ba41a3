//! The grid, zoomed to the part in use.

use super::input::{Input, spoken_digit};
use crate::engine::Cell;
use crate::modes::crossword::{Axis, Crossword};
use crate::progress::Game;
use crate::web::boards::cells::{Cells, Look, looks, those};
use crate::web::prelude::*;
use crate::web::settings::SHOW_ERRORS;

pub fn board(input: Input) -> View {
    let table = input.live.table;
    let puzzle = input.live.peek(|game| game.session.puzzle().clone());
    let bounds = puzzle.bounds();
    let is_crossing = |cell| {
        Axis::ALL
            .iter()
            .all(|&axis| puzzle.entry_at(cell, axis).is_some())
    };
    let crossings: Vec<bool> = table.grid.cells().map(is_crossing).collect();
    let place = |Cell { col, row }| {
        let cell = Cell::new(bounds.first.col + col, bounds.first.row + row);
        puzzle.is_open(cell).then(|| table.grid.index(cell))
    };
    Cells {
        table,
        cursor: input.cursor,
        extent: bounds.extent(),
        places: bounds.extent().cells().map(place).collect(),
        look: looks(
            move || input.live.with(|game| squares(input, game, &crossings)),
            move |index, square| look(&puzzle, index, square),
        ),
        press: Callback::new(move |(_, again)| input.tapped(again)),
    }
    .view()
}

/// All that can change in a cell.
#[derive(PartialEq)]
struct Square {
    digit: Option<u8>,
    wrong: bool,
    selected: bool,
    in_entry: bool,
    /// The way that the player is going, which decides the entry that a crossing is read as part of.
    axis: Axis,
}

fn squares(input: Input, game: &Game<Crossword>, crossings: &[bool]) -> Vec<Square> {
    let (grid, current) = (input.live.table.grid, input.entry.get().slot);
    let (checked, show_errors, cursor) = (
        input.coaching.checked.read(),
        SHOW_ERRORS.get(),
        input.cursor.0.get(),
    );
    let in_entry: Vec<usize> = current.cells().map(|cell| grid.index(cell)).collect();
    let square = |(index, &digit): (usize, &Option<u8>)| {
        let flagged = checked
            .as_ref()
            .is_some_and(|(then, _)| then[index] == digit);
        let solution = game.proof.solution[index];
        Square {
            digit,
            wrong: digit.is_some() && digit != solution && (flagged || show_errors),
            selected: index == cursor,
            in_entry: in_entry.contains(&index),
            axis: if crossings[index] {
                current.axis
            } else {
                Axis::Across
            },
        }
    };
    game.session
        .state()
        .iter()
        .enumerate()
        .map(square)
        .collect()
}

fn look(puzzle: &Crossword, index: usize, square: &Square) -> Look {
    let cell = puzzle.grid().cell(index);
    let (along, across) = (
        puzzle.entry_at(cell, square.axis),
        puzzle.entry_at(cell, square.axis.other()),
    );
    let Some(entry) = along.or(across) else {
        return Look::default();
    };
    let crossing = along
        .and(across)
        .map(|other| format!(". Crosses {}", other.name()));
    let number = puzzle
        .number_at(cell)
        .map(|number| format!("<small>{number}</small>"));
    let written = square
        .digit
        .map(|digit| format!(r#"<span class="digit">{digit}</span>"#));
    Look {
        class: those(&[(square.in_entry, " in-entry"), (square.wrong, " wrong")]),
        selected: square.selected,
        label: format!(
            "{}{}. {}{}",
            spoken_digit(entry, cell, square.digit),
            those(&[(square.wrong, ", wrong")]),
            entry.spoken_clue(),
            crossing.unwrap_or_default()
        ),
        html: number.unwrap_or_default() + &written.unwrap_or_default(),
    }
}
