//! The parts of a board as SVG markup, which takes far less wasm than a view for each shape.
//! Only numbers and this crate's own constants go into it, never a player's text.

use super::shapes::{CELL, GLYPHS, RIM, centre, extent, stamped, trace, view_box};
use crate::engine::Cell;
use crate::modes::circuit::play::{Medal, Run, SHORT_PENALTY};
use crate::modes::circuit::{Draft, Gate, Spark};

/// A spark about the origin, heading up.
pub const SPARK: &str = concat!(
    r#"<circle class="spark-glow" r="38"/><path class="spark-heading" d="M0-56l15 20h-30z"/>"#,
    r#"<path class="spark-core" d="M0-29l7 16 17-7-8 16 13 8-16 5 3 17L0 16-16 26l3-17-16-5 13-8-8-16 17 7z"/>"#,
);
const BOLT: &str = "M5-24L-14 4h12l-3 20L14-5H2z";
const CHIP: &str = "m-26-36h52q5 0 5 5v62q0 5-5 5h-52q-5 0-5-5v-62q0-5 5-5z";
const PINS: &str = "m-43-24h86m-86 16h86m-86 16h86m-86 16h86";
const CHIP_MARKS: &str = "m-9-36a9 9 0 0 0 18 0m-25 30h32m-32 13h22m-22 18h1";
const BRACKETS: &str = "M-46-24v-22h22m48 0h22v22m0 48v22h-22m-48 0h-22v-22";
const BURST: &str =
    "M0-22v-24M0 22v24M22 0h24M-22 0h-24M16 16l15 15M-16 16l-15 15M16-16l15-15M-16-16l-15-15";

fn path(class: &str, data: &str) -> String {
    format!(r#"<path class="{class}" d="{data}"/>"#)
}

fn text(class: &str, words: &str) -> String {
    format!(r#"<text class="{class}">{words}</text>"#)
}

/// A figure on a disc, at a cell's top right.
fn tag(words: &str) -> String {
    format!(
        r#"<g class="tag" transform="translate(28 -28)"><circle r="22"/>{}</g>"#,
        text("", words)
    )
}

fn at(cell: Cell, class: &str, inner: &str) -> String {
    let (x, y) = centre(cell);
    format!(r#"<g class="{class}" transform="translate({x} {y})">{inner}</g>"#)
}

/// What lies under the wires: the board itself, its components and the sparks' tracks.
pub fn base(draft: &Draft) -> String {
    let grid = draft.grid();
    let (width, height) = extent(grid);
    let (inner_width, inner_height) = (width - 2 * RIM, height - 2 * RIM);
    let across = (0..=grid.rows).map(|row| format!("M0 {}h{inner_width}", i32::from(row) * CELL));
    let down = (0..=grid.cols).map(|col| format!("M{} 0v{inner_height}", i32::from(col) * CELL));
    let chips = |class, shape| {
        path(
            class,
            &stamped(&mut draft.components.iter().copied(), shape),
        )
    };
    let mut markup = format!(
        r#"<rect class="substrate" x="-{RIM}" y="-{RIM}" width="{width}" height="{height}" rx="22"/>"#
    );
    let rim = RIM / 2;
    let contacts = format!(
        "M{} {}h{}",
        CELL / 2,
        inner_height + rim,
        inner_width - CELL
    );
    markup += &path("contacts", &contacts);
    markup += &path("cell-lines", &across.chain(down).collect::<String>());
    markup += &path(
        "vias",
        &stamped(&mut grid.cells(), "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
    );
    for spark in &draft.sparks {
        let track = trace(spark.path());
        markup += &path("track", &track);
        markup += &path("track-line", &track);
        markup += &path(
            "track-stops",
            &stamped(&mut spark.path().iter().copied(), "h0"),
        );
    }
    markup + &chips("pins", PINS) + &chips("component", CHIP) + &chips("chip-marks", CHIP_MARKS)
}

pub fn pad(pair: usize, cell: Cell) -> String {
    let inner = r#"<circle class="pad-ring" r="39"/><circle class="pad-face" r="31"/>"#;
    let glyph = path("glyph", GLYPHS[pair].1);
    at(
        cell,
        &format!("terminal wire-{pair}"),
        &format!("{inner}{glyph}"),
    )
}

pub fn pads(draft: &Draft) -> String {
    let terminals = draft.pairs.as_flattened().iter().enumerate();
    terminals
        .map(|(index, &cell)| pad(index / 2, cell))
        .collect()
}

/// Each gate is a dial of its coming ticks, clockwise from the top, around a countdown.
pub fn gates(draft: &Draft, tick: u32) -> String {
    let dial = |gate: &Gate| {
        let period = u32::from(gate.period());
        let ring = |class, lit: bool| {
            let dash = |ahead| {
                if gate.is_on(tick + ahead) == lit {
                    "8 2 "
                } else {
                    "0 10 "
                }
            };
            let (dashes, length): (String, _) = ((1..=period).map(dash).collect(), 10 * period);
            format!(
                r#"<circle class="{class}" r="38" pathLength="{length}" stroke-dasharray="{dashes}" transform="rotate(-90)"/>"#
            )
        };
        let count = text("gate-count", &gate.changes_in(tick).to_string());
        let face = r#"<circle class="gate-face" r="30"/>"#.to_owned() + &path("gate-bolt", BOLT);
        let class = if gate.is_on(tick) {
            "gate is-on"
        } else {
            "gate"
        };
        at(
            gate.cell(),
            class,
            &(face + &ring("gate-off", false) + &ring("gate-on", true) + &count),
        )
    };
    draft.gates.iter().map(dial).collect()
}

/// Degrees clockwise from straight up.
pub fn heading(spark: &Spark, tick: u32) -> u32 {
    90 * spark.heading(tick) as u32
}

pub fn cursor(cell: Cell, class: &str) -> String {
    at(cell, class, &path("brackets", BRACKETS))
}

pub fn highlight(cells: &[Cell]) -> String {
    path(
        "highlight",
        &stamped(&mut cells.iter().copied(), "m-48-48h96v96h-96z"),
    )
}

/// The head of the picked wire and its goal, the delays, and the pair that is `cut_off`.
pub fn marks(run: &Run, cut_off: Option<usize>) -> String {
    let mut markup = String::new();
    let picked = run.picked_wire();
    if !picked.locked {
        let class = format!("head wire-{}", run.picked);
        markup += &cursor(picked.head(), &class);
        markup += &at(picked.goal, &class, r#"<circle class="goal" r="46"/>"#);
    }
    for (pair, wire) in run.wires.iter().enumerate() {
        if wire.delay > 0 {
            markup += &at(wire.plan[0], "delay", &tag(&wire.delay.to_string()));
        }
        if cut_off == Some(pair) {
            for end in [wire.plan[0], wire.goal] {
                markup += &at(
                    end,
                    "cut-off",
                    r#"<circle r="46"/><path d="M-33 33l66-66"/>"#,
                );
            }
        }
    }
    markup
}

/// Each short stays marked until its wire is drawn again.
pub fn shorts(run: &Run) -> String {
    let bare = run.wires.iter().filter(|wire| wire.steps() == 0);
    let burst = path("", BURST) + &tag(&format!("+{SHORT_PENALTY}"));
    let mark = |cell| at(cell, "short", &burst);
    bare.filter_map(|wire| wire.shorted_at).map(mark).collect()
}

/// A rival's live cells, beside the player's own.
pub fn ghost(run: &Run) -> String {
    let mut markup = String::new();
    for wire in run.wires.iter().filter(|wire| wire.live.len() > 1) {
        markup += &path("", &trace(&wire.live));
        if !wire.locked {
            markup += &at(wire.live[wire.live.len() - 1], "", r#"<circle r="11"/>"#);
        }
    }
    markup
}

/// A still picture of a board at tick 0, with the given wires laid.
pub fn picture(draft: &Draft, wires: &[&[Cell]]) -> String {
    let mut markup = base(draft);
    for (pair, cells) in wires.iter().enumerate() {
        markup += &path(&format!("live wire-{pair}"), &trace(cells));
    }
    markup += &(pads(draft) + &gates(draft, 0));
    for spark in &draft.sparks {
        let turned = format!(
            r#"<g transform="rotate({})">{SPARK}</g>"#,
            heading(spark, 0)
        );
        markup += &at(spark.place(0), "", &turned);
    }
    let view_box = view_box(draft.grid());
    format!(r#"<svg class="pcb" viewBox="{view_box}" aria-hidden="true">{markup}</svg>"#)
}

/// A pair's pad alone, to stand beside text.
pub fn badge(pair: usize) -> String {
    let pad = pad(pair, Cell::new(0, 0));
    format!(r#"<svg class="pcb" viewBox="8 8 84 84" aria-hidden="true">{pad}</svg>"#)
}

/// A disc with the medal's place on it, so that colour is not the only sign.
pub fn medal(medal: Medal) -> String {
    let (id, title, place) = (medal.id(), medal.title(), medal as u8 + 1);
    format!(r#"<span class="medal {id}" role="img" aria-label="{title}">{place}</span>"#)
}
