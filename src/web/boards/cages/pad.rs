//! The digit pad and the tools.

use super::board::pad_columns;
use super::input::Input;
use crate::modes::cages::Move;
use crate::web::components::{Button, bare_button, icons};
use crate::web::play::coach::Hooks;
use crate::web::prelude::*;

pub fn controls(input: Input) -> Vec<View> {
    let hooks = Hooks {
        focus: Signal::derive(move || Some(input.cursor.index())),
        show_hint: Callback::new(move |cell| {
            input.cursor.show(cell);
            input.contents(cell)
        }),
        show_move: Callback::new(move |mv: Move| {
            let cell = mv.cell().inspect(|&cell| input.cursor.show(cell));
            cell.map_or_else(|| "All notes.".into(), |cell| input.contents(cell))
        }),
        noun: "digit",
    };
    let tools = vec![
        Button::new("tool", "Pencil")
            .icon(icons::PENCIL)
            .keys("P")
            .pressed(move || input.pencil.get())
            .on_press(move || input.toggle_pencil()),
        Button::new("tool", "Fill notes")
            .icon(icons::FILL)
            .keys("F")
            .on_press(move || input.fill()),
    ];
    let mut controls = input.coaching.controls(hooks, tools);
    controls.insert(0, pad(input));
    controls
}

fn pad(input: Input) -> View {
    let size = input.live.table.grid.cols;
    let key = |digit: u8| {
        let placed = move || {
            input.live.with(|game| {
                game.session
                    .state()
                    .digits
                    .iter()
                    .filter(|&&other| other == digit)
                    .count()
            })
        };
        bare_button("key")
            .class_if("used-up", move || placed() >= size.into())
            .on("click", move |_| input.enter(digit, false))
            .text(&digit.to_string())
    };
    let erase = Button::new("key icon-key", "Erase")
        .icon(icons::ERASE)
        .keys("Backspace")
        .on_press(move || input.erase());
    tag("div", "pad")
        .class_if("pencilling", move || input.pencil.get())
        .attr("role", "group")
        .attr("aria-label", "Digits")
        .style("--columns", move || pad_columns(size).to_string())
        .children((1..=size).map(key).chain([erase]))
}
