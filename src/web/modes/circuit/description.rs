//! A board in words, for screen readers.

use crate::engine::{Cell, Direction, Joint, Message, Worded, msg};
use crate::modes::circuit::play::Run;
use crate::modes::circuit::{Circuit, Draft, Gate, Spark, pair_name};

pub fn sentences(sentences: Vec<Message>) -> Message {
    msg!("sentences", sentences = Joint::Sentences.list(sentences))
}

/// Everything on a board before any run.
pub fn board(draft: &Draft) -> Message {
    let (cols, rows) = (draft.cols, draft.rows);
    let mut words = vec![msg!("circuit-say-size", cols, rows)];
    for (pair, &[from, to]) in draft.pairs.iter().enumerate() {
        words.push(msg!("circuit-say-pair", pair = pair_name(pair), from, to));
    }
    let places = draft.components.iter().map(Cell::message);
    let places = places.reduce(|places, place| msg!("circuit-say-places", places, place));
    words.extend(places.map(|places| msg!("circuit-say-components", places)));
    words.extend(hazards(draft, 0, None));
    sentences(words)
}

/// What stands on a cell before any run.
pub fn contents(draft: &Draft, place: Cell) -> Message {
    let hazards = hazards(draft, 0, Some(place));
    let contents = match draft.pairs.iter().position(|pair| pair.contains(&place)) {
        Some(pair) => msg!("circuit-say-terminal", pair = pair_name(pair)),
        None if draft.components.contains(&place) => msg!("circuit-say-component"),
        None if hazards.is_empty() => msg!("circuit-say-empty"),
        None => sentences(hazards),
    };
    msg!("circuit-say-cell", place, contents)
}

/// The tick, and every hazard as it then is.
pub fn moment(draft: &Draft, tick: u32) -> Message {
    let mut words = vec![msg!("circuit-say-tick", tick)];
    words.extend(hazards(draft, tick, None));
    sentences(words)
}

/// Where the picked wire's plan ends, and what is around it.
pub fn head(circuit: &Circuit, run: &Run) -> Message {
    let wire = run.picked_wire();
    let (pair, place, delay) = (pair_name(run.picked), wire.head(), wire.delay);
    let arrival = run.arrival().unwrap_or(0);
    let mut words = vec![msg!("circuit-say-head", pair, place, delay, arrival)];
    if wire.is_planned() {
        words.push(msg!("circuit-say-joined"));
    } else {
        words.extend(hazards(circuit.draft(), run.tick, Some(place)));
        words.push(open_ways(circuit, run));
        words.push(msg!("circuit-say-twin", place = wire.goal));
    }
    sentences(words)
}

fn open_ways(circuit: &Circuit, run: &Run) -> Message {
    let is_open = |&way: &Direction| {
        let next = circuit.grid().step(run.picked_wire().head(), way);
        next.is_some_and(|cell| run.admits(circuit, cell).is_ok())
    };
    let ways: Vec<_> = Direction::ALL
        .into_iter()
        .filter(is_open)
        .map(way_name)
        .collect();
    if ways.is_empty() {
        msg!("circuit-say-shut")
    } else {
        msg!("circuit-say-open", ways = Joint::Comma.list(ways))
    }
}

fn way_name(way: Direction) -> Message {
    msg!(
        "circuit-say-way",
        way = ["up", "right", "down", "left"][way as usize]
    )
}

/// All the hazards, or those that visit one cell.
fn hazards(draft: &Draft, tick: u32, only: Option<Cell>) -> Vec<Message> {
    let visits = |path: &[Cell]| only.is_none_or(|cell| path.contains(&cell));
    let sparks = draft.sparks.iter().filter(|spark| visits(spark.path()));
    let gates = draft.gates.iter().filter(|gate| visits(&[gate.cell()]));
    let sparks = sparks.filter_map(|it| spark(it, tick));
    sparks.chain(gates.map(|it| gate(it, tick))).collect()
}

fn spark(spark: &Spark, tick: u32) -> Option<Message> {
    let corners = spark.waypoints().iter().map(Cell::message);
    let patrol = corners.reduce(|patrol, place| msg!("circuit-say-patrol", patrol, place))?;
    let (place, way) = (spark.place(tick), way_name(spark.heading(tick)));
    Some(msg!("circuit-say-spark", patrol, place, way))
}

fn gate(gate: &Gate, tick: u32) -> Message {
    let (place, on, period) = (gate.cell(), gate.on(), gate.period());
    let (firing, ticks) = (gate.is_on(tick), gate.changes_in(tick));
    msg!("circuit-say-gate", place, on, period, firing, ticks)
}
