//! The play screen's layout: header, message, board and controls, all in view at once.

use super::{Menu, Table, describe, menus};
use crate::engine::Mode;
use crate::progress::Ending;
use crate::sheet;
use crate::web::components::{
    Button, back_to_lobby, group, heading, icons, link, set_title, stage, status,
};
use crate::web::platform::clock::minutes_and_seconds;
use crate::web::platform::sound;
use crate::web::platform::timer;
use crate::web::prelude::*;
use crate::web::{app, settings};

pub struct Parts {
    /// In place of the mode's name, as for a level.
    pub heading: Option<String>,
    /// Figures for the header, made with `readout`.
    pub readouts: Vec<View>,
    /// Its root has `data-board` and the class `board`, which fills the stage; `--aspect` is its
    /// width over its height.
    pub board: View,
    pub controls: Vec<View>,
    /// Takes the place of the controls when the game ends.
    pub finish: Callback<Ending, View>,
}

pub fn frame(table: Table, parts: Parts) -> View {
    let name = parts.heading.unwrap_or_else(|| table.mode.title().into());
    let (badge, size) = describe(table.origin, table.grid);
    let seen_rules = format!("seen-rules-{}", table.mode.id());
    if untrack(|| settings::get(&seen_rules)).is_none() {
        settings::set(&seen_rules, "true");
        table.open(Menu::Rules);
    }
    stay_paused_over_reload(table);
    timer::after_paint(sound::warm_up);
    let is_over = move || table.ending.read().is_some();
    let pause = Button::new("icon-button", "Pause")
        .icon(icons::PAUSE)
        .enabled(move || !is_over());
    let is_paused = move || table.menu.get() == Some(Menu::Pause);
    let stage = stage(parts.board)
        .class_if("paused", is_paused)
        .class_if("veiled", move || {
            !is_paused() && !table.running.get() && !is_over()
        });
    set_title(&format!("{name}, {badge} {size}"));
    let caption = tag("p", "").children([
        tag("span", "badge").text(&badge),
        plain(&format!(" {size}")),
    ]);
    let header = tag("header", "play-head").children([
        back_to_lobby(),
        group("play-name", [heading(&name), caption]),
        tag("dl", "readouts").children(parts.readouts),
        pause.on_press(move || table.open(Menu::Pause)),
        time_attack(table),
    ]);
    let finish = move |ending| untrack(|| parts.finish.run(ending));
    tag("main", &format!("play play-{}", table.mode.id()))
        .class_if("over", is_over)
        .children([
            header,
            status("p", "message").live_text(move || table.message.get()),
            stage.view(),
            tag("div", "controls")
                .flag("hidden", is_over)
                .children(parts.controls),
            live(move || table.ending.get().map_or_else(nothing, finish)),
            menus::menus(table),
        ])
}

/// The mark is this tab's own, and leaving the screen clears it.
fn stay_paused_over_reload(table: Table) {
    const KEY: &str = "gridproof:paused";
    let marks = || window().session_storage().ok().flatten();
    if marks().and_then(|marks| marks.get_item(KEY).ok()?) == Some(table.code.get()) {
        table.open(Menu::Pause);
    }
    let clear = move || drop(marks().map(|marks| marks.remove_item(KEY)));
    on_cleanup(clear);
    effect(move || match table.menu.get() {
        Some(Menu::Pause) => drop(marks().map(|marks| marks.set_item(KEY, &table.code.read()))),
        _ => clear(),
    });
}

pub fn readout(label: &str, value: impl Fn() -> String + 'static) -> View {
    fn build(label: &str, value: Thunk<String>) -> View {
        group(
            "",
            [
                tag("dt", "").text(label),
                tag("dd", "")
                    .attr("data-readout", label)
                    .live_text(move || value.call()),
            ],
        )
    }
    build(label, Thunk::of(value))
}

/// The game's clock, unless the host hides it.
pub fn clock(table: Table) -> View {
    if app().config.show_timer {
        readout("Time", move || minutes_and_seconds(table.elapsed_ms.get()))
    } else {
        nothing()
    }
}

/// The quiet row of controls: Reset, New, Share and How to play.
pub fn game_bar(table: Table) -> View {
    let on_paper = format!("print/#{}", *table.code.read());
    let print = worksheet::MODES
        .contains(&table.mode)
        .then(|| link("icon-button quiet", &on_paper, Some(icons::PRINT), "Print"));
    let quiet = |label, icon| Button::new("button quiet", label).icon(icon);
    group(
        "game-bar",
        [
            quiet("Reset", icons::RESET).on_press(move || table.open(Menu::Reset)),
            quiet("New", icons::NEW).on_press(move || table.open(Menu::New)),
            quiet("Share", icons::SHARE).on_press(move || table.share()),
            all(print),
            quiet("How to play", icons::HELP).on_press(move || table.open(Menu::Rules)),
        ],
    )
}

/// The host's time limit on a Cage Puzzle: a shrinking bar, and a loss when it is gone.
fn time_attack(table: Table) -> View {
    let limit = app().config.time_attack_seconds;
    if limit == 0 || table.mode != Mode::Cages || table.origin.day().is_some() {
        return nothing();
    }
    let left = Memo::of(move || limit.saturating_sub(table.elapsed_ms.get() / 1000));
    effect(move || {
        if left.get() == 0 && table.ending.read_untracked().is_none() {
            table.concede();
        }
    });
    tag("progress", "time-attack")
        .attr("aria-label", "Time left")
        .attr("max", &limit.to_string())
        .bind("value", move || left.get().to_string())
        .view()
}
