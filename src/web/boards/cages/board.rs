//! The grid: cells in the DOM, under one drawing of the lines and cage walls.

use super::input::{Input, clue};
use crate::engine::{Cell, Mode};
use crate::modes::cages::{Cage, Cages, Digits, Op};
use crate::progress::Game;
use crate::web::boards::cells::{self, Look, every_place, those};
use crate::web::components::{counted, markup};
use crate::web::prelude::*;
use crate::web::settings::{SAME_NUMBERS, SHOW_ERRORS};

/// What a cell holds, and what is amiss with it.
#[derive(Clone, Copy)]
struct Entry {
    digit: u8,
    notes: Digits,
    /// While a hint shows its own candidates as the notes: those of them that it rules out.
    struck: Option<Digits>,
    repeated: bool,
    cage_missed: bool,
    wrong: bool,
}

pub fn board(input: Input) -> View {
    let (grid, cursor) = (input.live.table.grid, input.cursor);
    let show_errors = SHOW_ERRORS.memo();
    let same_digit = Memo::of(move || {
        let digit = input
            .live
            .with(|game| game.session.state().digits[cursor.0.get()]);
        (digit > 0 && SAME_NUMBERS.get()).then_some(digit)
    });
    let look = Callback::new(move |index| look(input, index, show_errors.get(), same_digit.get()));
    let cells = cells::grid(Mode::Cages, grid, &every_place(grid), cursor, look)
        .on("pointerdown", move |event| cursor.follow(&event));
    let walls = input.live.peek(|game| walls(game.session.puzzle()));
    tag("div", "board cages")
        .class_if("pencilling", move || input.pencil.get())
        .attr("data-board", "cages")
        .style("--size", move || grid.cols.to_string())
        .style("--note-columns", move || pad_columns(grid.cols).to_string())
        .children([cells.view(), markup("walls", &walls)])
}

/// Notes stand where their keys do on the pad: in two rows, with Erase after the last digit.
pub fn pad_columns(size: u8) -> u8 {
    size / 2 + 1
}

fn entry(input: Input, game: &Game<Cages>, index: usize, show_errors: bool) -> Entry {
    let (board, entries) = (game.session.puzzle(), game.session.state());
    let digit = entries.digits[index];
    let checked = input.coaching.checked.read();
    let flagged = checked
        .as_ref()
        .is_some_and(|(then, _)| then.digits[index] == digit);
    let hinted = input
        .coaching
        .hints
        .mark(index)
        .filter(|mark| mark.candidates != 0);
    Entry {
        digit,
        notes: hinted.map_or(entries.notes[index], |mark| Digits::from(mark.candidates)),
        struck: hinted.map(|mark| Digits::from(mark.struck)),
        repeated: board.is_repeat(&entries.digits, index),
        cage_missed: board.is_missed(&entries.digits, board.cage_at(index)),
        wrong: digit != 0 && digit != game.proof.solution[index] && (flagged || show_errors),
    }
}

fn look(input: Input, index: usize, show_errors: bool, same_digit: Option<u8>) -> Look {
    let grid = input.live.table.grid;
    let (place, cursor) = (grid.cell(index), grid.cell(input.cursor.index()));
    input.live.with(|game| {
        let (entry, cage) = (
            entry(input, game, index, show_errors),
            game.session.puzzle().cage_at(index),
        );
        let (given, selected) = (cage.op == Op::Given, place == cursor);
        let clue_cage = (!given && cage.cells[0] == place).then_some(cage);
        Look {
            class: those(&[
                (selected, " selected"),
                (
                    !selected && (cursor.row == place.row || cursor.col == place.col),
                    " in-line",
                ),
                (given, " given"),
                (entry.repeated, " repeated"),
                (entry.cage_missed, " missed"),
                (entry.wrong, " wrong"),
                (same_digit == Some(entry.digit), " same"),
            ]),
            selected,
            label: spoken(place, entry, &spoken_cage(cage)),
            html: contents(clue_cage, entry, grid.cols, same_digit),
        }
    })
}

fn contents(clue_cage: Option<&Cage>, entry: Entry, size: u8, same_digit: Option<u8>) -> String {
    let mut html = clue_cage.map(clue).map_or_else(String::new, |clue| {
        format!(
            r#"<span class="clue" data-length="{}">{clue}</span>"#,
            clue.chars().count().min(9)
        )
    });
    if entry.digit > 0 {
        html += &format!(r#"<span class="digit">{}</span>"#, entry.digit);
    } else if !entry.notes.is_empty() {
        let note = |digit| match (entry.notes.contains(digit), same_digit == Some(digit)) {
            (false, _) => "<i></i>".to_owned(),
            _ if entry.struck.is_some_and(|struck| struck.contains(digit)) => {
                format!("<s>{digit}</s>")
            }
            (true, false) => format!("<i>{digit}</i>"),
            (true, true) => format!("<b>{digit}</b>"),
        };
        html += &format!(
            r#"<span class="notes">{}</span>"#,
            (1..=size).map(note).collect::<String>()
        );
    }
    html
}

fn spoken(place: Cell, entry: Entry, cage: &str) -> String {
    let faults = those(&[
        (entry.repeated, ", repeated in its row or column"),
        (entry.wrong, ", wrong"),
    ]);
    let missed = if entry.cage_missed { ", not met" } else { "" };
    let contents = match entry.struck {
        None => spoken_contents(entry.digit, entry.notes),
        Some(Digits::NONE) => spoken_digits("empty, hint candidates", entry.notes),
        Some(struck) => {
            spoken_digits("empty, hint candidates", entry.notes - struck)
                + &spoken_digits(", ruled out", struck)
        }
    };
    format!("{}: {contents}{faults}. {cage}{missed}", place.spoken())
}

fn spoken_digits(lead: &str, digits: Digits) -> String {
    digits
        .iter()
        .fold(lead.into(), |words, digit| format!("{words} {digit}"))
}

pub fn spoken_contents(digit: u8, notes: Digits) -> String {
    match digit {
        0 if notes.is_empty() => "empty".into(),
        0 => spoken_digits("empty, notes", notes),
        digit => digit.to_string(),
    }
}

fn spoken_cage(cage: &Cage) -> String {
    let operation = match cage.op {
        Op::Given => return "Given".into(),
        Op::Add => "sum",
        Op::Subtract => "difference",
        Op::Multiply => "product",
        Op::Divide => "quotient",
    };
    format!(
        "Cage of {} from {}, {operation} {}",
        counted(cage.cells.len(), "cell"),
        cage.cells[0].spoken(),
        cage.target
    )
}

/// The hairlines and the cage walls, as an `<svg>` with one unit to a cell.
fn walls(puzzle: &Cages) -> String {
    let (size, [hairlines, walls]) = (puzzle.size(), puzzle.outlines());
    format!(
        r#"<svg viewBox="0 0 {size} {size}" aria-hidden="true"><path class="hairline" d="{hairlines}"/><path class="wall" d="{walls}"/></svg>"#
    )
}
