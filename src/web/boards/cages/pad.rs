//! The digit pad and the tools.

use super::board::pad_columns;
use super::input::Input;
use crate::modes::cages::Move;
use crate::web::components::{Button, icons};
use crate::web::play::coach::Hooks;
use leptos::prelude::*;

pub fn controls(input: Input) -> Vec<AnyView> {
    let hooks = Hooks {
        focus: Signal::derive(move || Some(input.selected.get())),
        show_hint: Callback::new(move |cell| {
            input.show(cell);
            input.contents(cell)
        }),
        show_move: Callback::new(move |mv: Move| {
            let cell = mv.cell().inspect(|&cell| input.show(cell));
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

fn pad(input: Input) -> AnyView {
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
        view! {
            <button type="button" class="key" class:used-up=move || { placed() >= size.into() } on:click=move |_| input.enter(digit, false)>{digit}</button>
        }
    };
    view! {
        <div class="pad" class:pencilling=input.pencil role="group" aria-label="Digits" style=("--columns", pad_columns(size).to_string())>
            {(1..=size).map(key).collect_view()}
            {Button::new("key icon-key", "Erase").icon(icons::ERASE).keys("Backspace").on_press(move || input.erase())}
        </div>
    }
    .into_any()
}
