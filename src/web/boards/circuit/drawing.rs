//! The board in motion, for play and for the editor.

use super::art;
use super::shapes::{centre, view_box};
use crate::modes::circuit::{Draft, MAX_SPARKS};
use crate::web::prelude::*;

/// A group that is redrawn only when its markup changes.
pub fn layer(class: &str, markup: impl Fn() -> String + 'static) -> View {
    svg_tag("g", class).live_markup(markup)
}

/// `wires` go under the terminals and hazards, and `marks` over them.
pub fn drawing(
    draft: Memo<Draft>,
    tick: Memo<u32>,
    running: Memo<bool>,
    wires: Vec<View>,
    marks: Vec<View>,
) -> View {
    // A spark keeps its element from tick to tick, so that it can glide.
    let spark = move |index: usize| {
        let pose = Memo::of(move || {
            let (draft, tick) = (draft.read(), tick.get());
            let spark = draft.sparks.get(index)?;
            let (x, y) = centre(spark.place(tick));
            Some((
                format!("{x}px {y}px"),
                format!("{}deg", art::heading(spark, tick)),
            ))
        });
        svg_tag("g", "spark")
            .class_if("is-absent", move || pose.read().is_none())
            .style("translate", move || pose.get().unwrap_or_default().0)
            .style("rotate", move || pose.get().unwrap_or_default().1)
            .markup(art::SPARK)
    };
    svg_tag("svg", "pcb")
        .class_if("is-running", move || running.get())
        .bind("viewBox", move || view_box(draft.read().grid()))
        .attr("aria-hidden", "true")
        .children([
            layer("base", move || art::base(&draft.read())),
            all(wires),
            layer("pads", move || art::pads(&draft.read())),
            layer("gates", move || art::gates(&draft.read(), tick.get())),
            all((0..MAX_SPARKS.into()).map(spark)),
            all(marks),
        ])
}
