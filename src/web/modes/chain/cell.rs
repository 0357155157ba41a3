//! One cell, in play and in the editor: its count on an orb, and a figure in its corner.

use crate::web::ui::{Cursor, GridCell, Keyed};
use gridproof_puzzles::engine::{Direction, Grid};
use gridproof_puzzles::modes::chain::Mark;
use gridproof_puzzles::modes::chain::{FULL, Route};
use gridproof_text::{Message, msg};
use leptos::prelude::*;
use std::fmt;

/// What a cell shows.
#[derive(Clone, Copy, PartialEq)]
pub struct Heap {
    /// Over `FULL` while the cell bursts.
    pub count: u8,
    pub mark: Mark,
    pub caption: Caption,
    pub taps: Option<RouteTaps>,
}

/// The figure in the corner.
#[derive(Clone, Copy, PartialEq)]
pub enum Caption {
    Target(u8),
    /// For when the grains are themselves the target, as in the editor.
    Start(u8),
}

/// The taps of a route that land on one cell, counted from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct RouteTaps {
    first: usize,
    last: usize,
}

impl RouteTaps {
    /// Those among the route's first `numbered`, if there are any.
    pub fn on(route: &Route, index: usize, numbered: usize) -> Option<Self> {
        let here = usize::from(*route.tally.get(index)?);
        let earlier: usize = route.tally[..index].iter().copied().map(usize::from).sum();
        let (first, last) = (earlier + 1, numbered.min(earlier + here));
        (first <= last).then_some(Self { first, last })
    }
}

impl fmt::Display for RouteTaps {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { first, last } if first == last => write!(out, "{first}"),
            Self { first, last } => write!(out, "{first}–{last}"),
        }
    }
}

/// A cell's label, with the route's taps if it has any.
pub fn with_route(cell: Message, taps: Option<RouteTaps>) -> Message {
    match taps {
        Some(taps) => msg!("chain-cell-on-route", cell, taps = taps.to_string()),
        None => cell,
    }
}

#[component]
pub fn Cell(
    cursor: Cursor,
    grid: Grid,
    index: usize,
    heap: ReadSignal<Heap>,
    #[prop(into)] label: Signal<String>,
    /// The id of its role in the hint on show.
    #[prop(into, optional)]
    hint: Signal<Option<&'static str>>,
) -> impl IntoView {
    let class = move || {
        let Heap { count, mark, .. } = heap.get();
        let bursting = if count > FULL { " bursting" } else { "" };
        format!("is-{}{bursting}", mark.id())
    };
    let caption = move || match heap.get().caption {
        Caption::Target(target) => heap.get().mark.caption(target),
        Caption::Start(start) => format!("({start})"),
    };
    // A cell that bursts has sent four grains on their way.
    let resting = Memo::new(move |_| heap.get().count % (FULL + 1));
    // A cell that bursts in two waves running sends new grains flying.
    let overfull = move || Some(heap.get().count).filter(|&count| count > FULL);
    let burst = move |overfull: Option<u8>| overfull.map(|_| view! { <Burst grid index /> });
    let route = move |taps: RouteTaps| view! { <span class="route">{taps.to_string()}</span> };

    view! {
        <GridCell cursor index class label hint>
            <span class="count" data-count=resting>
                {resting}
            </span>
            <span class="target">{caption}</span>
            <Keyed value=overfull children=burst />
            {move || heap.get().taps.map(route)}
        </GridCell>
    }
}

/// A grain on its way to each side. Those that cross the rim are spilt.
#[component]
fn Burst(grid: Grid, index: usize) -> impl IntoView {
    let grain = |side| view! { <i class:spilt=grid.step(grid.cell(index), side).is_none()></i> };
    view! { <span class="flying">{Direction::ALL.map(grain)}</span> }
}
