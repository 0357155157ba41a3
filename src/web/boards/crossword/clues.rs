//! The Across and Down lists, and the current clue by the keypad.

use super::input::{Input, spoken};
use crate::modes::crossword::{Axis, Entry};
use crate::web::boards::cells::those;
use crate::web::components::{Button, group, icons, live, text};
use leptos::prelude::*;

const LIST_ICON: &str = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1";

/// On a small screen the lists take the keypad's place, for as long as the player asks for them.
pub fn clues(input: Input) -> Vec<AnyView> {
    let listing = RwSignal::new(false);
    let step = |label, icon, forward| {
        Button::new("icon-button", label)
            .icon(icon)
            .on_press(move || input.step(forward))
    };
    let current = live(move || {
        let entry = input.entry.get();
        group(
            "current-clue",
            [text("name", &entry.name()), text("sum", &entry.clue())],
        )
    });
    let bar = [
        step("Previous clue", icons::BACK, false),
        current,
        step("Next clue", icons::FORWARD, true),
        Button::new("tool show-clues", "Clues")
            .icon(LIST_ICON)
            .pressed(move || listing.get())
            .on_press(move || listing.update(|shown| *shown = !*shown)),
    ];
    let list = |axis: Axis| {
        let clues = input.clues.read_value();
        let own = clues.iter().filter(|entry| entry.slot.axis == axis);
        let heading = view! { <h2>{axis.title()}</h2> }.into_any();
        let buttons = own.map(|&entry| clue(input, entry, listing));
        group("", std::iter::once(heading).chain(buttons))
    };
    vec![
        group("clue-bar", bar),
        group("clue-lists", Axis::ALL.map(list)),
    ]
}

fn clue(input: Input, entry: Entry, listing: RwSignal<bool>) -> AnyView {
    let grid = input.live.table.grid;
    let filled = Memo::new(move |_| {
        input.live.with(|game| {
            let mut cells = entry.slot.cells();
            cells.all(|cell| game.session.state()[grid.index(cell)].is_some())
        })
    });
    let choose = move |_| {
        input.choose(entry);
        input.cursor.go_to(input.cursor.index());
        listing.set(false);
    };
    view! {
        <button
            type="button"
            class=move || those(&[(filled.get(), "filled")])
            aria-current=move || (input.entry.get() == entry).then_some("true")
            aria-label=move || spoken(entry) + &those(&[(filled.get(), ", filled in")])
            on:click=choose
            inner_html=format!("<b>{}</b> <span>{}</span>", entry.number, entry.clue())
        ></button>
    }
    .into_any()
}
