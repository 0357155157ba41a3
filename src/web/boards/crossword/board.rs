//! The grid, zoomed to the part in use.

use super::input::{Input, spoken_digit};
use crate::engine::Cell;
use crate::web::boards::cells::{Cells, Look, those};
use crate::web::prelude::*;
use crate::web::settings::SHOW_ERRORS;

pub fn board(input: Input) -> View {
    let table = input.live.table;
    let puzzle = input.live.peek(|game| game.session.puzzle().clone());
    let (bounds, show_errors) = (puzzle.bounds(), SHOW_ERRORS.memo());
    let place = |Cell { col, row }| {
        let cell = Cell::new(bounds.first.col + col, bounds.first.row + row);
        puzzle.is_open(cell).then(|| table.grid.index(cell))
    };
    Cells {
        table,
        cursor: input.cursor,
        extent: bounds.extent(),
        places: bounds.extent().cells().map(place).collect(),
        look: Callback::new(move |index| look(input, index, show_errors.get())),
        press: Callback::new(move |(_, again)| input.tapped(again)),
    }
    .view()
}

fn look(input: Input, index: usize, show_errors: bool) -> Look {
    let (cell, current) = (input.live.table.grid.cell(index), input.entry.get());
    input.live.with(|game| {
        let (puzzle, digit) = (game.session.puzzle(), game.session.state()[index]);
        let checked = input.coaching.checked.read();
        let flagged = checked
            .as_ref()
            .is_some_and(|(then, _)| then[index] == digit);
        let wrong =
            digit.is_some() && digit != game.proof.solution[index] && (flagged || show_errors);
        let axis = current.slot.axis;
        let along = puzzle.entry_at(cell, axis);
        let across = puzzle.entry_at(cell, axis.other());
        let entry = along.or(across).unwrap_or(current);
        let crossing = along
            .and(across)
            .map(|other| format!(". Crosses {}", other.name()));
        let number = puzzle
            .number_at(cell)
            .map(|number| format!("<small>{number}</small>"));
        let written = digit.map(|digit| format!(r#"<span class="digit">{digit}</span>"#));
        Look {
            class: those(&[(entry == current, " in-entry"), (wrong, " wrong")]),
            selected: input.cursor.0.get() == index,
            label: format!(
                "{}{}. {}{}",
                spoken_digit(entry, cell, digit),
                those(&[(wrong, ", wrong")]),
                entry.spoken_clue(),
                crossing.unwrap_or_default()
            ),
            html: number.unwrap_or_default() + &written.unwrap_or_default(),
        }
    })
}
