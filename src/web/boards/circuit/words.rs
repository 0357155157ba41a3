//! Circuit's sentences. Each is worded once, for the banner, the rules and screen readers.

use super::shapes::GLYPHS;
use crate::engine::{Cell, Direction};
use crate::job::circuit::Sealed;
use crate::modes::circuit::play::{Pace, Run, SHORT_PENALTY, seconds};
use crate::modes::circuit::{Circuit, Draft, Gate, Spark, direction};
use crate::web::components::counted;

pub const GOAL: &str = "Join each terminal to its twin.";
pub const KEYS: &str = "<kbd>Arrows</kbd> or <kbd>WASD</kbd> draw · <kbd>Backspace</kbd> erases · \
    <kbd>Tab</kbd> picks a wire · <kbd>X</kbd> swaps its starting end · <kbd>+</kbd> and <kbd>−</kbd> set its delay · \
    <kbd>I</kbd> reads out the hazards · <kbd>R</kbd> restarts · <kbd>P</kbd> pauses · <kbd>Esc</kbd> goes to the buttons";
const WAYS: [&str; 4] = ["up", "right", "down", "left"];

pub fn pace(pace: Pace) -> &'static str {
    match pace {
        Pace::Trial => "The clock starts with your first cell.",
        Pace::PlanAhead => "The clock waits for Start.",
        Pace::Practice => "Practice: no clock, nothing recorded.",
    }
}

/// The key that only this pace has, as markup to follow `KEYS`.
pub fn pace_key(pace: Pace) -> &'static str {
    match pace {
        Pace::Trial => "",
        Pace::PlanAhead => " · <kbd>Enter</kbd> starts the clock",
        Pace::Practice => " · <kbd>Space</kbd> or <kbd>.</kbd> waits one tick · <kbd>H</kbd> hints",
    }
}

pub fn name(pair: usize) -> &'static str {
    GLYPHS[pair].0
}

pub fn time(ticks: u32) -> String {
    format!("{} s", seconds(ticks))
}

pub fn ticks(count: u32) -> String {
    counted(count as usize, "tick")
}

pub fn short(pair: usize, cell: Cell, run: &Run) -> String {
    let cost = if run.pace == Some(Pace::Practice) {
        ticks(SHORT_PENALTY)
    } else {
        time(SHORT_PENALTY)
    };
    format!(
        "{} shorted at {}: +{cost}. Draw it again. ",
        name(pair),
        cell.spoken()
    )
}

pub fn lock(pair: usize, run: &Run) -> String {
    match run.wires.iter().filter(|wire| !wire.locked).count() {
        0 => "Every pair is joined. ".to_owned(),
        left => format!("{} locked. {} to go. ", name(pair), counted(left, "pair")),
    }
}

pub fn sealed(Sealed { pair, alone }: Sealed) -> String {
    let fate = if alone {
        "is cut off"
    } else {
        "can't get through without cutting off another pair"
    };
    format!(
        "The board is sealed: {} {fate}. Restart to try another way.",
        name(pair)
    )
}

/// Where the picked wire's plan ends, and what is around it.
pub fn head(circuit: &Circuit, run: &Run) -> String {
    let wire = run.picked_wire();
    let mut words = format!("{}, {}", name(run.picked), wire.head().spoken());
    if wire.delay > 0 {
        words += &format!(", delay {}", wire.delay);
    }
    if let Some(count) = run.arrival() {
        words += &format!(", reached in {}", ticks(count));
    }
    if wire.is_planned() {
        return words + ". Joined.";
    }
    let is_open = |&way: &Direction| {
        let next = circuit.grid().step(wire.head(), way);
        next.is_some_and(|cell| run.admits(circuit, cell).is_ok())
    };
    let open: Vec<_> = Direction::ALL
        .into_iter()
        .filter(is_open)
        .map(|way| WAYS[way as usize])
        .collect();
    let open = if open.is_empty() {
        "no way".to_owned()
    } else {
        open.join(", ")
    };
    let hazards = hazards(circuit.draft(), run.tick, Some(wire.head()));
    format!(
        "{words}. {hazards}Open: {open}. Its twin is at {}.",
        wire.goal.spoken()
    )
}

fn places(cells: &[Cell], between: &str) -> String {
    cells
        .iter()
        .map(|cell| cell.spoken())
        .collect::<Vec<_>>()
        .join(between)
}

/// Everything that stays put.
pub fn layout(draft: &Draft) -> String {
    let mut words = format!("{} columns and {} rows. ", draft.cols, draft.rows);
    for (pair, ends) in draft.pairs.iter().enumerate() {
        words += &format!("{} joins {}. ", name(pair), places(ends, " to "));
    }
    if !draft.components.is_empty() {
        words += &format!("Components block {}. ", places(&draft.components, "; "));
    }
    words
}

/// The hazards as they are at a tick: all of them, or those that visit one cell.
pub fn hazards(draft: &Draft, tick: u32, only: Option<Cell>) -> String {
    let spark = |spark: &Spark| {
        let (patrol, place) = (
            places(spark.waypoints(), " to "),
            spark.place(tick).spoken(),
        );
        format!(
            "A spark patrols {patrol}; it is at {place}, heading {}. ",
            WAYS[spark.heading(tick) as usize]
        )
    };
    let gate = |gate: &Gate| {
        let (place, change) = (
            gate.cell().spoken(),
            if gate.is_on(tick) { "stops" } else { "fires" },
        );
        let wait = ticks(gate.changes_in(tick).into());
        format!(
            "A gate at {place} is on for {} of every {} ticks; it {change} in {wait}. ",
            gate.on(),
            gate.period()
        )
    };
    let sparks = draft
        .sparks
        .iter()
        .filter(|spark| only.is_none_or(|cell| spark.path().contains(&cell)));
    let gates = draft
        .gates
        .iter()
        .filter(|gate| only.is_none_or(|cell| gate.cell() == cell));
    sparks.map(spark).chain(gates.map(gate)).collect()
}

/// A player's name, fenced off so that right-to-left text can't reorder the words around it.
pub fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}

/// What stands on a cell before any run.
pub fn contents(draft: &Draft, cell: Cell) -> String {
    let solid = match draft.pairs.iter().position(|pair| pair.contains(&cell)) {
        Some(pair) => format!("{} terminal.", name(pair)),
        None if draft.components.contains(&cell) => "Component.".to_owned(),
        None => hazards(draft, 0, Some(cell)),
    };
    format!(
        "{}. {}",
        cell.spoken(),
        if solid.is_empty() { "Empty." } else { &solid }
    )
}

/// As in “right 2, up 1”.
pub fn route(cells: &[Cell]) -> String {
    let ways: Vec<_> = cells
        .windows(2)
        .map(|step| direction(step[0], step[1]))
        .collect();
    let leg = |leg: &[Direction]| format!("{} {}", WAYS[leg[0] as usize], leg.len());
    ways.chunk_by(PartialEq::eq)
        .map(leg)
        .collect::<Vec<_>>()
        .join(", ")
}
