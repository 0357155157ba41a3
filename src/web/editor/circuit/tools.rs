//! The Circuit editor's tools, steppers and preview switch.

use super::Editor;
use crate::drafts::pen::{Dial, Pen, Tool};
use crate::web::components::{Button, form, group, icons};
use crate::web::platform::page;
use crate::web::prelude::*;

/// In the order of their keys, from 1.
pub const TOOLS: [(Tool, &str, &str); 6] = [
    (
        Tool::Pair,
        "Pair",
        "M6 15a3 3 0 100 6 3 3 0 000-6M18 3a3 3 0 100 6 3 3 0 000-6M6 15v-3h12V9",
    ),
    (
        Tool::Component,
        "Chip",
        "M7 4h10v16H7zM3 8h4M3 12h4M3 16h4M17 8h4M17 12h4M17 16h4",
    ),
    (Tool::Spark, "Spark", "M13 2L5 14h6l-1 8 9-12h-6z"),
    (
        Tool::Gate,
        "Gate",
        "M10 3.2A9 9 0 003.2 10M3.2 14A9 9 0 0010 20.8M14 20.8A9 9 0 0020.8 14M20.8 10A9 9 0 0014 3.2M12 9a3 3 0 100 6 3 3 0 000-6",
    ),
    (
        Tool::Timing,
        "Timing",
        "M12 5a8 8 0 100 16 8 8 0 000-16M12 9v4l3 2M9 2h6",
    ),
    (Tool::Erase, "Erase", icons::ERASE),
];

pub fn advice(pen: Pen) -> &'static str {
    match (pen.tool, pen.anchor.is_some()) {
        (Tool::Pair, false) => {
            "Choose a cell for a terminal, or drag from one end of a pair to the other."
        }
        (Tool::Pair, true) => "Now choose a cell for its twin.",
        (Tool::Component, _) => "Choose or drag over cells to block them with components.",
        (Tool::Spark, false) => "Drag out a patrol, or choose its start and then each corner.",
        (Tool::Spark, true) => "Choose the next corner, or the last one again to finish.",
        (Tool::Gate, _) => "Choose a cell for a gate. It is on for the first ticks of each period.",
        (Tool::Timing, _) => "Choose a spark or a gate to set its timing.",
        (Tool::Erase, _) => "Choose or drag over whatever should go.",
    }
}

pub fn tools(editor: Editor) -> Vec<View> {
    let tool = |(tool, label, icon)| {
        let button = Button::new("tool", label)
            .icon(icon)
            .pressed(move || editor.pen.read().tool == tool);
        button.on_press(move || editor.choose(tool))
    };
    let preview = Button::new("tool", "Preview")
        .icon(icons::PLAY)
        .pressed(move || editor.preview.read().is_some());
    let preview = preview.on_press(move || editor.preview.set(editor.preview.get().xor(Some(0))));
    let values = Memo::of(move || editor.pen.read().dials(&editor.desk.draft.read()));
    // The steppers outlive their values, so that one keeps the focus while it is pressed.
    let dials = Memo::of(move || {
        values
            .read()
            .iter()
            .map(|&(dial, _)| dial)
            .collect::<Vec<_>>()
    });
    let steppers = live(move || {
        page::keep_focus(".stepper button");
        group(
            "steppers",
            dials
                .get()
                .into_iter()
                .map(|dial| stepper(editor, dial, values)),
        )
    });
    vec![
        group("tool-row", TOOLS.map(tool).into_iter().chain([preview])),
        steppers,
    ]
}

fn stepper(editor: Editor, dial: Dial, values: Memo<Vec<(Dial, u8)>>) -> View {
    let name = ["Columns", "Rows", "Period", "On for", "Phase"][dial as usize];
    let value = move || {
        values
            .read()
            .iter()
            .find(|(which, _)| *which == dial)
            .map_or(0, |&(_, value)| value)
    };
    let turn = move |by: i8| {
        editor.advise();
        editor.desk.edit(false, &mut |draft| {
            editor.pen.write().turn(draft, dial, by.into())
        });
    };
    form::stepper(name, Signal::derive(value), Callback::new(turn))
}
