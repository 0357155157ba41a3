//! The grid: cells in the DOM, under one drawing of the lines and cage walls.

use super::input::{Input, clue};
use crate::engine::{Cell, Mode};
use crate::modes::cages::{Cage, Cages, Digits, Entries, Op};
use crate::progress::Game;
use crate::web::boards::cells::{self, Look, every_place, those};
use crate::web::components::{counted, markup};
use crate::web::prelude::*;
use crate::web::settings::{SAME_NUMBERS, SHOW_ERRORS, SLASH_DIVIDES};

/// All that can change in a cell.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    digit: u8,
    notes: Digits,
    /// While a hint shows its own candidates as the notes: those of them that it rules out.
    struck: Option<Digits>,
    repeated: bool,
    cage_missed: bool,
    wrong: bool,
    /// The selected cell's digit, if this cell has it too.
    same: Option<u8>,
    selected: bool,
    in_line: bool,
    slash_divides: bool,
}

pub fn board(input: Input) -> View {
    let (grid, cursor) = (input.live.table.grid, input.cursor);

    let look = cells::looks(
        move || input.live.with(|game| entries(input, game)),
        move |index, &entry| {
            input
                .live
                .peek(|game| look(game.session.puzzle(), index, entry))
        },
    );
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

fn entries(input: Input, game: &Game<Cages>) -> Vec<Entry> {
    let (board, Entries { digits, notes }) = (game.session.puzzle(), game.session.state());
    let (grid, selected) = (board.grid(), input.cursor.0.get());
    let (cursor, checked, marks) = (
        grid.cell(selected),
        input.coaching.checked.read(),
        input.coaching.hints.marks(),
    );
    let (show_errors, slash_divides) = (SHOW_ERRORS.get(), SLASH_DIVIDES.get());
    let same_digit = (digits[selected] > 0 && SAME_NUMBERS.get()).then_some(digits[selected]);
    let entry = |index: usize| {
        let (digit, place) = (digits[index], grid.cell(index));
        let flagged = checked
            .as_ref()
            .is_some_and(|(then, _)| then.digits[index] == digit);
        let hinted = marks
            .iter()
            .find(|mark| mark.cell == index && mark.candidates != 0);
        let notes = hinted.map_or(notes[index], |mark| Digits::from(mark.candidates));
        Entry {
            digit,
            notes,
            struck: hinted.map(|mark| Digits::from(mark.struck)),
            repeated: board.is_repeat(digits, index),
            cage_missed: board.is_missed(digits, board.cage_at(index)),
            wrong: digit != 0 && digit != game.proof.solution[index] && (flagged || show_errors),
            same: same_digit.filter(|&same| same == digit || notes.contains(same)),
            selected: index == selected,
            in_line: (place.row == cursor.row) != (place.col == cursor.col),
            slash_divides,
        }
    };
    (0..grid.area()).map(entry).collect()
}

fn look(puzzle: &Cages, index: usize, entry: Entry) -> Look {
    let (place, cage) = (puzzle.grid().cell(index), puzzle.cage_at(index));
    let given = cage.op == Op::Given;
    let mut html = String::new();
    if !given && cage.cells[0] == place {
        let clue = clue(cage, entry.slash_divides);
        html = clue_markup(&clue);
    }
    if entry.digit > 0 {
        html += &format!(r#"<span class="digit">{}</span>"#, entry.digit);
    } else if !entry.notes.is_empty() {
        html += &notes(entry, puzzle.size());
    }
    Look {
        class: those(&[
            (entry.selected, " selected"),
            (entry.in_line, " in-line"),
            (given, " given"),
            (entry.repeated, " repeated"),
            (entry.cage_missed, " missed"),
            (entry.wrong, " wrong"),
            (entry.same == Some(entry.digit), " same"),
        ]),
        selected: entry.selected,
        label: spoken(place, entry, &spoken_cage(cage)),
        html,
    }
}

pub fn clue_markup(clue: &str) -> String {
    let length = clue.chars().count().min(9);
    format!(r#"<span class="clue" data-length="{length}">{clue}</span>"#)
}

/// Two lines of text, with a figure space for each missing note. An element for each note would
/// make Fill notes lay out some 800 of them.
fn notes(entry: Entry, size: u8) -> String {
    let mut html = r#"<span class="notes">"#.to_owned();
    for digit in 1..=size {
        match entry.notes.contains(digit) {
            false => html.push('\u{2007}'),
            _ if entry.struck.is_some_and(|struck| struck.contains(digit)) => {
                html += &format!("<s>{digit}</s>")
            }
            _ if entry.same == Some(digit) => html += &format!("<b>{digit}</b>"),
            true => html.push(char::from(b'0' + digit)),
        }
        if digit == pad_columns(size) {
            html += "<br>";
        }
    }
    html + "</span>"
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
    let mut words = lead.to_owned();
    for digit in digits.iter() {
        words.push(' ');
        words.push(char::from(b'0' + digit));
    }
    words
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
