//! What a run marks on the board, over its wires.

use super::state::CircuitState;
use crate::web::modes::circuit::drawing::{Brackets, Tag, at};
use crate::web::ui::{Pointer, Target};
use gridproof_puzzles::engine::{Cell, Grid};
use gridproof_puzzles::modes::circuit::play::{Run, SHORT_PENALTY, Trace, seconds};
use leptos::prelude::*;

const BURST: &str =
    "M0-22v-24M0 22v24M22 0h24M-22 0h-24M16 16l15 15M-16 16l-15 15M16-16l15-15M-16-16l-15-15";

/// The end of the picked wire's plan, and its goal.
#[component]
pub fn Head(run: Memo<Run>) -> impl IntoView {
    let ends = Memo::new(move |_| {
        let run = run.read();
        let wire = run.picked_wire();
        (!wire.locked).then(|| (run.picked, wire.head(), wire.goal))
    });
    move || {
        let (pair, head, goal) = ends.get()?;
        Some(view! {
            <g class=format!("head wire-{pair}")>
                <g transform=at(head)>
                    <Brackets />
                </g>
                <circle class="goal" r="46" transform=at(goal) />
            </g>
        })
    }
}

/// A lesson's mark.
#[component]
pub fn NextCell(grid: Grid) -> impl IntoView {
    let Pointer(pointed) = use_context()?;
    Some(move || match pointed.get()? {
        Target::Cell(cell) => {
            Some(view! { <circle r="42" transform=at(grid.cell(cell)) data-next="" /> })
        }
        _ => None,
    })
}

#[component]
pub fn Delays(run: Memo<Run>) -> impl IntoView {
    let delays = Memo::new(move |_| {
        let delay = |wire: &Trace| (wire.delay > 0).then(|| (wire.plan[0], wire.delay));
        Vec::from_iter(run.read().wires.iter().filter_map(delay))
    });
    let mark = |(start, delay): (Cell, u32)| {
        view! {
            <g class="delay" transform=at(start)>
                <Tag text=delay.to_string() />
            </g>
        }
    };
    move || delays.get().into_iter().map(mark).collect_view()
}

/// The terminals of the pair that a sealed board has cut off.
#[component]
pub fn CutOff(state: CircuitState) -> impl IntoView {
    let mark = |end| {
        view! {
            <g class="cut-off" transform=at(end)>
                <circle r="46" />
                <path d="M-33 33l66-66" />
            </g>
        }
    };
    move || {
        let sealed = state.sealed.get().filter(|_| !state.is_watching.get())?;
        Some(state.circuit.read_value().pairs()[sealed.pair].map(mark))
    }
}

/// Each short stays marked until its wire is drawn again.
#[component]
pub fn Shorts(run: Memo<Run>) -> impl IntoView {
    let shorts = Memo::new(move |_| {
        let short = |(pair, wire): (usize, &Trace)| {
            let place = wire.shorted_at.filter(|_| wire.steps() == 0)?;
            Some((pair, wire.shorts, place))
        };
        Vec::from_iter(run.read().wires.iter().enumerate().filter_map(short))
    });
    // Each short has an element of its own, so that it bursts once.
    view! {
        <For each=move || shorts.get() key=|&(pair, count, _)| (pair, count) let((_, _, place))>
            <g class="short" transform=at(place)>
                <path d=BURST />
                <g class="tag" transform="translate(0 -28)">
                    <rect x="-64" y="-22" width="128" height="44" rx="22" />
                    <text>{format!("+{}", seconds(SHORT_PENALTY))}</text>
                </g>
            </g>
        </For>
    }
}
