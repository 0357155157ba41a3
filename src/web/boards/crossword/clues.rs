//! The Across and Down lists, and the current clue by the keypad.

use super::input::{Input, spoken};
use crate::modes::crossword::{Axis, Entry};
use crate::web::boards::cells::those;
use crate::web::components::{Button, bare_button, group, icons, text};
use crate::web::prelude::*;

const LIST_ICON: &str = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1";

/// On a small screen the lists take the keypad's place, for as long as the player asks for them.
pub fn clues(input: Input) -> Vec<View> {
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
            .on_press(move || *listing.write() ^= true),
    ];
    let list = |axis: Axis| {
        let clues = input.clues.read();
        let own = clues.iter().filter(|entry| entry.slot.axis == axis);
        let heading = tag("h2", "").text(axis.title());
        let buttons = own.map(|&entry| clue(input, entry, listing));
        group("", std::iter::once(heading).chain(buttons))
    };
    vec![
        group("clue-bar", bar),
        group("clue-lists", Axis::ALL.map(list)),
    ]
}

fn clue(input: Input, entry: Entry, listing: RwSignal<bool>) -> View {
    let grid = input.live.table.grid;
    let filled = Memo::of(move || {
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
    bare_button("")
        .class_if("filled", move || filled.get())
        .flag("aria-current", move || input.entry.get() == entry)
        .bind("aria-label", move || {
            spoken(entry) + &those(&[(filled.get(), ", filled in")])
        })
        .on("click", choose)
        .markup(&format!(
            "<b>{}</b> <span>{}</span>",
            entry.number,
            entry.clue()
        ))
}
