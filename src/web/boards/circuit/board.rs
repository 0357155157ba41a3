//! The board in play.

use super::drawing::{drawing, layer};
use super::hint::Hints;
use super::rival::Rival;
use super::shapes::{trace, trace_length};
use super::surface::{Touch, surface};
use super::trial::{BOARD, Trial};
use super::{art, words};
use crate::modes::circuit::play::Input;
use crate::web::platform::page;
use crate::web::platform::timer;
use crate::web::prelude::*;

pub fn board(trial: Trial, rival: Rival, hints: Hints) -> View {
    let (shown, table) = (trial.shown, trial.table());
    let draft = trial.circuit.read().draft().clone();
    let fixed = words::layout(&draft) + &words::hazards(&draft, 0, None);
    let description = Signal::derive(move || {
        let pace = trial.pace.get();
        format!(
            "{} {} {fixed}{}{}",
            words::GOAL,
            words::pace(pace),
            words::KEYS,
            words::pace_key(pace)
        )
    });
    let mut wires: Vec<_> = (0..draft.pairs.len())
        .map(|pair| wire(trial, pair))
        .collect();
    wires.push(layer("ghost", move || {
        rival
            .ghost
            .read()
            .as_ref()
            .map(|it| art::ghost(it.run()))
            .unwrap_or_default()
    }));
    let cut_off = move || {
        trial
            .sealed
            .get()
            .filter(|_| trial.watching.read().is_none())
            .map(|sealed| sealed.pair)
    };
    let marks = vec![
        layer("hint", move || art::highlight(&hints.cells())),
        layer("marks", move || art::marks(&shown.read(), cut_off())),
        layer("shorts", move || art::shorts(&shown.read())),
    ];
    // The board takes the keys as it appears, and again when a dialog or the finish leaves it.
    effect(move || {
        if table.running.get() {
            timer::after_render(|| {
                if !page::focus_is_in("button, a") {
                    page::focus(BOARD);
                }
            });
        }
    });
    let draft = Memo::of(move || draft.clone());
    let tick = Memo::of(move || shown.read().tick);
    let touch = Callback::new(move |touch| {
        trial.input(match touch {
            Touch::Down(cell) => Input::Press(cell),
            Touch::Onto(cell) => Input::DragTo(cell),
            Touch::Up => Input::Release,
        });
    });
    let picture = drawing(draft, tick, trial.beating, wires, marks);
    surface(Some("circuit"), draft, description, touch, picture)
}

/// Its paths outlive each move, so that the current can creep along them.
fn wire(trial: Trial, pair: usize) -> View {
    let shape = Memo::of(move || {
        let wire = &trial.shown.read().wires[pair];
        (
            trace(&wire.plan),
            trace(&wire.live),
            trace_length(&wire.live),
            wire.locked,
        )
    });
    let path = move |class: &'static str| {
        let is_planned = matches!(class, "bed" | "plan");
        let data = move || {
            let (plan, live, ..) = &*shape.read();
            if is_planned { plan } else { live }.clone()
        };
        svg_tag("path", class)
            .bind("d", data)
            .style("--length", move || format!("{}px", shape.read().2))
            .view()
    };
    svg_tag("g", &format!("wire wire-{pair}"))
        .class_if("is-locked", move || shape.read().3)
        .children(["bed", "plan", "halo", "live", "flow", "tip"].map(path))
}
