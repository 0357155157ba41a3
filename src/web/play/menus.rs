//! The dialogs of a play screen. The clock stops under each of them.

use super::table::Order;
use super::{Menu, Table};
use crate::engine::Mode;
use crate::web::boards::face;
use crate::web::components::{Button, dialog, group, link, text};
use crate::web::platform::address::{History, go};
use crate::web::prelude::*;

pub fn menus(table: Table) -> View {
    // Another tab may end the game that this one has paused.
    effect(move || {
        if table.ending.read().is_some() && table.menu.get() == Some(Menu::Pause) {
            table.menu.set(None);
        }
    });
    live(move || {
        table
            .menu
            .get()
            .map_or_else(nothing, |menu| untrack(|| open(table, menu)))
    })
}

fn open(table: Table, menu: Menu) -> View {
    // A dialog that another has replaced must not close its successor.
    let close = move || {
        if table.menu.get_untracked() == Some(menu) {
            table.menu.set(None);
        }
    };
    match menu {
        Menu::Rules => rules_dialog(table.mode, close),
        Menu::Pause => dialog(
            "Paused",
            close,
            [
                text("", "The clock has stopped, and your game is saved."),
                group(
                    "actions stacked",
                    [
                        Button::new("button primary", "Resume").on_press(close),
                        Button::new("button", "New game").on_press(move || table.open(Menu::New)),
                        link("button", "./", None, "Quit"),
                    ],
                ),
            ],
        ),
        Menu::Reset => dialog(
            "Reset this puzzle?",
            close,
            [
                text(
                    "",
                    "Your entries and the clock will be cleared. A puzzle that has been reset earns no bonus and no place on the leaderboard.",
                ),
                group(
                    "actions",
                    [
                        Button::new("button danger", "Reset").on_press(move || {
                            table.reset();
                            close();
                        }),
                        Button::new("button primary", "Cancel").on_press(close),
                    ],
                ),
            ],
        ),
        Menu::New => dialog(
            "Start a new game?",
            close,
            [
                text(
                    "",
                    "You will go back to the lobby. This game can wait there for you, or you can give it up.",
                ),
                group(
                    "actions stacked",
                    [
                        link("button primary", "./", None, "Keep it for later"),
                        Button::new("button danger", "Give it up").on_press(move || {
                            table.order(Order::Discard);
                            go("", History::Replace);
                        }),
                        Button::new("button", "Cancel").on_press(close),
                    ],
                ),
            ],
        ),
    }
}

pub fn rules_dialog(mode: Mode, close: impl Fn() + Copy + 'static) -> View {
    let rules = tag("div", "rules")
        .attr("tabindex", "0")
        .attr("role", "group")
        .attr("aria-label", "Rules")
        .children([(face(mode).rules)()]);
    let done = Button::new("button primary", "Got it").on_press(close);
    dialog(
        &format!("How to play {}", mode.title()),
        close,
        [rules, group("actions", [done])],
    )
}
