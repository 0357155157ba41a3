//! The grid: cells in the DOM, under one drawing of the lines and cage walls.

use super::input::{Input, clue};
use crate::engine::Cell;
use crate::modes::cages::{Cage, Cages, Digits, Op};
use crate::web::components::{counted, markup};
use crate::web::settings::{SAME_NUMBERS, SHOW_ERRORS};
use leptos::prelude::*;

/// What one cell shows. A cell is redrawn only when its own changes.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    digit: u8,
    notes: Digits,
    /// While a hint shows its own candidates as the notes: those of them that it rules out.
    struck: Option<Digits>,
    repeated: bool,
    cage_missed: bool,
    wrong: bool,
}

pub fn board(input: Input) -> AnyView {
    let puzzle = input.live.peek(|game| game.session.puzzle().clone());
    let size = usize::from(puzzle.size());
    let show_errors = SHOW_ERRORS.memo();
    let same_digit = Memo::new(move |_| {
        let digit = input
            .live
            .with(|game| game.session.state().digits[input.selected.get()]);
        (digit > 0 && SAME_NUMBERS.get()).then_some(digit)
    });
    let row = |row: usize| {
        let cells = (row * size..(row + 1) * size)
            .map(|index| cell(input, &puzzle, index, show_errors, same_digit));
        view! { <div role="row">{cells.collect_view()}</div> }
    };
    view! {
        <div
            class="board cages"
            class:pencilling=input.pencil
            data-board="cages"
            style=("--size", size.to_string())
            style=("--note-columns", pad_columns(puzzle.size()).to_string())
        >
            <div role="grid" aria-label=format!("Cage Puzzle, {size} by {size}")>{(0..size).map(row).collect_view()}</div>
            {markup("walls", walls(&puzzle))}
        </div>
    }
    .into_any()
}

/// Notes stand where their keys do on the pad: in two rows, with Erase after the last digit.
pub fn pad_columns(size: u8) -> u8 {
    size / 2 + 1
}

fn cell(
    input: Input,
    puzzle: &Cages,
    index: usize,
    show_errors: Memo<bool>,
    same_digit: Memo<Option<u8>>,
) -> AnyView {
    let (grid, cage) = (puzzle.grid(), puzzle.cage_at(index).clone());
    let (place, given) = (grid.cell(index), cage.op == Op::Given);
    let look = Memo::new(move |_| {
        input.live.with(|game| {
            let (board, entries) = (game.session.puzzle(), game.session.state());
            let digit = entries.digits[index];
            let flagged = input
                .coaching
                .checked
                .read()
                .as_ref()
                .is_some_and(|(then, _)| then.digits[index] == digit);
            let hinted = input
                .coaching
                .hints
                .mark(index)
                .filter(|mark| mark.candidates != 0);
            Look {
                digit,
                notes: hinted.map_or(entries.notes[index], |mark| Digits::from(mark.candidates)),
                struck: hinted.map(|mark| Digits::from(mark.struck)),
                repeated: board.is_repeat(&entries.digits, index),
                cage_missed: board.is_missed(&entries.digits, board.cage_at(index)),
                wrong: digit != 0
                    && digit != game.proof.solution[index]
                    && (flagged || show_errors.get()),
            }
        })
    });
    let nearness = Memo::new(move |_| match grid.cell(input.selected.get()) {
        selected if selected == place => " selected",
        selected if selected.row == place.row || selected.col == place.col => " in-line",
        _ => "",
    });
    let class = move || {
        let Look {
            digit,
            repeated,
            cage_missed,
            wrong,
            ..
        } = look.get();
        let marks = [
            (given, " given"),
            (repeated, " repeated"),
            (cage_missed, " missed"),
            (wrong, " wrong"),
            (same_digit.get() == Some(digit), " same"),
        ];
        marks
            .iter()
            .filter(|(on, _)| *on)
            .fold(format!("cell{}", nearness.get()), |class, (_, mark)| {
                class + mark
            })
    };
    let is_selected = move || nearness.get() == " selected";
    let cage_words = spoken_cage(&cage);
    let clue_cage = (!given && cage.cells[0] == place).then_some(cage);
    view! {
        <div
            role="gridcell"
            class=class
            data-cell=index
            tabindex=move || if is_selected() { "0" } else { "-1" }
            aria-selected=move || if is_selected() { "true" } else { "false" }
            aria-label=move || spoken(place, look.get(), &cage_words)
            on:pointerdown=move |_| input.selected.set(index)
            on:focus=move |_| input.selected.set(index)
            inner_html=move || contents(clue_cage.as_ref(), look.get(), grid.cols, same_digit.get())
        ></div>
    }
    .into_any()
}

fn contents(clue_cage: Option<&Cage>, look: Look, size: u8, same_digit: Option<u8>) -> String {
    let mut html = clue_cage.map(clue).map_or_else(String::new, |clue| {
        format!(
            r#"<span class="clue" data-length="{}">{clue}</span>"#,
            clue.chars().count().min(9)
        )
    });
    if look.digit > 0 {
        html += &format!(r#"<span class="digit">{}</span>"#, look.digit);
    } else if !look.notes.is_empty() {
        let note = |digit| match (look.notes.contains(digit), same_digit == Some(digit)) {
            (false, _) => "<i></i>".to_owned(),
            _ if look.struck.is_some_and(|struck| struck.contains(digit)) => {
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

fn spoken(place: Cell, look: Look, cage: &str) -> String {
    let faults = [
        (look.repeated, ", repeated in its row or column"),
        (look.wrong, ", wrong"),
    ];
    let faults: String = faults
        .iter()
        .filter(|(on, _)| *on)
        .map(|(_, words)| *words)
        .collect();
    let missed = if look.cage_missed { ", not met" } else { "" };
    let contents = match look.struck {
        None => spoken_contents(look.digit, look.notes),
        Some(Digits::NONE) => spoken_digits("empty, hint candidates", look.notes),
        Some(struck) => {
            spoken_digits("empty, hint candidates", look.notes - struck)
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
pub fn walls(puzzle: &Cages) -> String {
    let (size, [hairlines, walls]) = (puzzle.size(), puzzle.outlines());
    format!(
        r#"<svg viewBox="0 0 {size} {size}" aria-hidden="true"><path class="hairline" d="{hairlines}"/><path class="wall" d="{walls}"/></svg>"#
    )
}
