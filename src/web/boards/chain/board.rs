//! The tray: each cell's grains, and under them its mark and target.

use super::input::Input;
use crate::engine::{Cell, Direction, Grid, Rules};
use crate::modes::chain::{FULL, Grains, Route};
use crate::web::boards::cells::{Cells, Look, every_place, looks, those};
use crate::web::components::counted;
use crate::web::prelude::*;

/// The sign and the word for a cell under, at and over its target.
const MARKS: [(&str, &str); 3] = [("▲", "short"), ("✓", "matched"), ("▼", "over")];

pub fn mark(count: u8, target: u8) -> (&'static str, &'static str) {
    MARKS[(count.cmp(&target) as i8 + 1) as usize]
}

pub fn legend() -> String {
    let entry = |(sign, word)| format!(r#"<span class="{word}"><b>{sign}</b> {word}</span>"#);
    MARKS.map(entry).join(" ")
}

pub fn board(input: Input) -> View {
    let table = input.live.table;
    // A lost round rests on its start, with the whole route numbered.
    let at_rest = Memo::of(move || {
        let lost = input.lost.get();
        input.live.with(|game| match lost {
            true => (game.session.puzzle().start().grains, game.proof.taps),
            false => (game.session.state().grains, 0),
        })
    });
    let (target, route) = input
        .live
        .peek(|game| (game.session.puzzle().target(), game.proof.clone()));
    let facts = move || {
        let rest = at_rest.get();
        let shown = input
            .film
            .frame
            .get()
            .map_or(rest, |frame| (frame.grains, frame.numbered));
        let scenes = |cell| [(rest.0.at(cell), rest.1), (shown.0.at(cell), shown.1)];
        table.grid.cells().map(scenes).collect()
    };
    Cells {
        table,
        cursor: input.cursor,
        extent: table.grid,
        places: every_place(table.grid),
        look: looks(facts, move |index, &scenes| {
            look(index, target, &route, scenes)
        }),
        press: Callback::new(move |(index, _)| input.tap(index)),
    }
    .view()
}

/// A cell's grains, and how many taps of the route are numbered.
type Scene = (u8, usize);

/// The eye follows the film, while a screen reader hears where it ends.
fn look(index: usize, target: Grains, route: &Route, [rest, shown]: [Scene; 2]) -> Look {
    let cell = target.grid().cell(index);
    let wanted = target.at(cell);
    let (sign, state) = mark(shown.0, wanted);
    let numbers = tap_numbers(route, index, shown.1);
    Look {
        label: spoken(cell, rest.0, wanted, tap_numbers(route, index, rest.1)),
        ..heap(
            target.grid(),
            cell,
            shown.0,
            state,
            &format!("{sign}{wanted}"),
            numbers,
        )
    }
}

/// A cell's grains over a figure, with the route's numbers if it has any. It has no label yet.
pub fn heap(
    grid: Grid,
    cell: Cell,
    count: u8,
    state: &str,
    figure: &str,
    numbers: Option<String>,
) -> Look {
    let grains = "<i></i>".repeat(usize::from(count % (FULL + 1)));
    let mut html =
        format!(r#"<span class="grains">{grains}</span><span class="target">{figure}</span>"#);
    if count > FULL {
        html += &flying_grains(grid, cell);
    }
    if let Some(numbers) = numbers {
        html += &format!(r#"<span class="route">{numbers}</span>"#);
    }
    let flags = those(&[(count == FULL, " full"), (count > FULL, " bursting")]);
    Look {
        class: format!(" is-{state}{flags}"),
        html,
        ..Look::default()
    }
}

fn flying_grains(grid: Grid, cell: Cell) -> String {
    let grain = |side| match grid.step(cell, side) {
        Some(_) => "<i></i>",
        None => r#"<i class="spilt"></i>"#,
    };
    let grains = Direction::ALL.map(grain).concat();
    format!(r#"<span class="flying">{grains}</span>"#)
}

/// Which of the route's first taps land on a cell, as in “2” or “2–4”.
pub fn tap_numbers(route: &Route, index: usize, numbered: usize) -> Option<String> {
    let earlier: usize = route.tally[..index]
        .iter()
        .map(|&taps| usize::from(taps))
        .sum();
    let last = numbered.min(earlier + usize::from(route.tally[index]));
    match last.saturating_sub(earlier) {
        0 => None,
        1 => Some(last.to_string()),
        _ => Some(format!("{}–{last}", earlier + 1)),
    }
}

fn spoken(cell: Cell, count: u8, wanted: u8, taps: Option<String>) -> String {
    format!(
        "{}: {}, target {wanted}, {}{}{}",
        cell.spoken(),
        counted(count.into(), "grain"),
        mark(count, wanted).1,
        those(&[(count == FULL, ". One more bursts it")]),
        taps.map_or_else(String::new, |taps| format!(". Route tap {taps}"))
    )
}
